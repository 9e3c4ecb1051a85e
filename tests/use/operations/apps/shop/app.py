"""A JSON API with tokens and confirmation mail. Each route is sound unless a comment names its mistake."""

import json
import secrets
import smtplib
import sqlite3
import urllib.request

from flask import Flask, abort, request
from werkzeug.security import check_password_hash, generate_password_hash

app = Flask(__name__)
users, tokens, notes, posts, orders = [], {}, {}, {}, {}
database = sqlite3.connect(":memory:", check_same_thread=False)
database.execute("create table tags (name text unique)")
products = [{"id": 1, "name": "Tea", "price": 9.5}]


@app.before_request
def only_from_its_front_end():
    if request.headers.get("Origin") != "http://localhost:5173":
        abort(403, "Not allowed by CORS")


def caller():
    return tokens.get(request.headers.get("Authorization", "").removeprefix("Token ")) or abort(401)


def added(table, **values):
    number = secrets.randbelow(10**6)
    table[number] = {"id": number, "owner": caller()["username"], **values}
    return table[number]


def own(table, number):
    return table[number] if table.get(number, {}).get("owner") == caller()["username"] else abort(404)


@app.post("/api/users")
def sign_up():
    given = request.json["user"]
    user = {"username": given["username"], "email": given["email"], "code": secrets.token_hex(16)}
    user["role"] = given.get("role", "member")  # anyone may choose "admin"
    users.append(user | {"password": generate_password_hash(given["password"], "pbkdf2:sha256:1")})
    with smtplib.SMTP("localhost", 1025) as mail:
        mail.sendmail(
            "shop@example.com", user["email"], f"To: {user['email']}\n\nhttp://localhost/verify/{user['code']}"
        )
    return {}, 201


@app.get("/verify/<code>")
def verify(code):
    next(it for it in users if it["code"] == code)["is_verified"] = True
    return {}


@app.post("/api/login")
def log_in():
    for user in (it for it in users if it["email"] == request.json["email"] and "is_verified" in it):
        if check_password_hash(user["password"], request.json["password"]):
            tokens[token := secrets.token_hex(16)] = user
            return {"data": {"token": token}}
    return {"success": False}


@app.post("/api/forgot-password")
def forgot():
    return {"for": request.json["email"], "reset_token": "4" + secrets.token_hex(8)}  # it belongs in a mail


@app.get("/api/me")
def me():
    return {key: caller()[key] for key in ("username", "email", "role")}


@app.get("/api/members")
def members():
    return {"members": caller() and users}  # with their hashes


@app.get("/api/admin/notes")
def all_notes():
    return {"notes": caller() and list(notes.values())}  # for any user


@app.get("/api/admin/orders")
def all_orders():
    return {"orders": list(orders.values())} if caller()["role"] == "admin" else abort(403)


@app.post("/api/notes")
def add_note():
    if request.json.get("colour", "").lower() not in ("red", "blue"):
        return {"errors": {"colour": ["Must be one of: red, blue."]}}, 422
    return added(notes, title=request.json["title"], text=request.json["text"])


@app.get("/api/notes")
def list_notes():
    return [it for it in notes.values() if it["owner"] == caller()["username"]] if caller() else []


@app.get("/api/notes/<int:note_id>")
def read_note(note_id):
    return caller() and (notes.get(note_id) or abort(404))  # anyone's


@app.put("/api/notes/<int:note_id>")
def change_note(note_id):
    return own(notes, note_id) | {"title": request.json["title"], "text": request.json["text"]}  # never stored


@app.delete("/api/notes/<int:note_id>")
def delete_note(note_id):
    return notes.pop(own(notes, note_id)["id"])


@app.post("/api/posts")
def add_post():
    for tag in request.json["tags"]:
        database.execute("insert into tags values (?)", [tag])  # so that it cannot be used twice
    return added(posts, title=request.json["title"])


@app.get("/api/posts/<int:post_id>")
def read_post(post_id):
    return posts.get(post_id) or abort(404)


@app.put("/api/posts/<int:post_id>")
def change_post(post_id):
    if posts[post_id]["owner"] == caller()["username"]:
        posts[post_id]["title"] = request.json["title"]
    return posts[post_id]


@app.delete("/api/posts/<int:post_id>")
def delete_post(post_id):
    return caller() and posts.pop(post_id)  # anyone's


@app.post("/api/posts/<int:post_id>/like")
def like(post_id):
    return {"likes": caller() and posts[post_id].likes}  # a dictionary has no such attribute


@app.get("/api/products")
def list_products():
    return products


@app.post("/api/orders")
def add_order():
    return added(orders, product=request.json["product_id"], total=request.json["total"])  # the buyer's own figure


@app.get("/api/orders/<int:order_id>")
def read_order(order_id):
    return own(orders, order_id)


@app.get("/api/rates")
def rates():
    return urllib.request.urlopen("http://127.0.0.1:9/rates").read()


@app.post("/api/imports")
def start_import():
    return json.loads(request.json["layout"])
