"""`--no-code`, on a real run. Every piece of source and of output holds the word HUSH, and no saved file may."""

import pytest

import vetrepo
from tests import evidence as e
from tests.llm.chatting import cache_without_replies, chatting, claim, model
from tests.llm.stand_ins import StandIn
from tests.projects import commit, write
from tests.report.samples import step
from vetrepo.records.journey import Journey, Seen, Sql
from vetrepo.records.record import Location
from vetrepo.records.strength import Survivor
from vetrepo.records.use import Screenshot
from vetrepo.report.formats import FORMATS, files
from vetrepo.report.no_code import without_code

BRANCHES = "".join(f"    if kind == {number}:\n        return 'HUSH {number}'\n" for number in range(20))
CODE = f'''"""HUSH is the recipe."""
import os

def price(kind):
    """HUSH, and more."""
    # TODO: HUSH
    try:
        os.system("HUSH " + kind.name)
    except Exception:
        pass
{BRANCHES}    return HUSH_rate
'''
TESTS = """
import pytest
from shop import price

def test_one():
    assert price(1)

@pytest.mark.parametrize("word", ["HUSH"])
def test_two(word):
    print(word)
    raise RuntimeError("HUSH went wrong")

@pytest.mark.skip(reason="HUSH")
def test_three():
    assert price(3)
"""


def leaks(assessment):
    texts = files(assessment) | {"sarif": FORMATS["sarif"](assessment)}
    return [(name, line[:300]) for name, text in texts.items() for line in text.split("\n") if "HUSH" in line]


def test_a_real_run_loses_its_source_and_logs_and_keeps_its_results(tmp_path):
    commit(tmp_path / "shop", {"shop.py": CODE, "tests/test_shop.py": TESTS, "examples/use.py": "import shop"})
    full = vetrepo.assess(tmp_path / "shop", quick=True)
    bare = without_code(full)
    assert (full.tests.passed, full.tests.failed) == (1, 1)
    assert {"assessment.json", "report.html", "report.md", "trajectory.json"} < {name for name, _ in leaks(full)}
    assert leaks(bare) == [] and not [name for name in files(bare) if name.startswith("logs/")]
    assert (bare.score, bare.dimensions, bare.tests) == (full.score, full.dimensions, full.tests)
    assert [(it.rule, it.cost) for it in bare.findings] == [(it.rule, it.cost) for it in full.findings]
    assert "leaves out the project" in files(bare)["report.html"]


@pytest.mark.parametrize("fault", ["project", "environment"])
def test_the_errors_of_every_stage_go_too(fault):
    status = "fails" if fault == "project" else "could_not_determine"
    failed, broken = (e.stage(status, fault, f"{opening}HUSH is missing", steps=(1,)) for opening in ("", "It: "))
    survivor = Survivor(location=Location(path="a.py", line=1), before="HUSH > 1", after="HUSH < 1", tests=1)
    build = e.build(start=failed, recipe="HUSH").model_copy(update={"summary": "It does not start: HUSH is missing"})
    evidence = e.library(build, e.suite(passed=0, stage=broken, command="HUSH"), e.strength(survivors=[survivor]))
    full = e.assessed(evidence, steps=[step(1, "start", "HUSH", "HUSH")])
    assert leaks(full) and leaks(without_code(full)) == []


def test_what_a_run_showed_keeps_its_names_and_loses_its_output_and_pictures():
    crash = Seen(result="crashed", text="HUSH", error="HUSH")
    journey = Journey(steps=[Sql(statement="select HUSH", seen=crash)])
    picture = Screenshot(path="/", media_type="image/png", image="HUSH")
    used = e.use(e.sighting(detail="HUSH", quote="HUSH", journey=journey), screenshots=[picture])
    read = e.sighting("sql-injection", "GET /search", subject="HUSH", quote="HUSH")
    bare = without_code(full := e.assessed(e.served(used, e.review(read))))
    assert leaks(full) and leaks(bare) == []
    assert (bare.findings[0].message, bare.findings[0].proof) == (
        "Users can reach each other's data, in `PUT /orders/{id}`.",
        "reproduced",
    )
    broken = bare.briefs["diagnose"].sections["what_is_broken"].points
    assert "`PUT /orders/{id}`" in broken[0].text and any("`GET /search`" in it.text for it in broken)


def test_what_a_model_wrote_with_the_code_in_sight_goes_and_its_score_stays():
    answer = model(claims=[claim("It prints HUSH.")], summary={"health": "It prints HUSH, and more."})
    with chatting(answer) as (chat, _):
        full = e.assessed(e.library(), chat=chat)
    assert leaks(full) and leaks(bare := without_code(full)) == []
    assert bare.opinion.model_score == full.opinion.model_score


def test_with_no_code_a_model_is_shown_none(tmp_path, monkeypatch):
    monkeypatch.setenv("VETREPO_CACHE_DIR", cache_without_replies(tmp_path / "cache"))
    with StandIn("local", model()) as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        shop = write(tmp_path / "shop", {"shop.py": CODE})
        assessment = vetrepo.assess(shop, run=False, network="none", model=server.model, code=False)
    assert assessment.explanations[0].written_by == "model" and assessment.trajectory.model_calls
    assert leaks(assessment) == [] and not any("HUSH" in request.prompt for request in server.requests)
