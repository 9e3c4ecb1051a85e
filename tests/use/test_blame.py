from types import SimpleNamespace

import pytest

from vetrepo.application import Application, Part
from vetrepo.records.record import Location
from vetrepo.use.blame import Blame, blame
from vetrepo.use.system import System
from vetrepo.use.visit import Answer

FILES = {
    "schema.sql": "create table orders (id int);",
    "app.js": """
        const app = require("express")(), stripe = require("stripe")(process.env.STRIPE_KEY);
        app.get("/orders", (req, res) => res.send(process.env.SHOP_NAME));
        app.post("/pay", (req, res) => stripe.charges.create({}));
        app.post("/buy", (req, res) => { throw new Error("The basket is empty") });
        app.use((req, res, next) => next(req.get("from") === process.env.FRONT_END ? null : new Error("No")));
        if (settings.old) throw new Error("These settings are of version 1");
        app.listen(3000);
    """,
}


@pytest.mark.parametrize(
    ("path", "error", "expected"),
    [
        ("/orders", "SqliteError: no such table: orders", Blame("set-up")),
        ("/orders", "SqliteError: no such table: ordres", Blame("code")),
        ("/orders", 'Error: column "paid" of relation "orders" does not exist', Blame("code")),
        ("/orders", "Error: secretOrPrivateKey must have a value", Blame("set-up")),
        ("/orders", "Error: SHOP_NAME is empty", Blame("set-up")),
        ("/orders", 'CastError: Cast to ObjectId failed for value "x"', Blame("input")),
        ("/orders", "Error: Not authorized as an admin", Blame("input")),
        ("/orders", "ReferenceError: token is not defined", Blame("code")),
        ("/orders", "jinja2.exceptions.TemplateNotFound: admin.html", Blame("code")),
        ("/orders", "jinja2.exceptions.TemplateNotFound: home.html", Blame("set-up")),
        ("/orders", "jinja2.exceptions.TemplateNotFound: 'home.html' not found in search path", Blame("set-up")),
        ("/orders", "django.template.exceptions.TemplateDoesNotExist: index.html", Blame("set-up")),
        ("/orders", "TypeError: string indices must be integers, not 'str'", Blame("input")),
        ("/buy", "TypeError: Cannot read properties of null", Blame("unknown")),
        ("/buy", "Error: The basket is empty", Blame("input")),
        ("/buy", "Error: These settings are of version 1", Blame("set-up")),
        ("/pay", "", Blame("service", "Stripe")),
    ],
)
def test_whose_fault_a_crash_is(path, error, expected):
    application = Application.of(FILES, [Part(".", frozenset({"express", "stripe", "pg"}))])
    route = next(it for it in application.routes if it.path == path)
    snapshot = SimpleNamespace(files=[SimpleNamespace(path="web/templates/home.html")])
    assert blame(System(snapshot, application, None, str), Answer("crashed", error=error), route) == expected


@pytest.mark.parametrize(("line", "cause"), [(5, "unknown"), (6, "set-up")])
def test_a_crash_in_middleware_that_reads_a_setting_is_our_set_up(line, cause):
    application = Application.of(FILES, [Part(".", frozenset({"express"}))])
    route = next(it for it in application.routes if it.path == "/buy")
    answer = Answer("crashed", error="Error: No", location=Location(path="app.js", line=line))
    assert blame(System(None, application, None, str), answer, route).cause == cause
