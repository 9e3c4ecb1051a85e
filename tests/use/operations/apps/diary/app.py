"""Forms, a session and CSRF tokens, with no sign-up. Each route is sound unless a comment names its mistake."""

import os
import secrets

from flask import Flask, abort, redirect, request, session

app = Flask(__name__)
app.secret_key = "for tests"
entries = {}


def page(text):
    return f"<html><a href='/'>Home</a> <a href='/entries/new'>Write</a> <a href='/logout'>Leave</a> {text}</html>"


def form(action, fields=""):
    token = session.setdefault("csrf", secrets.token_hex(8))
    return f"<form method=post action='{action}'><input type=hidden name=csrf_token value={token}>{fields}</form>"


def boxes(title="", text=""):
    mood = "<select name=mood><option value=''>Pick<option>calm</select>"
    return f"<input name=title value='{title}'>{mood}<textarea name=text>{text}</textarea>"


@app.before_request
def guard():
    if request.method == "POST" and request.form.get("csrf_token") != session.get("csrf"):
        abort(400)
    return None if "user" in session or request.path == "/login" else redirect("/login")


@app.route("/login", methods=["GET", "POST"])
def log_in():
    if (request.form.get("email"), request.form.get("password")) == ("demo@example.com", "open-sesame"):
        session["user"] = "demo"
        return redirect("/")
    return "<html>" + form("/login", "<input name=email type=email><input name=password type=password>")


@app.get("/")
def home():
    rows = (f"<li>{it['title']} <a href='/entries/{key}/edit'>Edit</a></li>" for key, it in entries.items())
    return page("".join(rows))


@app.route("/entries/new", methods=["GET", "POST"])
def write():
    if request.form.get("mood") != "calm":
        return page(form("/entries/new", boxes()))
    entries[secrets.randbelow(10**6)] = {"title": request.form["title"], "text": request.form["text"]}
    return redirect("/")


@app.route("/entries/<int:key>/edit", methods=["GET", "POST"])
def edit(key):
    if request.method == "POST":
        entries[key]["title"] = request.form["title"]  # and not its text
        return redirect("/")
    entry = entries.get(key) or abort(404)
    return page(form(request.path, boxes(**entry)) + form(f"/entries/{key}/delete") + form(f"/entries/{key}/pin"))


@app.post("/entries/<int:key>/pin")
def pin(key):
    os._exit(1)  # the whole server stops


@app.post("/entries/<int:key>/delete")
def delete(key):
    del entries[key]
    return redirect("/")
