import pytest

from tests.inspector.audit_dependencies.auditing import node_app, python_app, python_library


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (python_app("Django==2.2.4"), "Django 2.2 (unsupported since 2022)"),
        (python_app("django>=3,<4"), "Django 3.2"),
        (python_app() | {"Dockerfile": "FROM python:9.0 AS build\nFROM python:3.7-slim"}, "Python 3.7"),
        (python_library(more='requires-python = ">=3.6,<3.9"'), "Python 3.8"),
        (node_app({"vue": "^2.6.0"}, engines={"node": "14.x"}), "Node.js 14 (unsupported since 2023) and Vue 2"),
        (node_app({"angular": "*"}), "AngularJS 1"),
    ],
)
def test_a_project_that_is_tied_to_an_unsupported_version(audit, files, words):
    assert words in audit(files).findings["end-of-life"].message


@pytest.mark.parametrize(
    "files",
    [
        python_app("django>=1.11,<40"),
        python_app() | {"Dockerfile": "FROM python:3.7 AS build\nFROM python:9.0"},
        python_library("django>=2.2", more='requires-python = ">=2.7"') | {".python-version": "3.7"},
        node_app({"vue": "^2 || ^3"}, engines={"node": ">=0.10"}, devDependencies={"express": "3.0.0"}),
    ],
)
def test_allowing_an_old_version_beside_a_supported_one_is_no_fault(audit, files):
    assert audit(files).facts.end_of_life == 0
