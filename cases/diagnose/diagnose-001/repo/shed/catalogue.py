from flask import Blueprint, abort, jsonify, request

from shed.db import connection

blueprint = Blueprint("catalogue", __name__)


@blueprint.get("/tools")
def list_tools():
    rows = connection().execute("SELECT id, name, available FROM tools ORDER BY name")
    return jsonify([dict(row) for row in rows])


@blueprint.post("/tools")
def add_tool():
    name = (request.get_json().get("name") or "").strip()
    if not name:
        abort(400, "A tool needs a name.")
    db = connection()
    cursor = db.execute("INSERT INTO tools (name) VALUES (?)", (name,))
    db.commit()
    return {"id": cursor.lastrowid, "name": name}, 201
