import pytest

from vetrepo.application import Application
from vetrepo.use.browser.diagnosis import Sight, diagnose
from vetrepo.use.browser.source_maps import position_in
from vetrepo.use.browser.view import Call, ScriptError, View

APPLICATION = Application.of(
    {
        "server.js": """
            const express = require("express");
            const app = express();
            app.get("/api/jobs", (req, res) => res.json([]));
            app.listen(3000);
        """,
        "client.js": 'import { createClient } from "@supabase/supabase-js";',
    }
)


def own(path, status=200, method="GET", kind="data", **more):
    return Call(method, f"http://localhost:3000{path}", kind, status=status, **more)


def outside(url, kind="data"):
    return Call("GET", url, kind, is_own=False, has_failed=True)


def thrown(message, how="uncaught", **view):
    return View(errors=[ScriptError(message=message, how=how)], **view)


PAGE, JOBS = own("/", kind="page"), own("/api/jobs")
MISTAKE = "TypeError: jobs.map is not a function"
FINE, BLANK = View(text="Your jobs"), thrown(MISTAKE, is_blank=True)

CASES = {
    "a blank page with an error": (BLANK, [PAGE], "script crashed"),
    "an error boundary": (thrown(MISTAKE, "logged", text="Something went wrong"), [PAGE], "script crashed"),
    "an error over its own data": (thrown(MISTAKE, text="Jobs"), [PAGE, JOBS], "script crashed"),
    "an overlay": (View(overlay="[plugin:vite:react] Unexpected token", is_blank=True), [PAGE], "script crashed"),
    "webpack's overlay": (View(overlay="Compiled with problems: ERROR in ./App.js"), [PAGE], "script crashed"),
    "webpack's warnings": (View(overlay="Compiled with problems: WARNING in ./App.js", text="Jobs"), [PAGE], "shown"),
    "a package that we did not install": (thrown("Error: Cannot find module 'axios'"), [PAGE], "unsure"),
    "a picture of a spinner": (View(), [PAGE], "unsure"),
    "an error that leaves the page whole": (thrown(MISTAKE, text="Jobs"), [PAGE], "shown"),
    "an error that was only logged": (thrown(MISTAKE, "logged", text="Jobs"), [PAGE, JOBS], "shown"),
    "a crash after a refusal": (BLANK, [PAGE, own("/api/jobs", 401)], "refused"),
    "a crash without its CDN": (BLANK, [PAGE, outside("https://cdn.invalid/vue.js", "script")], "cdn.invalid"),
    "a crash without analytics": (BLANK, [PAGE, outside("https://plausible.invalid/a.js", "script")], "script crashed"),
    "a crash without its key": (thrown("Error: supabaseUrl is required.", is_blank=True), [PAGE], "Supabase"),
    "a crash without a setting": (thrown("Error: Missing environment variable", is_blank=True), [PAGE], "unsure"),
    "a service at our stand-in's address": (FINE, [PAGE, own("/rest/v1/jobs", 404)], "Supabase"),
    "a back end that did not start": (FINE, [PAGE, outside("http://localhost:4000/api/jobs")], "unsure"),
    "a stranger who is not signed in": (FINE, [PAGE, own("/api/jobs", 401)], "shown"),
    "a route that is not there": (FINE, [PAGE, JOBS, own("/api/job/7", 404, "DELETE")], "no such route"),
    "a wrong address for the back end": (FINE, [PAGE, own("/jobs", 404)], "unsure"),
    "a route that says 404": (FINE, [PAGE, JOBS, own("/api/jobs", 404)], "refused"),
    "a crash of its request": (FINE, [PAGE, own("/api/jobs", 500)], "server crashed"),
    "a router's own 404": (View(text="404 Oops", headings=["404"]), [PAGE], "not found"),
    "no page for the router": (thrown('No routes matched location "/x"', "warned", is_blank=True), [], "not found"),
    "a spinner": (View(text="Loading..."), [PAGE], "unsure"),
}


@pytest.mark.parametrize(("view", "calls", "expected"), CASES.values(), ids=CASES)
def test_only_what_is_certain_is_a_fault(view, calls, expected):
    found = diagnose(Sight(view, calls), APPLICATION)
    assert (found.needs or found.state) == expected


def test_a_place_in_compiled_code_is_traced_to_its_source():
    plain = {"sources": ["a.ts", "b.ts"], "mappings": "AAAA;;AAgBA,UCfA"}
    assert [position_in(plain, 2, column) for column in (3, 10)] == [("a.ts", 16), ("b.ts", 1)]
    assert position_in({"sections": [{"offset": {"line": 5, "column": 0}, "map": plain}]}, 7, 3) == ("a.ts", 16)
