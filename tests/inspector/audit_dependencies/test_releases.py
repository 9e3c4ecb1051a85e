import json

import pytest

from tests.inspector.audit_dependencies.auditing import node_app, publish_python, python_app, python_library
from tests.sandbox.servers import Server

OLD_AND_NEW = {"1.0": "2019-01-01", "2.0": "2024-01-01", "3.0rc1": "2025-01-01"}
TWO_INDEXES = "".join(
    f'[[package]]\nname = "{name}"\nversion = "1.0"\nsource = {{ registry = "https://{host}.example.com/simple" }}\n'
    for name, host in (("flask", "public"), ("acme-billing", "own"))
)


def test_pins_that_are_years_behind_are_outdated(audit, registry):
    for name in "abc":
        publish_python(registry, name, OLD_AND_NEW)
    publish_python(registry, "patched", {"1.0.0": "2019-01-01", "1.0.1": "2024-01-01"})
    found = audit(python_app("a==1.0", "b==1", "c<2", "patched==1.0.0"), network="registries")
    assert (found.facts.looked_up, found.facts.outdated, found.facts.years_behind) == (4, 3, 5.0)
    assert "3 of 4 runtime dependencies are more than two years" in found.findings["outdated-dependencies"].message
    assert found.destinations == ["127.0.0.1"]
    assert {seen.authorization for seen in registry.seen} == {"Basic YW5hOnNlY3JldA=="}


def test_a_librarys_users_get_the_newest_that_it_allows_whatever_its_lock_says(audit, registry):
    for name in "abc":
        publish_python(registry, name, OLD_AND_NEW, yanked=["1.0"])
    lock = "".join(f'[[package]]\nname = "{name}"\nversion = "1.0"\n' for name in "abc")
    found = audit(python_library("a>=1", "b>=1", "c") | {"poetry.lock": lock}, network="registries")
    assert {each.package.version for each in found.part.standings} == {"2.0"}
    assert set(found.findings) == {"no-license"}


def test_a_yanked_pin_and_an_inactive_package_are_told(audit, registry):
    publish_python(registry, "a", OLD_AND_NEW, yanked=["2.0"])
    publish_python(registry, "b", OLD_AND_NEW, classifiers=["Development Status :: 7 - Inactive"])
    findings = audit(python_app("a==2.0", "b"), network="registries").findings
    assert findings["yanked-dependencies"].message == "a 2.0 has been yanked: It loses data."
    assert findings["deprecated-dependencies"].message.startswith("b 2.0 has been deprecated")


def test_an_index_with_only_simple_pages_still_gives_dates(audit, registry):
    registry.add_python_project("a", OLD_AND_NEW)
    [standing] = audit(python_app("a==1.0"), network="registries").part.standings
    assert (standing.latest, standing.days_behind) == ("2.0", 1826)


@pytest.mark.parametrize(("wanted", "deprecated"), [("^1.0.0", 1), ("npm:@org/a@^1", 1), (">=1", 0)])
def test_npm_deprecates_one_version_at_a_time(audit, registry, wanted, deprecated):
    versions = {"1.0.0": {}, "1.1.0": {"deprecated": "Use 2"}, "2.0.0": {}}
    for path in ("/a", "/@org%2fa"):
        registry.add(path, {"versions": versions, "dist-tags": {"latest": "2.0.0"}})
    assert audit(node_app({"a": wanted}), network="registries").facts.deprecated == deprecated


def test_answers_are_kept_and_only_runtime_packages_are_asked_for(audit, registry):
    publish_python(registry, "a", OLD_AND_NEW)
    files = python_app("a") | {"requirements-dev.txt": "pytest"}
    assert audit(files, network="registries").facts == audit(files, network="registries").facts
    assert registry.paths() == ["/pypi/a/json", "/simple/a/"]


def test_offline_nothing_is_asked_and_nothing_is_claimed(audit, registry):
    found = audit(python_app("a==1.0"))
    figures = found.facts.model_dump(include={"outdated", "deprecated", "license_conflicts", "vulnerabilities"})
    assert (set(figures.values()), registry.seen, found.destinations) == ({None}, [], [])
    assert len(found.facts.gaps) == 2


@pytest.mark.parametrize("answer", [{"status": 500}, {"body": b"<html>"}, {"body": {"releases": [1]}}])
def test_a_bad_answer_is_not_looked_up(audit, registry, answer):
    registry.add("/pypi/a/json", **answer)
    found = audit(python_app("a==1.0"), network="registries")
    assert (found.facts.outdated, found.part.not_looked_up) == (None, ("a",))


