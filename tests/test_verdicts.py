"""Small applications, really installed and started. The report says only what was seen of them."""

import json

import pytest

from tests.assessing import assess, build_of
from vetrepo.report import formats
from vetrepo.report.stages import Stages
from vetrepo.rules.results import Results

FLASK_API = {
    "requirements.txt": "flask\n",
    "app.py": """
        import sqlite3

        from flask import Flask

        app = Flask(__name__)
        db = sqlite3.connect(":memory:", check_same_thread=False)
        db.execute("create table notes (text)")


        @app.get("/notes")
        def notes():
            return db.execute("select text from ntoes").fetchall()
    """,
}
DEAD_API = FLASK_API | {"app.py": "from flask import Flask\n\napp = Flask(__name__)\napp.config.update(SETTINGS)\n"}
SUMS = "".join(f"def plus_{n}(x):\n    return x + {n}\n\n\n" for n in range(60))
SUM_TESTS = "import sums\n" + "".join(
    f"\n\ndef test_{n}():\n    assert sums.plus_{n}(1) == {n + 1}\n" for n in range(60)
)
LIBRARY = {
    "pyproject.toml": '[project]\nname = "sums"\nversion = "1"\n\n[tool.setuptools]\npy-modules = ["sums"]\n',
    "sums.py": SUMS,
    "tests/test_sums.py": SUM_TESTS,
}
SERVER = "require('http').createServer((request, reply) => reply.end('ok')).listen(4100);\n"
CRASH = "const http = require('http');\nhttp.createServer(handler).listen(4200);\n"
PADDING = "".join(f"exports.plus{n} = (x) => x + {n};\n" for n in range(400))


def within(folder, files):
    return {f"{folder}/{name}": text for name, text in files.items()}


def package(**fields):
    return json.dumps({"private": True, "scripts": {"start": "node server.js"}} | fields)


def everything_said(assessment):
    return "\n".join(text for name, text in formats.files(assessment).items() if name.startswith("report."))


def runs(assessment):
    return assessment.dimensions[0]


def test_a_server_whose_every_route_crashes_does_not_work(tmp_path):
    assessment = assess(tmp_path, FLASK_API)

    assert assessment.verdict.sentence.startswith("The application does not work.")
    assert (assessment.use.outcome, assessment.score.value <= 2) == ("broken", True)


def test_a_server_that_answered_is_only_said_to_have_answered(tmp_path):
    assessment = assess(tmp_path, FLASK_API | {"app.py": "from flask import Flask\n\napp = Flask(__name__)\n"})

    assert assessment.verdict.sentence == "Installs and answers a request. It has no tests."
    assert Stages.of(Results.of(assessment.evidence)).rows[0].cells[2].label == "answers"
    assert "The features: We sent its server one request, and did not use it." in assessment.verdict.not_checked
    assert build_of(assessment).works_today is None
    assert runs(assessment).provisional
    assert runs(assessment).value < runs(assessment).high == 10
    assert assessment.score.low <= 4
    assert "It works" not in everything_said(assessment)
    assert assessment.verification.corrections == ()


@pytest.mark.parametrize(
    "files",
    [
        pytest.param(
            {"package.json": package(), "server.js": "require('http');\nsetInterval(() => {}, 9);"}, id="mute"
        ),
        pytest.param({"package.json": package(scripts={}, main="bot.js"), "bot.js": PADDING}, id="no known way"),
    ],
)
def test_an_undetermined_start_is_in_the_headline(tmp_path, files):
    assessment = assess(tmp_path, files, timeout=25)

    assert assessment.verdict.sentence == "Installs, but was not seen to start. It has no tests."
    assert assessment.verdict.meaning.startswith("Provisional")
    assert "needed no help" not in everything_said(assessment)
    assert assessment.verification.corrections == ()


