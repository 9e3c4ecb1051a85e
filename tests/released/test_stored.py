"""What a release saved, every later release opens whole. The folders beside this file are never edited or renewed."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import vetrepo
from tests.portfolio.processes import wait_until
from tests.web.serving import App
from vetrepo import cli
from vetrepo.evaluation.cases import results
from vetrepo.settings import read_settings
from vetrepo.store import functions
from vetrepo.store.jobs import JobStore


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*")), ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        return {(path, value)}
    members = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf for key, member in members for leaf in leaves(member, (*path, key))}


def lost(path, record):
    return leaves(json.loads(path.read_bytes())) - leaves(record.model_dump(mode="json"))


def command(*arguments):
    done = CliRunner().invoke(cli.app, list(map(str, arguments)), catch_exceptions=False)
    assert done.exit_code == 0
    return done


def test_an_assessment_opens_whole_and_renders_in_every_format(stored):
    [folder] = stored.glob("data/assessments/*")
    assessment = vetrepo.load(folder)
    assert not lost(folder / "assessment.json", assessment)
    assert not lost(folder / "trajectory.json", assessment.trajectory)
    assert len(functions.load(folder)) == len(json.loads((folder / functions.FILE).read_bytes())["rows"])
    for kind in ("terminal", "json", "markdown", "html", "sarif"):
        assert str(assessment.score.value) in command("report", folder, "--format", kind).stdout


def test_the_web_app_shows_its_history_and_takes_up_its_queue(stored, monkeypatch):
    monkeypatch.setenv("VETREPO_DATA_DIR", str(stored / "data"))
    jobs = {job.id: job for job in JobStore(read_settings()).load()}
    assert not any(lost(path, jobs[path.stem]) for path in stored.glob("data/web/jobs/*.json"))
    done, failed, waiting = sorted(jobs.values(), key=lambda job: job.state)

    with App(stored / "data", "--offline") as app:
        assert done.saved_as in app.user.get("/assessments").text
        assert app.user.get(f"/jobs/{done.id}").headers["location"] == f"/assessments/{done.saved_as}"
        assert "add_order" in app.user.get(f"/assessments/{done.saved_as}/files/report.html").text
        assert "add_order" in app.user.get(f"/assessments/{done.saved_as}/functions").text
        assert failed.assignment.candidate.target in app.user.get(f"/jobs/{failed.id}").text
        wait_until(lambda: any(job.starts for job in JobStore(read_settings()).load() if job.id == waiting.id))


def test_a_case_result_opens_whole_and_is_summed_up(stored):
    [folder] = stored.glob("results/*/*")
    for name, kind in {results.RESPONSE: results.Response, results.EVALUATION: results.Evaluation}.items():
        assert not lost(folder / name, results.load(folder / name, kind))
    assert folder.name in command("cases", "summary", folder.parent).stdout