@pytest.mark.parametrize("page", [{"files": [{"filename": "acme-1.0.tar.gz"}]}, b"<html>"])
def test_what_the_users_extra_index_holds_is_not_asked_of_the_main_one(audit, registry, monkeypatch, page):
    monkeypatch.setenv("UV_EXTRA_INDEX_URL", f"{registry.url}/own")
    registry.add("/own/acme/", page)
    audit(python_app("acme==1.0"), network="public")
    assert registry.paths() == ["/own/acme/"]


def test_a_redirect_to_another_host_is_not_followed(audit, registry):
    other = Server()
    registry.add("/pypi/a/json", status=302, location=f"{other.url}/pypi/a/json")
    found = audit(python_app("a==1.0"), network="registries")
    other.stop()
    assert (found.facts.looked_up, other.seen) == (None, [])


@pytest.mark.parametrize(
    "files",
    [
        python_app("--extra-index-url https://packages.example.com/simple", "acme-billing==1.0", "flask"),
        python_app("acme-billing @ git+https://example.com/acme-billing", "flask"),
        python_app("acme-billing==1.0", "flask") | {"billing/pyproject.toml": '[project]\nname = "acme-billing"'},
        python_app("acme-billing", "flask") | {"uv.lock": TWO_INDEXES},
        node_app({"@acme/billing": "1.0.0", "flask": "1.0.0"}, name="@acme/shop", private=True),
        node_app({"@acme/ui": "1.0.0", "flask": "1.0.0"}) | {".npmrc": "@acme:registry=https://example.com/feed/"},
        node_app({"acme-ui": "1.0.0", "flask": "1.0.0"}, workspaces=["ui"])
        | {"ui/package.json": json.dumps({"name": "acme-ui"})},
    ],
)
def test_private_names_never_leave_the_machine(audit, registry, files):
    audit(files, network="registries")
    assert "flask" in str(registry.paths())
    assert "acme" not in str(registry.paths())


@pytest.mark.parametrize(("status", "rule"), [("archived", "deprecated"), ("quarantined", "yanked")])
def test_a_projects_status_is_on_its_simple_page(audit, registry, status, rule):
    if status == "archived":
        publish_python(registry, "a", OLD_AND_NEW)
    registry.add("/simple/a/", {"files": [], "project-status": {"status": status, "reason": "See b."}})
    finding = audit(python_app("a==2.0"), network="registries").findings[f"{rule}-dependencies"]
    assert finding.message.endswith(f"It is {status}. See b.")


@pytest.mark.parametrize(
    "fields",
    [
        {"workspaces": {"packages": ["ui"], "catalog": {"a": "^1"}, "catalogs": {"old": {"b": "^1"}}}},
        {"workspaces": ["ui"], "catalog": {"a": "^1"}, "catalogs": {"old": {"b": "^1"}}},
    ],
)
def test_buns_catalogues_give_the_range(audit, registry, fields):
    for name in "ab":
        registry.add_npm_package(name, {"1.0.0": "2019-01-01", "2.0.0": "2024-01-01"})
    found = audit(node_app({"a": "catalog:", "b": "catalog:old"}, **fields), network="registries")
    assert [each.package.version for each in found.part.standings] == ["1.0.0", "1.0.0"]


@pytest.mark.parametrize("wanted", ["jsr:^1.0.0", "jsr:@std/path@1", "npm:@jsr/std__path@1"])
def test_a_package_of_jsr_is_not_called_private(audit, registry, wanted):
    found = audit(node_app({"@std/path": wanted}), network="registries")
    assert (found.facts.gaps[0], registry.seen) == ("JSR was not asked about its 1 package.", [])
    assert [(each.name, each.obstacle) for each in found.part.unchecked] == [("@jsr/std__path", "jsr")]


@pytest.mark.parametrize(
    "files", [node_app({"@acme/ui": "1.0.0", "@open/ui": "1.0.0"}), python_app("acme==1.0", "flask==3.0")]
)
def test_behind_a_login_osv_hears_only_what_is_public(audit, registry, monkeypatch, files):
    monkeypatch.setenv(f"npm_config_{registry.url.removeprefix('http:')}/:_authToken", "secret")
    registry.add("/@open%2Fui/latest", {"version": "1.0.0"})
    registry.add("/v1/querybatch", {"results": [{}]})
    part = audit(files, network="public").part
    assert (part.packages_checked, ["acme" in each.name for each in part.unchecked]) == (1, [True])
