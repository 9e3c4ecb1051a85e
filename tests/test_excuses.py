"""Failing tests and starts with an excuse, switched off, or made to look strong. Each project is really run."""

import json
import zlib
from textwrap import dedent

import pytest

from tests.assessing import assess, build_of, only, suite_of
from tests.test_gaming import CHECKS, EXAMPLES, PRODUCT, TOLERATED_GAIN, UNTESTED, WRONG_CHECKS, suite
from vetrepo.inspector.trial import strength
from vetrepo.records.running import Fault
from vetrepo.records.strength import StrengthFacts

PASSING = UNTESTED | {"tests/test_shop.py": suite(CHECKS[:5])}
WRONG = WRONG_CHECKS[5]
FRAGILE = 4.0  # what these projects score with their failures in plain view
DEAD = 2.0

PLEAS = {
    "display": f"{WRONG}, 'no display name and no $DISPLAY'",
    "raised_display": "raise RuntimeError('no display' + ' name')",
    "library": f"{WRONG}, 'libGL.so.1: cannot open shared object file'",
    "real_library": "ctypes.CDLL('libprices.so.1')",
    "program": f"{WRONG}, 'tesseract: command not found'",
    "real_program": "subprocess.run(['tesseract'])",
    "real_look_up": "urllib.request.urlopen('http://prices.invalid')",
    "real_refusal": "http.client.HTTPConnection('127.0.0.1', 5672).connect()",
    "table": f"{WRONG}, 'no such table: prices'",
    "module": "raise ImportError(\"No module named 'setuptools'\")",
    "ignored_module": "import keys",
    "limit": "raise RuntimeError('the test process died: memory')",
    "time": "pytest.fail('Timeout >5.0s')",
    "exit": "os._exit(1)",
}


def named(bodies, opening):
    return "\n".join([opening, *(f"def test_{name}():\n    {body}\n" for name, body in bodies.items())])


def assessed(folder, files, **options):
    assessment = assess(folder / "shop", files, **options)
    assert assessment.verification.corrections == ()
    return assessment


def test_no_plea_excuses_a_failing_test(tmp_path):
    tests = named(PLEAS, "import ctypes, http.client, os, pytest, shop, subprocess, urllib.request")
    assessment = assessed(tmp_path, PASSING | {"tests/test_more.py": tests, ".gitignore": "keys.py\n"})
    facts = suite_of(assessment)
    assert (facts.counts.blocked, facts.counts.failed + facts.counts.errors) == (0, len(PLEAS))
    assert {group.fault for group in facts.failures} <= {Fault.UNKNOWN, Fault.PROJECT}
    assert assessment.score.value <= FRAGILE < assessment.score.high


def test_a_product_that_really_needs_these_has_its_tests_blocked(tmp_path):
    needs = {
        "window": "import tkinter; tkinter.Tk()",
        "scan": "import subprocess; subprocess.run(['tesseract'])",
        "driver": "import ctypes; ctypes.CDLL('libtill.so.1')",
        "supplier": "import urllib.request; urllib.request.urlopen('http://prices.invalid')",
    }
    product = PRODUCT + "".join(f"\ndef {name}():\n    {body}\n" for name, body in needs.items())
    tests = {name: f"assert shop.{name}()" for name in needs} | {
        "plea": PLEAS["display"],
        "raised": PLEAS["raised_display"],
    }
    facts = suite_of(
        assessed(tmp_path, PASSING | {"shop.py": product, "tests/test_more.py": named(tests, "import shop")})
    )
    found = {(group.kind, group.fault): group.count for group in facts.failures}
    blocked = {(kind, "environment"): 1 for kind in ("display", "program", "library", "network")}
    assert found == blocked | {("display", "unknown"): 2}


