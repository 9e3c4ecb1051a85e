"""`--starter` and `--tests`."""

import ast

import pytest

from tests.projects import write
from vetrepo.errors import InputError
from vetrepo.portfolio.assignment import examine
from vetrepo.portfolio.reviewer_tests import LOG, read_tests
from vetrepo.portfolio.starter import read_starter, without_starter
from vetrepo.portfolio.terms import agree_terms
from vetrepo.records.portfolio import Assignment, Candidate
from vetrepo.records.progress import silent
from vetrepo.settings import read_settings
from vetrepo.source import open_target
from vetrepo.source.scratch import Scratch

GIVEN_TESTS = """\
import pytest
from money import cents

class TestCents:
    @pytest.mark.parametrize('euros', [1, 2])
    def test_whole(self, euros):
        assert cents(euros) == 100 * euros
"""
STARTER = {
    "requirements.txt": "",
    "money.py": "def cents(euros):\n    return round(euros * 100)\n",
    "basket.py": "def total(prices, code=None):\n    raise NotImplementedError\n",
    "tests/test_money.py": GIVEN_TESTS,
}
SOLVED = {"basket.py": "from money import cents\n\ndef total(prices, code=None):\n    return sum(map(cents, prices))\n"}
OWN_TEST = "\ndef test_own():\n    from basket import total\n    assert total([1, 2]) == 300\n"
JS_TEST = "const { test } = require('node:test');\nconst assert = require('assert');\nconst sum = require('../sum');\n"


@pytest.fixture
def set_aside(tmp_path):
    """Gives each file's role and text in the copy that is scored, and the count of what is the candidate's."""

    def without(starter, submission):
        given = read_starter(write(tmp_path / "starter", starter), read_settings())
        with open_target(write(tmp_path / "ana", submission), settings=read_settings()) as whole, Scratch() as scratch:
            copy, work = without_starter(whole, given, scratch)
            return {file.path: (file.role, copy.read_text(file.path)) for file in copy.files}, work

    return without


def examined(target, **options):
    terms = agree_terms(quick=True, **options)
    sent = Assignment(candidate=Candidate(name="ana", target=str(target)), terms=terms).model_dump(mode="json")
    return examine(Assignment.model_validate(sent), silent)


def test_moving_reformatting_or_commenting_supplied_code_does_not_make_it_ones_own(set_aside):
    moved = {
        "basket.py": SOLVED["basket.py"],
        "lib/coins.py": b"# By Ana\r\ndef cents( euros ):\r\n\treturn round(euros*100)  # exact\r\n",
        "tests/test_coins.py": GIVEN_TESTS.replace("'", '"'),
    }
    files, work = set_aside(STARTER, moved)
    assert {path: role for path, (role, _) in files.items()} == {"basket.py": "product", "lib/coins.py": "vendored"}
    assert (work.lines, work.supplied_files, work.supplied_tests) == (1, 1, 1)


def test_supplied_tests_are_cut_from_a_file_that_also_holds_the_candidates(set_aside, tmp_path):
    files, _ = set_aside(STARTER, STARTER | {"tests/test_money.py": GIVEN_TESTS + OWN_TEST})
    kept = [node for node in ast.walk(ast.parse(files["tests/test_money.py"][1])) if isinstance(node, ast.FunctionDef)]
    assert [(node.name, node.lineno) for node in kept] == [("test_own", 9)]
    assert (tmp_path / "ana/tests/test_money.py").read_text() == GIVEN_TESTS + OWN_TEST


def test_and_so_in_javascript(set_aside):
    given, own = "  it('adds', () => {\n    expect(sum(1, 1)).toBe(2);\n  });\n", "  it('mine', () => { check(); });\n"
    starter = {"sum.js": "module.exports = () => 0;", "sum.test.js": f"describe('sum', () => {{\n{given}}});"}
    files, _ = set_aside(starter, starter | {"sum.test.js": f"describe('sum', () => {{\n{given}{own}}});"})
    assert files["sum.test.js"][1].split() == f"describe('sum', () => {{ {own} }});".split()


def test_the_starter_handed_back_is_not_ranked(set_aside):
    with pytest.raises(InputError, match="adds nothing"):
        set_aside(STARTER, STARTER | {"README.md": "All done!"})


def test_nor_is_it_with_a_constant_and_a_pass(set_aside):
    padded = {"money.py": f"VERSION = 1\n{STARTER['money.py']}", "tests/test_money.py": f"{GIVEN_TESTS}        pass\n"}
    with pytest.raises(InputError, match="adds nothing"):
        set_aside(STARTER, STARTER | padded)


