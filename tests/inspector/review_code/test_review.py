import codecs

import pytest

from tests.checks.examples import codebase
from tests.inspector.examining import inspecting
from vetrepo import checks
from vetrepo.checks.check import Example
from vetrepo.checks.unfinished import stub
from vetrepo.inspector import review_code
from vetrepo.inspector.review_code.portrait import frameworks_of, portrait_of
from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import Evidence

STUB = "# ü\ndef größe():\n    raise NotImplementedError\n"
MAIN = 'if __name__ == "__main__":\n    größe()\n'
README = {"README.md": "# Kit"}
SHOP = """
from flask import Blueprint, Flask
app, stock = Flask(__name__), Blueprint("stock", __name__)
@stock.get("/low")
def low():
    return []
@stock.post("/order")
def order():
    raise NotImplementedError
app.register_blueprint(stock, url_prefix="/goods")
"""


def reviewed(folder, files):
    """The facts, and the findings by rule."""
    with inspecting(folder, files) as inspection:
        seen = review_code.examine(inspection, None)
    data = seen.facts.model_dump(mode="json")
    evidence = Evidence(id="review_code", tool="review_code", status=seen.status, summary=seen.summary, data=data)
    return seen.facts, {finding.rule: finding for finding in checks.find([evidence])}


def told(folder, files, topic):
    with codebase(folder, Example(files=files)) as code:
        return [each.text for each in portrait_of(code) if each.topic == topic]


@pytest.mark.parametrize(
    "saved", [STUB.encode(), codecs.BOM_UTF8 + STUB.replace("\n", "\r\n").encode(), STUB.encode("utf-16")]
)
def test_a_sighting_has_its_line_and_its_words_however_the_file_was_saved(saved, tmp_path):
    [seen] = reviewed(tmp_path, README | {"kit.py": saved})[0].sightings
    assert (seen.location.line, seen.within, seen.quote) == (2, "`größe`", "def größe():")


def test_a_fault_weighs_less_in_a_library(tmp_path):
    code = "def größe(seen=[]):\n    seen.append(1)\n"
    projects = {"a": {"kit.py": code}, "b": {"main.py": code + MAIN}}
    weights = [reviewed(tmp_path / name, files)[1]["mutable-default"].severity for name, files in projects.items()]
    assert weights == [Severity.LOW, Severity.MEDIUM]


def test_a_note_is_recorded_and_is_no_finding(tmp_path):
    facts, findings = reviewed(tmp_path, README | {"kit.py": "RATE = 1  # TODO: ask the bank for it\n"})
    assert (facts.counts, findings) == ({"todo-comment": 1}, {})


def test_all_of_a_large_project_is_read(tmp_path):
    filler = {f"part{n}.py": "".join(f"TEXT_{i} = 'part {n}, {'word ' * 18}'\n" for i in range(1500)) for n in range(8)}
    facts, findings = reviewed(tmp_path, filler | {"main.py": STUB + MAIN})
    assert (facts.files_read, facts.files) == (9, 9) and "stub" in findings


def test_a_check_that_crashes_costs_only_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(stub, "find", lambda code: 1 / 0)
    facts, _ = reviewed(tmp_path, {"kit.py": STUB})
    assert facts.crashed == ("stub",) and "no-readme" in facts.counts


def test_code_that_does_not_parse_crashes_nothing(tmp_path):
    torn = {
        "server.js": "require('express')().get('/a', (req, res) => { try { fetch( } catch",
        "app.py": SHOP + "def (:",
    }
    facts, _ = reviewed(tmp_path, torn)
    assert (facts.files_read, facts.crashed) == (2, ())


def test_the_portrait_gives_full_paths_and_leaves_stubs_out(tmp_path):
    assert told(tmp_path, {"app.py": SHOP}, "route") == ["`GET /goods/low`"]


def test_that_a_file_defines_its_namesake_is_not_told(tmp_path):
    files = {"Button.tsx": "export const Button = () => <b />;", "dates.ts": "export function today() {}"}
    assert told(tmp_path, files, "module") == ["`dates.ts` defines `today`"]


def test_the_items_of_a_list_are_promises_and_the_cells_of_a_table_are_not(tmp_path):
    readme = "# A\n- Sticky rollouts\n\n| Route | Does |\n|---|---|\n| `GET /` | Loyalty vouchers |\n"
    assert told(tmp_path, {"app.py": SHOP, "README.md": readme}, "promise") == ["Sticky rollouts"]


@pytest.mark.parametrize(
    "generated",
    [
        "# Welcome to your Lovable project\n\nThere are several ways of editing your application.",
        "This is a [Next.js](https://nextjs.org) project bootstrapped with [`create-next-app`](https://nextjs.org).",
        "# React + Vite\n\nThis template provides a minimal setup to get React working in Vite.",
        "## About Laravel\n\nLaravel is a web application framework with expressive, elegant syntax.",
    ],
)
def test_a_generators_readme_is_not_the_purpose(generated, tmp_path):
    own = "A shop that sells records by post."
    assert told(tmp_path / "a", {"app.py": SHOP, "README.md": generated}, "purpose") == []
    assert told(tmp_path / "b", {"app.py": SHOP, "README.md": f"# Shop\n\n{own}\n\n{generated}"}, "purpose") == [own]


def test_a_laravel_app_with_some_vue_is_an_application_on_laravel(tmp_path):
    files = {
        "artisan": "#!/usr/bin/env php\n<?php\n",
        "composer.json": '{"require": {"laravel/framework": "^10.0"}}',
        "package.json": '{"private": true, "dependencies": {"vue": "^3.0.0"}}',
        "resources/js/app.js": "import { createApp } from 'vue';\ncreateApp({}).mount('#app');",
    }
    with codebase(tmp_path, Example(files=files)) as code:
        assert (code.shape, frameworks_of(code)) == ("application", ("Laravel", "Vue"))


def test_a_project_with_no_python_or_javascript_gets_the_checks_that_can_read_it(tmp_path):
    main = 'package main\nimport "github.com/golang-jwt/jwt"\nvar jwtKey = []byte("opensesame")\nfunc main() {}\n'
    facts, findings = reviewed(tmp_path, {"go.mod": "module shop\n", "main.go": main})
    assert (facts.files, list(findings)) == (0, ["hardcoded-secret"])
