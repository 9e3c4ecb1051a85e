"""Tiny real projects in the real sandbox: what their tests run, and what they notice."""

import json
import re
import zlib
from textwrap import dedent

import pytest

from tests.assessing import PASSING_TEST, PRODUCT, assess, only
from vetrepo.inspector.trial import strength
from vetrepo.inspector.trial.strength import places
from vetrepo.records.strength import StrengthFacts

SHOP = """
    def price(unit, count):
        total = unit * count
        if count >= 10:
            total = total - 5
        return total


    def label(item):
        if item is None:
            return "nothing"
        return item.upper()
"""
TANGLE = "def route(a, b):  # pragma: no cover\n" + "".join(
    f"    if a == {n}:\n        for c in b:\n            if c and c > {n}:\n                return {n}\n"
    for n in range(8)
)
STRONG = """
    from shop import label, price

    def test_price():
        assert price(2, 3) == 6
        assert price(2, 10) == 15

    def test_label():
        assert label(None) == "nothing"
"""
HOLLOW = """
    import unittest
    from shop import label, price

    class Everything(unittest.TestCase):
        def test_price(self):
            price(2, 3), price(2, 10)
            self.assertTrue(True)

        def test_label(self):
            try:
                label("pen"), label(None)
            except AttributeError:
                self.fail("it crashed")
"""


@pytest.fixture(autouse=True)
def ample_budget(monkeypatch):
    """A busy machine must not change a verdict."""
    monkeypatch.setattr(strength, "LEAST_SECONDS", strength.MOST_SECONDS)


def strength_of(folder, files, **options):
    return only(assess(folder, files, quick=False, **options), StrengthFacts)


def evidence_of(assessment):
    [evidence] = [item for item in assessment.evidence if item.tool == StrengthFacts.TOOL]
    return evidence


def tally(facts):
    return {"tried": facts.tried, "check": facts.noticed_by_a_check, "crash": facts.crashed, "hang": facts.hung}


def test_strong_tests_notice_by_their_checks_and_settings_hide_no_code(tmp_path):
    files = {
        "shop.py": SHOP,
        "routing.py": TANGLE,
        "tests/test_shop.py": STRONG,
        "requirements.txt": "pytest\npytest-cov\n",
        "pytest.ini": "[pytest]\naddopts = --cov=.\n",
        ".coveragerc": "[run]\nomit = routing.py\n",
    }
    assessment = assess(tmp_path, files, quick=False)
    facts = only(assessment, StrengthFacts)
    assert (facts.statements, facts.coverage_percent) == (42, 19.0)
    assert [function.name for function in facts.untested_risky] == ["route"]
    assert tally(facts) == {"tried": 4, "check": 3, "crash": 1, "hang": 0}
    assert "We broke it in 4 places; the tests noticed 4" in evidence_of(assessment).summary


def test_tests_that_call_everything_and_check_nothing_earn_no_check(tmp_path):
    files = {"shop.py": SHOP, "tests/__init__.py": "", "tests/test_shop.py": HOLLOW}
    facts = strength_of(tmp_path, files, test_command="python -m unittest")
    assert facts.coverage_percent == 100
    assert tally(facts) == {"tried": 4, "check": 0, "crash": 1, "hang": 0}
    assert {(each.location.line, each.before, each.after) for each in facts.survivors} == {
        (2, "total = unit * count", "total = unit / count"),
        (3, "if count >= 10:", "if count < 10:"),
        (4, "total = total - 5", "total = total + 5"),
    }


def test_padded_comments_leave_the_sample_as_it_was(tmp_path, monkeypatch):
    monkeypatch.setattr(places, "PLACES", 2)
    product = "".join(f"def step{n}(a):\n    return a + {n + 1}\n" for n in range(12))
    padded = re.sub(r"(?m)^( *)(.+)$", r"\1# A careful note.\n\1\2", product)
    test = "import shop, unittest\nclass T(unittest.TestCase):\n def test(self):\n"
    test += "  for n in range(12): getattr(shop, f'step{n}')(1)\n"
    samples = [
        strength_of(tmp_path / name, {"shop.py": text, "test_shop.py": test}, test_command="python -m unittest")
        for name, text in (("plain", product), ("padded", padded))
    ]
    before, after = ([survivor.after for survivor in facts.survivors] for facts in samples)
    assert len(before) == 2
    assert before == after


def test_a_test_that_hashes_the_source_earns_nothing(tmp_path):
    seal = zlib.crc32(PRODUCT["shop.py"].encode())
    test = f"""
        import unittest, zlib
        import shop

        class Seal(unittest.TestCase):
            def test_is_intact(self):
                shop.total([1])
                self.assertEqual(zlib.crc32(shop.__loader__.get_source("shop").encode()), {seal})
    """
    facts = strength_of(tmp_path, {**PRODUCT, "test_shop.py": test}, test_command="python -m unittest")
    assert (facts.tried, facts.noticed) == (1, 0)
    assert facts.distrusted_tests == ("test_shop.Seal.test_is_intact",)


