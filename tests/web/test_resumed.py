"""A job that one launch queued and another takes up may reach only what both allow."""

from datetime import UTC, datetime

import pytest

from tests.portfolio.processes import wait_until
from tests.projects import write
from tests.web.serving import App
from vetrepo import load
from vetrepo.portfolio.terms import scorer
from vetrepo.records.jobs import Job
from vetrepo.records.portfolio import Assignment, Candidate, Terms
from vetrepo.settings import read_settings
from vetrepo.store.jobs import JobStore
from vetrepo.web.queue import open_queue


def queued(target, **terms):
    order = Assignment(candidate=Candidate(name="shop", target=str(target)), terms=Terms(scorer=scorer(), **terms))
    JobStore(read_settings()).save(Job(id="first", created=datetime.now(UTC), assignment=order))


def test_under_offline_it_contacts_no_registry(tmp_path):
    queued(
        write(tmp_path, {"app.py": "import six\n", "requirements.txt": "six==1.16.0\n"}),
        network="registries",
        run=False,
    )
    data = read_settings().data_dir
    with App(data, "--offline") as app:
        wait_until(lambda: app.user.get("/jobs/first").is_redirect)
    run = load(next(data.glob("assessments/*"))).run
    assert (run.network, run.destinations) == ("none", ())


@pytest.mark.parametrize(
    ("before", "now", "network"),
    [("public", "registries", "registries"), ("registries", "public", "registries"), ("none", "public", "none")],
)
def test_the_stricter_network_and_the_shared_hosts_hold(tmp_path, before, now, network):
    queued(tmp_path / "gone", network=before, allow_hosts=("both.test", "before.test"), run=False)
    with open_queue(read_settings(now, ["both.test", "now.test"])) as queue:
        terms = queue.get("first").assignment.terms
    assert (terms.network, terms.allow_hosts, terms.run) == (network, ("both.test",), False)
