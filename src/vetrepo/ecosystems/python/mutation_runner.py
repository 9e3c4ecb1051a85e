"""Which test runs which Python code, and what chosen tests make of an edit."""

import json
import posixpath
import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from vetrepo.code.mutation import Source, Statement
from vetrepo.ecosystems.ecosystem import LOADING, Case, Reach, Reaction
from vetrepo.ecosystems.editing import edited
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.python.start_up import put_probe
from vetrepo.ecosystems.python.suite import Suite
from vetrepo.ecosystems.python.vetrepo_coverage import VARIABLE, context_of
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import MIB, PROJECT, SCRATCH
from vetrepo.source import Snapshot

_FOLDER = f"{SCRATCH}/coverage"
_MOST_CRASHES = 25  # a later test may still fail by a check, which says more
_LEAST_PATIENCE = 5
# Python takes bytecode for fresh if the source has the same size, and was written in the same second.
_FORGET_BYTECODE = 'for file in "$@"; do rm -f "${file%/*}/__pycache__/$(basename "$file" .py)".*.pyc; done'


class _Report(BaseModel):
    lines: dict[str, dict[int, list[str]]]
    imported: set[str]


class PythonMutationRunner:
    def __init__(self, suite: Suite) -> None:
        self._suite, self._bench = suite, suite.bench
        self._product: list[str] = []
        self._patience = suite.bench.patience

    def reach(self, sources: Sequence[Source], tests: Sequence[Case], seconds: float) -> Reach:
        deadline = time.monotonic() + seconds
        self._install_coverage()
        self._product = [f"{PROJECT}/{source.path}" for source in sources]
        self._bench.session.put(f"{_FOLDER}/files", json.dumps([*map(_as_pattern, self._product)]).encode())
        variables = {VARIABLE: _FOLDER, "COVERAGE_CORE": "ctrace"}  # the newer core cannot tell tests apart
        stuck = [case.id for case in tests if case.hung or case.died]
        left = deadline - time.monotonic()
        result, cases, died = self._suite.run_once("measure coverage", timeout=left, variables=variables, skip=stuck)
        if result.stopped_by:
            raise UnavailableError(f"The run that measures coverage reached our limit on {result.stopped_by}.")
        if died:
            raise UnavailableError("The test process died while we measured coverage.")
        slowest = max((case.seconds for case in cases.values()), default=0)
        self._patience = min(self._patience, _LEAST_PATIENCE + 3 * slowest)

        report = self._gather()
        if copy := _copy_in_use(sources, report, self._bench.snapshot):
            raise UnavailableError(f"Its tests load an installed or compiled copy of {copy}, not the source.")
        ids_of = _ids_by_context(cases)
        return Reach(
            list(cases.values()),
            {each.path: _tests_of(each, report.lines.get(f"{PROJECT}/{each.path}", {}), ids_of) for each in sources},
        )

    def run(
        self, purpose: str, edits: Mapping[str, bytes], tests: Sequence[Case], seconds: float, *, to_the_end: bool
    ) -> Reaction:
        ids = [case.id for case in tests]
        orders = {"only": ids, "product": self._product, "patience": self._patience}
        orders |= {} if to_the_end else {"crashes": _MOST_CRASHES}
        forget = ["sh", "-c", _FORGET_BYTECODE, "sh", *(f"{PROJECT}/{path}" for path in edits)]
        with edited(self._bench.session, edits):
            self._bench.ask(forget)
            result, cases, _ = self._suite.run_once(purpose, timeout=seconds, variables=None, **orders)
        self._bench.ask(forget)

        alarms = {id_: cases[id_].alarm for id_ in ids if id_ in cases and cases[id_].bad}
        if not (alarms or result.ok or result.stopped_by == "time"):  # what did not load reports nothing
            alarms = {id_: "crash" for id_ in ids if id_ not in cases}
        passed = frozenset(id_ for id_ in ids if id_ in cases and cases[id_].outcome == "passed")
        return Reaction(passed, alarms, timed_out=result.stopped_by == "time")

    def _install_coverage(self) -> None:
        """Beside the project's environment, so that its packages stay as they are."""
        command = ["uv", "pip", "install", "--no-deps", "--target", f"{_FOLDER}/library", "coverage>=6.2"]
        result = self._bench.run("install coverage.py", command, cwd=SCRATCH, downloads=True, recipe=False)
        if not result.ok:
            raise UnavailableError(f"We could not install coverage.py: {error_line(result.output)}")
        put_probe(self._suite.bench, "vetrepo_coverage", "start", when=VARIABLE)

    def _gather(self) -> _Report:
        """What all the processes left, as one."""
        self._bench.ask(f"cat {_FOLDER}/*.json > {_FOLDER}/all")
        whole = _Report(lines={}, imported=set())
        for line in (self._bench.session.get(f"{_FOLDER}/all", 512 * MIB) or b"").splitlines():
            with suppress(ValidationError):  # its process was killed while it wrote
                part = _Report.model_validate_json(line)
                whole.imported |= part.imported
                for file, lines in part.lines.items():
                    for number, contexts in lines.items():
                        whole.lines.setdefault(file, {}).setdefault(number, []).extend(contexts)
        if not any(file.endswith("/vetrepo_probe.py") for file in whole.imported):
            raise UnavailableError("The test process ended without leaving its coverage.")
        return whole


def _as_pattern(path: str) -> str:
    return path.translate(str.maketrans("[]*", "???"))


def _ids_by_context(ids: Collection[str]) -> dict[str, list[str]]:
    """A context is one test, or a whole file where its tests share a fixture."""
    found: dict[str, list[str]] = defaultdict(list, {context_of(LOADING): [LOADING]})
    for id_ in ids:
        for name in {id_, id_.partition("::")[0]}:
            found[context_of(name)].append(id_)
    return dict(found)


def _tests_of(
    source: Source, contexts: Mapping[int, list[str]], ids_of: Mapping[str, list[str]]
) -> dict[Statement, set[str]]:
    found = {}
    for statement in source.statements:
        met = {context for line in range(statement.line, statement.last_line + 1) for context in contexts.get(line, ())}
        if ids := {id_ for context in met for id_ in ids_of.get(context, ())}:
            found[statement] = ids
    return found


def _copy_in_use(sources: Sequence[Source], report: _Report, snapshot: Snapshot) -> str | None:
    """A file whose copy was imported in its place, if such files hold most of the code that was loaded."""
    copies = {ending for file in report.imported if (ending := _ending_of_its_source(file, snapshot))}
    ran = {source.path: source for source in sources if report.lines.get(f"{PROJECT}/{source.path}")}
    replaced = [each for each in sources if each.path not in ran and f"/{each.path}".endswith(tuple(copies))]
    is_most = sum(len(each.statements) for each in replaced) > sum(len(each.statements) for each in ran.values())
    return max(replaced, key=lambda source: len(source.statements)).path if is_most else None


def _ending_of_its_source(imported: str, snapshot: Snapshot) -> str | None:
    """For a module that was installed, built or compiled: `/shop/cart.py`."""
    folder, name = posixpath.split(imported)
    name = f"{name.partition('.')[0]}.py"
    if "/site-packages" in folder:
        return f"{folder.partition('/site-packages')[2]}/{name}"
    is_made = imported.startswith(f"{PROJECT}/") and not snapshot.has(imported.removeprefix(f"{PROJECT}/"))
    return f"/{posixpath.basename(folder)}/{name}" if is_made else None
