import json

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.node.report import launches_in
from vetrepo.ecosystems.node.suite import is_scaffold

TAP = """TAP version 14
# Subtest: test/a.js
    ok 1 - adds
    not ok 2 - carries
      ---
      message: 1 is not 2
      ...
    ok 3 - ships # SKIP no carrier
    1..3
not ok 1 - test/a.js # time=12ms
# Subtest: test/b.js
    ok 1 - loads
not ok 2 - test/b.js
1..2
# pass 999
"""


def cases_in(*events):
    lines = [json.dumps({"run": "1", **event}) if isinstance(event, dict) else event for event in events]
    return [case for launch in launches_in("\n".join(lines).encode()) for case in launch.cases()]


def test_tap_counts_the_innermost_results_and_a_file_that_fails_by_itself():
    cases = cases_in({"event": "tap", "detail": TAP})
    assert [(case.id, case.outcome, case.message) for case in cases] == [
        ("test/a.js > adds", "passed", ""),
        ("test/a.js > carries", "failed", "message: 1 is not 2"),
        ("test/a.js > ships", "skipped", "no carrier"),
        ("test/b.js > loads", "passed", ""),
        ("test/b.js", "failed", ""),
    ]


def test_tests_of_one_name_stay_apart_and_stray_lines_are_passed_over():
    passed = {"event": "end", "file": "/sandbox/project/a.js", "name": "adds", "outcome": "passed"}
    cases = cases_in(passed, "[]", "{", '{"run": 7}', passed)
    assert [case.id for case in cases] == ["a.js > adds", "a.js > adds (2)"]


def test_a_generators_test_is_known_even_when_its_file_does_not_load():
    written = "test('renders learn react link', () => { screen.getByText(/learn react/i); });"
    unloaded = Case("src/App.test.js", "src/App.test.js", "error", unloaded=True)
    assert is_scaffold(unloaded, written)
    assert not is_scaffold(unloaded, written + "test('adds to the cart', () => {});")
