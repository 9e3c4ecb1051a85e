"""Whatever a target has done to its manifests and test reports, reading them never crashes."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.assessing import assess
from tests.manifests import EVERY_KIND
from vetrepo.ecosystems import junit, tap
from vetrepo.ecosystems.go import reports as go
from vetrepo.ecosystems.node.report import launches_in
from vetrepo.ecosystems.python.suite import read_report
from vetrepo.ecosystems.rust import reports as rust
from vetrepo.markup import parse_toml, parse_yaml
from vetrepo.sandbox import Result

ODD = [
    "",
    "null",
    "[]",
    "{}",
    "[[1]]",
    "1",
    "-1",
    "1e999",
    "9" * 5000,
    "true",
    '""',
    '"\\ud800"',
    "\0",
    "\x1b[2J",
    "../..",
]
_VALUE = re.compile(r"""("[^"\n]*"|'[^'\n]*'|\[[^][]*\]|\{[^{}]*\}|[\w.]+)""")


@st.composite
def damaged(draw, text):
    """Most edits swap one value for another, which keeps the syntax and breaks the shape."""
    pieces = _VALUE.split(text)
    for _ in range(draw(st.integers(1, 2))):
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(st.sampled_from(ODD + pieces))
    return "".join(pieces)


def lines(*events):
    return "".join(f"{json.dumps(event)}\n" for event in events)


def no_file(*_):
    return ""


REPORTS = {
    "junit": (
        '<testsuite><testcase classname="A" name="b"><failure type="E" message="m">x</failure></testcase></testsuite>',
        junit.cases_in,
    ),
    "tap": ("# Subtest: a\n    not ok 1 - b\n      at: x\nnot ok 1 - a # time=1ms\n", tap.points_in),
    "go": (
        lines(*({"Action": action, "Package": "p", "Test": "T", "Output": "x"} for action in ("run", "fail"))),
        lambda text: go.cases_in(text, no_file, stopped=False),
    ),
    "rust": (
        "     Running unittests src/lib.rs (target/debug/deps/a-1)\ntest b ... FAILED\n\ntest result: FAILED.\n",
        lambda text: rust.cases_in(text, no_file, stopped=False),
    ),
    "python": (
        lines({"id": "a", "file": "t.py", "outcome": "failed", "message": "m", "detail": "d", "seconds": 1}),
        lambda text: read_report(text.encode(), ".", Result(1, "", 1))[0].values(),
    ),
    "node": (
        lines({"run": "1", "event": "end", "file": "t.js", "name": "a", "outcome": "failed", "detail": "d"}),
        lambda text: [case for launch in launches_in(text.encode()) for case in launch.cases()],
    ),
}


@pytest.mark.parametrize("kind", REPORTS)
@given(data=st.data())
def test_a_damaged_report_gives_only_known_outcomes(kind, data):
    sound, read = REPORTS[kind]
    assert [case.outcome for case in read(sound)] == ["failed"]
    assert {case.outcome for case in read(data.draw(damaged(sound)))} <= {"passed", "failed", "error", "skipped"}


@settings(max_examples=12)
@given(files=st.fixed_dictionaries({name: damaged(text) for name, text in EVERY_KIND.items()}))
def test_a_project_whose_every_file_is_damaged_is_still_assessed(tmp_path_factory, files):
    assessment = assess(tmp_path_factory.mktemp("damaged"), files, run=False, network="none")
    assert 1 <= assessment.score.value <= 10


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 {k: v}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
        "a: &a [*a]",
        "[" * 100_000,
        "a: !!bool perhaps",
    ],
    ids=["merges", "holds itself", "nested", "bad tag"],
)
def test_yaml_that_has_no_end_or_no_meaning_is_refused(text):
    with pytest.raises(ValueError, match=r"too large|not YAML"):
        parse_yaml(text)


@pytest.mark.parametrize("text", ["a." * 200 + "a = 1", '["a"' + ' . "a"' * 200 + "]", "a = " + "[" * 2000])
def test_toml_that_has_no_end_is_refused(text):
    with pytest.raises(ValueError, match=r"too long|too deeply"):
        parse_toml(text)


def test_yaml_with_ordinary_aliases_is_read():
    assert parse_yaml("a: &a {k: 1}\nb: {<<: *a}") == {"a": {"k": 1}, "b": {"k": 1}}
    assert parse_yaml("") is None


def test_a_coverage_profile_cannot_claim_lines_without_end():
    profile = "".join(f"f{number}.go:1.1,9999999.1 1 1\n" for number in range(100))
    assert sum(map(len, go.covered_lines(profile, str).values())) == 2_000_000
