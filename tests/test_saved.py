"""A saved assessment is believed only if it adds up, and a damaged one names the file at fault."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

import vetrepo
from tests import evidence as e
from tests.assessing import PRODUCT
from tests.llm.chatting import chatting, claim, model
from tests.projects import write
from tests.web.serving import App
from vetrepo.cli import app
from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.pipeline import save
from vetrepo.records.assessment import Reader
from vetrepo.report.no_code import without_code

[FORMAT_1] = (Path(__file__).parent / "released" / "format-1").glob("data/assessments/*")


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def edited(folder, edit, name="assessment.json"):
    data = json.loads((folder / name).read_bytes())
    edit(data)
    (folder / name).write_text(json.dumps(data))
    return folder


def first_claim(data, field):
    return next(claim for each in data["dimensions"] for claim in each["claims"] if claim[field])


def sums_redone(data):
    given = vetrepo.Assessment.model_validate(data).dimensions
    judged = add_up([dimension(it.name, it.weight, it.claims, judged=it.value is not None) for it in given])
    data |= judged.model_dump(mode="json")
    data["verification"]["score_before"] = judged.score.value


def without_caps(data):
    for each in data["dimensions"]:
        for it in each["claims"]:
            it["cap"] = None


EDITS = {
    "score": lambda data: data["score"].update(value=9.9),
    "lower score": lambda data: data["score"].update(value=1.1),
    "range": lambda data: data["score"].update(high=10),
    "dimension": lambda data: data["dimensions"][2].update(value=9.9),
    "points": lambda data: first_claim(data, "points").update(points=0.01),
    "weights": lambda data: (data["dimensions"][1].update(weight=0), sums_redone(data)),
    "dimension removed": lambda data: (data["dimensions"].pop(1), sums_redone(data)),
}


@pytest.fixture(scope="module")
def honest(tmp_path_factory):
    """It has a cap, for too little code."""
    root = tmp_path_factory.mktemp("honest")
    vetrepo.assess(write(root / "shop", PRODUCT), run=False, network="none", out=root / "out")
    return root / "out"


@pytest.fixture
def saved(honest, tmp_path):
    return shutil.copytree(honest, tmp_path / "saved")


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("kind", ["today's", "without code", "rubric 1"])
def test_an_edited_score_does_not_add_up(saved, tmp_path, kind, edit):
    if kind == "without code":
        save(without_code(vetrepo.load(saved)), saved)
    folder = shutil.copytree(FORMAT_1, tmp_path / "old") if kind == "rubric 1" else saved
    vetrepo.load(folder)
    with pytest.raises(vetrepo.InputError, match=r"assessment\.json does not add up"):
        vetrepo.load(edited(folder, EDITS[edit]))


@pytest.mark.parametrize("edit", [without_caps, EDITS["points"]])
def test_redoing_the_sums_does_not_get_past_the_evidence(saved, edit):
    with pytest.raises(vetrepo.InputError, match="the evidence gives"):
        vetrepo.load(edited(edited(saved, edit), sums_redone))


def test_a_red_flag_keeps_its_cap_even_without_the_code(tmp_path):
    save(without_code(e.assessed(e.library(e.red_flags(secrets=[e.secret()])))), tmp_path)
    assert vetrepo.load(tmp_path).score.value == 4
    with pytest.raises(vetrepo.InputError, match="red flag"):
        vetrepo.load(edited(edited(tmp_path, without_caps), sums_redone))


@pytest.mark.parametrize("given", [1, 8.5, 10])
@pytest.mark.parametrize("reader", [None, Reader.HIRING])
def test_a_models_score_opens_as_it_was_corrected_and_no_other(tmp_path, reader, given):
    grounds = [claim("All 10 tests pass."), claim("It has no lock file.", "check_dependencies", "weakness")]
    with chatting(model(score=given, claims=grounds)) as (chat, _):
        assessment = e.assessed(e.library(e.suite(passed=10)), reader=reader, chat=chat)
    for shown in (without_code(assessment), assessment):
        save(shown, tmp_path)
        assert vetrepo.load(tmp_path).opinion.model_score == given
    with pytest.raises(vetrepo.InputError, match="the model's opinion comes to"):
        vetrepo.load(edited(tmp_path, lambda data: data["score"].update(value=3.3)))


def test_every_command_says_so(saved, honest):
    edited(saved, EDITS["score"])
    with pytest.raises(vetrepo.InputError, match="does not add up"):
        run("compare", honest, saved)
    command = [sys.executable, "-m", "vetrepo", "report", saved, "--fail-under", "9"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (2, "") and "its score is given as 9.9" in done.stderr


@pytest.mark.parametrize("name", ["assessment.json", "entry.json"])
def test_a_batch_does_not_resume_from_an_edited_score(tmp_path, name):
    write(tmp_path / "entries/ana", PRODUCT)
    command = ("batch", tmp_path / "entries", "--no-run", "--offline", "--out", tmp_path / "out")
    run(*command)
    edited(next(tmp_path.glob("out/reports/*")), lambda data: EDITS["score"](data.get("figures", data)), name)
    with pytest.raises(vetrepo.InputError, match="does not add up"):
        run(*command)


def test_the_web_app_says_so(honest, tmp_path):
    folder = edited(shutil.copytree(honest, tmp_path / "assessments/shop"), EDITS["score"])
    with App(tmp_path, "--offline") as served:
        pages = [served.user.get(page) for page in ("/assessments", "/assessments/shop/files/report.html")]
        pages.append(served.user.post("/jobs", data={"target": str(folder)}))
    assert all("does not add up" in page.text for page in pages)


@pytest.mark.parametrize("data", [{"product_lines": "many"}, {"other": 1}])
def test_damaged_evidence_names_its_place(saved, data):
    with pytest.raises(vetrepo.InputError, match=r"assessment\.json is damaged, at read_architecture\.data\."):
        run("report", edited(saved, lambda it: it["evidence"][0].update(data=data)))


@pytest.mark.parametrize("text", ["", '{"tools": [', '{"steps": [{"number": "one"}]}'])
def test_a_damaged_trajectory_is_the_file_that_is_named(saved, text):
    (saved / "trajectory.json").write_text(text)
    with pytest.raises(vetrepo.InputError, match=r"trajectory\.json is damaged\. Remove it"):
        run("report", saved)
    (saved / "trajectory.json").unlink()
    assert run("report", saved).exit_code == 0


@pytest.mark.parametrize("build", [None, "0123456789abcdef"])
@pytest.mark.parametrize("other_rules", [without_caps, EDITS["points"], EDITS["weights"]])
def test_another_build_of_this_version_may_have_scored_by_other_rules(saved, other_rules, build):
    for edit in (other_rules, sums_redone, lambda data: data["run"].update(build=build)):
        edited(saved, edit)
    vetrepo.load(saved)
    with pytest.raises(vetrepo.InputError, match="does not add up"):
        vetrepo.load(edited(saved, EDITS["score"]))