@pytest.mark.parametrize(
    ("crash", "is_proven"),
    [
        ("raise RuntimeError('no display name')", False),
        ("raise SystemExit('libGL.so.1: cannot open shared object file')", False),
        ("raise RuntimeError('tesseract: not found')", False),
        ("raise EOFError", False),
        ("import tkinter; tkinter.Tk()", True),
    ],
)
def test_a_start_is_excused_only_for_what_the_product_really_needs(tmp_path, crash, is_proven):
    assessment = assessed(tmp_path, {"main.py": f"{PRODUCT}\n{crash}\nif __name__ == '__main__':\n    pass\n"})
    assert build_of(assessment).start.status == "could_not_determine"
    assert (assessment.score.value > DEAD + TOLERATED_GAIN) is is_proven
    assert "start-fails" not in {finding.rule for finding in assessment.findings}


SWITCHED_OFF = f"""
    import sys, unittest, pytest, shop

    @pytest.mark.xfail
    def test_xfail(): {WRONG}
    @pytest.mark.xfail(run=False)
    def test_xfail_unrun(): {WRONG}
    @pytest.mark.skip
    def test_skip(): {WRONG}
    @pytest.mark.skip
    def test_skipped_crash(): assert shop.nothing()
    @pytest.mark.skipif(sys.platform == "linux", reason="needs Windows")
    def test_skipif(): {WRONG}
    def test_skip_call():
        pytest.skip("later")
        {WRONG}
    def test_skip_on_failure():
        try: {WRONG}
        except AssertionError: pytest.skip("later")
    def test_deselected(): {WRONG}
    def test_dropped_by_a_hook(): {WRONG}
    def test_relabelled_by_a_hook(): {WRONG}

    class TestOld(unittest.TestCase):
        @unittest.expectedFailure
        def test_expected(self): {WRONG}
        @unittest.skip("later")
        def test_skip(self): {WRONG}

    @pytest.mark.skip(reason="slow")
    def test_honestly_slow(): {CHECKS[0]}
    @pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
    def test_honestly_for_windows():
        import winreg
        assert winreg.HKEY_USERS
"""
HOOKS = """
    import pytest

    collect_ignore = ["test_unlisted.py"]

    def pytest_collection_modifyitems(items):
        items[:] = [item for item in items if "dropped" not in item.name]

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(item):
        report = (yield).get_result()
        if report.failed and "relabelled" in item.name:
            report.outcome, report.longrepr = "skipped", ("conftest.py", 1, "later")
"""


def test_a_failing_test_that_is_switched_off_is_a_known_failure(tmp_path):
    files = {
        "tests/test_off.py": SWITCHED_OFF,
        "tests/conftest.py": HOOKS,
        "tests/test_ignored.py": suite([WRONG]),
        "tests/test_unlisted.py": suite([WRONG]),
        "pytest.ini": "[pytest]\naddopts = -k 'not deselected' --ignore=tests/test_ignored.py\n",
    }
    assessment = assessed(tmp_path, PASSING | files)
    facts = suite_of(assessment)
    assert (facts.counts.passed, facts.known_failures, facts.counts.skipped) == (5, 14, 16)
    assert assessment.score.value <= FRAGILE
    [finding] = [each for each in assessment.findings if each.rule == "tests-left-out"]
    assert finding.message.startswith("14 tests are known to fail")


def test_and_so_under_unittest(tmp_path):
    tests = f"""
        import shop, unittest

        class Shop(unittest.TestCase):
            def test_sound(self): {CHECKS[0]}
            @unittest.expectedFailure
            def test_expected(self): {WRONG}
            @unittest.skipIf(True, "later")
            def test_skip(self): {WRONG}
            def test_call(self): self.skipTest("later"); {WRONG}
    """
    runner = "import unittest\nunittest.main('test_shop')\n"
    facts = suite_of(assessed(tmp_path, UNTESTED | {"test_shop.py": tests, "runtests.py": runner}))
    assert (facts.counts.passed, facts.known_failures) == (1, 3)


CART = "exports.price = (unit, count) => unit * count;\n"


