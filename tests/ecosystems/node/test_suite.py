"""Each runner, for real: counts, files that do not load, --bail, hangs and the planted test."""

import pytest

from tests.ecosystems.node.benches import installed, manifest, outcomes

CART = """
    const assert = require("assert");
    describe("cart", () => {
      it("adds", () => assert.strictEqual(1 + 1, 2));
      it("rounds", () => assert.strictEqual(0.1 + 0.2, 0.3));
      it.skip("ships", () => {});
      it("listens", () => { require("net").createServer().listen(0); });
    });
"""
HANGS = """
    it("spins", async () => { await new Promise((go) => setTimeout(go, 300)); for (;;); });
    it("comes after", () => {});
"""
FILES = {
    "test/broken.test.js": 'require("./gone");',
    "test/cart.test.js": CART,
    "test/other.test.js": 'it("stands apart", () => {});',
}
EXPECTED = {
    "test/broken.test.js": "error",
    "test/cart.test.js > cart > adds": "passed",
    "test/cart.test.js > cart > rounds": "failed",
    "test/cart.test.js > cart > ships": "skipped",
    "test/cart.test.js > cart > listens": "passed",
    "test/other.test.js > stands apart": "passed",
}


def case_named(suite, ending):
    return next(case for case in suite.cases if case.id.endswith(ending))


def planted_outcomes(project, beside):
    return [case.outcome for case in project.runner.retest([], beside, "canary").cases if "canary" in case.id]


@pytest.mark.parametrize(
    ("dependency", "version", "script"),
    [
        ("jest", "29.7.0", "jest --bail --watchAll --coverage -i"),
        ("mocha", "10.8.2", "mocha --bail --watch"),
        ("vitest", "3.2.4", "vitest --globals --bail=1 --coverage"),
    ],
)
def test_a_runner_reports_every_test_whatever_goes_wrong_around_it(tmp_path, dependency, version, script):
    scripts = {"pretest": "eslint .", "test": "npm run lint && npm run unit", "lint": "exit 1", "unit": script}
    files = {"package.json": manifest(scripts=scripts, devDependencies={dependency: version}), **FILES}
    with installed(tmp_path, {**files, "test/spin.test.js": HANGS}, patience=4) as project:
        suite = project.runner.test()
        after_the_hang = {"test/spin.test.js > spins": "error", "test/spin.test.js > comes after": "passed"}
        assert suite.command == "npm run unit"
        assert outcomes(suite) == EXPECTED | after_the_hang
        assert case_named(suite, "spins").hung
        assert case_named(suite, "broken.test.js").unloaded
        assert "./gone" in case_named(suite, "broken.test.js").message

        again = project.runner.retest([case_named(suite, "rounds")], case_named(suite, "adds"), "canary")
        assert outcomes(again)["test/cart.test.js > canary"] == "failed"
        assert outcomes(again)["test/cart.test.js > cart > rounds"] == "failed"
        assert "test/other.test.js > stands apart" not in outcomes(again)
        assert b"canary" not in project.bench.session.get("test/cart.test.js")


def test_nodes_own_runner_goes_on_past_a_file_that_never_ends(tmp_path):
    imports = 'const { describe, it } = require("node:test");'
    files = {name: imports + text for name, text in FILES.items()}
    files["package.json"] = manifest(scripts={"test": "node --test --test-reporter=dot --test-concurrency=1"})
    with installed(tmp_path, files, patience=3) as project:
        suite = project.runner.test()
        assert outcomes(suite) == EXPECTED | {"test/cart.test.js": "error"}
        assert case_named(suite, "cart.test.js").hung
        assert planted_outcomes(project, case_named(suite, "stands apart")) == ["failed"]


def test_tape_counts_assertions(tmp_path):
    files = {
        "package.json": manifest(scripts={"test": "tape test/*.js | cat"}, devDependencies={"tape": "4.6.3"}),
        "test/sum.js": 'require("tape")("sum", (t) => { t.ok(1, "adds"); t.equal(1, 2, "carries"); t.end(); });',
    }
    with installed(tmp_path, files) as project:
        suite = project.runner.test()
        assert outcomes(suite) == {"test/sum.js > sum > adds": "passed", "test/sum.js > sum > carries": "failed"}
        assert planted_outcomes(project, suite.cases[0]) == ["failed"]


def test_a_script_of_bare_assertions_is_one_test(tmp_path):
    files = {"package.json": manifest(scripts={"test": "node test.js"}), "test.js": 'require("assert").ok(true);'}
    with installed(tmp_path, files) as project:
        suite = project.runner.test()
        assert [(case.file, case.outcome) for case in suite.cases] == [("test.js", "passed")]
        assert planted_outcomes(project, suite.cases[0]) == ["failed"]


@pytest.mark.parametrize(
    "script", ['echo "Error: no test specified" && exit 1', "echo all passed", "node --test", "node index.js", "jest"]
)
def test_a_script_with_no_tests_behind_it_is_no_suite(tmp_path, script):
    with installed(tmp_path, {"package.json": manifest(scripts={"test": script}), "index.js": ""}) as project:
        assert project.runner.test() is None


def test_tests_that_cannot_start_are_not_called_absent(tmp_path):
    files = {"package.json": manifest(scripts={"test": "mocha test"}), "test/cart.js": CART}
    with installed(tmp_path, files) as project:
        suite = project.runner.test()
        assert suite.cases == ()
        assert "not found" in suite.result.output


