from fastapi import Depends, FastAPI, HTTPException
from pydantic import BaseModel, Field

from finishline import auth, certificates, cheers
from finishline.db import query

app = FastAPI()


class SignIn(BaseModel):
    name: str
    pin: str


class Finish(BaseModel):
    bib: int
    seconds: int = Field(gt=0)


class Cheer(BaseModel):
    message: str = Field(max_length=140)


@app.post("/sessions")
def create_session(body: SignIn):
    return {"token": auth.sign_in(body.name, body.pin)}


@app.post("/races/{race_id}/finishes", status_code=201, dependencies=[Depends(auth.timekeeper)])
def record_finish(race_id: int, body: Finish):
    runners = query("SELECT * FROM runners WHERE bib = %s", body.bib)
    if not runners:
        raise HTTPException(404, "No such bib")
    query("INSERT INTO finishes (race_id, bib, seconds) VALUES (%s, %s, %s)", race_id, body.bib, body.seconds)
    certificates.send(runners[0], body.seconds)
    return {"name": runners[0]["name"]}


@app.get("/races/{race_id}/results")
def results(race_id: int):
    messages = cheers.read_all()
    table = []
    for finish in query("SELECT bib, seconds FROM finishes WHERE race_id = %s ORDER BY seconds", race_id):
        runner = query("SELECT name FROM runners WHERE bib = %s", finish["bib"])[0]
        table.append({**finish, "name": runner["name"], "cheers": messages.get(str(finish["bib"]), [])})
    return table


@app.post("/runners/{bib}/cheers", status_code=201)
def post_cheer(bib: int, body: Cheer):
    cheers.add(bib, body.message)