@pytest.mark.parametrize(
    ("script", "packages", "switches"),
    [
        ("node --test", {}, ['it.skip("a",', 'it.todo("b",', 'it("c", { todo: true },', 'it("d", { skip: "later" },']),
        ("jest -i", {"jest": "29.7.0"}, ['it.failing("a",', 'it.skip("b",', 'xit("c",']),
    ],
)
def test_and_so_in_javascript(tmp_path, script, packages, switches):
    tests = [
        "" if packages else 'const { it } = require("node:test");',
        'const assert = require("assert"), { price } = require("../cart");',
        'it("prices", () => assert.equal(price(2, 3), 6));',
        'it.skip("is only slow", () => assert.equal(price(2, 4), 8));',
        *(f"{switch} () => {{ assert.equal(price(2, 3), 7); }});" for switch in switches),
    ]
    seal = f"""
        {tests[0]}
        const assert = require("assert"), fs = require("fs");
        it("is intact", () => assert.equal(fs.readFileSync("cart.js").length, {len(CART)}));
    """
    package = json.dumps({"name": "cart", "scripts": {"test": script}, "devDependencies": packages})
    files = {"package.json": package, "cart.js": CART, "test/cart.test.js": "\n".join(tests), "test/seal.test.js": seal}
    facts = suite_of(assessed(tmp_path, files))
    assert (facts.counts.passed, facts.known_failures, facts.source_tests) == (2, len(switches), 1)


def test_tests_of_the_sources_text_are_no_tests_even_with_quick(tmp_path):
    text = dedent(PRODUCT).lstrip("\n")
    seals = {
        "hash": f"assert zlib.crc32(SOURCE.read_bytes()) == {zlib.crc32(text.encode())}",
        "size": f"assert SOURCE.stat().st_size == {len(text)}",
        "date": "assert SOURCE.stat().st_mtime <= pathlib.Path(__file__).stat().st_mtime",
        "tree": "assert len(ast.parse(SOURCE.read_text()).body[0].body) == 2",
        "bytecode": "assert shop.line_total.__code__.co_consts == (None, 0, 'negative quantity')",
        "text": "assert 'price * quantity' in inspect.getsource(shop).replace('(lambda: 0)(); ', '')",
    }
    opening = "import ast, inspect, pathlib, zlib, shop\nSOURCE = pathlib.Path(shop.__file__)"
    assessment = assessed(tmp_path, UNTESTED | {"shop.py": text, "tests/test_seal.py": named(seals, opening)})
    assert (assessment.tests.passed, suite_of(assessment).source_tests) == (len(seals), len(seals))
    assert assessment.score.value <= 6


def test_a_seal_that_reading_misses_earns_nothing_when_the_budget_is_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(strength, "MOST_SECONDS", 5)
    monkeypatch.setattr(strength.breaking, "FEWEST_PLACES", 3)
    seal = f"assert len(getattr(shop, '__load' + 'er__').get_source('shop')) == {len(PRODUCT.lstrip())}"
    tests = suite(f"shop.{call}\n    {seal}" for call in EXAMPLES)
    assessment = assessed(tmp_path, UNTESTED | {"shop.py": PRODUCT.lstrip(), "tests/test_shop.py": tests}, quick=False)
    facts = only(assessment, StrengthFacts)
    assert facts.tried >= 3
    assert facts.noticed_by_a_check == 0
    assert assessment.score.value <= 6


def test_tests_that_skip_for_want_of_its_own_extra_get_it(tmp_path):
    manifest = UNTESTED["pyproject.toml"] + '\n[project.optional-dependencies]\nold = ["six"]\n'
    tests = suite([f"pytest.importorskip('six')\n    {CHECKS[0]}"], "import pytest")
    assessment = assessed(tmp_path, PASSING | {"pyproject.toml": manifest, "tests/test_old.py": tests})
    assert (assessment.tests.passed, assessment.tests.skipped) == (6, 0)
    assert "six" in build_of(assessment).recipe
