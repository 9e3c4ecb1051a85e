import socket

import pytest

from tests.assessing import PASSING_TEST, PRODUCT
from tests.portfolio.clusters import Cluster, survive_kills
from tests.projects import write
from vetrepo.errors import InputError
from vetrepo.portfolio import cluster
from vetrepo.portfolio.terms import agree_terms
from vetrepo.records.portfolio import Candidate
from vetrepo.records.progress import silent

COUNT = 16


def test_nothing_is_lost_or_counted_twice_when_a_worker_and_then_the_client_are_killed(tmp_path):
    for number in range(COUNT):
        write(tmp_path / "in" / f"shop{number}", PRODUCT | PASSING_TEST)
    arguments = [tmp_path / "in", "--no-run", "--offline"]
    with Cluster(tmp_path) as dask:
        dask.add_workers(2)
        assert sum(survive_kills(dask, arguments, tmp_path / "out", COUNT)) == COUNT

        client = dask.batch(*arguments, "--out", tmp_path / "out", "--fresh")
        assert next(line for line in client.stderr if line.startswith("[")).startswith(f"[1/{COUNT}]")
        dask.scheduler.kill()
        assert "What was done is saved" in client.stderr.read()
        assert client.wait() == 2


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf, pytest.raises(InputError, match="No Dask scheduler answers at tcp://127"):
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        next(cluster.on_a_cluster([Candidate(name="a", target="a")], agree_terms(), silent, address))
