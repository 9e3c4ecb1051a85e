"""Runs inside the project's Python processes, and has coverage.py note which test runs each line.

Only the raw lines are used, so neither the project's coverage settings nor its pragmas count. It must work on
Python 3.6. VETREPO_COVERAGE names a folder that holds coverage.py in `library`, and gets the data.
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
_measuring = []  # type: Any


def context_of(test_id: str) -> str:
    """An id may be too long for a variable, or hold any character."""
    return hashlib.sha256(ascii(test_id).encode()).hexdigest()[:16] if test_id else ""


def start() -> None:
    if _measuring:
        return
    folder = Path(os.environ[VARIABLE])
    measuring = _library(folder).Coverage(
        data_file=str(folder / "lines"),
        data_suffix=True,
        config_file=False,
        include=[os.environ["VETREPO_PROJECT"] + "/*"],
        concurrency=["thread", "greenlet"] if find_spec("greenlet") else None,
    )
    measuring.set_option("run:disable_warnings", ["no-data-collected", "trace-changed", "already-imported"])
    measuring.start()
    measuring.switch_context(os.environ.get(CURRENT_TEST, ""))
    _measuring.append(measuring)
    atexit.register(_finish, folder)


def credit(test_id: str) -> None:
    _environ[CURRENT_TEST] = context_of(test_id)
    _measuring[0].switch_context(context_of(test_id))


def gather(name: str) -> None:
    """Put every process's data in `report.json`: by file and context the lines that ran, and all that was imported."""
    folder, lines = Path(name), {}  # type: Path, Any
    library = _library(folder)
    for path in folder.glob("lines.*"):
        try:
            data = library.CoverageData(str(path))
            data.read()
            for file in data.measured_files():
                for line, contexts in data.contexts_by_lineno(file).items():
                    lines.setdefault(file, {}).setdefault(line, []).extend(contexts)
        except library.CoverageException:  # its process was killed while it wrote
            continue
    imported = {file for path in folder.glob("imported.*") for file in json.loads(path.read_text())}
    (folder / "report.json").write_text(json.dumps({"lines": lines, "imported": sorted(imported)}))


def _finish(folder: Path) -> None:
    _measuring[0].stop()
    _measuring[0].save()
    # Not `getattr`, which would make a lazy module load.
    modules = [module for module in list(sys.modules.values()) if type(module) is type(sys)]
    files = [str(vars(module).get("__file__")) for module in modules]
    (folder / f"imported.{os.getpid()}").write_text(json.dumps(files))


def _library(folder: Path) -> Any:
    sys.path.insert(0, str(folder / "library"))
    try:
        return import_module("coverage")
    finally:
        sys.path.pop(0)
