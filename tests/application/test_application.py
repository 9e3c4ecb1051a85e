import pytest

from vetrepo.application import Access, Application, Kind, Part

EXPRESS = 'const express = require("express")\nconst app = express()\n'
DROP = '\napp.delete("/a", (req, res) => {})'


def express(code):
    return Application.of({"server.js": EXPRESS + code})


@pytest.mark.parametrize(
    ("middleware", "access"),
    [
        ("(a, b, c) => a.session.id ? c() : b.sendStatus(401)", Access.GUARDED),
        ("(a, b, c) => { if (!a.user) return b.redirect('/in'); c() }", Access.GUARDED),
        ("safely(async (a, b, c) => { if (!a.cookies.id) throw new Error(); c() })", Access.GUARDED),
        ("(a, b, c) => { if (!a.headers.authorization) return c(); if (bad) b.sendStatus(401) }", Access.UNKNOWN),
        ("(a, b, c) => { if (a.path == '/in' || a.user) c(); else b.sendStatus(401) }", Access.UNKNOWN),
        ("nowhere", Access.UNKNOWN),
        ("(a, b, c) => { b.locals.user = a.user; c() }", Access.OPEN),
        ("async (a, b, c) => { try { await connect(); c() } catch (error) { c(error) } }", Access.OPEN),
        ("require('cors')({ allowedHeaders: ['Authorization'] })", Access.OPEN),
    ],
)
def test_a_guard_is_told_by_what_it_does(middleware, access):
    wrapper = "const safely = (f) => (a, b, c) => f(a, b, c).catch(c)\nsafely(() => {})\n"
    [route] = express(f"{wrapper}const step = {middleware}\napp.use(step){DROP}").routes
    assert route.access is access


def test_a_default_that_is_set_later_still_guards():
    views = """
from django.urls import path
from rest_framework.generics import DestroyAPIView
class Drop(DestroyAPIView): ...
urlpatterns = [path("a", Drop.as_view())]
"""
    settings = 'API["DEFAULT_PERMISSION_CLASSES"] = ["rest_framework.permissions.IsAuthenticated"]'
    app = Application.of({"urls.py": views, "settings.py": settings})
    assert [(it.access, app.writes(it)) for it in app.routes] == [(Access.GUARDED, {Kind.DELETE})]


def test_it_says_whether_it_knows_all_routes():
    assert express(DROP).knows_all_routes
    assert not express("app.use(prefix, found[0])" + DROP).knows_all_routes
    with_files = express('app.use("/files", express.static("files"))' + DROP)
    assert (with_files.knows_routes_at("/b"), with_files.knows_routes_at("/files/b")) == (True, False)


def test_a_framework_that_cannot_be_read_is_named():
    app = Application.of({"artisan": "", "app.js": 'import "vue"'})
    assert [(it.name, it.kind, it.is_read) for it in app.frameworks] == [
        ("Laravel", "server", False),
        ("Vue", "front_end", False),
    ]
    assert not app.knows_all_routes


def test_a_front_end_is_joined_to_its_server():
    client = """
    import axios from "axios"
    const api = axios.create({ baseURL: import.meta.env.API })
    api.delete("/a"), api.get("/gone"), fetch("https://example.com/a")
    """
    app = Application.of({"api/server.js": EXPRESS + DROP, "web/api.js": client}, [Part("api"), Part("web")])
    assert [(it.is_internal, len(it.routes)) for it in app.requests] == [(True, 1), (True, 0), (False, 0)]


def test_only_a_table_that_nothing_mentions_is_unused():
    sql = """create table notes (id int); create table drafts (id int); create table runs (id int);
    create function note() returns void as $$ insert into runs values (1) $$ language sql;
    -- migrate:down
    drop table notes;"""
    app = Application.of({"1.sql": sql, "a.js": 'import { db } from "@supabase/ssr"\ndb.from("notes").select()'})
    assert {it.name: app.is_used(it) for it in app.tables} == {"notes": True, "drafts": False, "runs": True}


def test_row_security_that_a_loop_turns_on_is_not_called_missing():
    loop = "do $$ begin execute format('alter table %I enable row level security', name); end $$;"
    app = Application.of({"1.sql": f"create table a (id int); {loop} create table b (id int);"})
    assert [it.row_security for it in app.tables] == [None, False]


def test_a_key_that_the_app_sends_to_others_is_no_check_of_the_caller():
    pay = 'const pay = () => fetch(bank, { headers: { "Authorization": key } })\n'
    [route] = express(pay + 'app.post("/pay", (req, res) => pay())').routes
    assert route.access is Access.OPEN


@pytest.mark.parametrize(("name", "access"), [("adminOnlyRoutes", "open"), ("publicRoutes", "guarded")])
def test_a_route_that_is_not_on_the_list_of_protected_ones_is_open(name, access):
    server = f"""
        const app = require("express")();
        const {name} = ["DELETE:/orders/*", "/settings"];
        app.use((req, res, next) => {name}.some(fitting(req)) && !req.user ? res.sendStatus(401) : next());
        app.get("/orders/:id", (req, res) => {{}});
        app.delete("/orders/:id", (req, res) => {{}});
    """
    assert [it.access for it in Application.of({"server.js": server}).routes] == [access, "guarded"]