def test_a_script_whose_pattern_misses_the_tests_is_worked_around(tmp_path):
    package = manifest(scripts={"test": "mocha test/*.js"}, devDependencies={"mocha": "2.5.3"})
    with installed(tmp_path, {"package.json": package, "test/unit/a.js": 'it("adds", () => {});'}) as project:
        assert outcomes(project.runner.test()) == {"test/unit/a.js > adds": "passed"}
        assert project.help == {"its test files named one by one, since its script finds none": True}


def test_mocha_reports_under_the_esm_loader(tmp_path):
    package = manifest(scripts={"test": "mocha -r esm"}, devDependencies={"mocha": "8.4.0", "esm": "3.2.25"})
    files = {"package.json": package, ".nvmrc": "20", "test/a.js": 'import "fs"; it("adds", () => {});'}
    with installed(tmp_path, files) as project:
        assert outcomes(project.runner.test()) == {"test/a.js > adds": "passed"}


def test_a_browser_suite_says_why_it_did_not_run(tmp_path):
    files = {"package.json": manifest(scripts={"test": "playwright test"}), "test/cart.js": CART}
    with installed(tmp_path, files) as project:
        suite = project.runner.test()
        assert suite.cases == ()
        assert suite.symptom == "no_browser"


def test_the_users_command_runs_as_typed_and_is_still_counted(tmp_path):
    files = {"package.json": manifest(), "checks/a.js": 'require("node:test")(process.env.WORD, () => {});'}
    with installed(tmp_path, files, test_command="WORD='a b' node checks/a.js") as project:
        assert outcomes(project.runner.test()) == {"checks/a.js > a b": "passed"}


def test_each_member_of_a_workspace_is_tested_when_the_root_has_no_command(tmp_path):
    files = {
        "package.json": manifest(private=True, workspaces=["packages/*"]),
        "packages/a/package.json": manifest(name="a", scripts={"test": "node --test"}),
        "packages/a/a.test.js": 'require("node:test")("works", () => {});',
        "packages/b/package.json": manifest(name="b", scripts={"test": "mocha"}),
        "packages/b/b.test.js": CART,
    }
    with installed(tmp_path, files) as project:
        assert outcomes(project.runner.test()) == {
            "packages/a/a.test.js > works": "passed",
            "the tests of packages/b/package.json": "error",
        }


def test_every_run_of_a_chain_is_seen_although_one_fails_and_one_sets_node_options(tmp_path):
    scripts = {"test": "node test/a.js && npm run more", "more": "NODE_OPTIONS=--no-warnings node --test test/b.js"}
    files = {
        "package.json": manifest(scripts=scripts),
        "test/a.js": 'require("node:test")("fails", () => { throw new Error("no"); });',
        "test/b.js": 'require("node:test")("passes", () => {});',
    }
    with installed(tmp_path, files) as project:
        assert outcomes(project.runner.test()) == {"test/a.js > fails": "failed", "test/b.js > passes": "passed"}


def test_karma_runs_in_firefox_whichever_browser_it_names(tmp_path):
    settings = 'module.exports = (it) => it.set({frameworks: ["jasmine"], files: ["test/*"], browsers: ["Chrome"]});'
    files = {
        "package.json": manifest(
            scripts={"test": "karma start"}, devDependencies={"karma": "6.4.4", "karma-jasmine": "5.1.0"}
        ),
        "karma.conf.js": settings,
        "test/page.js": 'describe("page", () => { it("is there", () => expect(document.body).toBeTruthy()); });',
        "test/sum.js": 'describe("total", () => { it("adds", () => expect(1).toBe(2)); });',
    }
    with installed(tmp_path, files) as project:
        cases = {(case.file, case.id): case.outcome for case in project.runner.test().cases}
        assert cases == {("test/page.js", "page > is there"): "passed", ("test/sum.js", "total > adds"): "failed"}


@pytest.mark.parametrize(
    "files",
    [
        {
            "package.json": manifest(scripts={"test": "bun test"}, dependencies={"ms": "2.1.3"}),
            "sum.test.ts": 'import ms from "ms"; import { test } from "bun:test"; test("adds", () => { ms(1) });',
        },
        {"deno.json": "{}", "sum.test.ts": 'import ms from "npm:ms@2.1.3"; Deno.test("adds", () => { ms(1) });'},
    ],
    ids=["bun", "deno"],
)
def test_bun_and_deno_use_their_own_tools(tmp_path, files):
    with installed(tmp_path, files | {"sum.ts": "export const sum = 1;"}) as project:
        suite = project.runner.test()
        assert outcomes(suite) == {"sum.test.ts > adds": "passed"}, suite.result.output
        assert planted_outcomes(project, suite.cases[0]) == ["failed"]


@pytest.mark.parametrize(
    ("wanted", "script", "test"),
    [
        ({"jest": "29.7.0"}, """node -e 'require("jest").runCLI({}, ["."])'""", 'it("adds", () => {});'),
        ({"tap": "16.3.10"}, "tap", 'require("tap").pass("adds");'),
    ],
    ids=["as Nx calls Jest", "tap, which starts again for coverage"],
)
def test_a_runner_is_seen_however_it_is_entered(tmp_path, wanted, script, test):
    files = {"package.json": manifest(scripts={"test": script}, devDependencies=wanted), "test/sum.test.js": test}
    with installed(tmp_path, files) as project:
        assert list(outcomes(project.runner.test()).values()) == ["passed"]
