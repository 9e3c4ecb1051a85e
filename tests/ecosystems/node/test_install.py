"""Real installs through the gate."""

import json

import pytest

from tests.ecosystems.node.benches import installed, manifest, running
from vetrepo.records.running import Fault

WANTS_MS = {"dependencies": {"ms": "^2.0.0"}}
ELSEWHERE = "https://mirror.example/some/feed/ms/-/ms-2.0.0.tgz"
INTEGRITY = "sha512-Tpp60P6IUJDTuOq/5Z8cdskzJujfwqfOTkrwIwj7IRISpnkJnT6SyJ4PCPnGMoFjC9ddhal5KVIYtAt97ix05A=="
LOCKED_MS = {"version": "2.0.0", "resolved": ELSEWHERE, "integrity": INTEGRITY}
NPM_LOCK = json.dumps({"lockfileVersion": 3, "packages": {"": WANTS_MS, "node_modules/ms": LOCKED_MS}})
LOCKS = {
    "npm": ("package-lock.json", NPM_LOCK),
    "npm 6": ("package-lock.json", json.dumps({"lockfileVersion": 1, "dependencies": {"ms": LOCKED_MS}})),
    "yarn": ("yarn.lock", f'# yarn lockfile v1\r\n\r\nms@^2.0.0:\r\n  version "2.0.0"\r\n  resolved "{ELSEWHERE}"\r\n'),
    "pnpm": (
        "pnpm-lock.yaml",
        f"""
        lockfileVersion: '9.0'
        importers: {{.: {{dependencies: {{ms: {{specifier: ^2.0.0, version: 2.0.0}}}}}}}}
        packages: {{ms@2.0.0: {{resolution: {{integrity: {INTEGRITY}}}}}}}
        snapshots: {{ms@2.0.0: {{}}}}
        """,
    ),
}


@pytest.mark.parametrize("client", LOCKS)
def test_a_lock_file_is_followed_by_its_own_client_through_the_gate(tmp_path, client):
    name, text = LOCKS[client]
    with installed(tmp_path, {"package.json": manifest(**WANTS_MS).encode("utf-16"), name: text}) as project:
        assert project.runner.packages() == {"ms": "2.0.0"}
        assert project.help == {}
        assert project.bench.notes.runtime.startswith("Node 22.")
        recipe = project.bench.notes.recipe.script()
        assert f"\n{client.split()[0]} " in recipe
        assert "http" not in recipe


def test_yarn_berry_installs(tmp_path):
    files = {"package.json": manifest(packageManager="yarn@4.5.0", dependencies={"ms": "2.1.3"})}
    with installed(tmp_path, files) as project:
        assert project.runner.packages() == {"ms": "2.1.3"}


def test_a_lock_file_that_is_out_of_step_is_a_workaround(tmp_path):
    files = {"package.json": manifest(dependencies={"ms": "2.1.3"}), "package-lock.json": NPM_LOCK}
    with installed(tmp_path, files) as project:
        assert project.runner.packages() == {"ms": "2.1.3"}
        assert project.help == {
            "an install that departs from package-lock.json, which is out of step with package.json": True
        }


@pytest.mark.parametrize(
    ("readme", "expected"),
    [
        ("Run `npm install`.", {"--legacy-peer-deps": True}),
        ("Run `npm install --legacy-peer-deps`.", {"--legacy-peer-deps, as README.md says": False}),
    ],
)
def test_a_peer_conflict_is_a_workaround_unless_the_readme_tells_of_it(tmp_path, readme, expected):
    conflict = manifest(dependencies={"acorn": "5.7.4", "acorn-jsx": "5.3.2"})
    with installed(tmp_path, {"package.json": conflict, "README.md": readme}) as project:
        assert project.help == expected


def test_a_release_that_the_registry_lacks_gives_way_to_its_neighbour(tmp_path):
    with installed(tmp_path, {"package.json": manifest(devDependencies={"ms": "1.99.0"})}) as project:
        assert project.runner.packages() == {"ms": "1.0.0"}
        assert project.help == {"another release of ms, since the registry lacks the one it asks for": False}


def test_an_attempt_that_only_adds_a_database_keeps_the_install(tmp_path):
    with running(tmp_path, {"package.json": manifest(**WANTS_MS)}) as project:
        [first] = project.install()
        project.bench.begin_attempt()
        assert project.runner.install(first.setup.model_copy(update={"services": ("redis",)})).ok
        assert [step.purpose for step in project.bench.steps] == ["install"]
        assert "npm install" in project.bench.notes.recipe.script()
        assert "ms" in project.runner.packages()


def test_a_script_that_only_our_sandbox_stops_costs_that_script_alone(tmp_path):
    files = {
        "package.json": manifest(scripts={"postinstall": "touch built", "prepare": "npx semver"}),
    }
    with installed(tmp_path, files) as project:
        assert project.bench.session.get("built") == b""
        assert project.runner.packages() == {}
        assert project.help == {}, project.bench.steps[0].output
        assert project.bench.notes.changes == ["left out the install script of the project itself"]


def test_a_script_that_fails_by_itself_is_a_workaround(tmp_path):
    with installed(tmp_path, {"package.json": manifest(scripts={"postinstall": "exit 3"})}) as project:
        assert project.help == {"an install without the failing scripts of the project itself": True}


def test_a_package_in_a_folder_outside_the_copy_is_not_in_what_we_were_given(tmp_path):
    with running(tmp_path, {"package.json": manifest(dependencies={"billing": "file:../billing"})}) as project:
        [attempt] = project.install()
        assert attempt.install.fault is Fault.INCOMPLETE_COPY
        assert "billing" in attempt.install.summary


def test_a_package_of_a_private_registry_is_not_asked_for_in_public(tmp_path):
    files = {
        "package.json": manifest(dependencies={"@acme/billing": "^1.0.0"}),
        ".npmrc": "@acme:registry=http://localhost:4873/\n",  # the sandbox's own loopback, where nothing listens
    }
    with running(tmp_path, files) as project:
        [attempt] = project.install()
        assert attempt.install.fault is Fault.INCOMPLETE_COPY
        assert attempt.install.result.requests == ()


def test_lernas_packages_are_linked_and_never_looked_up(tmp_path):
    files = {
        "package.json": manifest(private=True),
        "lerna.json": "{}",
        "packages/a/package.json": manifest(name="@acme/a", private=True),
        "packages/b/package.json": manifest(name="@acme/b", dependencies={"@acme/a": "^9.0.0"}),
    }
    with installed(tmp_path, files) as project:
        assert project.bench.ask("readlink node_modules/@acme/a").strip() == "../../packages/a"
        assert not any(step.hosts for step in project.bench.steps)


def test_a_broken_manifest_is_the_projects_fault(tmp_path):
    with running(tmp_path, {"package.json": '{"name": "shop",}'}) as project:
        [attempt] = project.install()
        assert attempt.install.fault is Fault.PROJECT
        assert "not valid JSON" in attempt.install.summary
