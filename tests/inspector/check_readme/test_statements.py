import json

import pytest

from tests.inspector.examining import examine
from vetrepo.inspector import check_readme
from vetrepo.records.evidence import Evidence
from vetrepo.records.running import Counts, Project, Stage, Status
from vetrepo.records.suite import SuiteFacts

APP = {
    "package.json": json.dumps({"private": True, "scripts": {"start": "node src/app.js"}, "dependencies": {"pg": "8"}}),
    "src/app.js": "require('express')().listen(80)",
}
LIBRARY = {
    "pyproject.toml": '[build-system]\nrequires = ["hatchling"]\n[project]\nname = "kit"\nversion = "1"',
    "kit/__init__.py": "def one():\n    return 1\n",
}
TESTED = {**LIBRARY, "tests/test_kit.py": "def test_one():\n    assert one() == 1\n"}
GLOSSY = """
# Shop

![](https://img.shields.io/badge/coverage-98%25-green) ![](https://img.shields.io/badge/build-passing-green)

Built with Express and Kafka. All 120 tests pass.

## Features

- Stores orders in **PostgreSQL**
- Rate limiting

## Setup

```sh
$ npm install && npm start
npm run migrate
docker compose up -d
```

See [the guide](docs/guide.md), `src/app.js` and `src/orders.js`.
"""


def check(folder, files, earlier=()):
    return examine(check_readme, folder, files, earlier)


def truths(folder, files, earlier=()):
    return {each.text: each.truth for each in check(folder, files, earlier)[0].statements}


def ran(coverage=None, **counts):
    stage = Stage(status=Status.PASSES, summary="")
    suite = SuiteFacts(
        project=Project(path=".", ecosystem="python"), outcome="passed", stage=stage, counts=Counts(**counts)
    )
    data = {"run_tests": suite.model_dump(mode="json"), "check_test_strength": {"coverage_percent": coverage}}
    return [Evidence(id=tool, tool=tool, status="ok", summary="", data=each) for tool, each in data.items()]


def test_a_glossy_readme(tmp_path):
    facts, findings = check(tmp_path, {**APP, "README.md": GLOSSY})
    assert [(each.location.line, each.text) for each in facts.statements if each.truth == "false"] == [
        (3, "badge: coverage 98%"),
        (3, "badge: build passing"),
        (5, "All 120 tests pass"),
        (5, "Kafka"),
        (10, "rate limiting"),
        (16, "npm run migrate"),
        (17, "docker compose up"),
        (20, "docs/guide.md"),
        (20, "src/orders.js"),
    ]
    assert (facts.true, facts.false, facts.false_boasts) == (5, 9, 5)
    assert {name: finding.severity for name, finding in findings.items()} == {
        "readme-overstates": "high",
        "readme-steps-fail": "medium",
        "readme-names-missing-files": "low",
    }


def test_a_source_release_may_leave_files_out(tmp_path):
    facts, findings = check(tmp_path, {**APP, "README.md": GLOSSY, "PKG-INFO": "Name: shop"})
    assert (facts.false, facts.unchecked, findings) == (0, 9, {})


def test_plans_comparisons_and_made_files_are_not_false(tmp_path):
    text = """
        # Shop

        Unlike shops built with Django, it is small. It has no CI/CD. We aim
        for 100% test coverage. Make sure that all tests pass. <!-- Built with Kafka. -->

        ## Features

        - [ ] Redis
        - ~~GraphQL~~
        - OAuth (coming soon)

        Planned features:

        - WebSockets

        ## Setup

        Create a file `src/keys.js`, and a script named seed.js.

        ```
        node seed.js
        echo "" > go.sh && bash go.sh
        node dist/app.js
        node path/to/script.js
        ```

        Charts come from `chart.js`. See [the wiki](../../wiki/Home.md) and [the log](out/run.log).

        ## Roadmap

        - Built with Kubernetes; `npm run deploy`
        """
    facts, findings = check(tmp_path, {**APP, "README.md": text, ".gitignore": "/dist/\n*.log"})
    assert ([each.text for each in facts.statements if each.truth == "false"], findings) == ([], {})


