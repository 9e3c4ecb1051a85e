"""The two layers of scoring that need no model: structure, and heuristics."""

import re
from collections.abc import Mapping, Sequence
from statistics import fmean

from vetrepo.evaluation.cases.gaps import found_by, points_of
from vetrepo.evaluation.cases.pack import Case, Pack, text_of
from vetrepo.evaluation.cases.references import can_be_checked, fault_of, located
from vetrepo.evaluation.cases.results import Answered, Response
from vetrepo.evaluation.cases.wordings import WORDINGS, faults_in
from vetrepo.evaluation.typed_files import word
from vetrepo.records.record import Record

WEIGHTS = {"gap_detection": 0.5, "evidence_grounding": 0.25, "specificity": 0.15, "prioritization": 0.1}

_PRAISE = re.compile(r"what_works|strengths|original_intent")  # what stands there is not offered as a gap
_GENERIC = re.compile(
    r"best practices|industry standards?|(?:improve|enhance) (?:the )?(?:overall|code quality|maintainability)"
    r"|room for improvement|could be improved|well[- ]structured|clean code|as an ai|it is important to|and so on",
    re.IGNORECASE,
)
_TOKEN = re.compile(r"[\w./-]*\w")
_LIKE_CODE = re.compile(r"[a-z][A-Z]|\w[_./]\w|[a-z]\d|\d[a-z]")
_NUMBERED = re.compile(r"\W{0,4}(?:(?:step|phase|priority|p) ?)?\d+[.):]", re.IGNORECASE)
_RANKED = re.compile(
    r"\b(?:first|then|next|finally|before|urgent\w*|critical|immediate\w*|(?:high|medium|low)\w*[ -]priority|p[0-3])\b",
    re.IGNORECASE,
)


class Structure(Record):
    score: float
    missing: tuple[str, ...]


class Gap(Record):
    gap: str
    found_in: str | None
    """The point of the response that names it."""


class Heuristics(Record):
    score: float
    measures: dict[str, float]
    gaps_found: int
    gaps: tuple[Gap, ...]
    references_resolved: int
    references_unresolved: tuple[str, ...]
    key_files_missed: tuple[str, ...]


def structure_of(response: Response, case: Case) -> Structure:
    given = {word(name) for name, section in response.sections.items() if re.search(r"\w", section.content)}
    missing = tuple(name for name in case.sections if word(name) not in given)
    return Structure(score=round(1 - len(missing) / len(case.sections), 3), missing=missing)


def heuristics_of(response: Response, pack: Pack) -> Heuristics:
    case, known, sections = pack.case, pack.hints.known_gaps, response.sections
    criticism = list(points_of(it.content for name, it in sections.items() if not _PRAISE.fullmatch(word(name))))
    texts = {path: text_of(content) or "" for path, content in case.files.items()}
    naming = found_by(known, criticism, texts)
    gaps = tuple(Gap(gap=gap, found_in=point) for gap, point in zip(known, naming, strict=True))
    found = sum(gap.found_in is not None for gap in gaps)

    cited = dict.fromkeys(it for section in sections.values() for it in section.evidence if can_be_checked(it, case))
    faults = {reference: fault_of(reference, case) for reference in cited}
    resolved = [reference for reference, fault in faults.items() if not fault]
    reached = {path for reference in resolved if (path := located(reference.ref, case))}
    key_files = list(dict.fromkeys(filter(None, (located(entry, case) for entry in pack.hints.key_files))))
    missed = tuple(key for key in key_files if not any(path.startswith(key) for path in reached))
    reach = 1 - len(missed) / len(key_files) if key_files else 1

    measures = {
        **({"gap_detection": found / len(gaps) * _restraint(criticism, known)} if gaps else {}),
        "evidence_grounding": len(resolved) / max(1, len(faults)) * (1 + reach) / 2,
        "specificity": _specificity(list(points_of(section.content for section in sections.values())), case),
        "prioritization": _prioritization(sections),
    }
    return Heuristics(
        score=round(fmean(measures.values(), [WEIGHTS[name] for name in measures]), 3),
        measures={name: round(value, 3) for name, value in measures.items()},
        gaps_found=found,
        gaps=gaps,
        references_resolved=len(resolved),
        references_unresolved=tuple(f"{reference.ref}: {fault}" for reference, fault in faults.items() if fault),
        key_files_missed=missed,
    )


def _restraint(points: Sequence[str], gaps: Sequence[str]) -> float:
    """To list every common fault is to guess. 1 up to half of the kinds that the pack does not list, and 0 at all."""
    others = set(WORDINGS.faults).difference(*map(faults_in, gaps))
    return min(1, 2 * len(others.difference(*map(faults_in, points))) / len(others)) if others else 1


def _specificity(points: Sequence[str], case: Case) -> float:
    """The share of points that name something in this repository, and use no stock phrase. Repeats earn nothing."""
    paths = [*case.files, *case.documents]
    text = "\n".join(text_of(content) or "" for content in case.files.values())
    names = {name for name in re.findall(r"\w+", text) if _LIKE_CODE.search(name)}
    names |= {*paths, *(path.rpartition("/")[2] for path in paths), *(commit.hash[:7] for commit in case.commits)}

    def is_specific(point: str) -> bool:
        tokens = (
            part for token in _TOKEN.findall(point) for part in (token, *re.split(r"/", token), *token.split("."))
        )
        return not names.isdisjoint(tokens) and not _GENERIC.search(point)

    return sum(map(is_specific, {_NUMBERED.sub("", point, 1) for point in points})) / max(1, len(points))


def _prioritization(sections: Mapping[str, Answered]) -> float:
    """Whether some section puts its points in an order. Only a judge can tell whether it is the right one."""
    contents = [section.content for section in sections.values()]
    numbered = any(sum(bool(_NUMBERED.match(line)) for line in content.splitlines()) > 1 for content in contents)
    ranked = any(len({it.lower() for it in _RANKED.findall(content)}) > 1 for content in contents)
    return 1 if numbered else 0.5 if ranked else 0
