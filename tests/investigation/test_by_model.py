import json

import pytest

import vetrepo
from tests.investigation import shop
from tests.llm.chatting import cache_without_replies
from tests.llm.stand_ins import DIALECTS, Refusal
from tests.llm.tool_calls import Caller
from tests.projects import write
from vetrepo.errors import InputError
from vetrepo.investigation.task import requirements_in

SECRET = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
READS = ("read_file", {"path": "app.py"})


def submits(title, why="It costs money."):
    return "submit_finding", {"title": title, "why": why, "severity": "high", "places": [shop.PLACE]}


def second_look(request):
    if "holds" not in request.fields:
        return Refusal("other")
    return {"reason": "So the code says.", "holds": request.data["title"] == "True"}


def investigated(tmp_path, monkeypatch, provider, calls, **options):
    monkeypatch.setenv("VETREPO_CACHE_DIR", cache_without_replies(tmp_path / "cache"))
    target = write(tmp_path / "shop", shop.FILES | {"app.py": f"{shop.APP}\nTOKEN = '{SECRET}'\n"})
    with Caller(provider, second_look, calls) as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        return vetrepo.assess(target, run=False, model=server.model, investigate=True, **options), server


@pytest.mark.parametrize("provider", DIALECTS)
def test_each_providers_model_reads_submits_and_is_checked(tmp_path, monkeypatch, provider):
    calls = [READS, ("run_journey", {"steps": shop.REFUNDS_TWICE}), submits("True"), submits("False")]
    saved, server = investigated(tmp_path, monkeypatch, provider, calls)
    looked = saved.investigation
    assert ([it.title for it in looked.findings], looked.dropped, looked.cut_short) == (["True"], 1, None)
    assert (looked.requests, looked.tool_calls) == (7, 4)
    assert looked.tokens > 5000
    sent = json.dumps(server.turns[-1])
    assert "def refund(number)" in sent
    assert "--no-run" in sent
    assert SECRET not in sent


def test_an_upheld_finding_that_the_code_does_not_bear_out_is_dropped(tmp_path, monkeypatch):
    saved, _ = investigated(tmp_path, monkeypatch, "local", [submits("True", "It texts the customer twice.")])
    assert (saved.investigation.findings, saved.investigation.dropped) == ((), 1)


def test_when_its_budget_runs_out_the_assessment_finishes_with_what_it_has(tmp_path, monkeypatch):
    saved, _ = investigated(tmp_path, monkeypatch, "local", [submits("True"), *[READS] * 20], budget=5)
    assert [it.title for it in saved.investigation.findings] == ["True"]
    assert (saved.investigation.requests, saved.investigation.cut_short) == (5, "Its requests or its tokens ran out.")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"investigate": True}, "--model"),
        ({"investigate": True, "code": False}, "--no-code"),
        ({"task": ("It works.",)}, "--investigate"),
        ({"investigate": True, "budget": 0}, "--budget"),
    ],
)
def test_options_that_cannot_work_are_refused(tmp_path, options, told):
    with pytest.raises(InputError, match=told):
        vetrepo.assess(write(tmp_path, shop.FILES), run=False, **options)


@pytest.mark.parametrize(
    "data",
    [
        b"# Task\n\nBuild it.\n\nIt must:\n1. Take orders.\n2. Refund\n   them once.\n",
        "\ufeff• Take orders.\r\n• Refund them once.\r\n".encode(),
        "- [ ] Take orders.\n- [ ] Refund them once.".encode("utf-16"),
        b"Take orders.\n\nRefund them once.",
    ],
)
def test_an_assignment_is_cut_into_requirements_however_it_was_saved(tmp_path, data):
    (tmp_path / "task").write_bytes(data)
    assert requirements_in(tmp_path / "task") == ("Take orders.", "Refund them once.")
