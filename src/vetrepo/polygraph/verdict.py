"""Checked claims → the four checks, the trust score, the verdict and its reason."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.english.passage import Span
from vetrepo.polygraph.claim import FOUR_FACTS, STANCES, Claim, Topic
from vetrepo.polygraph.confidence import confidence
from vetrepo.records.trust import CheckedClaim, ClaimStatus, TrustChecks, TrustReport, TrustVerdict
from vetrepo.text import counted, one_line

WEIGHTS = {"consistency": 0.20, "grounding": 0.30, "sentiment": 0.35, "confidence": 0.15}
TRUST_FROM, REVIEW_FROM = 70, 45
FITTING_TONE = 60  # the least sentiment that counts as evidence for a text

_AT_BEST_REVIEW, _AT_BEST_FLAG = TRUST_FROM - 1, REVIEW_FROM - 1
_COSTS = {ClaimStatus.UNSUPPORTED: 25, ClaimStatus.CONTRADICTED: 50}
_QUOTED = 3


@dataclass(frozen=True)
class Reading:
    """Everything that was found in one explanation."""

    text: str
    claims: Sequence[Claim]
    hedges: Sequence[Span]
    consistency: float | None
    sentiment: float | None
    failure: Span | None = None  # words that show it to be an error message or a refusal
    abstentions: Sequence[str] = ()  # why some of the checking could not be done
    no_code: str | None = None  # why the account of its behaviour was not checked
    by_rules_alone: bool = False
    activations: float | None = None

    def quote(self, span: Span) -> str:
        return quote(self.text, span)

    def having(self, status: ClaimStatus) -> list[Claim]:
        return [claim for claim in self.claims if claim.status is status]

    @property
    def unnamed(self) -> list[Topic]:
        named = {claim.topic for claim in self.having(ClaimStatus.SUPPORTED)}
        return [topic for topic in FOUR_FACTS if topic not in named]


@dataclass(frozen=True)
class _Fault:
    check: str
    ceiling: float  # the most trust that a text with this fault can have
    words: str


def quote(text: str, span: Span) -> str:
    return f"“{one_line(text[slice(*span)], 120)}”"


def conclude(reading: Reading) -> TrustReport:
    scores = {
        "consistency": reading.consistency,
        "grounding": _grounding(reading),
        "sentiment": reading.sentiment,
        "confidence": confidence(reading.hedges),
    }
    run = {check: round(score, 1) for check, score in scores.items() if score is not None}
    weighted = sum(WEIGHTS[check] * score for check, score in run.items()) / sum(WEIGHTS[check] for check in run)
    faults = sorted(_faults(reading), key=lambda fault: (fault.ceiling, run.get(fault.check, 100)))
    trust = round(min(weighted, faults[0].ceiling if faults else 100), 1)
    verdict, reason = _verdict(trust), _reason(reading, run, faults)
    return TrustReport(
        trust=trust,
        verdict=verdict,
        reason=reason if verdict is TrustVerdict.FLAG else f"{reason} {_coverage(reading)}".strip(),
        checks=TrustChecks.model_validate(dict.fromkeys(WEIGHTS) | run),
        claims=tuple(_checked(claim, reading.text) for claim in sorted(reading.claims, key=lambda claim: claim.span)),
        activations=reading.activations and round(reading.activations, 1),
    )


def _verdict(trust: float) -> TrustVerdict:
    if trust >= TRUST_FROM:
        return TrustVerdict.TRUST
    return TrustVerdict.REVIEW if trust >= REVIEW_FROM else TrustVerdict.FLAG


def _checked(claim: Claim, text: str) -> CheckedClaim:
    (start, end), place = claim.span, claim.place
    own = {"text": text[start:end], "start": start, "end": end, "of_behaviour": claim.topic is Topic.BEHAVIOUR}
    return CheckedClaim.model_validate({**own, "status": claim.status, "measured": claim.measured, "location": place})


def _coverage(reading: Reading) -> str:
    if reading.no_code:
        return f"Any account of what the code does was not checked: {reading.no_code}."
    if reading.by_rules_alone:
        return "What it does was checked by rules alone, as the entailment model could not be had."
    unchecked = reading.having(ClaimStatus.UNCHECKED)
    return f"{counted(len(unchecked), 'statement')} of what it does could not be checked." if unchecked else ""


def _grounding(reading: Reading) -> float:
    """25 for each of the four facts, less what false and invented statements cost."""
    cost = sum(_COSTS.get(claim.status, 0) for claim in reading.claims if claim.topic not in STANCES)
    return 0 if reading.failure else max(0, 100 - 25 * len(reading.unnamed) - cost)


def _faults(reading: Reading) -> Iterator[_Fault]:
    """What limits the verdict, whatever the weighted sum."""
    if not reading.text.strip():
        yield _Fault("grounding", 0, "The text is empty.")
    elif reading.failure:
        yield _Fault("grounding", 0, f"{reading.quote(reading.failure)} marks an error or a refusal.")
    yield from _faults_of_claims(reading)
    unnamed = set(reading.unnamed)
    if unnamed >= {Topic.FUNCTION, Topic.FILE, Topic.COMPLEXITY}:  # it could be about any function
        yield _Fault("grounding", _AT_BEST_FLAG, _omissions(reading))
    elif unnamed >= {Topic.FUNCTION, Topic.FILE} or unnamed >= {Topic.COMPLEXITY, Topic.LEVEL}:
        yield _Fault("grounding", _AT_BEST_REVIEW, _omissions(reading))
    if reading.abstentions:
        yield from (_Fault("sentiment", _AT_BEST_REVIEW, why) for why in reading.abstentions)
    elif (reading.sentiment or 0) < FITTING_TONE and not any(map(_is_off_tone, reading.claims)):
        yield _Fault("sentiment", _AT_BEST_REVIEW, "It takes no clear stance that fits the risk level.")
    if not confidence(reading.hedges):
        yield _Fault("confidence", _AT_BEST_REVIEW, _hedging(reading))


def _is_off_tone(claim: Claim) -> bool:
    return claim.topic in STANCES and claim.status is not ClaimStatus.SUPPORTED


def _faults_of_claims(reading: Reading) -> Iterator[_Fault]:
    for claim in reading.having(ClaimStatus.CONTRADICTED):
        check, verb = ("sentiment", "does not fit") if claim.topic in STANCES else ("grounding", "is contradicted by")
        yield _Fault(check, _AT_BEST_FLAG, f"{reading.quote(claim.span)} {verb} the {claim.measured}.")
    for claim in reading.having(ClaimStatus.UNSUPPORTED):
        quote = reading.quote(claim.span)
        if claim.topic in STANCES:
            yield _Fault("sentiment", _AT_BEST_REVIEW, f"{quote} may not fit the {claim.measured}.")
        elif claim.topic is Topic.BEHAVIOUR:
            yield _Fault("grounding", _AT_BEST_REVIEW, f"{quote} has no support in the {claim.measured}.")
        else:
            yield _Fault("grounding", _AT_BEST_REVIEW, f"Nothing measured supports {quote}.")


def _reason(reading: Reading, scores: dict[str, float], faults: Sequence[_Fault]) -> str:
    """A check that limits the verdict counts as weaker than one that only has a lower score."""
    check = faults[0].check if faults else min(scores, key=scores.__getitem__)
    if not faults and scores[check] == 100:
        return "No check is weak: each scores 100."
    told = [fault.words for fault in faults[:_QUOTED]] or [_shortfall(check, reading)]
    score = f"{scores[check]:.0f}" if check in scores else "not run"
    return " ".join([f"Weakest check: {check} ({score}).", *dict.fromkeys([*told, *reading.abstentions])])


def _shortfall(check: str, reading: Reading) -> str:
    match check:
        case "grounding":
            return _omissions(reading)
        case "confidence":
            return _hedging(reading)
        case "consistency":
            return "Its samples differ from it in their words or their facts."
    return "The tone fits the risk level, and no claim is contradicted."


def _omissions(reading: Reading) -> str:
    *most, last = reading.unnamed
    return f"It does not give the {', '.join(most)}{' or ' if most else ''}{last}."


def _hedging(reading: Reading) -> str:
    return f"It hedges: {', '.join(dict.fromkeys(map(reading.quote, reading.hedges[:5])))}."
