import json

from tests.inspector.audit_dependencies.auditing import node_app, python_app, python_library


def names(mentions):
    return [each.name for each in mentions]


def test_a_python_package_that_nothing_names_is_unused(audit):
    needed = ["flask", "gunicorn", "psycopg2-binary", "django-cors-headers", "whitenoise", "some-plugin", "numpy"]
    files = python_app("seaborn", *needed, code="import flask\nAPPS = ['corsheaders']")
    found = audit(files | {"deploy.toml": "static = 'whitenoise.storage'", "README.md": "Made with seaborn."})
    assert names(found.part.unused) == ["seaborn"]
    assert found.part.unused[0].location.line == 1


def test_the_output_of_pip_freeze_cannot_tell_what_is_unused(audit):
    found = audit(python_app("seaborn==0.13.0", "idna==3.4", "certifi==2024.2.2"))
    assert (found.facts.unused, found.findings) == (None, {})


def test_only_an_import_that_always_runs_is_undeclared(audit):
    code = (
        "import flask, werkzeug, openai, selenium\nfrom bs4 import BeautifulSoup\n"
        "try:\n    import ujson\nexcept ImportError:\n    pass\ndef plot():\n    import seaborn"
    )
    found = audit(python_app("flask", code=code) | {"openai.py": "", "tests/test_app.py": "import freezegun"})
    assert names(found.part.undeclared) == ["beautifulsoup4", "selenium"]
    assert found.findings["missing-dependencies"].locations[0].model_dump() == {"path": "app.py", "line": 3}


def test_a_librarys_optional_integration_may_import_what_it_likes(audit):
    modules = {"shop/cart.py": "import redis", "shop/for_django.py": "import django"}
    assert names(audit(python_library(code="from shop import cart") | modules).part.undeclared) == ["redis"]


def test_a_librarys_list_of_tools_does_not_ship(audit):
    files = {"setup.py": "setup(name='shop')", "shop/__init__.py": "import os", "requirements.txt": "seaborn==0.13.0"}
    assert audit(files).part.shipped == ()
    assert audit(files | {"shop/__init__.py": "import seaborn"}).part.shipped == ("seaborn",)


def test_a_node_package_that_nothing_names_is_unused(audit):
    declared = dict.fromkeys(
        "express lodash lodash-es pg knex bulma peer eslint-plugin-x @types/cors".split(), "^9.0.0"
    )
    lock = {"packages": {"node_modules/express": {"version": "9.0.0", "peerDependencies": {"peer": "*"}}}}
    files = node_app(
        declared,
        "require('express'); import('lodash-es/map')",
        scripts={"migrate": "knex migrate"},
        peerDependencies={"host": "*"},
    )
    found = audit(files | {"site.scss": "@import '~bulma/bulma';", "package-lock.json": json.dumps(lock)})
    assert names(found.part.unused) == ["lodash"]


def test_aliases_types_and_optional_imports_are_not_undeclared_in_node(audit):
    code = (
        "import axios from 'axios'\nimport fs from 'node:fs'\nimport Cart from 'components/cart'\n"
        "import db from '@data/db'\nimport vscode from 'vscode'\ntry { require('fsevents') } catch {}"
    )
    others = {
        "components/cart.ts": "import type { Shape } from 'shapes'",
        "tsconfig.json": '{"compilerOptions": {"paths": {"@data/*": ["lib/*"]}}}',
    }
    assert names(audit(node_app({}, code) | others).part.undeclared) == ["axios"]


def test_with_no_manifest_there_is_nothing_to_compare(audit):
    found = audit({"app.py": "import flask"})
    assert (found.facts.unused, found.facts.undeclared, found.findings) == (None, None, {})
