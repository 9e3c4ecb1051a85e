import json

import pytest

from tests.evaluation.cases.packs import SECTIONS, pack
from vetrepo.evaluation.cases.gaps import found_by, points_of
from vetrepo.evaluation.cases.references import fault_of
from vetrepo.evaluation.cases.results import Response
from vetrepo.evaluation.cases.scoring import evaluate
from vetrepo.evaluation.cases.validation import check
from vetrepo.records.brief import Reference

GOOD = {
    "content": "1. save_sale hides every exception.\n2. till.py is untested.",
    "evidence": [
        {"type": "file", "ref": "till.py:5", "quote": "except Exception"},
        {"type": "doc", "ref": "README.md"},
    ],
}


@pytest.fixture
def till(tmp_path):
    history = json.dumps([{"hash": "a1b2c3d4e5", "message": "Keep each sale"}])
    return check(
        pack(tmp_path, {"history.json": history, "docs/plan.md": "Later: refunds.", "repo/lib/tax.py": ""})
    ).pack


def scored(till, sections):
    return evaluate(Response(case_id="diagnose-001", sections=sections), till, "run/diagnose-001")


@pytest.mark.parametrize(
    ("kind", "ref", "quote", "fault"),
    [
        ("file", "repo/till.py:2-6", "1| def save_sale(path,\n cents) ... pass", None),
        ("file", "`./till.py`", None, None),
        ("file", "till.py::save_sale", None, None),
        ("file", "tax.py", None, None),
        ("file", "lib/", None, None),
        ("doc", "docs/plan.md#L1", "refunds", None),
        ("commit", "a1b2c3d", "Keep each sale", None),
        ("file", "till.py:7", None, "no such line"),
        ("file", "till.py (lines 2-70)", None, "no such line"),
        ("file", "till.py", "except ValueError", "the quote is not there"),
        ("file", "till.pyc", None, "no such file"),
        ("file", "src/till.py", None, "no such file"),
        ("file", "../hints.yaml", None, "no such file"),
        ("file", "", None, "no such file"),
        ("commit", "a1b", None, "no such commit"),
    ],
)
def test_a_reference_must_really_resolve(till, kind, ref, quote, fault):
    assert fault_of(Reference(type=kind, ref=ref, quote=quote), till.case) == fault


@pytest.mark.parametrize(
    ("gap", "point", "named"),
    [
        ("There are no tests", "The project is untested.", True),
        ("There are no tests", "The tests cover the parser.", False),
        ("There is no Dockerfile", "It ships with a Dockerfile.", False),
        ("There is no Dockerfile", "Containerize the service.", True),
        ("pushPrice retries forever", "pushPrice has an unbounded retry loop.", True),
        ("The waitlist is a stub", "join_waitlist is not implemented.", True),
        ("The waitlist is a stub", "late_fee is not implemented.", False),
        (
            "The README says that it uploads to S3, but it only writes files",
            "No code bears out the README's S3 upload.",
            True,
        ),
        (
            "Backups are described as incremental, but are full",
            "The README says “Incremental: only new backups”.",
            False,
        ),
        ("No health check endpoint", "Add a /health route.", True),
        ("load_rows swallows errors, so rows vanish", "A bare except in load_rows hides failures.", True),
        ("load_rows swallows errors, so rows vanish", "save_user has a bare except.", False),
        ("load_rows swallows errors, so rows vanish", "load_rows reads the rows from a file.", False),
        ("The feed runs one query for each post (N+1)", "feed() queries the database inside a loop.", True),
        ("The README promises Redis, but nothing uses it", "Redis is promised in the README, and never used.", True),
        ("The --exclude option is not accepted", "The --exclude option skips files.", False),
        ("parseInt cuts the cents off each cost", "parseInt cuts cents from the cost.", True),
        ("parseInt cuts the cents off each cost", "The script calls parseInt.", False),
    ],
)
def test_a_gap_is_found_by_its_fault_and_not_by_its_place(gap, point, named):
    assert found_by([gap], [point], {"shop.py": "def join_waitlist(): ..."}) == [point if named else None]


def test_words_scattered_through_a_long_text_name_no_gap():
    text = (
        f"The parseInt call is here. {'Nothing to add. ' * 40}It cuts corners. {'More. ' * 40}Cents. {'So. ' * 9}Cost."
    )
    assert found_by(["parseInt cuts the cents off each cost"], list(points_of([text])), {}) == [None]


def test_a_specific_grounded_response_gets_full_marks(till):
    sections = {name: GOOD | {"content": f"1. {name} of till.py"} for name in SECTIONS} | {"what_is_broken": GOOD}
    evaluation = scored(till, sections)
    assert evaluation.composite_score == 1
    assert evaluation.layers["heuristics"]["gaps"][1] == {
        "gap": "There are no tests",
        "found_in": "2. till.py is untested.",
    }


def test_generic_text_earns_only_its_structure(till):
    assert scored(till, dict.fromkeys(SECTIONS, "Follow best practices in till.py.")).composite_score == 0.15


def test_invented_references_cost(till):
    invented = [*GOOD["evidence"], {"type": "file", "ref": "db.py"}, {"type": "commit", "ref": "deadbee"}]
    evaluation = scored(till, {"what_is_broken": GOOD | {"evidence": invented}})
    assert evaluation.scores["evidence_grounding"] == 0.5
    assert evaluation.layers["heuristics"]["references_unresolved"] == [
        "db.py: no such file",
        "deadbee: no such commit",
    ]


def test_a_blank_section_is_missing_and_praise_names_no_gap(till):
    evaluation = scored(till, {"What works": GOOD, "project_summary": " "})
    assert evaluation.layers["structure"]["missing"] == ["project_summary", "what_is_broken", "recommendations"]
    assert evaluation.scores["gap_detection"] == 0


def test_to_list_every_common_fault_finds_no_gap(till):
    guesses = (
        "no tests, dead code, stubs, swallowed errors, leaks, retries, a race condition, injection, unvalidated input, "
        "unawaited calls, no timeouts, unauthenticated routes, undocumented options, duplication, two systems, "
        "polling, circular imports, an abandoned rewrite, a pivot, in-memory state, a JSON file, no pool, N+1, "
        "blocking work, no paging, no rate limit, no index, no cache, no CI, no Docker, no health check, no logging, "
        "no monitoring, no migrations, hard-coded keys, manual deploys, no backups"
    ).split(", ")

    def detection(content):
        return scored(till, {"what_is_broken": {"content": content}}).scores["gap_detection"]

    points = [f"save_sale in till.py has {guess}." for guess in guesses]
    assert (detection("\n".join(points[:12])), detection("\n".join(points))) == (1, 0)
