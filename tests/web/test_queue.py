import io
import json
from datetime import UTC, datetime

import psutil
import pytest

from tests.assessing import PRODUCT
from tests.portfolio.processes import is_running, wait_until
from tests.projects import write
from tests.web.serving import App
from vetrepo.errors import InputError
from vetrepo.portfolio.terms import agree_terms
from vetrepo.records.jobs import Job
from vetrepo.records.portfolio import Assignment, Candidate
from vetrepo.records.progress import Phase, Update
from vetrepo.records.running import Project
from vetrepo.settings import read_settings
from vetrepo.store.jobs import JobStore
from vetrepo.web import queue
from vetrepo.web.steps import Steps

# As the first release wrote it. It must always open.
VERSION_1 = {
    "version": 1,
    "id": "first",
    "created": "2026-01-05T10:00:00Z",
    "assignment": {
        "candidate": {"name": "shop", "target": "https://me:hunter2@example.org/shop", "ref": None},
        "terms": {"scorer": "vetrepo 0.0.1 with rubric 1", "network": "none", "run": False},
        "wanted": ["assessment", "functions"],
    },
    "state": "waiting",
    "starts": 0,
}


def reading(target):
    return Assignment(
        candidate=Candidate(name="shop", target=str(target)), terms=agree_terms(run=False, network="none")
    )


def test_jobs_outlive_an_app_that_is_killed_and_each_is_saved_once(tmp_path):
    data = write(tmp_path / "data", {})
    with App(data, "--offline") as app:
        orders = [{"target": str(write(tmp_path / name, PRODUCT)), "depth": "read"} for name in ("ana", "ben")]
        pages = [app.user.post("/jobs", data=order).headers["location"] for order in orders]
        wait_until(psutil.Process(app.process.pid).children)
        started = psutil.Process(app.process.pid).children(recursive=True)
        app.process.kill()
    wait_until(lambda: not any(map(is_running, started)))

    with App(data, "--offline") as again:
        assert again.token != app.token
        for page in pages:
            wait_until(lambda page=page: again.user.get(page).is_redirect)
    assert again.process.returncode == 0
    assert sorted(folder.name[-3:] for folder in (data / "assessments").iterdir()) == ["ana", "ben"]


def test_the_queue_has_a_limit_and_a_clean_stop_keeps_its_jobs_and_uploads(tmp_path, monkeypatch):
    monkeypatch.setattr(queue, "MOST_OPEN", 3)
    settings, order = read_settings(), reading(write(tmp_path, PRODUCT))
    with queue.open_queue(settings) as jobs:
        first = jobs.add(order)
        kept, dropped = (jobs.add(order, upload=(name, io.BytesIO(b"zip"))) for name in ("../../a<b>.zip", "b.zip"))
        with pytest.raises(queue.QueueFullError):
            jobs.add(order, upload=("c.zip", io.BytesIO(b"zip")))
        jobs.cancel(dropped.id)
        with pytest.raises(InputError, match="already running"), queue.open_queue(settings):
            pass
    saved = [(job.id, job.state, job.starts) for job in JobStore(settings).load()]
    assert saved == [(first.id, "waiting", 0), (kept.id, "waiting", 0), (dropped.id, "cancelled", 0)]
    uploads = settings.data_dir / "web/uploads"
    assert list(uploads.glob("*/*")) == [uploads / kept.id / "a-b-.zip"]


def test_old_jobs_run_and_those_that_cannot_be_read_are_left_alone():
    settings = read_settings()
    files = {"first.json": json.dumps(VERSION_1), "later.json": '{"version": 2}', "damaged.json": "{"}
    folder = write(settings.data_dir / "web/jobs", files)
    for name, changes in {"deadly": {"starts": 3}, "saved": {"saved_as": "shop"}}.items():
        job = Job(id=name, created=datetime.now(UTC), assignment=reading("shop"), state="running", **changes)
        JobStore(settings).save(job)
    write(settings.data_dir, {"assessments/shop/assessment.json": "{}"})
    with queue.open_queue(settings) as jobs:
        wait_until(lambda: not jobs.get("first").is_open)
        assert "with the network off" in jobs.get("first").problem
        assert [(job.id, job.state) for job in jobs.jobs()[1:]] == [("deadly", "failed"), ("saved", "done")]
    assert "hunter2" not in (folder / "first.json").read_text()
    assert (folder / "later.json").read_text() == files["later.json"]


def test_progress_is_told_as_steps_in_plain_words():
    steps = Steps()
    steps.hear(Update("Cloning shop", lasting=True))
    for message, plain in (("read_architecture: 20 lines.", "20 lines."), ("run_linter:node: None.", "No findings.")):
        steps.hear(Update(message, lasting=True, stage=Phase.READ, plain=plain))
    steps.hear(Update("That takes --network public", lasting=True, plain=""))
    steps.hear(Update("Running it", stage=Phase.RUN))
    steps.hear(Update.in_part(Project(path="frontend", ecosystem="node"), "install"))
    assert (steps.current, steps.doing) == (2, "Install, in frontend")
    assert steps.notes[:3] == [["Cloning shop"], ["20 lines.", "No findings."], []]
