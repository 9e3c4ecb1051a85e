"""Which licence a file holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from vetrepo.inspector.audit_dependencies.license_names import BY_DEMANDS, RESTRICTED, Kind, kind_of
from vetrepo.inspector.audit_dependencies.license_terms import Span, further_terms
from vetrepo.text import one_line

# A licence's title, or the sentence that grants it, for a text that is cut short or only names it.
_TITLES = {
    "AGPL-3.0": r"gnu affero general public license|\bagpl",
    "LGPL-3.0": r"gnu lesser general public license,? (version |v)3|\blgpl[-v ]*3",
    "LGPL-2.1": r"gnu (lesser|library) general public license|\blgpl",
    "GPL-2.0": r"gnu general public license( \(gpl\))?,? (version |v)2|\bgpl[-v ]*2",
    "GPL-3.0": r"gnu general public license|\bgpl[-v ]*3",
    "MPL-2.0": r"mozilla public license|\bmpl-2",
    "EPL-2.0": r"eclipse public license",
    "Apache-2.0": r"apache( software)?( license)?[-, ]*(version |v)?2|licen[cs]e.apache",
    "MIT": r"\bmit\b|permission is hereby granted, free of charge",
    "ISC": r"\bisc licen|permission to use, copy, modify, and(/or)? distribute this software for any purpose",
    "BSD-3-Clause": r"bsd.3.clause|3.clause bsd|redistribution and use in source and binary forms.{0,1200}endorse",
    "BSD-2-Clause": r"bsd.2.clause|2.clause bsd|redistribution and use in source and binary forms",
    "Unlicense": r"free and unencumbered software released into the public domain",
    "CC0-1.0": r"cc0 1\.0 universal",
}
# Their templates leave room for long names.
_WITH_GAPS = (*"MIT MIT-0 ISC 0BSD X11 Apache-2.0 BSD-2-Clause-Views".split(), *(f"BSD-{n}-Clause" for n in "1234"))
_COPYRIGHT_LINE = re.compile(
    r"(?im)^[^\w\n]*copyright:? *(?:\(c\)|©|[\d\[{<]).*?(?=\b(?:permission|redistribution|licensed|this)\b|$)"
)
_OF_OTHERS = re.compile(
    r"(?i)\b(?:third.party|bundle[sd]|includes|contains|incorporates|uses|dependenc\w+|components|portions of)\b"
)
_LONGEST = 300_000


@dataclass(frozen=True)
class Reading:
    expression: str | None
    kind: Kind
    further_terms: str | None = None


@lru_cache(maxsize=256)
def read_license(text: str) -> Reading:
    """Of several licences in one file, the first and the most demanding hold together."""
    text = text[:_LONGEST].replace("\r", "")
    found = _matches(text)
    flat = " ".join(re.sub(r"[*_#>]", " ", text).lower().split())
    restriction = _earliest(RESTRICTED, flat)
    titled = _earliest(_TITLES | RESTRICTED, flat)
    names = [name for name, _ in found]
    # The LGPL's file may quote the GPL, and the GPL's names others, so there the title decides.
    if titled and (not names or (kind_of(titled) != "permissive" and _earliest(_TITLES | RESTRICTED, flat[:300]))):
        names = [titled] if kind_of(titled) != "other" or not names or kind_of(names[0]) != "other" else names[:1]
    if not names:
        return Reading(None, "other", one_line(further_terms(text, (), ()) or "") or None)
    first, worst = names[0], max(names, key=lambda name: BY_DEMANDS.index(kind_of(name)))
    if restriction and kind_of(first) != "other" and restriction != first:
        return Reading(f"{first} with {restriction}", "other")
    if kind_of(worst) != "permissive":
        expression = first if kind_of(first) == kind_of(worst) else f"{first} AND {worst}"
        return Reading(expression, kind_of(worst))
    texts_from = found[0][1][0] if found else len(text)
    found = [(name, part) for name, span in found for part in _around_copyrights(text, span)]
    exact = [span for name, span in found if name not in _WITH_GAPS]
    if first.startswith(("Python", "PSF")) and found and (history := text.find("A. HISTORY OF THE SOFTWARE")) >= 0:
        exact.append((history, found[-1][1][1]))  # Python's licence comes set in its story
        texts_from = history
    loose = [span for name, span in found if name in _WITH_GAPS]
    if terms := further_terms(text, exact, loose) or _keeps_back(text, flat, texts_from):
        return Reading(f"{first} with further terms", "other", one_line(terms, 200))
    return Reading(first, "permissive")


def _matches(text: str) -> list[tuple[str, Span]]:
    """The matcher takes whatever follows the word "copyright" for a holder's name, so that is taken back from it."""
    from licenseclassifier import identify_license

    text = _COPYRIGHT_LINE.sub(lambda line: " " * len(line[0]), text)
    found = []
    for match in identify_license(text, coverage_threshold=0):
        start = match.start
        if re.match(r"(?:http|www)\S+\Z", text[start : match.end]):  # a mere link
            continue
        for word in re.finditer(r"(?i)copyright|\(c\)|©", text[start : start + 600]):
            after = match.start + word.end()
            inner = identify_license(text[after : match.end], coverage_threshold=0) if after > start else []
            start = next(
                (after + each.start for each in inner if each.id == match.id and each.end - each.start > 200), start
            )
        appendix = text.find("APPENDIX: How to apply", start, match.end)  # people write what they like there
        found.append((match.id.replace("CommonsClause", "Commons-Clause"), (start, max(appendix, 0) or match.end)))
    return found


def _around_copyrights(text: str, span: Span) -> Iterator[Span]:
    start, end = span
    for line in _COPYRIGHT_LINE.finditer(text, start, end):
        yield start, line.start()
        start = line.end()
    yield start, end


def _earliest(patterns: dict[str, str], flat: str) -> str | None:
    starts = {name: match.start() for name, pattern in patterns.items() if (match := re.search(pattern, flat))}
    return min(starts, key=starts.__getitem__, default=None)


def _keeps_back(text: str, flat: str, first_text_at: int) -> str | None:
    """Terms that are set by leaving words out: the right to sell, or any grant for the project's own code."""
    if rights := re.search(r"the rights to use, copy,(?:(?!sell).){0,100}? copies of the", flat):
        return rights[0]
    opening = _COPYRIGHT_LINE.sub("", text[:first_text_at])
    if (others := _OF_OTHERS.search(opening)) and not _earliest(
        _TITLES, " ".join(opening[: others.start()].lower().split())
    ):
        return opening[max(0, others.start() - 60) :]
    return None
