"""An API whose one handler of errors makes a 500 of each refusal."""

from flask import Flask, abort, request, session

app = Flask(__name__)
app.secret_key = "inn"
rooms, stays = [], set()


@app.errorhandler(Exception)
def hide(_):
    return {"message": "Something went wrong"}, 500


@app.post("/register")
def register():
    session["guest"] = request.json["email"], len(request.json["password"])
    return {}, 201


@app.get("/rooms")
def list_rooms():
    return rooms if session else ({}, 401)


@app.post("/rooms")
def add_room():
    rooms.append({"id": len(rooms) + 1, "name": request.json["name"]})
    return rooms[-1], 201


@app.post("/ratings")
def rate():
    return {"stays": len(stays)} if session["guest"] in stays else abort(409)