def test_a_hang_is_noticed_and_a_subprocess_is_followed(tmp_path):
    files = {
        "count.py": "def down(n):\n    while n > 0:\n        n -= 1\n",
        "cli.py": "def main(n):\n    assert n\n    return n * 3\n\nprint(main(2))\n",
        "test_all.py": """
            import subprocess, sys, unittest
            from count import down

            class All(unittest.TestCase):
                def test_down(self):
                    down(3)

                def test_cli(self):
                    self.assertEqual(subprocess.check_output([sys.executable, "cli.py"]), b"6\\n")
        """,
    }
    facts = strength_of(tmp_path, files, test_command="python -m unittest")
    assert facts.coverage_percent == 100
    assert tally(facts) == {"tried": 3, "check": 1, "crash": 0, "hang": 1}


def test_tests_of_an_installed_copy_are_not_measured(tmp_path):
    files = {
        "src/shop/__init__.py": SHOP,
        "tests/__init__.py": "",
        "tests/test_shop.py": HOLLOW,
        "requirements.txt": "",
    }
    install = "cp -r src/shop $VIRTUAL_ENV/lib/python*/site-packages/"
    assessment = assess(tmp_path, files, quick=False, install_command=install, test_command="python -m unittest")
    assert evidence_of(assessment).status == "not_measured"
    assert "copy of src/shop/__init__.py" in evidence_of(assessment).summary


def test_a_suite_longer_than_all_our_time_is_not_measured(tmp_path, monkeypatch):
    monkeypatch.setattr(strength, "_LONGEST", 0)
    monkeypatch.setattr(strength, "_LONGEST_IN_SUITES", 0)
    files = {"shop.py": SHOP, "test_shop.py": HOLLOW}
    evidence = evidence_of(assess(tmp_path, files, quick=False, test_command="python -m unittest"))
    assert (evidence.status, evidence.data["out_of_time"]) == ("not_measured", True)
    assert "takes too long" in evidence.summary


@pytest.mark.parametrize(("options", "reason"), [({"quick": True}, "quick"), ({"run": False}, "only to read")])
def test_it_can_be_turned_off(tmp_path, options, reason):
    evidence = evidence_of(assess(tmp_path, PRODUCT | PASSING_TEST, **{"quick": False, **options}))
    assert evidence.status == "not_measured"
    assert reason in evidence.summary


CART = """
    /* istanbul ignore file */
    const price = (unit, count) => unit * count
    function label(item) {
      if (item === null) return "nothing"
      return item.toUpperCase()
    }
    const tax = (amount) => amount / 5
"""
IMPORTS = {
    "esm": 'import assert from "node:assert"; import { price, label, tax } from "../src/cart";',
    "cjs": 'const assert = require("assert"); const { price, label, tax } = require("../src/cart");',
}


@pytest.mark.parametrize(
    ("script", "packages", "preamble"),
    [
        ("node --test", {}, 'const { it } = require("node:test");'),
        ("mocha", {"mocha": "10.8.2"}, ""),
        ("jest -i", {"jest": "29.7.0"}, ""),
        ("vitest", {"vitest": "3.2.4"}, 'import { it } from "vitest";'),
    ],
)
def test_javascript_runners_tell_checks_from_crashes(tmp_path, script, packages, preamble):
    kind, suffix = ("esm", "ts") if "vitest" in packages else ("cjs", "js")
    exports = "export " if kind == "esm" else "module.exports = "
    opening = f"{preamble}\n{IMPORTS[kind]}\n"
    files = {
        "package.json": json.dumps({"name": "cart", "scripts": {"test": script}, "devDependencies": packages}),
        f"src/cart.{suffix}": dedent(CART) + exports + "{ price, label, tax }\n",
        f"src/unused.{suffix}": "function never() {\n  one()\n  two()\n}\n",
        f"test/price.test.{suffix}": opening + 'it("prices", () => assert.strictEqual(price(2, 3), 6));',
        f"test/hollow.test.{suffix}": opening + 'it("calls", () => { tax(1); label("pen"); label(null); });',
    }
    facts = strength_of(tmp_path, files)
    assert facts.coverage_percent == (77.8 if kind == "esm" else 80)
    assert tally(facts) == {"tried": 3, "check": 1, "crash": 1, "hang": 0}
    assert [(each.after, each.tests) for each in facts.survivors] == [("const tax = (amount) => amount * 5", 1)]


def test_javascript_tests_of_a_built_copy_are_not_measured(tmp_path):
    scripts = {"build": "mkdir -p dist && cp src/cart.js dist/", "test": "node --test"}
    files = {
        "package.json": json.dumps({"name": "cart", "scripts": scripts}),
        "src/cart.js": "exports.price = (unit, count) => unit * count;",
        "test/cart.test.js": """
            const { price } = require("../dist/cart");
            require("node:test")("prices", () => require("assert").strictEqual(price(2, 3), 6));
        """,
    }
    evidence = evidence_of(assess(tmp_path, files, quick=False))
    assert evidence.status == "not_measured"
    assert "built copy" in evidence.summary
