"""From evidence to findings, which are put into words last. The same evidence gives the same findings."""

from collections.abc import Iterable, Iterator, Sequence
from string import Formatter
from typing import Any

from vetrepo.checks.check import Check, all_checks, title
from vetrepo.checks.codebase import ticked
from vetrepo.checks.evidence import About, Hit, holds, places_in, readings
from vetrepo.checks.sightings import Sighted, sighted
from vetrepo.records.assessment import Finding, Proof, Severity
from vetrepo.records.evidence import Evidence
from vetrepo.records.review import WITHHELD, Sighting
from vetrepo.rules.phrases import ago, agreeing, as_sentence, listed
from vetrepo.rules.results import Part, Results
from vetrepo.text import counted, one_line

MAX_LOCATIONS = 10
_MOST_JOURNEYS, _MOST_NAMED, _MOST_UNLIKE = 5, 4, 2
_WITHIN = "\0"
_ONE, _SEVERAL = {"s": "", "is": "is"}, {"s": "s", "is": "are"}


def find(evidence: Sequence[Evidence]) -> tuple[Finding, ...]:
    """Red flags first, then by severity."""
    results = Results.of(sorted(evidence, key=lambda item: item.id))
    checks = (check for check in all_checks().values() if check.is_finding)
    found = [each for it in checks for each in (_in_evidence if it.reads else _in_code)(it, results)]
    found = [it for it in found if not _is_told(it, found)]
    return tuple(sorted(found, key=lambda finding: (not finding.red_flag, list(Severity).index(finding.severity))))


def _is_told(finding: Finding, found: Sequence[Finding]) -> bool:
    """One cause is one finding."""
    others = (it for it in found if it.rule in all_checks()[finding.rule].same_cause_as)
    return bool(finding.locations) and {*finding.locations} <= {place for it in others for place in it.locations}


def sentences(check: Check, sightings: Iterable[Sighting]) -> list[tuple[str, list[Sighting]]]:
    """What a check on code saw. Sightings that differ only in where they lie share one."""
    alike: dict[str, list[Sighting]] = {}
    for each in sightings:
        if each.kind == check.name:
            number = _SEVERAL if "` and " in each.subject else _ONE
            sentence = check.message.format(within=_WITHIN, subject=each.subject, detail=each.detail, **number)
            if WITHHELD in sentence:  # it makes no sense without the code that it was built around
                sentence = f"{title(check.name)}, in {f'`{each.about}`' if each.about else _WITHIN}."
            alike.setdefault(sentence, []).append(each)
    return [
        (one_line(sentence.replace(_WITHIN, listed(dict.fromkeys(it.within for it in seen), 5)), 700), seen)
        for sentence, seen in alike.items()
    ]


def _in_code(check: Check, results: Results) -> Iterator[Finding]:
    if not (seen := sighted(check, results)).all:
        return
    message, told = sentences(check, seen.reproduced or seen.read)[0]
    severity = min((it.severity or check.severity for it in seen.all), key=list(Severity).index)
    if not seen.reproduced and results.review and results.review.facts.shape == "library":
        severity = Severity.LOW  # its tests say more than a pattern can, and its callers may be meant to take the care
    is_shown = check.red_flag_if == "grave" and severity is Severity.HIGH and bool(seen.reproduced)
    yield Finding(
        rule=check.name,
        severity=severity,
        red_flag=check.red_flag or is_shown or bool(check.red_flag_if and severity is Severity.CRITICAL),
        proof=Proof.REPRODUCED if seen.reproduced else Proof.READ,
        message=" ".join([message, *_of_the_others(check, seen, told)]),
        reason=check.reason,
        fix=check.fix,
        locations=tuple(each.location for each in seen.all if each.location)[:MAX_LOCATIONS],
        evidence=seen.evidence,
        journeys=tuple(each.journey for each in seen.reproduced if each.journey)[:_MOST_JOURNEYS],
    )


def _of_the_others(check: Check, seen: Sighted, told: list[Sighting]) -> Iterator[str]:
    """Routes, pages and tables are named. Other places are counted."""
    unlike = {it.detail: it for it in reversed(seen.all) if check.also and it.detail != told[0].detail}
    extra = [it for it in seen.all if it in unlike.values() and WITHHELD not in it.detail + it.subject]
    files = {it.location and it.location.path: it for it in reversed([told[0], *extra])}
    if extra := sorted(extra, key=lambda it: it not in files.values())[:_MOST_UNLIKE]:
        opening = "Reading finds that they" if seen.reproduced and any(it in seen.read for it in extra) else "They"
        yield f"{opening} can also {listed((check.also.format(**dict(it)) for it in extra), _MOST_UNLIKE)}."
    told = [*told, *extra]
    named, more = {"", *(it.about for it in told)}, seen.unlisted
    named |= {f"ANY {it.partition(' ')[2]}" for it in named}  # reading may not know the method
    for sightings, opening in ((seen.reproduced, "We saw the same in"), (seen.read, "Reading finds the same in")):
        others = [it for it in sightings if it not in told]
        more += sum(not it.about for it in others)
        if names := [it.about.removeprefix("ANY ") for it in others if it.about not in named]:
            yield f"{opening} {ticked(names, _MOST_NAMED)}."
    if more:
        yield f"{more:,} more {'place is' if more == 1 else 'places are'} like it."


def _in_evidence(check: Check, results: Results) -> Iterator[Finding]:
    for cited, about in (each for source in check.reads for each in readings(results, source)):
        for hit in _hits(check, cited.facts, about):
            hit.places += tuple(places_in(cited.facts, check.at))
            template = check.variants.get(hit.variant, check.message)
            message = _Wording().vformat(template, (), dict(cited.facts) | hit.values).strip()
            yield _finding(check, hit, message, cited.id, about.part)


def _hits(check: Check, facts: Any, about: About) -> list[Hit]:
    if not holds(check.when, facts):
        return []
    if rule := getattr(check.logic, "find", None):
        return list(rule(facts, about))
    return list(check.lists.hits(facts)) if check.lists else [Hit()]


def _finding(check: Check, hit: Hit, message: str, evidence: str, part: Part | None) -> Finding:
    # A documentation site that will not install is no reason to alarm the buyer of the product beside it.
    is_aside = part is not None and part.minor and not check.red_flag
    return Finding(
        rule=check.name,
        severity=Severity.LOW if is_aside else hit.severity or check.severity,
        red_flag=check.red_flag,
        proof=check.proof,
        message=part.says(message) if part else message,
        part=part.name if part else None,
        reason=check.reason,
        fix=check.fix,
        locations=tuple(dict.fromkeys(hit.places))[:MAX_LOCATIONS],
        evidence=(evidence,),
    )


class _Wording(Formatter):
    """`{n:#test}` gives "3 tests", and `{n:~are}` a verb that agrees. A list or a text takes its greatest length."""

    def format_field(self, value: Any, format_spec: str) -> str:
        match value, format_spec:
            case _, spec if spec.startswith("#"):
                return counted(value, *spec[1:].split("|"))
            case _, spec if spec.startswith("~"):
                return agreeing(value, spec[1:])
            case _, "ago":
                return ago(value)
            case _, "sentence":
                return as_sentence(value)
            case list() | tuple(), limit:
                return listed(value, int(limit or 4))
            case str(), limit:
                return one_line(value, int(limit or 300))
        return format(value, format_spec or ("," if isinstance(value, int) else ""))
