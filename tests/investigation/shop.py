"""A small shop whose only faults are in its rules of business, and journeys through it."""

APP = """
import os
import secrets

from flask import Flask, abort, request

app = Flask(__name__)
users, sessions, orders, posts = {}, {}, {}, {}


def caller():
    name = sessions.get(request.headers.get("Authorization"))
    if not name:
        abort(401)
    return users[name]


def own(number):
    order = orders.get(number)
    if not order or order["owner"] != caller()["username"]:
        abort(404)
    return order


@app.post("/signup")
def sign_up():
    name = request.json["username"]
    if name in users:
        abort(409)
    users[name] = {"username": name, "balance": 100}
    sessions[token := secrets.token_hex()] = name
    return {"token": token}


@app.get("/me")
def me():
    return caller()


@app.post("/orders")
def order():
    user = caller()
    user["balance"] -= 10
    number = len(orders) + 1
    orders[number] = {"id": number, "owner": user["username"], "note": request.json.get("note")}
    return orders[number]


@app.get("/orders/<int:number>")
def show_order(number):
    return own(number)


@app.post("/orders/<int:number>/refund")
def refund(number):
    order = own(number)
    caller()["balance"] += 10
    return order


@app.post("/posts")
def post():
    caller()
    number = len(posts) + 1
    posts[number] = {"id": number, "title": request.json["title"].strip()}
    return posts[number]


@app.get("/posts/<int:number>")
def show_post(number):
    return posts.get(number) or abort(404)
"""
FILES = {"app.py": APP, "requirements.txt": "flask\n"}
MENDED = APP.replace(
    "    order = own(number)\n",
    '    order = own(number)\n    if order.pop("note", None) is None:\n        abort(409)\n',
)
PLACE = {"path": "app.py", "line": 55, "quote": 'caller()["balance"] += 10'}


def request(who, method, path, body=None, **more):
    return {"do": "request", "who": who, "method": method, "path": path, "body": body, **more}


def signs_up(who):
    token, body = f"token_{who}", {"username": f"vrq{who}aa", "password": "Vrqpassw-9x!"}
    headers = {"Authorization": "{{" + token + "}}"}
    return request(who, "POST", "/signup", body, keep={token: "json:token"}, from_now_on=headers)


ORDERS = request("ann", "POST", "/orders", {"note": "Gift vrqnotes"}, keep={"id": "json:id"})
BALANCE = request("ann", "GET", "/me")
REFUND = request("ann", "POST", "/orders/{{id}}/refund", expect={"result": "no crash"})
REFUNDS_TWICE = [signs_up("ann"), ORDERS, BALANCE, REFUND, BALANCE, REFUND, BALANCE]
