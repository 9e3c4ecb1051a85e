"""The target's code, as a model or a report's reader may see it."""

from collections.abc import Sequence
from itertools import islice
from textwrap import dedent

from vetrepo.inspector import Inspection
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.inspector.find_red_flags.secrets.sightings import is_env_file
from vetrepo.masking import MASK
from vetrepo.records.architecture import RiskyFunction
from vetrepo.records.assessment import Finding
from vetrepo.records.atlas import Excerpt
from vetrepo.records.evidence import facts_in
from vetrepo.records.record import Location
from vetrepo.records.red_flags import RedFlagFacts
from vetrepo.records.trust import FunctionFacts
from vetrepo.source import Snapshot
from vetrepo.text import printable

MOST_LINES = 120  # of a function
_PLACES_OF_A_FINDING, _MOST_PLACES, _AROUND = 3, 150, 3
_LONGEST_LINE, _LONGEST_READ = 160, 2000


def excerpt(snapshot: Snapshot, function: FunctionFacts) -> str:
    """For a model, whose chat masks it."""
    lines = _lines(snapshot, function.file, function.start_line or 1, function.end_line)
    return dedent("\n".join(line for line in lines if line.strip()))


def excerpts(
    inspection: Inspection, functions: Sequence[RiskyFunction], findings: Sequence[Finding]
) -> tuple[Excerpt, ...]:
    """Each function, and the lines around each finding's first places. Never a secret's line, nor a note to models."""
    if not (found := [facts for _, facts in facts_in(inspection.evidence, RedFlagFacts)]):
        return ()  # the search for secrets failed, so no code is safe to show
    snapshot, mask = inspection.snapshot, masker(inspection)
    barred = {each.location for facts in found for each in facts.secrets if not each.removed_in}
    barred |= {each.location for facts in found for each in facts.reviewer_notes}
    places = (
        (place, (max(1, place.line - _AROUND), place.line + _AROUND))
        for finding in findings
        for place in finding.locations[:_PLACES_OF_A_FINDING]
        if place.line and place not in barred and not is_env_file(place.path)
    )
    spans = dict(islice(places, _MOST_PLACES))
    spans |= {Location(path=it.file, line=it.start_line): (it.start_line, it.end_line) for it in functions}
    shown = []
    for place, (first, last) in spans.items():
        masked = [
            _blotted(line) if Location(path=place.path, line=number) in barred else mask(printable(line))
            for number, line in enumerate(_lines(snapshot, place.path, first, last), first)
        ]
        if text := dedent("\n".join(masked).expandtabs(4)).rstrip():
            shown.append(Excerpt(location=place, first_line=first, lines=tuple(map(_cut, text.split("\n")))))
    return tuple(shown)


def _lines(snapshot: Snapshot, path: str, first: int, last: int | None) -> list[str]:
    return [line[:_LONGEST_READ] for line in snapshot.read_text(path).split("\n")[first - 1 : last][:MOST_LINES]]


def _blotted(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))] + MASK


def _cut(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 1] + "…"
