"""Runs the examples in each knowledge file."""

import random

import pytest

from vetrepo.application import Application
from vetrepo.application.compiled import CompiledApplication
from vetrepo.application.paths import template
from vetrepo.knowledge import schema

LIBRARIES = (*schema.frameworks(), *schema.orms(), *schema.services())
EXAMPLES = [pytest.param(it, id=each.name) for each in LIBRARIES for it in each.examples]


def model_of(files):
    return (CompiledApplication if any(it.endswith((".java", ".go")) for it in files) else Application).of(files)


def words(*pieces):
    return " ".join(filter(None, pieces))


def column(it):
    flag = "primary" if it.is_primary else "unique" if it.is_unique else "indexed" * it.is_indexed
    return words(it.name, flag, it.references and f"to {it.references}")


SPELLINGS = {
    "routes": lambda app: [words(it.method, it.template, it.access) for it in app.routes],
    "actions": lambda app: [words(it.method, it.path, it.access) for it in app.actions],
    "pages": lambda app: {template(it.path) for it in app.pages},
    "inputs": lambda app: {
        words(it.place, it.name, it.validator and "validated") for route in app.routes for it in app.inputs(route)
    },
    "sinks": lambda app: [
        words(it.kind, it.value.text) for kind in ("redirect", "html", "template", "file") for it in app.sinks(kind)
    ],
    "requests": lambda app: [
        words(it.method, it.url, *(f"to {route.template}" for route in it.routes)) for it in app.requests
    ],
    "tables": lambda app: [f"{it.name}: {', '.join(map(column, it.columns.values()))}" for it in app.tables],
    "policies": lambda app: [
        words(table.name, it.command, *it.roles, "open" * (it.using == "true"))
        for table in app.tables
        for it in table.policies
    ],
    "queries": lambda app: [words(it.kind, it.table_name, *it.columns) for it in app.queries],
    "services": lambda app: [it.service.name for it in app.services],
}


@pytest.mark.parametrize("example", EXAMPLES)
def test_examples(example):
    app = model_of(example.files)
    found = {subject: sorted(SPELLINGS[subject](app)) for subject in example.gives}
    assert found == {subject: sorted(lines) for subject, lines in example.gives.items()}


def test_each_framework_that_is_read_has_an_example():
    assert [it.name for it in schema.frameworks() if it.is_read and not it.examples] == []


@pytest.mark.parametrize("example", EXAMPLES)
def test_files_with_a_piece_missing_are_still_read(example):
    for seed in range(10):
        cut = random.Random(seed)
        places = {path: cut.randint(0, len(text)) for path, text in example.files.items()}
        files = {
            path: it[: places[path]] + it[places[path] + cut.choice((9, 999)) :] for path, it in example.files.items()
        }
        app = model_of(files)
        assert all(isinstance(line, str) for spelling in SPELLINGS.values() for line in spelling(app))
