"""What the `go` command reports: test events, a coverage profile, and vet's findings."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from vetrepo.ecosystems.compiled.steps import first_match
from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.records.lint import LintHit
from vetrepo.records.record import Location
from vetrepo.text import one_line

_LOGGED = re.compile(r"^[ \t]+\S+\.go:\d+: ?(.*)", re.MULTILINE)
_BLOCK = re.compile(r"^(.+\.go):(\d{1,7})\.\d+,(\d{1,7})\.\d+ \d+ [1-9]", re.MULTILINE)
_MOST_LINES = 2_000_000
_MERELY_UNTIDY = frozenset("buildtag composites directive hostport lostcancel structtag tests unreachable".split())


def readable(output: str) -> str:
    """As `go test -v` would have printed it."""
    return "".join(event.get("Output", "") for event in _events(output))


def cases_in(output: str, file_of: Callable[[str, str], str], *, stopped: bool) -> list[Case]:
    """A subtest is a test, and so is the test around it, as `go test -v` lists them."""
    printed: dict[tuple[str, str], list[str]] = defaultdict(list)
    ends: dict[tuple[str, str], dict[str, Any]] = {}
    for event in _events(output):
        key = (event.get("Package") or event.get("ImportPath", ""), event.get("Test", ""))
        printed[key].append(event.get("Output", ""))
        if event.get("Action") in ("run", "pass", "fail", "skip"):
            ends[key] = event
    cases = []
    for (package, test), end in ends.items():
        if test:
            text = "".join(printed[package, test])
            if end["Action"] == "run":  # its package's process ended around it
                text += "".join(printed[package, ""])
            elif end["Action"] == "fail" and not _LOGGED.search(text):  # it fails with its subtests
                text += "".join(
                    line
                    for (p, t), lines in printed.items()
                    if (p, t.partition("/")[0]) == (package, test)
                    for line in lines
                )
            cases.append(_case(f"{package}::{test}", file_of(package, test), end["Action"], text, stopped))
    failing = {case.id.partition("::")[0] for case in cases if case.bad}
    for (package, test), end in ends.items():
        if not test and end["Action"] == "fail" and package not in failing:
            text = "".join(printed[end.get("FailedBuild", ""), ""] + printed[package, ""])
            message = first_match(symptom("go_compile_error" if shows("go_compile_error", text) else "go_panic"), text)
            cases.append(Case(package, "", "error", message, text[-4000:], unloaded=True))
    return cases


def covered_lines(profile: str, path_of: Callable[[str], str]) -> dict[str, set[int]]:
    lines: dict[str, set[int]] = defaultdict(set)
    room = _MOST_LINES  # the tests could write the profile, and one short line of it can claim millions
    for file, first, last in sorted(set(_BLOCK.findall(profile))):
        block = range(int(first), int(last) + 1)[:room]
        lines[path_of(file)].update(block)
        room -= len(block)
    return lines


def vet_hits(output: str, path_of: Callable[[str], str]) -> Iterator[LintHit]:
    """It prints one object for each package, between lines that are not JSON."""
    for text in re.findall(r"^\{$.*?^\}$", output, re.MULTILINE | re.DOTALL):
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            for analyzer, findings in (pair for package in json.loads(text).values() for pair in package.items()):
                for finding in findings:
                    file, line, _ = finding["posn"].rsplit(":", 2)
                    location = Location(path=path_of(file), line=int(line))
                    yield LintHit(
                        rule=analyzer,
                        message=one_line(finding["message"]),
                        location=location,
                        likely_bug=analyzer not in _MERELY_UNTIDY,
                    )


def _case(name: str, file: str, action: str, text: str, stopped: bool) -> Case:
    logged = _LOGGED.search(text)
    if action in ("pass", "skip"):
        return (
            Case(name, file, "passed")
            if action == "pass"
            else Case(name, file, "skipped", one_line(logged[1]) if logged else "")
        )
    if "panic: test timed out" in text or (action == "run" and stopped):
        return Case(name, file, "failed", "it did not end", text[:4000], hung=True)
    if panic := symptom("go_panic").search(text):
        return Case(name, file, "failed", one_line(panic[0]), text[:4000])
    if action == "run":
        return Case(name, file, "failed", "the test process died", text[-4000:], died=True)
    return Case(name, file, "failed", one_line(logged[1]) if logged else "", text[-4000:], checked=True)


def _events(output: str) -> Iterator[dict[str, Any]]:
    """Before Go 1.24 the compiler's complaints come as plain lines."""
    for line in output.splitlines(keepends=True):
        event = None
        with suppress(ValueError, RecursionError):
            event = json.loads(line) if line.startswith('{"') else None
        if unbuilt := re.match(r"FAIL\t(\S+) \[(?:build|setup) failed\]", line):
            event = {"Action": "fail", "Package": unbuilt[1], "Output": line}
        yield {name: value for name, value in event.items() if isinstance(value, str)} if event else {"Output": line}
