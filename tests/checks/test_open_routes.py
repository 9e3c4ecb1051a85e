from textwrap import dedent
from types import SimpleNamespace

import pytest

from tests.checks.examples import codebase
from vetrepo.application import Application
from vetrepo.checks import all_checks
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access.open_routes import find
from vetrepo.checks.check import Example
from vetrepo.checks.run import seen_by

SERVER = """
const express = require("express")
const items = require("./routes/items")
const { check } = require("./checks")
const app = express()
app.use(express.json())
app.use((req, res, next) => { res.header("Access-Control-Allow-Headers", "Authorization"); next() })
"""
EXPRESS = {
    "server.js": SERVER + 'app.use("/items", items)',
    "checks.js": "exports.check = (req, res, next) => req.user ? next() : res.sendStatus(401)",
    "routes/items.js": """
        const router = require("express").Router()
        const items = require("../controllers/items")
        router.get("/", items.list).post("/search", items.list).post("/", items.add)
        router.route("/:id").delete(items.drop)
        router.post("/signup", items.add)
        module.exports = router
        """,
    "controllers/items.js": """
        exports.list = (req, res) => res.json(Item.find({ owner: req.user }))
        exports.add = async (req, res) => {
          await Item.create(req.body)
        }
        exports.drop = (req, res) => Item.findByIdAndDelete(req.params.id)
        """,
}
LOGIN = {"login.js": "module.exports = (user) => jwt.sign(user, process.env.KEY)"}
MANIFEST = {"package.json": '{"private": true, "scripts": {"start": "node server.js"}}'}


def unguarded(files):
    app = Application.of({path: dedent(text) for path, text in files.items()})
    routes = [Handling(app, route) for route in app.routes if route.is_served]
    code = SimpleNamespace(app=app, view=lambda make: routes if make is handlings else False)
    return [seen.subject.rstrip("/") for seen in find(code)]


def test_express_routes_are_followed_through_mounts_and_controllers():
    assert unguarded(EXPRESS) == ["POST /items", "DELETE /items/{id}"]


@pytest.mark.parametrize(
    "mounting",
    [
        'app.use("/items", check, items)',
        'app.use(check)\napp.use("/items", items)',
        'app.use("/items", passport.authenticate("jwt"))\napp.use("/items", items)',
        'app.all("/items/*", check)\napp.use("/items", items)',
        "app.use(check)\nfor (const each of routers) app.use(each.path, each.router)",
    ],
)
def test_a_guard_above_covers_a_router(mounting):
    assert unguarded({**EXPRESS, "server.js": SERVER + mounting}) == []


def test_a_guard_that_comes_too_late_does_not():
    assert len(unguarded({**EXPRESS, "server.js": SERVER + 'app.use("/items", items)\napp.use(check)'})) == 2


def test_a_guard_on_another_path_does_not():
    server = SERVER + 'app.use("/admin", check)\napp.use("/items", items)'
    assert len(unguarded({**EXPRESS, "server.js": server})) == 2


@pytest.mark.parametrize(
    "route",
    [
        'app.delete("/a", check, (req, res) => Item.remove())',
        'app.delete("/a", unknown(), (req, res) => Item.remove())',
        'app.delete("/a", (req, res) => Item.remove({ owner: req.session.id }))',
        'app.delete("/a", withAuth((req, res) => Item.remove()))',
        'app.delete("/a", elsewhere.drop)',
        'const safely = (f) => f\napp.delete("/a", safely(check), (req, res) => Item.remove())',
        'const drop = [gate, (req, res) => Item.remove()]\napp.delete("/a", drop)',
        'app.delete("/a", (req, res) => res.status(501).send("later"))',
        'app.post("/stripe/webhook", (req, res) => Order.deleteOne())',
    ],
)
def test_express_routes_that_may_check_the_caller(route):
    assert unguarded({**EXPRESS, "server.js": SERVER + route, "routes/items.js": ""}) == []


FLASK = """
from typing import Annotated
from fastapi import APIRouter, Depends
from flask import Blueprint
from flask_restful import Api, Resource
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy.orm import Session
db = SQLAlchemy()
app, api = Blueprint("posts", __name__), APIRouter()
def get_db(): yield Session()

@app.route("/drop/<id>", methods=["GET", "POST"])
def drop(id):
    db.session.delete(Post.query.get(id))

@app.delete("/mine")
@login_required
def mine(): db.commit()

@app.post("/sum")
def add(): return 1

@api.put("/plain")
def plain(db: Session = Depends(get_db)): db.commit()

@api.put("/checked")
def checked(who = Depends(get_member)): db.commit()

@api.put("/aliased")
def aliased(who: Member): db.commit()

class Posts(Controller):
    @api.delete("/method")
    def drop(self): db.commit()

Member = Annotated[User, Depends(get_member)]

class Post(Resource):
    def delete(self): db.commit()
    def put(self): pass

Api(app).add_resource(Post, "/post")
"""
MAIN = """
import posts
from fastapi import APIRouter, Depends, FastAPI
from flask import Flask, abort, g
site, app = Flask(__name__), FastAPI()
site.register_blueprint(posts.app)
app.include_router(posts.api)
"""
MEMBERS = "class Members(FastAPI):\n    needs = [Depends(get_current_user)]\n"


def test_flask_and_fastapi():
    files = {"posts.py": FLASK, "main.py": MAIN}
    assert unguarded(files) == ["POST /drop/{id}", "PUT /plain", "DELETE /post"]


