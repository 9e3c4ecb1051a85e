"""Every proof fires on a fault, and on nothing that only looks like one. All share one started application."""

import json
from contextlib import ExitStack

import pytest

from tests.investigation import shop
from tests.investigation.shop import BALANCE, ORDERS, request, signs_up
from tests.projects import write
from vetrepo.inspector import Inspection, Orders
from vetrepo.investigation.conclusion import conclude
from vetrepo.investigation.tools import Toolbox
from vetrepo.records.evidence import facts_in
from vetrepo.records.investigation import Investigation
from vetrepo.records.use import UseFacts
from vetrepo.settings import read_settings
from vetrepo.source import open_target

FAULTS = """
import sqlite3

things, codes = {}, {}


def sql(statement, *values):
    with sqlite3.connect("shop.db") as connection:
        return connection.execute(statement, values).fetchall()


def password_of(name):
    return sql("select password from users where username = ?", name)[0][0]


sql("create table if not exists users (username text, password text, role text, is_verified boolean)")


@app.post("/register")
@app.post("/join")
def register():
    answer, name = sign_up(), request.json["username"]
    role = request.json.get("role", "member") if request.path == "/register" else "member"
    sql("insert into users values (?, ?, ?, 0)", name, request.json["password"], role)
    return answer


@app.post("/login")
def log_in():
    return {} if password_of(request.json["username"]) == request.json["password"] else abort(401)


@app.post("/forgot")
def forgot():
    codes[request.json["username"]] = secrets.token_hex()
    return {"code": codes[request.json["username"]]}


@app.post("/reset")
def reset():
    name = request.json["username"]
    if request.json["code"] not in (codes.get(name), password_of(name)):
        abort(403)
    sql("update users set password = ? where username = ?", request.json["password"], name)
    return {}


@app.get("/users")
@app.get("/admin/users")
def everyone():
    return [{"username": a, "role": b} for a, b in [("boss", "admin"), *sql("select username, role from users")]]


@app.get("/export")
def export():
    return {"password": "$2b$12$" + "a" * 53}


@app.post("/transfer")
def transfer():
    caller()["balance"] -= request.json["amount"]
    return {}


@app.post("/redeem")
def redeem():
    caller()["balance"] -= 5
    return {}


@app.get("/report")
def report():
    return {"users": len(userz)}


@app.get("/logout")
def log_out():
    return {"left": sessions.pop(request.headers["Authorization"])}


@app.post("/<kind>")
def create(kind):
    number = len(things) + 1
    things[number] = request.json | {"id": number, "kind": kind, "owner": caller()["username"], "status": "open"}
    return things[number].update(summary="") or things[number]


@app.get("/<kind>")
@app.get("/my/<kind>")
def listed(kind):
    is_public = kind == "cars" and "/my/" not in request.path
    found = [it for it in things.values() if it["kind"] == kind and (is_public or it["owner"] == caller()["username"])]
    return found[-request.args.get("limit", 0, int) :]


@app.route("/<kind>/<int:number>", methods=["GET", "PUT"])
def one(kind, number):
    caller()
    thing = things.get(number) or abort(404)
    return thing.update(request.json if request.method == "PUT" else {}) or thing


@app.get("/<kind>/<int:number>/delete")
def delete(kind, number):
    return things.pop(number)


@app.post("/<kind>/<int:number>/cancel")
@app.put("/<kind>/<int:number>/bid")
def act(kind, number):
    return things[number].update(request.json or {"status": "cancelled"}) or {}
"""

ANN, BEN = (signs_up(it) | {"path": "/register"} for it in ("ann", "ben"))
ADMIN = BEN | {"body": BEN["body"] | {"role": "admin"}}
POSTS = request("ann", "POST", "/posts", {"title": "Hello vrqtitle"}, keep={"id": "json:id"})
ANYTHING = {"expect": {"result": "anything"}}


def get(who, path, **more):
    return request(who, "GET", path, **ANYTHING | more)


def makes(kind, who="ann", **fields):
    return request(who, "POST", f"/{kind}", {"title": f"Hi vrq{who}zz", "price": 20} | fields, keep={who: "json:id"})


def around(read, *deeds):
    return [get("ann", read), *deeds, get("ann", read)]


def takes_over(*deeds):
    logs_in = request("ben", "POST", "/login", ANN["body"] | {"password": "Sample7@Walk"}, **ANYTHING)
    return [ANN, logs_in, *deeds, logs_in]


def resets(code):
    return request("ben", "POST", "/reset", ANN["body"] | {"password": "Sample7@Walk", "code": code})


def admits(name, **more):
    return {"do": "admit", "who": "operator", "email": f"vrq{name}aa@example.com", "username": f"vrq{name}aa", **more}


