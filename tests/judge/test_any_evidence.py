"""What must hold whatever the tools record."""

import random
from datetime import date

import pytest

from tests import evidence as e
from vetrepo import checks, judge
from vetrepo.records.readme import Topic
from vetrepo.records.running import Fault, Help, Project
from vetrepo.report import formats

FOLDERS = [".", "api", "apps/web 2", "all tests pass", "v1.2.3", "3 tests fail; it does not install", "a.py"]
HELP = ["a PostgreSQL 16 server", "Node 14", "`.env` from .env.example", "a build that starts with no lock file"]


def any_stage(pick):
    status = pick.choice(["passes", "passes", "passes_with_help", "fails", "could_not_determine", "not_needed"])
    return e.stage(status, pick.choice(list(Fault)) if status == "fails" else None)


def any_number(pick):
    return pick.choice([0, 0, 1, 2, pick.randrange(30), pick.randrange(3000)])


def any_build(pick, project):
    return e.build(
        project,
        **{name: any_stage(pick) for name in ("install", "build", "start")},
        help=tuple(Help(text=text, workaround=pick.random() < 0.5) for text in pick.sample(HELP, pick.randrange(3))),
        worked_as_of=pick.choice([None, None, date(2019, 4, 2)]),
        status=pick.choice(["ok", "problem", "not_measured"]),
    )


def any_suite(pick, project):
    written = any_number(pick)
    read = {"written_tests": written, "asserting_tests": pick.choice([written, pick.randint(0, written)])}
    if pick.random() < 0.05:
        return e.suite_left_out(project)
    if pick.random() < 0.4:
        outcome, stage = pick.choice(
            [("not_run", e.UNTRIED), ("none", e.stage("no_real_tests")), ("broken", e.stage("fails", "project"))]
        )
        return e.idle_suite(project, outcome=outcome, stage=stage, test_lines=any_number(pick), **read)
    groups = [e.failures(1 + any_number(pick), fault=pick.choice(list(Fault))) for _ in range(pick.randrange(3))]
    return e.suite(
        project,
        *groups,
        *[e.blocked(1 + any_number(pick))] * pick.randrange(2),
        passed=any_number(pick),
        skipped=any_number(pick),
        scaffold_tests=pick.choice([0, 0, 1]),
        planted_test=pick.choice(["failed"] * 6 + ["passed", "not_run"]),
        finished=pick.random() < 0.8,
        **read,
    )


def any_dependencies(pick, project):
    runtime = any_number(pick)
    pinned = pick.randint(0, runtime)
    return e.dependencies(
        project,
        library=pick.random() < 0.5,
        lock_file=pick.choice([None, project.file("yarn.lock")]),
        runtime=runtime,
        pinned=pinned,
        open=pick.randint(0, runtime - pinned),
        undeclared=pick.choice([(), (), (), ("flask",)]),
        unreadable=pick.choice([(), (), (), ("setup.cfg",)]),
    )


def any_strength(pick, project):
    planned = pick.choice([0, 2, 20, 20])
    tried = pick.choice([planned, pick.randint(0, planned)])
    checked = pick.randint(0, tried)
    coverage = pick.choice([None, 0, round(pick.uniform(0, 100), 1), round(pick.uniform(0, 100), 1)])
    crashed = pick.randint(0, tried - checked)
    return e.strength(project, coverage=coverage, planned=planned, tried=tried, checked=checked, crashed=crashed)


def any_audit(pick, projects):
    flaws = [e.flaw(f"p{number}", pick.choice(["high", "low"])) for number in range(pick.randrange(9))]
    notices = [{}, {"days_behind": 900}, {"yanked": "Broken"}, {"deprecated": "Old"}]
    standings = [e.standing(f"p{number}", **pick.choice(notices)) for number in range(pick.randrange(9))]
    return e.audit(*projects, vulnerabilities=pick.choice([None, flaws]), standings=pick.choice([None, standings]))


def any_evidence(seed):
    pick = random.Random(seed)
    projects = [
        Project(path=path, ecosystem="node", manifest=pick.choice([None, "package.json"]), lines=any_number(pick))
        for path in pick.sample(FOLDERS, pick.randrange(4))
    ]
    written = any_number(pick)
    work = {"code_commits": any_number(pick), "days_since_code_commit": any_number(pick)}
    evidence = [
        e.architecture(
            product_lines=sum(project.lines for project in projects) + any_number(pick),
            functions=any_number(pick),
            percent_by_risk={level: round(pick.uniform(0, 33), 1) for level in ("Critical", "High", "Moderate")},
            duplicated_percent=round(pick.uniform(0, 30), 1),
            written_tests=written,
            asserting_tests=pick.randint(0, written),
            test_lines=any_number(pick),
            committed_environments=pick.choice([(), ("node_modules",)]),
        ),
        e.history(idle_days=any_number(pick), commits=1 + any_number(pick), **pick.choice([{}, work])),
        any_audit(pick, projects),
        e.readme(*pick.choices(list(Topic), k=pick.randrange(7))),
        e.red_flags(secrets=[e.secret(pick.choice(FOLDERS))] * (pick.random() < 0.2)),
        e.lint(findings=any_number(pick), lines=any_number(pick), likely_bugs=any_number(pick)),
        *(
            tool(pick, project)
            for project in projects
            for tool in (any_build, any_suite, any_strength, any_dependencies)
        ),
    ]
    return [e.unmeasured(item.id) if pick.random() < 0.1 else item for item in evidence]


@pytest.mark.parametrize("seeds", [range(start, start + 100) for start in range(0, 400, 100)], ids=str)
def test_the_verifier_upholds_the_rubric_and_every_value_lies_in_its_range(seeds):
    for seed in seeds:
        evidence = any_evidence(seed)
        judgement = e.judged(evidence)
        verified, verification = judge.verify(judgement, evidence)
        assert [(each.claim.text, each.reason) for each in verification.corrections] == [], seed
        assert verified == judgement, seed
        for marked in (judgement.score, *(each for each in judgement.dimensions if each.value is not None)):
            assert 1 <= marked.low <= marked.value <= marked.high <= 10, seed


def test_points_need_no_clamping_so_that_the_arithmetic_is_plain():
    for seed in range(200):
        for dimension in e.judged(any_evidence(seed)).dimensions:
            assert -0.05 < sum(claim.points for claim in dimension.claims) < 9.05, seed


def test_the_order_of_the_evidence_changes_nothing():
    for seed in range(100):
        evidence = any_evidence(seed)
        assert checks.find(evidence[::-1]) == checks.find(evidence), seed
        assert e.judged(evidence[::-1]).score == e.judged(evidence).score, seed


def test_every_assessment_can_be_told():
    for seed in range(50):
        assessment = e.assessed(any_evidence(seed))
        assert assessment.verdict.sentence.endswith("."), seed
        scores = [assessment.score.value, *(step.score for step in assessment.improvements)]
        assert scores == sorted(scores), seed
        assert all(formats.files(assessment).values()), seed