@pytest.mark.parametrize("root", [{}, {"package.json": package(scripts={}, workspaces=["web", "api"])}])
def test_a_small_api_that_does_not_start_is_an_application_that_does_not_work(tmp_path, root):
    web = {"package.json": package(name="web"), "server.js": SERVER, "pages.js": PADDING}
    api = {"package.json": package(name="api"), "server.js": CRASH}
    assessment = assess(tmp_path, root | within("web", web) | within("api", api))

    expected = "Installs, but does not start." if root else "The application does not work. The api part installs, but"
    assert assessment.verdict.sentence.startswith(expected)
    assert assessment.score.high == 2
    assert runs(assessment).value < 5
    [finding] = [each for each in assessment.findings if each.rule == "start-fails"]
    assert finding.severity == "high"
    assert assessment.decision.repairs[0].phase == "before"


@pytest.mark.parametrize(
    "files",
    [
        pytest.param(within("app", DEAD_API) | within("sums", LIBRARY), id="side by side"),
        pytest.param(within("app", DEAD_API) | LIBRARY, id="the library at the root"),
        pytest.param(DEAD_API | {"sums.py": SUMS, "tests/test_sums.py": SUM_TESTS}, id="in one project"),
    ],
)
def test_a_tested_library_does_not_lift_a_dead_application(tmp_path, files):
    assessment = assess(tmp_path, files)

    assert assessment.tests.passed == 60
    assert assessment.score.value == 2
    assert "does not start" in assessment.verdict.sentence
    assert assessment.verification.corrections == ()


def test_a_library_that_the_application_does_not_use_earns_nothing(tmp_path):
    assessment = assess(tmp_path, within("app", FLASK_API) | within("sums", LIBRARY))

    assert assessment.score.value <= 6
    assert "They test only a library that the application does not use." in assessment.verdict.sentence
    assert assessment.verification.corrections == ()


def test_help_counts_only_when_an_attempt_without_it_failed(tmp_path):
    example = {".env.example": "GREETING=hello\n"}
    reading = {"app.py": "import os\nfrom flask import Flask\n\napp = Flask(os.environ['SECRET_KEY'])\n"}
    assessment = assess(tmp_path, FLASK_API | example | reading)

    build = build_of(assessment)
    assert [each.text for each in build.help] == ["stand-in values for SECRET_KEY"]
    assert build.supplied == ("a `.env` made from .env.example",)
    assert not any(".env" in claim.text for claim in runs(assessment).claims)
    assert build_of(assess(tmp_path, {})).help == build.help  # a second run goes straight to the best attempt


@pytest.mark.parametrize(
    "files",
    [
        pytest.param(
            {
                "package.json": package(dependencies={"react-dom": "19", "@supabase/supabase-js": "2"}),
                "src/orders.js": "export const all = (client) => client.from('orders').select();\n",
            },
            id="Supabase",
        ),
        pytest.param(
            {
                "composer.json": '{"require": {"laravel/framework": "^11"}}',
                "routes/web.php": "<?php\nRoute::delete('/orders/{id}', fn ($id) => Order::destroy($id));\n",
            },
            id="Laravel",
        ),
    ],
)
def test_nothing_is_called_clean_that_no_check_could_read(tmp_path, files):
    assessment = assess(tmp_path, files, run=False, network="none")

    said = everything_said(assessment)
    assert any(gap.startswith("Who can reach whose data") for gap in assessment.verdict.not_checked)
    assert "who can reach whose data was not checked" in said
    for false_comfort in ("None found", "none found", "No red flag", "Before the deal: none", "shows no limit"):
        assert false_comfort not in said


def test_a_plan_for_code_that_was_not_reviewed_says_so(tmp_path):
    files = {"index.php": "<?php\n" + "echo 1;\n" * 40, "build.js": "console.log(1);\n"}
    briefs = assess(tmp_path, files, run=False, network="none").briefs

    assert briefs["plan"].sections["scaling_plan"].content.count("Not checked.") == 1