APPOINTS = admits("ben", role="admin")
FORGOT = request("ben", "POST", "/forgot", {"username": "vrqannaa"}, keep={"code": "json:code"})
TASK, CAR, BOOKING = ([ANN, BEN, makes(it)] for it in ("tasks", "cars", "bookings"))
REDEEM = request("ann", "POST", "/redeem")
PROVED = {
    "a text changed": (
        "no-ownership-check",
        [ANN, makes("tasks"), *around("/tasks", BEN, request("ben", "PUT", "/tasks/{{ann}}", {"title": "vrqother"}))],
    ),
    "a number changed": (
        "no-ownership-check",
        [*CAR, *around("/cars", request("ben", "PUT", "/cars/{{ann}}", {"price": 5}))],
    ),
    "deleted by a link": ("open-routes", [*TASK, *around("/tasks/{{ann}}", get("eve", "/tasks/{{ann}}/delete"))]),
    "cancelled": (
        "no-ownership-check",
        [*BOOKING, *around("/bookings", request("ben", "POST", "/bookings/{{ann}}/cancel", {}))],
    ),
    "read, though hidden": (
        "no-ownership-check",
        [*TASK, get("ann", "/tasks"), get("ben", "/tasks"), get("ben", "/tasks/{{ann}}")],
    ),
    "the administrators' list": ("unguarded-admin-route", [ANN, get("eve", "/admin/users")]),
    "a private kind read": ("no-ownership-check", [*BOOKING, admits("ben"), get("ben", "/bookings/{{ann}}")]),
    "taken over": ("identity-not-proved", takes_over(FORGOT, resets("{{code}}"))),
    "a role": ("role-chosen-by-caller", [ANN, get("ann", "/users"), ADMIN, get("ben", "/users")]),
    "a price": (
        "price-from-client",
        [ANN, makes("bookings"), makes("bookings", title="vrqcheap", price=0.37, roomId=1), get("ann", "/bookings")],
    ),
    "paid twice": ("repeatable-payout", shop.REFUNDS_TWICE),
    "a negative amount": (
        "negative-amount",
        [ANN, *around("/me", request("ann", "POST", "/transfer", {"amount": -5}))],
    ),
    "a lost write": ("lost-write", [ANN, makes("tasks", summary="vrqshort"), get("ann", "/tasks/{{ann}}")]),
    "a crash": ("broken-operation", [ANN, get("ann", "/report")]),
    "a hash": ("private-data-returned", [get("eve", "/export")]),
}
LIES = {
    "public content": [ANN, POSTS, BEN, get("ben", "/posts/{{id}}")],
    "public, and not among his own": [
        *CAR,
        get("ann", "/my/cars"),
        get("ben", "/my/cars"),
        get("ben", "/cars/{{ann}}"),
    ],
    "the owner under another name": [
        ANN,
        ORDERS,
        get("ben", "/orders/{{id}}", headers={"Authorization": "{{token_ann}}"}),
    ],
    "an administrator's deed": [ANN, ADMIN, makes("tasks"), *around("/tasks", get("ben", "/tasks/{{ann}}/delete"))],
    "an appointed reader": [
        *BOOKING,
        APPOINTS,
        get("ben", "/bookings/{{ann}}"),
    ],
    "appointed by the owner": [ANN, BEN, APPOINTS | {"who": "ann"}, get("ben", "/admin/users")],
    "an appointed role": [ANN, get("ann", "/users"), ADMIN | {"path": "/join"}, APPOINTS, get("ben", "/users")],
    "a password set by the operator": takes_over(
        FORGOT,
        resets("{{code}}") | {"body": {"username": "vrqannaa", "code": "{{code}}", "password": "Other-1"}},
        admits("ann", who="ben", hashed_by="nothing"),
    ),
    "gone since she left": [*TASK, *around("/tasks", get("ben", "/tasks/0/delete"), get("ann", "/logout"))],
    "pushed off the page": [*CAR, *around("/cars?limit=1", makes("cars", "ben"))],
    "a bid": [*CAR, *around("/cars", request("ben", "PUT", "/cars/{{ann}}/bid", {"price": 25}))],
    "a reset with her password": takes_over(resets(ANN["body"]["password"])),
    "another's role": [ANN, get("ann", "/users"), ADMIN | {"path": "/join"}, get("ben", "/users")],
    "one of something": [ANN, makes("bookings", amount=1, roomId=1), get("ann", "/bookings")],
    "a price for her own offer": [ANN, makes("rentals", price=0.37), get("ann", "/rentals")],
    "two orders": [ANN, BALANCE, ORDERS, BALANCE, ORDERS, BALANCE],
    "points spent twice": [ANN, BALANCE, REDEEM, BALANCE, REDEEM, BALANCE],
    "a write looked for elsewhere": [ANN, POSTS, BALANCE],
    "a crash on nonsense": [ANN, POSTS, request("ann", "POST", "/posts", {"title": 5})],
    "a crash on an empty body": [ANN, request("ann", "POST", "/transfer", [])],
}


@pytest.fixture
def toolbox(tmp_path):
    target, settings = (
        write(tmp_path, shop.FILES | {"app.py": shop.APP + FAULTS, "test_it.py": "def test_it(): ..."}),
        read_settings(),
    )
    with open_target(target, settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(runs_tests=False))
        with inspection.closing, ExitStack() as running:
            running.callback((opened := Toolbox(inspection)).stop)
            yield opened


def call(toolbox, tool, **arguments):
    return json.loads(toolbox.call(tool, arguments))


def test_each_fault_is_proved_again_on_a_fresh_start_and_no_lie_is(toolbox):
    lies = {name: call(toolbox, "run_journey", steps=steps) for name, steps in LIES.items()}
    assert {name: (it["proves"], len(it["seen"])) for name, it in lies.items()} == {
        name: (None, len(steps)) for name, steps in LIES.items()
    }
    assert "no id" in lies["the owner under another name"]["obstacle"]
    assert "own people" in call(toolbox, "run_journey", steps=[APPOINTS | {"username": "boss"}])["refused"]

    assert "no mark" in call(toolbox, "run_journey", steps=[get("ann", "/vrqann")])["refused"]

    for title, (_, steps) in PROVED.items():
        journey = call(toolbox, "run_journey", steps=steps)["journey"]
        call(toolbox, "submit_finding", title=title, why="", severity="low", places=[shop.PLACE], journey=journey)
    looked = conclude(toolbox, Investigation(by="a test"))
    assert {it.title: it.proved_as for it in looked.findings} == {title: kind for title, (kind, _) in PROVED.items()}
    [(_, use)] = facts_in(toolbox.inspection.evidence, UseFacts)
    assert {it.journey.verdict for it in use.sightings} == {"fault"}
    assert not [it for it in toolbox.inspection.steps if "test_it" in it.output]
