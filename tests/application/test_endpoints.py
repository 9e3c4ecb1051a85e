"""Runs the examples of the frameworks whose routes are read from outlines."""

import random

import pytest

from vetrepo.application import Application, Part
from vetrepo.knowledge import schema

FRAMEWORKS = [pytest.param(it, id=it.name) for it in schema.frameworks() if it.routing]


def spelled(shape):
    if "properties" in shape:
        return "{" + ", ".join(f"{name}: {spelled(it)}" for name, it in shape["properties"].items()) + "}"
    if "items" in shape:
        return f"[{spelled(shape['items'])}]"
    return "|".join(shape.get("enum", ())) or shape.get("format") or shape.get("type", "?")


def line(it):
    words = (it.method, it.template, "guarded" * it.is_guarded, it.body and spelled(it.body))
    return " ".join(filter(None, (*words, *(f"?{name}{'!' * it.query[name]}" for name in it.query))))


def endpoints(framework, files):
    return Application.of(files, [Part(".", frozenset(framework.packages[:1]))]).endpoints


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_examples(framework):
    (example,) = framework.routing.examples
    assert sorted(map(line, endpoints(framework, example.files))) == sorted(example.gives)


@pytest.mark.parametrize("framework", FRAMEWORKS)
def test_files_with_a_piece_missing_are_still_read(framework):
    for seed in range(10):
        files = {}
        for path, text in framework.routing.examples[0].files.items():
            place = random.Random(seed).randint(0, len(text))
            files[path] = text[:place] + text[place + 9 :]
        assert all(it.template.startswith("/") for it in endpoints(framework, files))


def test_a_route_has_its_place_and_code_nested_beyond_reason_is_left_out():
    gin = next(it for it in schema.frameworks() if it.name == "Gin")
    files = {
        "main.go": 'package main\nfunc main() {\n  r.GET("/", home)\n}\nfunc home() {}',
        "deep.go": f'package main\nfunc deep() {{ {"f(" * 3000}r.GET("/deep", home){")" * 3000} }}',
    }
    assert [(it.location.path, it.location.line, it.name) for it in endpoints(gin, files)] == [("main.go", 3, "home")]
