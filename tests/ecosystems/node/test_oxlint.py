from tests.projects import write
from vetrepo.ecosystems import node
from vetrepo.records.progress import silent
from vetrepo.settings import read_settings


def hits(folder, files):
    lint = node.lint(write(folder, files), read_settings(), silent)
    return {(hit.location.path, hit.location.line, hit.rule, hit.likely_bug) for hit in lint.hits}


def test_likely_bugs_stand_apart_from_untidiness(tmp_path):
    files = {
        "src/cart.js": 'import { sum } from "./sum";\nexport const total = () => prices.length + window.tax;\n',
        "src/broken.ts": "let (",
        "src/wide.js": "debugger;\r\n".encode("utf-16"),
    }
    assert hits(tmp_path, files) == {
        ("src/cart.js", 1, "no-unused-vars", False),
        ("src/cart.js", 2, "no-undef", True),
        ("src/broken.ts", 1, "syntax-error", True),
        ("src/wide.js", 1, "no-debugger", False),
    }


def test_the_target_cannot_silence_the_linter(tmp_path):
    files = {
        "src/a.js": "/* eslint-disable */\ndebugger;\n",
        "src/.oxlintrc.json": '{"rules": {"no-debugger": "off"}}',
        ".eslintignore": "src\n",
    }
    assert hits(tmp_path, files) == {("src/a.js", 2, "no-debugger", False)}


def test_what_one_file_cannot_settle_is_left_out(tmp_path):
    files = {
        "page.js": "function onClick() { sharedWithAnotherScript(); }",
        "App.js": 'import React from "react";\nexport default () => <p>{__VERSION__}</p>;',
        "count.js": "export function count() { return arguments.length; }",
        "template.js": 'const draft = {{ form.initial|yesno:"false,true" }};',
        "typed.js": "// @flow\nexport function f(a: number) {}",
    }
    assert hits(tmp_path, files) == set()
