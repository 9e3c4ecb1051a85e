from datetime import date, timedelta

from flask import Blueprint, abort, request

from shed.db import connection
from shed.fees import late_fee

blueprint = Blueprint("loans", __name__)
LOAN_DAYS = 7


@blueprint.post("/tools/<int:tool_id>/borrow")
def borrow_tool(tool_id):
    email = request.get_json()["email"]
    db = connection()
    taken = db.execute("UPDATE tools SET available = 0 WHERE id = ? AND available = 1", (tool_id,))
    if taken.rowcount == 0:
        abort(409, "That tool is out.")
    due = date.today() + timedelta(days=LOAN_DAYS)
    cursor = db.execute(
        "INSERT INTO loans (tool_id, member_email, due_on) VALUES (?, ?, ?)",
        (tool_id, email, due.isoformat()),
    )
    db.commit()
    return {"loan": cursor.lastrowid, "due_on": due.isoformat()}, 201


@blueprint.post("/loans/<int:loan_id>/return")
def return_tool(loan_id):
    db = connection()
    loan = db.execute("SELECT * FROM loans WHERE id = ?", (loan_id,)).fetchone()
    if loan is None:
        abort(404)
    today = date.today()
    db.execute("UPDATE loans SET returned_on = ? WHERE id = ?", (today.isoformat(), loan_id))
    db.commit()
    return {"fee_cents": late_fee(date.fromisoformat(loan["due_on"]), today)}


@blueprint.post("/tools/<int:tool_id>/waitlist")
def join_waitlist(tool_id):
    return {"error": "coming soon"}, 501
