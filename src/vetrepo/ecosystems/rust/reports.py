"""What Cargo reports: the test harness's lines, LLVM's coverage, and Clippy's findings.

The harness has no stable format for machines, so its list of results is read, and never its summary line.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from vetrepo.ecosystems.compiled.steps import first_match
from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.records.lint import LintHit
from vetrepo.records.record import Location
from vetrepo.text import one_line

_TARGET = re.compile(
    r"^ {3,5}(?:Running (?:unittests )?(?:(\S+) \()?\S*/deps/(\w+)-\w+\)?|Doc-tests (\S+))$", re.MULTILINE
)
# A program that a test starts may print between a name and its result.
_RESULT = re.compile(
    r"^test (.+?)(?: - should panic| - compile(?: fail)?)? \.\.\. "
    r"(?:(?:(?!^test ).*\n)*?(ok|FAILED|ignored)(?:, (.*))?$)?",
    re.MULTILINE,
)
_SLOW = re.compile(r"^test (.+) has been running for over \d+ seconds$", re.MULTILINE)
_CAPTURED = re.compile(r"^---- (.+) stdout ----\n((?:(?!---- |failures:$).*\n)*)", re.MULTILINE)


def cases_in(output: str, file_of: Callable[[str, str], str], *, stopped: bool) -> list[Case]:
    """An id is the test program and the test's name."""
    before, *parts = _TARGET.split(output)
    if not parts and "error: could not compile" in before:
        return [
            Case(
                "the tests",
                "",
                "error",
                first_match(symptom("rust_compile_error"), before),
                before[-4000:],
                unloaded=True,
            )
        ]
    cases: list[Case] = []
    for source, program, documented, text in zip(*(parts[start::4] for start in range(4)), strict=True):
        target = f"{documented} docs" if documented else f"{program} {source or ''}".strip()
        cases += _cases_of(target, text, lambda name, source=source: file_of(source, name) if source else "", stopped)  # type: ignore[misc]
    return cases


def covered_lines(lcov: str, path_of: Callable[[str], str]) -> dict[str, set[int]]:
    lines: dict[str, set[int]] = defaultdict(set)
    for record in lcov.split("SF:")[1:]:
        ran = re.findall(r"^DA:(\d{1,7}),[1-9]", record, re.MULTILINE)
        lines[path_of(record.partition("\n")[0])].update(map(int, ran))
    return lines


def clippy_hits(output: str, path_of: Callable[[str], str]) -> list[LintHit]:
    """Only a rule's first finding says which group the rule is in."""
    serious = {
        rule.replace("-", "_") for rule in re.findall(r"`-W ([\w:-]+)` implied by `-W clippy::correctness`", output)
    }
    hits = []
    for line in output.splitlines():
        with suppress(ValueError, KeyError, TypeError, StopIteration):
            said = json.loads(line)["message"]
            rule, span = said["code"]["code"], next(span for span in said["spans"] if span["is_primary"])
            location = Location(path=path_of(span["file_name"]), line=span["line_start"])
            hits.append(
                LintHit(rule=rule, message=one_line(said["message"]), location=location, likely_bug=rule in serious)
            )
    return list(dict.fromkeys(hits))


def _cases_of(target: str, text: str, file_of: Callable[[str], str], stopped: bool) -> Iterator[Case]:
    listing = text.partition("\nfailures:\n")[0]
    captured = dict(_CAPTURED.findall(text))
    results = dict.fromkeys(_SLOW.findall(listing), ("", ""))
    results |= {name: (result, reason) for name, result, reason in _RESULT.findall(listing)}
    died = "\ntest result: " not in text and not stopped and re.search(r"\(signal: \d+|running \d+ test", text)
    if died and (killer := symptom("stack_overflow").search(text)):
        results[killer[1]] = ("", "")
    for name, (result, reason) in results.items():
        id_, detail = f"{target}::{name}", captured.get(name, "")[:4000]
        if result == "ok":
            yield Case(id_, file_of(name), "passed")
        elif result == "ignored":
            yield Case(id_, file_of(name), "skipped", one_line(reason))
        elif result:
            yield Case(id_, file_of(name), "failed", _why(detail), detail, checked=shows("rust_check_failed", detail))
        else:
            yield Case(id_, file_of(name), "failed", "the test process died", text[-4000:], hung=stopped, died=True)
    if died and all(result for result, _ in results.values()):
        yield Case(target, "", "error", "the test process died", text[-4000:], died=True)


def _why(detail: str) -> str:
    panic = re.search(r"panicked at (?:\S+:\n(.+)|'(.+)')", detail)
    return one_line(panic[1] or panic[2]) if panic else first_match(symptom("rust_compile_error"), detail)
