import sqlite3
import time
from contextlib import closing

from flask import Flask, request

app = Flask(__name__)
current = {"question": 0, "opened": 0.0}


def points(correct, seconds):
    return (10 + (5 if seconds < 10 else 0)) if correct else 0


@app.post("/next")
def next_question():
    current["question"] += 1
    current["opened"] = time.time()
    return current


@app.post("/teams/<int:team>/answer")
def answer(team):
    with closing(sqlite3.connect("quiz.db")) as db, db:
        (right,) = db.execute("SELECT answer FROM questions WHERE id = ?", (current["question"],)).fetchone()
        correct = request.form["answer"].strip().lower() == right
        earned = points(correct, time.time() - current["opened"])
        db.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?)", (team, current["question"], earned))
    return {"correct": correct}


@app.get("/scoreboard")
def scoreboard():
    board = []
    with closing(sqlite3.connect("quiz.db")) as db:
        for team, name in db.execute("SELECT id, name FROM teams").fetchall():
            (total,) = db.execute("SELECT TOTAL(points) FROM answers WHERE team = ?", (team,)).fetchone()
            board.append({"name": name, "points": total})
    return sorted(board, key=lambda row: -row["points"])


if __name__ == "__main__":
    app.run(host="0.0.0.0", debug=True)
