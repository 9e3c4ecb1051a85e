"""JUnit's XML reports, which most languages' test runners can write."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.markup import parse_xml
from vetrepo.sandbox import SCRATCH
from vetrepo.text import decode, one_line

_STAMP = f"{SCRATCH}/tests-began"
_MOST_REPORTS = 20_000
_MOST_LINES = 20
# A report that came with the project may be dated in the future, but it did not arrive after the stamp.
_FIND = f"find . -name '*.xml' -type f -cnewer {_STAMP} -exec grep -l '<testsuite' {{}} +; true"


def mark_the_start(bench: Workbench) -> None:
    bench.session.put(_STAMP, b"")


def cases_since_the_start(bench: Workbench) -> list[Case]:
    paths = sorted(bench.ask(_FIND, timeout=120).splitlines())[:_MOST_REPORTS]
    reports = (bench.session.get(f"{bench.folder}/{path}") or b"" for path in paths)
    return [case for report in reports for case in cases_in(decode(report))]


def cases_in(report: str) -> Iterator[Case]:
    """An id is the class, `#` and the name."""
    root = parse_xml(report)
    for test in root.iter("testcase") if root is not None else ():
        name = f"{test.get('classname', '')}#{test.get('name', '')}"
        if (trouble := test.find("failure")) is not None:
            checked = "assert" in _message(trouble).lower() or "ComparisonFailure" in trouble.get("type", "")
            yield Case(name, "", "failed", _message(trouble), _detail(trouble), checked=checked)
        elif (trouble := test.find("error")) is not None:
            yield Case(name, "", "error", _message(trouble), _detail(trouble))
        elif (skip := test.find("skipped")) is not None:
            yield Case(name, "", "skipped", one_line(skip.get("message", "")))
        else:
            yield Case(name, "", "passed")


def _message(trouble: Element) -> str:
    kind, message = trouble.get("type", ""), trouble.get("message", "")
    return one_line(message if message.startswith(kind) else f"{kind}: {message}".removesuffix(": "))


def _detail(trouble: Element) -> str:
    """Without most frames of a stack trace, or the ends of long lines, which would crowd out its root cause."""
    lines = (trouble.text or "").splitlines()
    kept = [line[:300] for number, line in enumerate(lines) if number < 8 or not line.lstrip().startswith("at ")]
    return "\n".join(kept if len(kept) <= _MOST_LINES else [*kept[:8], *kept[8 - _MOST_LINES :]])
