"""Run a test command with our probes attached, and go on past a test that hangs or kills its runner."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.node import probes
from vetrepo.ecosystems.node.report import Launch, case_of, launches_in, launches_in_junit
from vetrepo.ecosystems.node.scripts import keeping_node_options
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.progress import Update
from vetrepo.sandbox import PROJECT, Result

ENV = {"CI": "true"}  # which stops runners from watching for changes
_MOST_RESTARTS = 3
_SECONDS_TO_COMPILE = 120
_EVENTS = f"{probes.FOLDER}/events.jsonl"
_REPORT = f"{probes.FOLDER}/junit.xml"
# These load no probe of ours.
_WRITE_A_REPORT = {"bun": f"--reporter=junit --reporter-outfile={_REPORT}", "deno": f"--junit-path={_REPORT}"}


@dataclass(frozen=True)
class SuiteCommand:
    line: str
    folder: str  # inside the sandbox
    source: str | None
    names_a_runner: bool = False  # so its exit code alone is no test result


@dataclass(frozen=True)
class Observed:
    cases: list[Case]
    result: Result
    runners: list[str]  # those that started


def observe(bench: Workbench, command: SuiteCommand, purpose: str, only: Sequence[str] | None = None) -> Observed:
    """`only` narrows the run to some files, named from the target's root, where the runner allows it."""
    cases: dict[str, Case] = {}
    skip_files: list[str] = []
    skip_tests: list[str] = []
    runners: list[str] = []
    for _ in range(_MOST_RESTARTS + 1):
        selection = {"only": only and [f"{PROJECT}/{file}" for file in only]}
        selection |= {"skipFiles": skip_files, "skipTests": skip_tests}
        bench.session.put(f"{probes.FOLDER}/selection.json", json.dumps(selection).encode())
        result, launches, went_silent = _run_once(bench, command, purpose)
        runners += [launch.runner for launch in launches]
        cases = {case.id: case for case in _cases_of(launches)} | cases
        if result.stopped_by:
            break
        stuck = [pair for launch in launches if not launch.done for pair in launch.stuck]
        for case in _interrupted(launches, result, went_silent, others_ran=bool(cases)):
            cases.setdefault(case.id, case)
        if not stuck or all(name in skip_tests or file in skip_files for file, name in stuck):
            break
        skip_tests += [name for _, name in stuck if name]
        skip_files += [file for file, name in stuck if not name]
        skip_files += [file for launch in launches for file in launch.finished_files]
    return Observed(list(cases.values()), result, runners)


def _run_once(bench: Workbench, command: SuiteCommand, purpose: str) -> tuple[Result, list[Launch], bool]:
    bench.progress(Update.in_part(bench.project, purpose))
    bench.session.put(_EVENTS, b"")
    node_options = f"{bench.env.get('NODE_OPTIONS', '')} --require {probes.FOLDER}/preload.js".strip()
    bench.session.put(_REPORT, b"")
    line = keeping_node_options(command.line)
    for runner, options in _WRITE_A_REPORT.items():
        line = line.replace(f"{runner} test", f"{runner} test {options}")
    process = bench.start(
        line, env=ENV if "deno test" in line else {**ENV, "NODE_OPTIONS": node_options}, cwd=command.folder
    )
    began = last_word = last_look = time.monotonic()
    heard, went_silent = b"", False
    while process.running() and bench.seconds_left > 0 and not went_silent:
        time.sleep(0.05)
        if (now := time.monotonic()) - last_look > 1:
            events, last_look = bench.session.get(_EVENTS) or b"", now
            if events != heard:
                heard, last_word = events, now
            went_silent = _has_hung(heard, now - last_word, bench.patience)
    out_of_time = bench.seconds_left <= 0 and process.running()
    result = replace(process.stop(), seconds=time.monotonic() - began)
    if out_of_time:
        result = replace(result, exit_code=None, stopped_by="time")
    bench.record(purpose, command.line, result, command.source)
    reported = launches_in_junit(bench.session.get(_REPORT) or b"", command.folder)
    return result, launches_in(bench.session.get(_EVENTS) or b"") + reported, went_silent


def _has_hung(events: bytes, silence: float, patience: float) -> bool:
    """Between tests a compiler may be quiet for long. Node's runner and TAP do not say when a test begins."""
    launches = launches_in(events) if silence > patience else []
    in_a_test = any(
        launch.tap or any(name for _, name in launch.running) or (launch.runner == "node:test" and launch.results)
        for launch in launches
    )
    return in_a_test or (bool(launches) and silence > _SECONDS_TO_COMPILE)


def _cases_of(launches: list[Launch]) -> list[Case]:
    """A script that runs the same tests twice, say for two builds, has them counted once, at their worst."""
    cases: dict[str, Case] = {}
    for case in (case for launch in launches for case in launch.cases()):
        if case.id not in cases or case.bad or cases[case.id].outcome == "skipped":
            cases[case.id] = case
    return list(cases.values())


def _interrupted(launches: list[Launch], result: Result, went_silent: bool, *, others_ran: bool) -> list[Case]:
    """What was under way in each runner that never reached its end."""
    message = (
        "it did not end, and we stopped it" if went_silent else f"the runner ended early: {error_line(result.output)}"
    )
    cases = []
    for launch in launches:
        if launch.done or (result.ok and not launch.stuck):
            continue
        for file, name in launch.stuck or ([("", f"the rest of the {launch.runner} run")] if others_ran else []):
            case = case_of(file, name, "error", result.output[-4000:])
            cases.append(replace(case, message=message, hung=went_silent, unloaded=not (name or went_silent)))
    return cases
