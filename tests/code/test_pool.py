import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.projects import write
from vetrepo.code import index_code, pool
from vetrepo.code.reading import ParserFailure
from vetrepo.errors import UnavailableError
from vetrepo.records.code import Skipped
from vetrepo.records.files import Role, SourceFile

# A real worker, whose parser dies on one file and never returns from another.
FAULTY_WORKER = """
import os, time
from vetrepo.code import worker
read_file = worker.read_file
def faulty(path, *options):
    if path.endswith("crash.py"):
        os._exit(139)
    if path.endswith("hang.py"):
        open(path + ".reached", "w").close()
        time.sleep(600)
    return read_file(path, *options)
worker.read_file = faulty
worker.serve()
"""
SOUND = {f"sound{number}.py": "def f(): pass\n" for number in range(6)}


def test_a_crash_or_a_hang_costs_that_file_only(index, monkeypatch):
    monkeypatch.setattr(pool, "WORKER", FAULTY_WORKER)
    monkeypatch.setattr(pool, "SECONDS_PER_BATCH", 3)
    found = index({"crash.py": "x = 1\n" * 9, "hang.py": "x = 1\n" * 9, **SOUND}, jobs=1)
    assert [file.path for file in found.files] == list(SOUND)
    assert found.skipped == (
        Skipped("crash.py", "the parser crashed on it"),
        Skipped("hang.py", "not parsed within 3 seconds"),
    )
    assert [isinstance(it.reason, ParserFailure) for it in found.skipped] == [True, False]


def test_a_worker_that_cannot_start_is_our_fault_and_not_the_files(index, monkeypatch):
    monkeypatch.setattr(pool, "WORKER", "raise ImportError")
    with pytest.raises(UnavailableError, match="did not start"):
        index(SOUND)


def test_a_file_that_has_gone_is_listed(tmp_path):
    [skipped] = index_code(tmp_path, [SourceFile("gone.py", Role.PRODUCT, 9)]).skipped
    assert skipped.reason.startswith("unreadable")


def test_a_worker_imports_nothing_from_the_current_folder(index, tmp_path, monkeypatch):
    planted = write(tmp_path / "target", {"tree_sitter_python.py": "raise SystemExit\n"})
    monkeypatch.chdir(planted)
    monkeypatch.setattr(sys, "path", ["", str(planted), *sys.path])
    assert len(index(SOUND).functions) == len(SOUND)


def test_a_script_with_threads_and_no_main_guard_runs_once(tmp_path):
    script = """
        import multiprocessing, sys
        from concurrent.futures import ThreadPoolExecutor
        from vetrepo.scanner import scan
        multiprocessing.set_start_method("spawn")
        indices = ThreadPoolExecutor().map(lambda jobs: scan("shop", jobs=jobs), (1, 2))
        print([len(index.functions) for index in indices])
        print("pydantic" in sys.modules)
    """
    write(tmp_path, {"script.py": script, **{f"shop/{path}": text for path, text in SOUND.items()}})
    done = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("[6, 6]\nFalse\n", "")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_leaves_no_worker_and_no_traceback(tmp_path):
    write(tmp_path, {"hang.py": "", **SOUND})
    script = f"""
import signal, vetrepo.cli, vetrepo.code.pool
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test run in the background inherits "ignore"
vetrepo.code.pool.WORKER = {FAULTY_WORKER!r}
vetrepo.cli.main()
"""
    command = [sys.executable, "-c", script, "scan", str(tmp_path), "--jobs", "2"]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as scan:
        while not (tmp_path / "hang.py.reached").exists() and scan.poll() is None:
            time.sleep(0.02)
        workers = scan.children()
        scan.send_signal(signal.SIGINT)
        errors = scan.communicate()[1]
    assert workers
    assert not any(worker.is_running() for worker in workers)
    assert "Traceback" not in errors
