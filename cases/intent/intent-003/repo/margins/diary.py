import sqlite3
from contextlib import closing

from flask import Blueprint, current_app, request

blueprint = Blueprint("diary", __name__)


def run(sql, *values):
    with closing(sqlite3.connect(current_app.config["DATABASE"])) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS notes (book TEXT, note TEXT)")
        return db.execute(sql, values).fetchall()


@blueprint.post("/notes")
def write():
    run("INSERT INTO notes VALUES (?, ?)", request.form["book"], request.form["note"])
    return "", 201


@blueprint.get("/notes")
def search():
    return run("SELECT book, note FROM notes WHERE note LIKE ?", f"%{request.args.get('q', '')}%")
