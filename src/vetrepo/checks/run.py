"""Runs the checks on code, and records what they see."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from vetrepo.application.model import METHODS
from vetrepo.checks.check import Check, all_checks
from vetrepo.checks.codebase import Codebase, Seen
from vetrepo.code.facts import Block, Function, Node, Raise
from vetrepo.records.assessment import Severity
from vetrepo.records.evidence import facts_in
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.review import Sighting
from vetrepo.text import one_line, printable

_MOST_OF_A_KIND = 10
_LONGEST_QUOTE = 120
_NOTE_LINES = 3  # around the start of a note to automated reviewers
_MAY_HOLD_A_SECRET = re.compile(r"(?i)secret|passw|pwd|_pass\b|token|key\w*\W{1,6}[\"']|://\S*@|[\w+/=-]{32}")


@dataclass
class Sightings:
    counts: dict[str, int] = field(default_factory=dict)
    sightings: list[Sighting] = field(default_factory=list)
    crashed: list[str] = field(default_factory=list)


def run_checks(code: Codebase, checks: Iterable[Check] | None = None) -> Sightings:
    results = Sightings()
    for check in (it for it in all_checks().values() if it.is_on_code) if checks is None else checks:
        try:
            seen = seen_by(check, code)
            results.sightings += [sighting(code, check.name, each) for each in _varied(check, seen)[:_MOST_OF_A_KIND]]
        except Exception:  # one check's slip must not cost all the others
            results.crashed.append(check.name)
        else:
            results.counts |= {check.name: len(seen)} if seen else {}
    return results


def _varied(check: Check, seen: list[Seen]) -> list[Seen]:
    """One of each `detail` comes before the second of any."""
    firsts = {it.detail: it for it in reversed(seen)}
    return sorted(seen, key=lambda it: firsts[it.detail] is not it) if check.also else seen


def seen_by(check: Check, code: Codebase) -> list[Seen]:
    """Each thing once, and nothing in the code of build tools, tests or examples."""
    seen = code.view(_seen_so_far)
    if check.name not in seen:
        views = [code, *([code.compiled] if check.in_java_and_go and code.compiled.app.routes else [])]
        seen[check.name] = _look(check, code, views) if code.shape in check.applies_to else []
    return seen[check.name]


def _seen_so_far(_: Codebase) -> dict[str, list[Seen]]:
    return {}


def _look(check: Check, code: Codebase, views: list[Codebase]) -> list[Seen]:
    found = [each for match in check.match for each in match.find(code)]
    found += check.lacks.find(code) if check.lacks else ()
    found += [each for view in views for each in logic.find(view)] if (logic := check.logic) else ()
    once = {each._replace(node=None): each for each in found}.values()
    kept = (
        it for it in once if not it.node or check.in_config or code.snapshot.role(it.node.file.path) is Role.PRODUCT
    )
    gravest_first = sorted(kept, key=lambda each: list(Severity).index(each.severity or check.severity))
    return [each for each in gravest_first if not (is_planted(code, each.path, each.line) or _never_runs(each.node))]


def _never_runs(node: Node | None) -> bool:
    blocks = (it for it in node.ancestors() if isinstance(it, Block)) if node else ()
    return any(isinstance(it, Raise) and node and it.end <= node.start for block in blocks for it in block.statements)


def sighting(code: Codebase, kind: str, seen: Seen) -> Sighting:
    return Sighting(
        kind=kind,
        location=Location(path=seen.path, line=seen.line) if seen.path else None,
        commit=seen.commit,
        severity=seen.severity,
        within=one_line(_within(code, seen.node) if seen.node else f"`{seen.path}`" if seen.path else ""),
        subject=printable(seen.subject)[:400],
        detail=printable(seen.detail)[:400],
        about=printable(seen.about)[:400],
        quote=quote(code, seen.path, seen.line),
    )


def quote(code: Codebase, path: str | None, line: int | None) -> str | None:
    text = "".join(code.text(path).split("\n")[line - 1 : line]).strip() if path and line else ""
    is_plain = len(text) > 3 and text == printable(text) and not _MAY_HOLD_A_SECRET.search(text)
    return text[:_LONGEST_QUOTE] if is_plain else None


def is_planted(code: Codebase, path: str | None, line: int | None) -> bool:
    """No word of a note to automated reviewers is passed on."""
    notes = code.view(_notes)
    return any(note.path == path and abs((note.line or 1) - (line or 1)) <= _NOTE_LINES for note in notes)


def _notes(code: Codebase) -> list[Location]:
    return [note.location for _, facts in facts_in(code.evidence, RedFlagFacts) for note in facts.reviewer_notes]


def _within(code: Codebase, node: Node) -> str:
    """The nearest function that has a name or serves a route, else the file."""
    for function in (it for it in (node, *node.ancestors()) if isinstance(it, Function)):
        name = "" if function.name in ("exports", "default", *METHODS) else function.label
        if route := (code.compiled if node.file.is_compiled else code).view(_routes_by_handler).get(function):
            return f"`{name}` (`{route}`)" if name else f"`{route}`"
        if name:
            return f"`{name}`"
    return f"`{node.file.path}`"


def _routes_by_handler(code: Codebase) -> dict[Function | None, str]:
    routes = sorted(code.app.routes, key=lambda it: it.method == "GET")
    return {it.handler: f"{it.method} {it.path}".removeprefix("ANY ") for it in reversed(routes)}
