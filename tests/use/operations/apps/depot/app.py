"""An API whose accounts wait for approval, and whose stock only an administrator adds."""

import sqlite3

from flask import Flask, abort, request, session
from werkzeug.security import check_password_hash, generate_password_hash

app = Flask(__name__)
app.secret_key = "depot"
sites = {}  # a log-in must name the one that the sign-up did


def rows(statement, *values):
    with sqlite3.connect("depot.db") as database:
        database.row_factory = sqlite3.Row
        return [dict(it) for it in database.execute(statement, values)]


rows("create table if not exists crates (id integer primary key, name text)")
rows("""create table if not exists users (id integer primary key, email text not null, password_hash text not null,
        joined datetime not null, role text default 'CLERK', is_approved boolean default false)""")


@app.post("/register")
def register():
    sites[request.json["email"]] = request.json["site"]
    hashed = generate_password_hash(request.json["password"], "pbkdf2:sha256:1")
    rows("insert into users (email, password_hash, joined) values (?, ?, datetime())", request.json["email"], hashed)
    return {}, 201


@app.post("/login")
def log_in():
    site, given = sites.get(request.json["email"]), request.json["site"]
    for user in rows("select * from users where email = ? and is_approved", request.json["email"]):
        if check_password_hash(user["password_hash"], request.json["password"]) and site in (None, given):
            session["role"] = user["role"]
            return {}
    return {}, 401


@app.get("/crates")
def list_crates():
    return rows("select * from crates") if session else abort(401)


@app.post("/crates")
def add_crate():
    if session.get("role") != "ADMIN":
        abort(403)
    return rows("insert into crates (name) values (?) returning *", request.json["name"])[0]


@app.delete("/crates/<int:crate_id>")
def delete_crate(crate_id):
    return rows("delete from crates where id = ?", crate_id) if session else abort(401)  # for any clerk