def test_a_librarys_usage_is_about_the_readers_project(tmp_path):
    text = """
        # Kit

        ## Features

        - Plugs into Django

        ## Usage

            python app.py

        ## Ports

            git clone https://code.invalid/others/ports.git
            ./bootstrap.sh

        ## Development

            pip install -r requirements-dev.txt
            make lint
            make docs
        """
    assert truths(tmp_path, {**LIBRARY, "README.md": text, "Makefile": "test lint: kit\n\truff ."}) == {
        "Django": "unchecked",
        "python app.py": "unchecked",
        "./bootstrap.sh": "unchecked",
        "pip install -r requirements-dev.txt": "false",
        "make lint": "true",
        "make docs": "false",
    }


def test_restructured_and_plain_text(tmp_path):
    rest = """
        Shop
        ====

        .. image:: https://img.shields.io/badge/tests-40%20passed-green
           :target: https://ci.invalid

        Start it::

            npm run dev

        Edit ``src/app.js``, or read the `guide <GUIDE.rst>`_.

        To do
        -----

        - 90% coverage
        """
    expected = {"badge: tests 40 passed": "false", "npm run dev": "false", "src/app.js": "true", "GUIDE.rst": "false"}
    assert truths(tmp_path / "a", {**APP, "README.rst": rest}) == expected
    plain = "Shop, fully tested.\n\nTo start it,\nmake sure\nthat you type\nnode src/app.js\n"
    assert truths(tmp_path / "b", {**APP, "README": plain}) == {"fully tested": "false", "node src/app.js": "true"}


def test_a_drawn_tree_and_a_sub_projects_readme(tmp_path):
    tree = "# Web\n\n## Structure\n\n```\n├── src/\n│   ├── app.js  # the server\n│   └── cache.js\n```"
    files = {f"web/{path}": text for path, text in {**APP, "README.md": tree}.items()}
    assert truths(tmp_path, files) == {"app.js": "true", "cache.js": "false"}


@pytest.mark.parametrize(
    ("evidence", "passing", "coverage"),
    [
        ([], "unchecked", "unchecked"),
        (ran(94, passed=12), "true", "true"),
        (ran(85, passed=8), "unchecked", "unchecked"),
        (ran(40, passed=3), "false", "false"),
        (ran(40, passed=6, failed=6), "false", "unchecked"),
        (ran(40, passed=6, blocked=6), "unchecked", "unchecked"),
    ],
)
def test_claims_are_held_against_what_ran(tmp_path, evidence, passing, coverage):
    files = {**TESTED, "README.md": "# Kit\n\nAll 12 tests pass, with 95% test coverage."}
    assert truths(tmp_path, files, evidence) == {"All 12 tests pass": passing, "95% test coverage": coverage}


def test_badges_beside_real_ci(tmp_path):
    badges = [f"https://github.com/a/kit/actions/workflows/{name}.yml/badge.svg" for name in ("ci", "old")]
    files = {**TESTED, "README.md": " ".join(f"![]({url})" for url in badges), ".github/workflows/ci.yml": "on: push"}
    assert truths(tmp_path, files) == {"badge: ci.yml": "true", "badge: old.yml": "unchecked"}


def test_no_readme_and_a_generators_readme_are_not_measured(tmp_path):
    assert check(tmp_path, APP) == (None, {})
    generated = "This project was bootstrapped with [Create React App](https://a.invalid).\n\n`npm run eject`"
    assert check(tmp_path, {"README.md": generated}) == (None, {})


def test_what_may_lie_in_a_missing_submodule_is_not_called_false(tmp_path):
    files = APP | {"README.md": "# Shop\n\nBuilt with Kafka.\n", ".gitmodules": '[submodule "bus"]\n\tpath = bus\n'}
    (tmp_path / "without" / "bus").mkdir(parents=True)
    assert truths(tmp_path / "without", files) == {"Kafka": "unchecked"}
    assert truths(tmp_path / "whole", files) == {"Kafka": "false"}
