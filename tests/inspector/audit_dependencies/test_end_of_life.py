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


COMPOSED = "ARG V=99\nFROM node:$V AS new\nFROM node:14 AS old\nFROM new"


@pytest.mark.parametrize(
    ("files", "series"),
    [
        ({"Dockerfile": "ARG NODE_VERSION=14.21.3\nFROM node:${NODE_VERSION}-alpine\n"}, "14"),
        ({"Dockerfile": 'arg V="14" OS=slim\r\narg IMAGE=node:$V-$OS\r\nfrom \\\r\n  $IMAGE\r\n'}, "14"),
        ({"Dockerfile": "ARG V\nFROM --platform=$BUILDPLATFORM node:${V:-12}"}, "12"),
        ({"Dockerfile": "FROM node:14 AS Base\nFROM node:99 AS build\nFROM base AS deps\nFROM deps"}, "14"),
        ({"Containerfile": "FROM registry.example:5000/library/node:fermium@sha256:abc"}, "14"),
        ({"docker/prod.Dockerfile": "FROM registry.example/distroless/nodejs16-debian11"}, "16"),
        ({"compose.yaml": "services:\n  web:\n    image: node:${V:-99}", ".env": "V=12"}, "12"),
        ({"Dockerfile": COMPOSED, "compose.yml": "services: {web: {build: {args: [V=16]}}}"}, "16"),
        ({"Dockerfile": COMPOSED, "docker-compose.yml": "services: {web: {build: {target: old}}}"}, "14"),
        ({".nvmrc": "lts/erbium"}, "12"),
        ({"Dockerfile": COMPOSED}, None),
        ({"Dockerfile": "FROM node:14 AS build\nFROM nginx:1.14"}, None),
        ({"Dockerfile": "ARG V=99\nFROM node:$V\nARG V=14\nENV V=14\nFROM node:$V"}, None),
        ({"Dockerfile": "# FROM node:14\nARG V\nFROM node:$V", "Dockerfile.test": "FROM node:14"}, None),
        ({"compose.yml": "services: {metrics: {image: 'prom/node-exporter:1.3'}, flow: {image: 'node-red:3'}}"}, None),
        ({"Dockerfile": "FROM\nARG '", "compose.yml": "services: [1"}, None),
    ],
)
def test_images_are_read_as_docker_and_compose_read_them(audit, files, series):
    assert [each.series for each in audit(node_app({}) | files).part.end_of_life] == ([series] if series else [])


@pytest.mark.parametrize("image", ["python:${V}-slim", "acme/python-37", "acme/uvicorn:python3.7-alpine3.8"])
def test_pythons_images(audit, image):
    [ended] = audit(python_app() | {"Dockerfile": f"ARG V=3.7\nFROM {image}"}).part.end_of_life
    assert (ended.product, ended.series, ended.location.line) == ("Python", "3.7", 2)
