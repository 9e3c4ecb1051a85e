"""Turn the events that the probes wrote into test results."""

import json
import posixpath
import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.tap import points_in
from vetrepo.markup import parse_xml
from vetrepo.sandbox import PROJECT
from vetrepo.text import decode, one_line, printable

Outcome = Literal["passed", "failed", "error", "skipped"]
_OUTCOMES: dict[str, Outcome] = {"passed": "passed", "failed": "failed", "error": "error", "skipped": "skipped"}
_NOT_THE_MESSAGE = re.compile(r"\s*(●.*|---|operator: .*|Jest encountered an unexpected token)?\s*")


@dataclass
class Launch:
    """One run of one test runner. Files are paths inside the sandbox."""

    runner: str = ""
    results: list[tuple[str, str, Outcome, str]] = field(default_factory=list)  # file, name, outcome, detail
    unloaded: dict[str, str] = field(default_factory=dict)
    running: list[tuple[str, str]] = field(default_factory=list)  # file and name; a whole file has no name
    finished_files: list[str] = field(default_factory=list)
    tap: str = ""
    done: bool = False

    @property
    def stuck(self) -> list[tuple[str, str]]:
        """What had begun and not ended: a test where the runner names one, else its file."""
        with_test = {file for file, name in self.running if name}
        return [(file, name) for file, name in dict.fromkeys(self.running) if name or file not in with_test]

    def cases(self) -> list[Case]:
        results = self.results + [("", point.name, point.outcome, point.detail) for point in points_in(self.tap)]
        seen: Counter[str] = Counter()
        cases = []
        for file, name, outcome, detail in results:
            case = case_of(file, name, outcome, detail)
            seen[case.id] += 1
            cases.append(case if seen[case.id] == 1 else replace(case, id=f"{case.id} ({seen[case.id]})"))
        for file, detail in self.unloaded.items():
            has_results = any(result[0] == file for result in results)
            cases.append(replace(case_of(file, "", "error", detail), unloaded=not has_results))
        return cases


def launches_in(events: bytes) -> list[Launch]:
    """The project's code can write to the same file, so a line that is not an event is passed over."""
    launches: dict[str, Launch] = {}
    for line in events.splitlines():
        try:
            event = {key: value for key, value in json.loads(line).items() if isinstance(value, str)}
        except (ValueError, AttributeError, RecursionError):
            continue
        if "run" in event:
            _apply(launches.setdefault(event["run"], Launch()), event)
    return list(launches.values())


def launches_in_junit(report: bytes, folder: str) -> list[Launch]:
    """Bun gives a test's file as `file`, and its group as `classname`, where Deno gives the file."""
    if (root := parse_xml(decode(report))) is None:
        return []
    launch = Launch("deno" if "deno" in root.get("name", "") else "bun", done=True)
    for test in root.iter("testcase"):
        file, group = test.get("file"), test.get("classname", "")
        name = " > ".join(filter(None, (file and group, test.get("name"))))
        trouble = next((each for each in test if each.tag in ("failure", "error")), None)
        outcome: Outcome = "failed" if trouble is not None else "passed" if test.find("skipped") is None else "skipped"
        detail = "" if trouble is None else trouble.text or trouble.get("message") or trouble.get("type", "")
        launch.results.append((posixpath.normpath(f"{folder}/{file or group}"), name, outcome, detail))
    return [launch]


def case_of(file: str, name: str, outcome: Outcome, detail: str) -> Case:
    path = posixpath.relpath(file, PROJECT) if file.startswith(f"{PROJECT}/") else ""
    detail = printable(detail)
    message = _message(detail) if name else error_line(detail)
    return Case(one_line(" > ".join(filter(None, (path, name))), 500), path, outcome, message, detail)


def _apply(launch: Launch, event: dict[str, str]) -> None:
    file, name, detail = event.get("file", ""), event.get("name", ""), event.get("detail", "")
    match event.get("event"):
        case "launch":
            launch.runner = name
        case "begin":
            launch.running.append((file, name))
        case "end":
            launch.running = [each for each in launch.running if each != (file, name)]
            launch.results.append((file, name, _OUTCOMES.get(event.get("outcome", ""), "error"), detail))
        case "left":
            launch.running = [each for each in launch.running if each != (file, name)]
        case "unloaded":
            launch.unloaded[file] = detail
        case "forget":
            launch.running = [each for each in launch.running if each[0] != file]
            launch.results = [result for result in launch.results if result[0] != file]
        case "file":
            launch.running = [each for each in launch.running if each[0] != file]
            launch.finished_files.append(file)
        case "tap":
            launch.tap += detail
            launch.done |= bool(re.search(r"^1\.\.\d", detail, re.MULTILINE))
        case "done":
            launch.done = True


def _message(detail: str) -> str:
    return one_line(next((line for line in detail.splitlines() if not _NOT_THE_MESSAGE.fullmatch(line)), ""))