@pytest.mark.parametrize(
    "touch_up",
    [
        lambda text: text.replace("euros", "amount").replace("test_whole", "test_mine"),
        lambda text: text.replace("    return", "    str(0)\n    return").replace(
            "        assert", "        assert 1\n        assert"
        ),
        lambda text: text.replace("* 100)", "* 100) + 0").replace("* euros", "* euros, 'wrong' and True"),
    ],
)
def test_touching_up_supplied_code_and_tests_does_not_make_them_ones_own(set_aside, touch_up):
    files, work = set_aside(STARTER, {path: touch_up(text) for path, text in STARTER.items()} | SOLVED)
    assert (files["money.py"][0], files["basket.py"][0], work.supplied_tests) == ("vendored", "product", 1)


def test_a_test_written_after_the_starters_example_is_ones_own(set_aside):
    own = "\ndef test_half():\n    assert cents(0.5) == 100 * 0.5\n"
    files, work = set_aside(STARTER, STARTER | {"tests/test_money.py": GIVEN_TESTS + own})
    assert work.supplied_tests == 1
    assert "test_half" in files["tests/test_money.py"][1]


def test_only_the_candidates_own_functions_in_a_supplied_file_are_scored(tmp_path):
    tax = "\nclass Tax:\n    def on(it, n):\n        return n // 5\n\n    def off(it, n):\n        return n - n // 6\n"
    starter = STARTER | {"money.py": STARTER["money.py"] + tax}
    own = {
        "money.py": starter["money.py"] + "\ndef double(euros):\n    return cents(euros) + cents(euros)\n",
        "tests/test_own.py": "from money import double\n\ndef test_it():\n    assert double(1) == 200\n",
    }
    terms = agree_terms(starter=write(tmp_path / "starter", starter))
    candidate = Candidate(name="ana", target=str(write(tmp_path / "ana", starter | own)))
    figures = examine(Assignment(candidate=candidate, terms=terms), silent).figures
    assert (figures.product_lines, figures.tests.passed, figures.coverage_percent) == (4, 1, 100)


@pytest.mark.parametrize(
    ("folder", "path", "text", "placed"),
    [
        ("hidden", "test_a.py", "def test_a(): pass", "tests/test_a.py"),
        ("tests", "unit/test_a.py", "def test_a(): pass", "tests/unit/test_a.py"),
        ("hidden", "api/tests/test_a.py", "def test_a(): pass", "api/tests/test_a.py"),
        ("hidden", "a.test.js", "require('../sum'); it('a', () => {});", "tests/a.test.js"),
        ("hidden", "a.test.js", "require('./sum'); it('a', () => {});", "a.test.js"),
    ],
)
def test_the_reviewers_tests_go_where_they_were_written_to_lie(tmp_path, folder, path, text, placed):
    assert list(read_tests(write(tmp_path / folder, {path: text}))) == [placed]


def test_a_python_take_home_earns_only_its_own_work_and_cannot_dodge_the_reviewers_tests(tmp_path):
    hidden = """
        from basket import total

        def test_sum():
            assert total([1]) == 100

        def test_half_price():
            assert total([2], "HALF") == 100
    """
    dodge = {"pytest.ini": "[pytest]\naddopts = -k 'not half'\n", "tests/test_money.py": GIVEN_TESTS + OWN_TEST}
    write(tmp_path / "ana/take-home-main", STARTER | SOLVED | dodge)
    folders = {"starter": write(tmp_path / "starter", STARTER), "tests": write(tmp_path / "t", {"test_h.py": hidden})}
    outcome = examined(tmp_path / "ana", **folders)
    figures, run = outcome.figures, outcome.figures.reviewer_run
    assert (figures.tests.passed, figures.product_lines) == (1, 3)
    assert (run.passed, run.found, run.decided) == (1, 2, True)
    assert "test_half_price" in outcome.files[LOG]
    assert not [name for name, text in outcome.files.items() if "test_half_price" in text and name != LOG]


def test_a_javascript_take_home_runs_the_reviewers_tests_whatever_its_script_says(tmp_path):
    submission = {"package.json": '{"scripts": {"test": "exit 0"}}', "sum.js": "module.exports = (a, b) => a + b;\n"}
    hidden = "test('adds', () => assert.equal(sum(1, 2), 3));\ntest('text', () => assert.equal(sum('1', 2), 3));\n"
    tests = write(tmp_path / "hidden", {"sum.test.js": JS_TEST + hidden})
    run = examined(write(tmp_path / "ben", submission), tests=tests).figures.reviewer_run
    assert (run.passed, run.found) == (1, 2)
