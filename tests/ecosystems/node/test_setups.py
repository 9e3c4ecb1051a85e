"""Which client, which Node and which set-up comes next."""

from datetime import date

import pytest

from tests.ecosystems.node.benches import manifest, package_of
from tests.projects import commit
from vetrepo.ecosystems.ecosystem import Attempt, Case, Check
from vetrepo.ecosystems.node import setups
from vetrepo.sandbox import Result

WORKED = Check(True, "", Result(0, "", 0))
LOCK = {"package-lock.json": '{"lockfileVersion": 3}'}


def enforcing(**engines):
    return {"package.json": manifest(devEngines=engines)}


def failed(output):
    return Check(False, "", Result(1, output, 0))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, ("npm", None)),
        ({"bun.lock": "{}"}, ("bun", "1")),
        ({"bun.lockb": ""}, ("npm", None)),
        ({"package-lock.json": '{"lockfileVersion": 1}'}, ("npm", "6")),
        ({"pnpm-lock.yaml": "lockfileVersion: 5.4"}, ("pnpm", "7")),
        ({"pnpm-lock.yaml": "lockfileVersion: '9.0'", "pnpm-workspace.yaml": "allowBuilds: {}"}, ("pnpm", "10")),
        ({"yarn.lock": "__metadata:\n  version: 6"}, ("@yarnpkg/cli-dist", "3")),
        ({"yarn.lock": "__metadata:\n  version: 8"}, ("@yarnpkg/cli-dist", "4.13")),
        (enforcing(packageManager={"name": "npm", "version": ">=12.0.2 <13"}), ("npm", "12")),
        (enforcing(packageManager=[{"name": "pnpm"}]), ("pnpm", "9")),
        (enforcing(packageManager=[7]), ("npm", None)),
        ({"package.json": manifest(packageManager="pnpm@8.15.4+sha512.ab"), **LOCK}, ("pnpm", "8.15.4")),
        ({"package.json": manifest(packageManager="pnpm@https://files.example/x.tgz")}, ("npm", None)),
        ({"package.json": manifest(dependencies={"ms": "2"}), "yarn.lock": "ms@2:", **LOCK}, ("yarn", "1")),
    ],
)
def test_the_client_follows_the_manifest_then_the_lock_file(tmp_path, files, expected):
    with package_of(tmp_path, {"package.json": manifest(), **files}) as package:
        choice = setups.client_for(package, setups.first_setup(package))
        assert (choice.client.package, choice.version) == expected


@pytest.mark.parametrize(
    ("files", "runtime"),
    [
        ({}, "20.*"),
        ({".nvmrc": "v14.17.0\r\n"}, "14.*"),
        ({".nvmrc": "lts/Gallium"}, "16.*"),
        ({".nvmrc": "6"}, "10.*"),
        ({".nvmrc": "lts/*"}, "20.*"),
        ({"package.json": manifest(engines={"node": ">=0.10"})}, "20.*"),
        ({"package.json": manifest(engines={"node": "^12 || ^14"})}, "14.*"),
        ({"package.json": manifest(engines={"node": "16.13.2"})}, "16.*"),
        ({"package.json": manifest(engines={"node": "whatever"})}, "20.*"),
        (enforcing(runtime={"name": "node", "version": ">=24"}), "24.*"),
        (enforcing(runtime={"name": "bun", "version": ">=24"}), "20.*"),
        ({".github/workflows/ci.yml": "node-version: [22.x, 24.x]"}, "22.*"),
    ],
)
def test_the_first_node_is_the_pinned_one_or_one_in_use_today(tmp_path, files, runtime):
    commit(tmp_path, {"package.json": manifest(), "a.js": "", **files}, date="2020-03-01T12:00:00+00:00")
    with package_of(tmp_path, {"a.js": ""}) as package:
        assert setups.first_setup(package).runtime == runtime


def after(root, files, **outcome):
    commit(root, {"package.json": manifest(), "a.js": "", **files}, date="2020-03-01T12:00:00+00:00")
    with package_of(root, {"a.js": ""}) as package:
        return setups.next_setup(package, [Attempt(setups.first_setup(package), **{"install": WORKED, **outcome})])


def test_a_failure_with_no_lock_file_is_tried_as_of_the_last_commit(tmp_path):
    proposal = after(tmp_path, {}, build=failed("TypeError"))
    assert (proposal.as_of, proposal.runtime) == (date(2020, 3, 1), "12.*")


def test_a_native_module_gets_the_node_of_its_day_and_keeps_its_lock_file(tmp_path):
    proposal = after(tmp_path, {**LOCK, ".travis.yml": "node_js:\n  - '10'"}, install=failed("gyp ERR! build error"))
    assert (proposal.locked, proposal.as_of, proposal.runtime) == (True, None, "10.*")


def test_an_error_that_newer_nodes_all_give_goes_straight_to_the_last_without_it(tmp_path):
    commit(tmp_path, {"package.json": manifest(), "a.js": "", **LOCK}, date="2025-12-01T12:00:00+00:00")
    with package_of(tmp_path, {"a.js": ""}) as package:
        first = Attempt(setups.first_setup(package), WORKED, failed("Error [ERR_PACKAGE_PATH_NOT_EXPORTED]"))
        assert setups.next_setup(package, [first]).runtime == "16.*"


def test_a_tool_that_asks_for_a_newer_node_gets_one(tmp_path):
    proposal = after(tmp_path, LOCK, build=failed("Vite requires Node.js version 22.12+"))
    assert proposal.runtime == "24.*"


def test_a_failing_scaffold_or_a_missing_key_is_not_worth_another_install(tmp_path):
    scaffold = Case("App.test.js > renders learn react link", "App.test.js", "failed", scaffold=True)
    assert after(tmp_path, {}, start=failed("Set STRIPE_KEY first"), unexplained=[scaffold]) is None


def test_a_node_that_is_weeks_old_is_not_the_first_and_a_native_module_steps_back_one_release(tmp_path):
    commit(tmp_path, {"package.json": manifest(), "a.js": "", **LOCK}, date="2025-12-01T12:00:00+00:00")
    with package_of(tmp_path, {"a.js": ""}) as package:
        first = setups.first_setup(package)
        second = setups.next_setup(package, [Attempt(first, failed("gyp ERR! build error"))])
        assert (first.runtime, second.runtime) == ("22.*", "20.*")
