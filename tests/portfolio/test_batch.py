"""The command, on this machine's cores."""

import csv
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.assessing import PASSING_TEST, PRODUCT
from tests.portfolio.processes import endless_project, is_running, wait_until
from tests.projects import write
from tests.sandbox.inside import processes_marked
from vetrepo.errors import InputError
from vetrepo.portfolio import assessor
from vetrepo.portfolio.terms import agree_terms
from vetrepo.records.portfolio import Assignment, Candidate, Entry
from vetrepo.store import rankings

COMMAND = [sys.executable, "-m", "vetrepo", "batch"]


def batch(*arguments, **options):
    done = subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr
    return done


def reading(target, **changes):
    terms = agree_terms(run=False, network="none").model_copy(update=changes)
    return Assignment(candidate=Candidate(name="shop", target=str(target)), terms=terms)


def test_bad_repositories_stop_nothing_and_a_rerun_does_only_what_is_left(tmp_path):
    odd = os.fsdecode(b"=caf\xe9")
    for name in ("ana", "ben", odd):
        write(tmp_path / "in" / name, PRODUCT | PASSING_TEST)
    write(tmp_path / "in", {"cy.zip": "no zip", "dee/notes.txt": "Sorry!"})
    first = batch(tmp_path / "in", "--no-run", "--offline", "--jobs", 2)
    [out] = (tmp_path / os.environ["VETREPO_DATA_DIR"]).glob("batches/*")
    with (out / "ranking.csv").open(encoding="utf-8-sig") as sheet:
        rows = {row["name"]: row for row in csv.DictReader(sheet)}
    assert first.returncode == 0 and "1–3 tied" in first.stdout
    assert {name: row["rank"] for name, row in rows.items()} == {
        "'=caf\ufffd": "1", "ana": "1", "ben": "1", "cy": "", "dee": ""
    }  # fmt: skip
    assert "damaged" in rows["cy"]["problem"] and "holds no code" in rows["dee"]["problem"]
    assert (out / rows["ana"]["report"]).is_file()

    write(tmp_path / "in", {"ben/more.py": "def more():\n    return 1\n", "dee/shop.py": PRODUCT["shop.py"]})
    second = batch(tmp_path / "in", "--no-run", "--offline", "--jobs", 1, "--format", "json")
    assert "Keeping 2 results" in second.stderr
    assert [line.split()[1] for line in second.stderr.splitlines() if line[:1] == "["] == ["ben:", "cy:", "dee:"]
    lines = {row["name"]: row["product_lines"] for row in json.loads(second.stdout)["entries"]}
    assert (lines["ana"], lines["ben"], lines["dee"], len(lines)) == (2, 4, 2, 5)


def test_a_result_is_kept_only_if_it_is_whole_and_on_the_same_terms(tmp_path):
    entry = Entry(name="ana", target="ana", fingerprint="terms")
    rankings.keep(tmp_path, entry, {"assessment.json": "{}", "report.html": ""})
    assert (rankings.recall(tmp_path, "terms"), rankings.recall(tmp_path, "other terms")) == (entry, None)
    (tmp_path / "report.html").unlink()
    assert rankings.recall(tmp_path, "terms") is None
    with pytest.raises(InputError, match="outside its report"):
        rankings.keep(tmp_path / "inner", entry, {"../stray": ""})


def test_a_process_that_dies_or_hangs_costs_one_repository(tmp_path, monkeypatch):
    shop, worker = write(tmp_path / "shop", PRODUCT), assessor.Assessor()
    before = set(psutil.Process().children())
    with ThreadPoolExecutor() as pool:
        dying = pool.submit(worker.assess, reading(shop))
        wait_until(lambda: set(psutil.Process().children()) - before)
        (set(psutil.Process().children()) - before).pop().kill()
        assert "died (exit status -9)" in dying.result().problem
    with monkeypatch.context() as patch:
        patch.setattr(assessor, "SPARE_SECONDS", 0)
        assert "still not done" in worker.assess(reading(shop, timeout=0.01)).problem
    assert worker.assess(reading(shop)).figures.product_lines == 2
    assert "Install the same on both" in worker.assess(reading(shop, scorer="vetrepo 0")).problem
    worker.close()
    assert set(psutil.Process().children()) == before


def test_an_interrupted_batch_leaves_no_process(tmp_path):
    marker = endless_project(tmp_path / "in/ana")
    with subprocess.Popen([*COMMAND, tmp_path / "in", "--quick"], stderr=subprocess.PIPE, text=True) as client:
        wait_until(lambda: processes_marked(marker))
        started = psutil.Process(client.pid).children(recursive=True)
        client.send_signal(signal.SIGTERM)
        assert "run this again" in client.stderr.read()
    assert client.returncode == 130
    assert not processes_marked(marker) and not any(map(is_running, started))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"reader": "boss"}, "--for is 'boss'"),
        ({"timeout": 0}, "above 0"),
        ({"model": "gpt"}, "names no provider"),
        ({"starter": "missing"}, "does not exist"),
        ({"tests": "."}, "holds no Python or JavaScript test"),
        ({"tests": ".", "run": False}, "--no-run forbids"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        agree_terms(**{name: tmp_path / it if name in ("starter", "tests") else it for name, it in options.items()})
