import json

import pytest

from tests import evidence as e
from tests.inspector.audit_dependencies.auditing import advisory, download_osv, node_app, python_app, python_library
from vetrepo.records.running import Project

CRITICAL = {"severity": [{"type": "CVSS_V3", "score": "CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H"}]}


@pytest.fixture(autouse=True)
def osv(tmp_path, monkeypatch, registry):
    download_osv(
        tmp_path,
        monkeypatch,
        advisory("PYSEC-1", "Jinja2", "2.10.1", aliases=["CVE-2019-1"], details="Escapes the sandbox."),
        advisory("GHSA-1", "jinja2", "2.11", aliases=["CVE-2019-1"], **CRITICAL),
        advisory("GHSA-2", "jinja2", "3", withdrawn="2021-01-01T00:00:00Z"),
    )


def scopes(found):
    return [each.package.scope for each in found.part.vulnerabilities]


def test_a_flaw_is_told_once_with_its_rating_and_its_fix(audit):
    found = audit(python_app("jinja2==2.10"))
    finding = found.findings["vulnerable-dependencies"]
    assert finding.message == (
        "What it runs on has 1 known vulnerability: 1 critical. First is CVE-2019-1 in jinja2 2.10, fixed in 2.11."
    )
    assert (finding.severity, finding.red_flag, found.facts.serious_vulnerabilities) == ("high", False, 1)


@pytest.mark.parametrize(
    ("files", "count"),
    [(python_app("jinja2==2.11"), 0), (python_app("jinja2"), None), (node_app({"jinja2": "2.10.0"}), None)],
)
def test_none_found_is_not_the_same_as_not_looked_up(audit, files, count):
    found = audit(files)
    assert (found.facts.vulnerabilities, "Known vulnerabilities" in str(found.facts.gaps)) == (count, count is None)


LOCK = """
    [[package]]
    name = "flask"
    version = "3.0"
    dependencies = [{ name = "jinja2" }]
    [[package]]
    name = "jinja2"
    version = "2.10"
"""


@pytest.mark.parametrize(
    ("files", "scope"),
    [
        (python_app("flask") | {"uv.lock": LOCK}, "runtime"),
        (python_app("rich==13.0") | {"requirements-dev.txt": "flask", "uv.lock": LOCK}, "development"),
        (python_library("flask==3.0") | {"uv.lock": LOCK}, "development"),
        (python_library() | {"examples/demo/requirements.txt": "jinja2==2.10"}, "example"),
    ],
)
def test_only_what_users_get_is_held_against_the_project(audit, files, scope):
    found = audit(files)
    assert (scopes(found), found.facts.vulnerabilities) == ([scope], int(scope == "runtime"))
    assert ("vulnerable-dependencies" in found.findings) is (scope == "runtime")


def test_with_no_lock_file_the_installed_versions_are_used(audit):
    project = Project(
        path=".", ecosystem="python", manifest="requirements.txt", takes_in=("html", "javascript"), lines=1
    )
    build = e.build(project, packages={"jinja2": "2.10", "flask": "3.0"})
    assert scopes(audit(python_app("jinja2"), earlier=[build])) == ["runtime"]
    assert scopes(audit(python_app("flask"), earlier=[build])) == ["unclear"]


def test_a_private_name_is_not_matched_with_a_strangers_package(audit):
    files = python_app("jinja2==2.10", "rich==13.0") | {"own/pyproject.toml": '[project]\nname = "jinja2"'}
    assert scopes(audit(files)) == []


NPM_LOCKS = {
    "package-lock.json": json.dumps(
        {
            "packages": {
                "": {},
                "node_modules/@org/web": {"version": "1.0.0", "dependencies": {"qs": "^1.0.0"}},
                "node_modules/@org/web/node_modules/qs": {"version": "1.0.0"},
                "node_modules/qs": {"version": "2.0.0", "dev": True},
            }
        }
    ),
    "npm-shrinkwrap.json": json.dumps(
        {
            "dependencies": {
                "@org/web": {"version": "1.0.0", "requires": {"qs": "1"}, "dependencies": {"qs": {"version": "1.0.0"}}},
                "qs": {"version": "2.0.0", "dev": True},
            }
        }
    ),
    "yarn.lock": """
        # yarn lockfile v1
        "@org/web@^1.0.0", "@org/web@1":
          version "1.0.0"
          dependencies:
            qs ">=1"

        qs@^2.0.0:
          version "2.0.0"

        qs@>=1, qs@^1:
          version "1.0.0"
    """,
    "berry/yarn.lock": """
        __metadata:
          version: 8
        "@org/web@npm:^1.0.0":
          version: 1.0.0
          resolution: "@org/web@npm:1.0.0"
          dependencies:
            qs: "npm:>=1"
        "qs@npm:^2.0.0":
          version: 2.0.0
        "qs@npm:^1, qs@npm:>=1":
          version: 1.0.0
        "shop@workspace:.":
          version: 0.0.0-use.local
          resolution: "shop@workspace:."
    """,
    "pnpm-lock.yaml": """
        lockfileVersion: '9.0'
        importers:
          .:
            dependencies:
              '@org/web':
                specifier: ^1.0.0
                version: 1.0.0(react@18.0.0)
        packages:
          '@org/web@1.0.0':
            resolution: {integrity: sha512-x}
        snapshots:
          '@org/web@1.0.0(react@18.0.0)':
            dependencies:
              qs: 1.0.0
          qs@1.0.0: {}
          qs@2.0.0: {}
    """,
    "5/pnpm-lock.yaml": """
        lockfileVersion: 5.4
        dependencies:
          '@org/web': 1.0.0_react@18.0.0
        packages:
          /@org/web/1.0.0_react@18.0.0:
            dependencies:
              qs: 1.0.0
          /qs/1.0.0:
            dev: false
          /qs/2.0.0:
            dev: true
    """,
    "bun.lock": """{"packages": {
        "@org/web": ["@org/web@1.0.0", "", {"dependencies": {"qs": "^1.0.0"}}],
        "qs": ["qs@2.0.0", "", {}], "@org/web/qs": ["qs@1.0.0", "", {}],
    }}""",
}


@pytest.mark.parametrize("lock", NPM_LOCKS)
def test_each_node_lock_file_tells_runtime_from_development(audit, tmp_path, monkeypatch, lock):
    download_osv(tmp_path, monkeypatch, advisory("GHSA-3", "qs", "3.0.0", ecosystem="npm"))
    files = node_app({"@org/web": "^1.0.0"}, devDependencies={"qs": "^2.0.0"})
    found = audit(files | {lock.rpartition("/")[2]: NPM_LOCKS[lock]}).part
    assert [(each.package.version, each.package.scope) for each in found.vulnerabilities] == [
        ("1.0.0", "runtime"),
        ("2.0.0", "development"),
    ]
    assert found.packages == 3


@pytest.mark.parametrize("text", ["[1]", '{"packages": {"node_modules/a": {"version": 1}}}', "{", "a@:\n  version:\n"])
@pytest.mark.parametrize("lock", ["package-lock.json", "yarn.lock"])
def test_a_damaged_lock_file_leaves_the_pins(audit, lock, text):
    assert audit(node_app({"b": "1.0.0"}) | {lock: text}).part.packages == 1