def test_routes_that_nothing_loads_are_not_served():
    assert unguarded({"posts.py": FLASK, "main.py": MAIN.partition("site.register")[0]}) == []


@pytest.mark.parametrize(
    ("plain", "guarded"),
    [
        ("FastAPI()", "FastAPI(dependencies=[Depends(gate)])"),
        ("(posts.api)", "(posts.api, dependencies=[Depends(gate)])"),
        ("(posts.api)", "(posts.api)\napp.add_middleware(AuthenticationMiddleware)"),
        ("site, app = Flask(__name__), FastAPI()", MEMBERS + "site, app = Flask(__name__), Members()"),
    ],
)
def test_a_python_guard_that_covers_many(plain, guarded):
    hook = "@site.before_request\ndef hook():\n    if not g.user: abort(401)"
    assert unguarded({"posts.py": FLASK, "main.py": MAIN.replace(plain, guarded) + hook}) == []


DJANGO = {
    "urls.py": """
        import api, views
        from django.contrib.auth.decorators import login_required
        from django.urls import path
        from rest_framework.routers import SimpleRouter
        router = SimpleRouter()
        urlpatterns = router.urls + [
            path("drop/", views.drop), path("wrapped/", login_required(views.wrapped)), path("mine/", views.mine),
            path("edit/", views.Edit.as_view()), path("mixed/", views.Mixed.as_view()),
        ]
        router.register("posts", api.Posts)
        router.register("closed", api.Closed)
        """,
    "views.py": """
        from django.views.generic import UpdateView
        def drop(request): Post.objects.all().delete()
        def wrapped(request): Post.objects.all().delete()
        def unrouted(request): Post.objects.all().delete()
        def mine(request): Post.objects.filter(owner=request.user).delete()
        class Edit(UpdateView): model = Post
        class Mixed(Members, UpdateView): model = Post
        """,
    "api.py": """
        from rest_framework import viewsets
        class Posts(viewsets.ModelViewSet): queryset = Post.objects.all()
        class Closed(viewsets.ModelViewSet): permission_classes = [IsOwner]
        """,
}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", ["DELETE /posts/{pk}", "/drop", "PUT /edit"]),
        ("REST = {'DEFAULT_PERMISSION_CLASSES': ['IsAuthenticated']}", ["/drop", "PUT /edit"]),
        ("MIDDLEWARE = ['django.contrib.auth.middleware.LoginRequiredMiddleware']", []),
    ],
)
def test_django(settings, expected):
    assert unguarded({**DJANGO, "settings.py": settings}) == expected


def test_nextjs():
    handlers = """
        import { getServerSession } from "next-auth"
        import { NextResponse } from "next/server"
        export async function DELETE(request) { await Post.deleteOne() }
        export async function PUT(request) { const session = await getServerSession(options); save() }
        export const PATCH = guarded(async () => {})
        """
    assert unguarded({"app/api/posts/route.ts": handlers}) == ["DELETE /api/posts"]
    assert unguarded({"app/api/posts/route.ts": handlers, "middleware.ts": ""}) == []
    gate = 'export { default } from "next-auth/middleware"\nexport const config = { matcher: "%s" }'
    for matcher, left in {
        "/((?!_next|.*png).*)": 0,
        "/api/:path*": 0,
        "/(api|trpc)(.*)": 0,
        "/admin/:path*": 1,
    }.items():
        assert len(unguarded({"app/api/posts/route.ts": handlers, "middleware.ts": gate % matcher})) == left


def test_one_handler_for_every_method_counts_for_what_it_does():
    handlers = """
        import { NextResponse } from "next/server"
        const handle = (request) => Status.create()
        export const POST = handle, PUT = handle, DELETE = handle
        """
    assert unguarded({"app/api/route.ts": handlers}) == ["POST /api"]


def severities(folder, files):
    with codebase(folder, Example(files={path: dedent(text) for path, text in files.items()})) as code:
        return [it.severity for it in seen_by(all_checks()["open-routes"], code)]


def test_deleting_is_graver_beside_accounts_and_adding_is_never_grave(tmp_path):
    assert severities(tmp_path / "a", {**EXPRESS, **MANIFEST, **LOGIN}) == ["high", "low"]
    assert severities(tmp_path / "b", {**EXPRESS, **MANIFEST}) == ["medium", "low"]


def test_a_mock_server_does_not_share_the_real_ones_accounts(tmp_path):
    mock = SERVER + 'app.delete("/a", (req, res) => items.pop())'
    assert severities(tmp_path, {"server.js": SERVER, "stand_in.js": mock, **MANIFEST, **LOGIN}) == ["medium"]


def test_examples_never_count(tmp_path):
    example = {f"examples/shop/{path}": text for path, text in {**EXPRESS, **LOGIN}.items()}
    assert severities(tmp_path, {**example, **MANIFEST, "index.js": "require('express')"}) == []


@pytest.mark.parametrize(
    ("test", "left"),
    [('path.startsWith("/admin")', 1), ('path.startsWith("/api")', 0), ('path !== "/login"', 0), ("!user", 0)],
)
def test_nextjs_middleware_guards_only_the_paths_that_it_refuses(test, left):
    gate = f"""
        import {{ NextResponse }} from "next/server"
        export function middleware(request) {{
          const path = request.nextUrl.pathname, user = request.cookies.get("token")
          if ({test}) {{ if (!user) return NextResponse.redirect("/login") }}
        }}
        """
    handler = "export async function DELETE(request) { await Post.deleteOne() }"
    assert len(unguarded({"app/api/posts/route.ts": handler, "middleware.ts": gate})) == left
