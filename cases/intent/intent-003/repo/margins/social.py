from flask import Blueprint, request

from margins import blob
from margins.diary import run

blueprint = Blueprint("social", __name__)


@blueprint.post("/follow/<name>")
def follow(name):
    blob.append("follows", [request.cookies.get("reader"), name])
    return "", 204


@blueprint.get("/feed")
def feed():
    return run("SELECT book, note FROM notes ORDER BY rowid DESC LIMIT 50")
