"""Run a Python test suite under our probe, and read what it reports."""

import json
import posixpath
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from vetrepo.ecosystems.ecosystem import Case, SuiteRun
from vetrepo.ecosystems.editing import edited
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.python.start_up import put_probe
from vetrepo.ecosystems.python.suite_plan import SuitePlan
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.sandbox import PROJECT, SCRATCH, Result
from vetrepo.text import one_line

_MOST_RESUMES = 3
_OUTCOMES = ("skipped", "passed", "error", "failed")  # of a test's several results, the last of these stands
_PLANTED_TEST = """

import unittest as _unittest


class Test_{name}(_unittest.TestCase):
    def test_{name}(self):
        self.assertEqual(1, 2)
"""


class Suite:
    def __init__(self, bench: Workbench, plan: SuitePlan) -> None:
        self.bench, self.plan = bench, plan
        self.command: str | Sequence[str] = bench.test_command or ["python", *plan.command]
        self.source = "--test-command" if bench.test_command else plan.source
        put_probe(bench, "vetrepo_probe", "watch_unittest", when="VETREPO_ORDERS")

    def run(self) -> SuiteRun:
        """A test that takes the process down with it costs only itself: the run resumes after it."""
        self.bench.add_to_recipe(self.command, self.source, env=self.plan.env)
        cases: dict[str, Case] = {}
        seconds = 0.0
        for resumes in range(_MOST_RESUMES + 1):
            result, found, died = self.run_once(
                "run the tests again from where they died" if resumes else "run the tests", skip=[*cases]
            )
            cases |= found
            seconds += result.seconds
            if not died or result.stopped_by in ("time", "disk"):
                break
        return SuiteRun(shell_words(self.command), tuple(cases.values()), replace(result, seconds=seconds))

    def rerun(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        path = beside.file if beside and beside.file.endswith(".py") else None
        planted = _PLANTED_TEST.format(name=planted_name).encode()
        purpose = " and ".join([*["the failed tests again"] * bool(failed), *["a planted failing test"] * bool(path)])
        with edited(self.bench.session, {path: (self.bench.session.get(path) or b"") + planted} if path else {}):
            result, cases, _ = self.run_once(f"run {purpose}", only=[case.id for case in failed], planted=planted_name)
        return SuiteRun(shell_words(self.command), tuple(cases.values()), result)

    def run_the_rest(self, ran: Sequence[Case]) -> SuiteRun:
        variables, ids = {"VETREPO_SWITCH_ON": "1"}, [case.id for case in ran]
        result, cases, _ = self.run_once("run the tests that are switched off", variables=variables, skip=ids)
        return SuiteRun(shell_words(self.command), tuple(cases.values()), result)

    def run_once(
        self,
        purpose: str,
        *,
        timeout: float | None = None,
        variables: Mapping[str, str] | None = None,
        **orders: object,
    ) -> tuple[Result, dict[str, Case], bool]:
        """The result, then what `read_report` gives. `vetrepo_probe` lists the orders."""
        bench, report = self.bench, f"{SCRATCH}/report-{len(self.bench.steps)}.jsonl"
        orders = {"report": report, "patience": bench.patience, **orders}
        bench.session.put(f"{report}.orders", json.dumps(orders).encode())
        env = {**self.plan.env, "CI": "true", "VETREPO_ORDERS": f"{report}.orders", "PYTEST_PLUGINS": "vetrepo_probe"}
        env |= variables or {}
        if "PYTHONPATH" in self.plan.env and "PYTHONPATH" in bench.env:
            env["PYTHONPATH"] += f":{bench.env['PYTHONPATH']}"
        result = bench.run(purpose, self.command, source=self.source, env=env, timeout=timeout, recipe=False)
        cases, died = read_report(bench.session.get(report, 256 << 20) or b"", bench.folder, result)
        return result, cases, died


def read_report(report: bytes, folder: str, result: Result) -> tuple[dict[str, Case], bool]:
    """Each test's result, and whether the process died in the middle of one."""
    cases: dict[str, Case] = {}
    running, hung = None, False
    for event in _events(report):
        file = posixpath.normpath(posixpath.join(folder, event["file"])) if event["file"] else ""
        file = file.removeprefix(f"{PROJECT}/") if file.startswith(f"{PROJECT}/") else ""
        if event["outcome"] == "started":
            running = Case(event["id"], file, "error")
        elif event["outcome"] == "hung":
            hung = True
        elif event["outcome"] in _OUTCOMES:
            case, running = _case(event, file), None
            known = cases.get(case.id)
            if known is None or _OUTCOMES.index(case.outcome) > _OUTCOMES.index(known.outcome):
                cases[case.id] = case
    if running and result.stopped_by != "time":
        reason = "it hung" if hung else f"the test process died: {result.stopped_by or error_line(result.output)}"
        cases[running.id] = replace(running, message=reason, detail=result.output[-2000:], hung=hung, died=not hung)
    return cases, running is not None


def _events(report: bytes) -> Iterator[dict[str, str]]:
    """The tests could write to the report too, so nothing in it is taken for well-formed."""
    for line in report.splitlines():
        with suppress(ValueError, KeyError, TypeError, OverflowError, RecursionError):
            event = json.loads(line)
            fields = {key: str(event[key]) for key in ("id", "file", "outcome", "message", "detail")}
            marks = {key: "yes" if event.get(key) else "" for key in ("unloaded", "checked", "known_failure")}
            marks["raised_in"] = str(event.get("raised_in", ""))
            yield fields | marks | {"seconds": str(int(event.get("seconds") or 0))}


def _case(event: dict[str, str], file: str) -> Case:
    detail = event["detail"]
    message = one_line(event["message"].strip().partition("\n")[0]) or (error_line(detail) if detail else "")
    if event["unloaded"] and not file and (module := symptom("unittest_did_not_import").search(detail)):
        file = f"{module[1].replace('.', '/')}.py"
    outcome = event["outcome"]
    return Case(
        event["id"],
        file,
        outcome,  # type: ignore[arg-type]
        message,
        detail,
        unloaded=bool(event["unloaded"]),
        hung="HungTest" in detail,
        checked=bool(event["checked"]),
        seconds=int(event["seconds"]),
        raised_in=event["raised_in"],
        known_failure=bool(event["known_failure"]),
    )
