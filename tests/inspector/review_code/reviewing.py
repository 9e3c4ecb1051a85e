"""Tiny projects with one fault each. The same project with the fault mended must give no finding."""

from dataclasses import dataclass, field
from textwrap import dedent
from unittest.mock import patch

import pytest

from tests.inspector.examining import inspecting
from vetrepo.briefing import _history
from vetrepo.code.worker import read_file
from vetrepo.inspector import review_code
from vetrepo.records.brief import LoggedCommit
from vetrepo.records.evidence import Evidence
from vetrepo.rules import review
from vetrepo.rules.results import Results

MAIN = '\nif __name__ == "__main__":\n    main()\n'
MANIFEST = '{"name": "shop", "private": true, "version": "1.0.0", "dependencies": {"express": "^4.18.0"}}'


def text(source):
    return dedent(source).strip("\n") + "\n"


def script(source, **others):
    """A program. Each of `others` is a module beside it."""
    return {"main.py": text(source) + MAIN} | {f"{name}.py": text(code) for name, code in others.items()}


def library(source, suffix="py"):
    return {f"kit.{suffix}": text(source)}


def flask(source="", **others):
    opening = 'from flask import Flask, request\napp = Flask(__name__)\n@app.get("/")\ndef home():\n    return "hi"\n'
    return {"app.py": opening + text(source)} | {f"{name}.py": text(code) for name, code in others.items()}


def route(body, path="/orders", method="post", above="", parameters="", **others):
    lines = "".join(f"    {line}\n" for line in text(body).splitlines())
    return flask(f'{text(above)}@app.{method}("{path}")\ndef handle({parameters}):\n{lines}', **others)


def express(source=""):
    opening = (
        "const express = require('express');\nconst app = express();\napp.get('/', (req, res) => res.send('hi'));\n"
    )
    return {"server.js": f"{opening}{text(source)}app.listen(process.env.PORT);\n", "package.json": MANIFEST}


@dataclass
class Case:
    rule: str
    files: dict
    says: str
    """A part of the finding's message."""
    mend: tuple | dict
    """Text to replace and its replacement, or files to add."""
    log: list = field(default_factory=list)
    """Commits, the oldest first: a message, then the files that it changed."""

    def mended(self):
        if isinstance(self.mend, dict):
            return self.files | self.mend, self.log
        log = [(message.replace(*self.mend), *paths) for message, *paths in self.log]
        return {path: source.replace(*self.mend) for path, source in self.files.items()}, log


def _read_here(requests, jobs, receive):
    """Starting a worker for each of some hundred projects would take most of the time."""
    for position, request in enumerate(requests):
        receive(position, read_file(*request))


def reviewed(folder, files, log=(), crashed=()):
    """The facts, and the findings by rule."""
    commits = [
        LoggedCommit(hash=f"c0ffee{day}", date=f"2024-01-{day:02}", message=message, files_changed=paths)
        for day, (message, *paths) in enumerate(log, 1)
    ]
    with patch("vetrepo.code.index.read_all", _read_here), inspecting(folder, files) as inspection:
        inspection.given_history = _history(commits)
        seen = review_code.examine(inspection, None)
    assert seen.facts.crashed == crashed
    data = seen.facts.model_dump(mode="json")
    results = Results.of([Evidence(id="review_code", tool="review_code", status=seen.status, summary="", data=data)])
    return seen.facts, {finding.rule: finding for rule in review.RULES for finding in rule.apply(results)}


def each_of(cases):
    return pytest.mark.parametrize("case", cases, ids=[case.rule for case in cases])


def fires_until_mended(case, folder):
    _, findings = reviewed(folder / "faulty", case.files, case.log)
    assert case.rule in findings
    assert case.says in findings[case.rule].message
    assert case.rule not in reviewed(folder / "mended", *case.mended())[1]
