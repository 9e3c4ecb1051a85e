"""Runs inside the project's Python processes, and has coverage.py note which test runs each line.

Only the raw lines are used, so neither the project's coverage settings nor its pragmas count. It must work on
Python 3.6. VETREPO_COVERAGE names a folder that holds coverage.py in `library`, and the `files` to watch. Each process
leaves a line of JSON there: by file and line the contexts that ran it, and every file that it imported.
"""

import atexit
import hashlib
import json
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

VARIABLE = "VETREPO_COVERAGE"
CURRENT_TEST = "VETREPO_TEST"  # a process that a test starts works for that test

_environ = os.environ  # tests replace it
_measuring: Any = []


def context_of(test_id: str) -> str:
    """An id may be too long for a variable, or hold any character."""
    return hashlib.sha256(ascii(test_id).encode()).hexdigest()[:12] if test_id else ""


def start() -> None:
    if _measuring:
        return
    folder = Path(os.environ[VARIABLE])
    sys.path.insert(0, str(folder / "library"))
    library = import_module("coverage")
    sys.path.pop(0)
    measuring = library.Coverage(
        data_file=None,  # in memory: it is written to after every test
        config_file=False,
        include=json.loads((folder / "files").read_text()),
        concurrency=["thread", "greenlet"] if find_spec("greenlet") else None,
    )
    measuring.set_option("run:disable_warnings", ["no-data-collected", "trace-changed", "already-imported"])
    measuring.start()
    measuring.switch_context(os.environ.get(CURRENT_TEST, ""))
    _measuring.append(measuring)
    atexit.register(_finish, folder, os.getpid())


def credit(test_id: str) -> None:
    context = context_of(test_id)
    if context != _environ.get(CURRENT_TEST):
        _environ[CURRENT_TEST] = context
        _measuring[0].switch_context(context)


def _finish(folder: Path, process: int) -> None:
    if os.getpid() != process:  # a fork shares its parent's data
        return
    _measuring[0].stop()
    data = _measuring[0].get_data()
    lines = {file: data.contexts_by_lineno(file) for file in data.measured_files()}
    # Not `getattr`, which would make a lazy module load.
    modules = [module for module in list(sys.modules.values()) if type(module) is type(sys)]
    imported = [str(vars(module).get("__file__")) for module in modules]
    (folder / f"{process}.json").write_text(json.dumps({"lines": lines, "imported": imported}) + "\n")
