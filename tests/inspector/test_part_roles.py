import json

import pytest

from tests.inspector.examining import inspecting

FLASK = {"requirements.txt": "flask\n", "app.py": "from flask import Flask\n\napp = Flask(__name__)\n"}
PUBLISHED = {"package.json": '{"name": "sums", "exports": "./index.js"}', "index.js": "exports.one = 1;\n"}
PACKAGED = {"pyproject.toml": '[project]\nname = "sums"\nversion = "1"\n', "sums/__init__.py": "ONE = 1\n"}


def using(*names):
    manifest = {"private": True, "scripts": {"dev": "vite"}, "dependencies": dict.fromkeys(names, "*")}
    return {"package.json": json.dumps(manifest), "main.js": "console.log(1);\n"}


@pytest.mark.parametrize(
    ("parts", "roles"),
    [
        ({"web": using("react-dom"), "api": FLASK}, {"web": "application", "api": "application"}),
        ({"api": FLASK, "lib": PACKAGED}, {"api": "application", "lib": "unused_library"}),
        ({"api": FLASK | {"views.py": "import sums\n"}, "lib": PACKAGED}, {"api": "application"}),
        ({"web": using("vue", "sums"), "lib": PUBLISHED}, {"web": "application"}),
        ({"website": using("express"), "lib": PUBLISHED}, {"website": "application", "lib": "unused_library"}),
        ({"website": using("next"), "api": FLASK}, {"website": "application", "api": "application"}),
        ({".": PUBLISHED, "website": using("next")}, {}),
        ({".": PUBLISHED, "viewer": using("vue", "sums")}, {}),
        ({".": PACKAGED, "manual": using("@docusaurus/core", "react-dom")}, {}),
        ({".": PUBLISHED, "tools/preview": using("express")}, {}),
    ],
)
def test_a_part_has_its_role(tmp_path, parts, roles):
    files = {f"{folder}/{name}": text for folder, part in parts.items() for name, text in part.items()}
    with inspecting(tmp_path, files) as inspection:
        assert {project.path for project in inspection.projects} == set(parts)
        assert {project.path: project.role for project in inspection.projects if project.role} == roles
