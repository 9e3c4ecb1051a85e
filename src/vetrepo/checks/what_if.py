"""The evidence as it would be with one finding put right, and all else the same."""

from dataclasses import replace
from typing import Any

from vetrepo.checks.check import all_checks
from vetrepo.checks.evidence import Changes, readings
from vetrepo.records.assessment import Finding
from vetrepo.records.record import Record
from vetrepo.records.use import Outcome, UseFacts
from vetrepo.rules.results import Cited, Results


def put_right(results: Results, finding: Finding) -> Results:
    """A check with no what-if changes no fact."""
    if not (check := all_checks().get(finding.rule)):
        return results
    if results.use and results.use.id in finding.evidence:
        return replace(results, use=Cited(results.use.id, _mended(results.use.facts, check.name)))
    for cited, about in (each for source in check.reads for each in readings(results, source)):
        if cited.id not in finding.evidence or (about.part and about.part.name) != finding.part:
            continue
        changes: Changes = (
            logic(cited.facts, about) if (logic := getattr(check.logic, "what_if", None)) else check.what_if
        )
        if part := about.part:
            new = replace(part, **{name: _changed(getattr(part, name), it) for name, it in changes.items()})
            return replace(results, parts=tuple(new if each is part else each for each in results.parts))
        if "linters" in changes:
            linters = (_changed(it, changes["linters"]) if it is cited else it for it in results.linters)
            return replace(results, linters=tuple(linters))
        if "audit" not in changes:  # the rubric does not count a part that only the audit knows
            return replace(results, **{name: _changed(getattr(results, name), it) for name, it in changes.items()})
    return results


def _mended(use: UseFacts, kind: str) -> UseFacts:
    faulty = {each for it in use.sightings if it.kind == kind for each in (it.about, it.about.removeprefix("GET "))}
    works = {"outcome": Outcome.WORKS}
    return use.model_copy(
        update={
            name: tuple(it.model_copy(update=works) if it.about in faulty else it for it in getattr(use, name))
            for name in ("pages", "operations")
        }
    )


def _changed(old: Any, new: Any) -> Any:
    match old, new:
        case None, dict():
            return None
        case Cited(), dict():
            return Cited(old.id, _changed(old.facts, new))
        case Record(), dict():
            return old.model_validate(dict(old) | {name: _changed(getattr(old, name), it) for name, it in new.items()})
        case tuple(), dict():
            return tuple(_changed(each, new) for each in old)
    return new
