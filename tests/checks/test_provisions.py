from tests.checks.examples import codebase
from vetrepo.checks import all_checks
from vetrepo.checks.check import Example

SERVER = """
const Sentry = require("@sentry/node");
const app = require("express")();
app.get("/healthz", (req, res) => res.send("The backup is due"));
app.get("/ping/:job", (req, res) => res.end());
app.listen(3000);
"""


def shown(folder, files):
    with codebase(folder, Example(files=files)) as code:
        return {it.lacks.has: seen.path for it in all_checks().values() if it.lacks and (seen := it.lacks.shown(code))}


def test_what_a_service_has_is_told_with_the_file_that_shows_it(tmp_path):
    assert shown(tmp_path, {"server.js": SERVER, ".github/workflows/test.yml": "on: push"}) == {
        "It has a CI pipeline": ".github/workflows/test.yml",
        "It has a health check": "server.js",
        "It reports errors or metrics": "server.js",
    }


def test_a_sign_that_leaves_doubt_is_not_told_as_had(tmp_path):
    files = {"server.js": SERVER.replace("/healthz", "/health-plans"), ".github/workflows/README.md": "None yet."}
    assert [*shown(tmp_path, files)] == ["It reports errors or metrics"]
