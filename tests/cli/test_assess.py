import json
import os
import resource
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import jsonschema
import psutil
import pytest
from typer.testing import CliRunner

import vetrepo
from tests.assessing import PASSING_TEST, PRODUCT
from tests.projects import write
from vetrepo.cli import app

COMMAND = [sys.executable, "-m", "vetrepo", "assess"]
SCHEMA = Path(__file__).parents[2] / "docs" / "assessment.schema.json"


def run(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, **options)


def run_here(*arguments):
    """In this process, which saves the start of another. What would exit with 2 and a message is raised."""
    return CliRunner().invoke(app, ["assess", *map(str, arguments)], catch_exceptions=False)


def test_results_go_to_standard_output_and_are_saved(tmp_path):
    done = run(
        write(tmp_path / "shop", PRODUCT | PASSING_TEST), "--format", "json", "--quick", "--out", tmp_path / "out"
    )
    printed = json.loads(done.stdout)
    jsonschema.validate(printed, json.loads(SCHEMA.read_text()))
    assert (done.returncode, printed["tests"]["passed"]) == (0, 1)
    assert "run the tests" in done.stderr
    assert {path.name for path in (tmp_path / "out").iterdir()} == {
        "assessment.json",
        "report.html",
        "report.md",
        "trajectory.json",
        ".vetrepo-files.json",
        "logs",
    }
    saved = vetrepo.load(tmp_path / "out")
    assert saved.model_dump(mode="json") == printed
    assert len(saved.trajectory.steps) == len(list((tmp_path / "out" / "logs").iterdir())) > 0


def test_by_default_it_saves_in_the_data_folder_and_says_where(tmp_path):
    done = run(".", "--no-run", "--offline", cwd=write(tmp_path, PRODUCT | {".env": "VETREPO_NETWORK=nonsense"}))
    [report] = Path(os.environ["VETREPO_DATA_DIR"]).rglob("report.html")
    assert "out of 10" in done.stdout
    assert str(report) in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == [".env", "shop.py"]


@pytest.mark.parametrize(("bar", "code"), [(1, 0), (9.9, 1)])
def test_fail_under(tmp_path, bar, code):
    assert run_here(write(tmp_path, PRODUCT), "--no-run", "--offline", "--fail-under", bar).exit_code == code


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing"], "missing"),
        (["empty"], "empty"),
        (["prose"], "no code"),
        (["damaged.zip"], "damaged"),
        (["file:///no/such/repository.git"], "repository"),
        (["shop", "--out", "shop/results"], "inside the target"),
        (["shop", "--out", "damaged.zip/results"], "not a folder"),
        (["shop", "--timeout", "0"], "above 0"),
        (["shop", "--fail-under", "70"], "1 to 10"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, arguments, words):
    write(tmp_path, {"prose/README.md": "# Hi", "damaged.zip": b"PK\x03\x04oops", "shop/shop.py": "x = 1"})
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(vetrepo.InputError, match=words):
        run_here(*arguments)


def test_bad_input_gets_one_line_and_exit_2(tmp_path):
    done = run("missing", cwd=tmp_path)
    errors = [line for line in done.stderr.splitlines() if line.startswith("vetrepo: ")]
    assert (done.returncode, done.stdout, len(errors)) == (2, "", 1)
    assert "missing" in errors[0]
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_no_process_and_no_scratch_folder(tmp_path, interruption):
    mark = uuid.uuid4().hex
    target, temporary, cache = write(tmp_path / "shop", PRODUCT), tmp_path / "tmp", tmp_path / "cache"
    temporary.mkdir()

    def marked():
        return [p for p in psutil.process_iter(["cmdline"]) if f"sleep 600; : {mark}" in (p.info["cmdline"] or ())]

    environment = os.environ | {"TMPDIR": str(temporary), "VETREPO_CACHE_DIR": str(cache)}
    command = [*COMMAND, target, f"--test-command=sleep 600; : {mark}"]
    with subprocess.Popen(
        command,
        env=environment,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as process:
        while not marked():
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.2)
        assert list(cache.rglob("shop.py")) + list(temporary.rglob("shop.py"))
        os.killpg(process.pid, interruption)
        errors = process.communicate()[1]
    assert (process.returncode, marked()) == (130, [])
    assert "Traceback" not in errors
    assert list(cache.rglob("shop.py")) + list(temporary.iterdir()) == []


def test_with_no_room_to_save_it_still_prints_and_the_earlier_result_stays_whole(tmp_path):
    arguments = [write(tmp_path / "shop", PRODUCT), "--no-run", "--offline", "--out", out := tmp_path / "out"]
    run(*arguments)
    earlier = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
    room = len(earlier[out / "report.html"]) // 2  # the smaller files fit

    write(tmp_path / "shop", PASSING_TEST)
    done = run(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    assert (done.returncode, "out of 10" in done.stdout) == (2, True)
    assert "The results cannot be saved" in done.stderr
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == earlier
