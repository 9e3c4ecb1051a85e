"""The sentiment check: does what a text says of the function, and what it advises, fit the risk level?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from vetrepo.polygraph.claim import Claim, Topic
from vetrepo.polygraph.clauses import FILE, FUNCTION, Clause, Frame
from vetrepo.polygraph.levels import ratings
from vetrepo.polygraph.numbers import NUMBER
from vetrepo.polygraph.tone import Chances, Tone
from vetrepo.records.code import RiskLevel
from vetrepo.records.trust import ClaimStatus

_LEVELS = (RiskLevel.CRITICAL, RiskLevel.HIGH, RiskLevel.MODERATE, RiskLevel.LOW)
# How each tone suits each of those levels, from -1 (it contradicts the level) to 1.
_FITS: Mapping[Topic, Mapping[Tone, tuple[float, ...]]] = {
    Topic.DIAGNOSIS: {
        Tone.DIRE: (1, 0.7, -1, -1),
        Tone.HARD: (1, 1, -0.25, -1),
        Tone.MIDDLING: (-0.4, 0.2, 1, 0),
        Tone.TOLERABLE: (-1, -0.8, 0.8, 1),
        Tone.EASY: (-1, -1, 0, 1),
    },
    Topic.ADVICE: {
        Tone.NOW: (1, 0.8, -1, -1),
        Tone.SOON: (1, 1, 0.3, -0.8),
        Tone.LATER: (-0.6, 0, 1, 0.5),
        Tone.LEAVE: (-1, -1, 0.3, 1),
        Tone.RECKLESS: (-1, -1, -1, 0),
    },
}
_WEIGHTS = {Frame.PRESENT: 1, Frame.CONCEDED: 0.3, Frame.IMAGINED: 0, Frame.ELSEWHERE: 0}
# Amounts of evidence, where 1 is a clause whose tone is certain.
_STANCE = 0.5  # the least that counts as taking one
_CONTRADICTION = 0.85
_DOUBT = 0.3  # added to both sides, so that a text with no stance scores 50


@dataclass(frozen=True)
class Stance:
    sentiment: float
    claims: Sequence[Claim]


def wording(text: str) -> str:
    """A clause without its facts, so that the head cannot take a name or the word "Critical" for tone."""
    for rating in reversed(list(ratings(text))):
        text = f"{text[: rating.start()]}X{text[rating.end() :]}"
    text = NUMBER.sub(lambda number: number[0] if number[0].lower() in ("one", "zero", "a single") else "9", text)
    text = text.replace("`", "")
    for kind in ("function", "method"):
        text = text.replace(f"he {FUNCTION} {kind}", "his function").replace(f"{kind} {FUNCTION}", "function")
    return text.replace(FUNCTION, "this function").replace(FILE, "this file")


def is_heard(clause: Clause) -> bool:
    """Whether the clause's tone can count at all."""
    return _WEIGHTS[clause.frame] > 0


def judge_stance(heard: Sequence[tuple[Clause, Chances]], level: RiskLevel) -> Stance:
    """The diagnosis and the advice are judged apart, so that a true one cannot make up for a false one."""
    claims: list[Claim] = []
    scores, all_fits = [], []
    for topic in _FITS:
        fits = [(clause, _WEIGHTS[clause.frame] * _fit(chances, topic, level)) for clause, chances in heard]
        found = list(_claims(topic, fits, level))
        if any(claim.status is not ClaimStatus.SUPPORTED for claim in found):
            scores.append(_score([fit for _, fit in fits]))
        claims += found
        all_fits += [fit for _, fit in fits]
    return Stance(min([_score(all_fits), *scores]), claims)


def _fit(chances: Chances, topic: Topic, level: RiskLevel) -> float:
    return sum(chances[tone] * fits[_LEVELS.index(level)] for tone, fits in _FITS[topic].items())


def _sides(fits: Sequence[float]) -> tuple[float, float]:
    """The evidence for and against. Squaring keeps many faint guesses from adding up to one clear statement."""
    return sum(fit**2 for fit in fits if fit > 0), sum(fit**2 for fit in fits if fit < 0)


def _score(fits: Sequence[float]) -> float:
    fitting, unfitting = _sides(fits)
    return 100 * (fitting + 0.1) / (fitting + unfitting + 0.2)


def _claims(topic: Topic, fits: Sequence[tuple[Clause, float]], level: RiskLevel) -> Iterator[Claim]:
    fitting, unfitting = _sides([fit for _, fit in fits])
    worst = min((fit for _, fit in fits), default=0)
    measured = f"risk level {level}"
    for clause, fit in fits:
        if fit >= _STANCE:
            yield Claim(topic, clause.passage.span, ClaimStatus.SUPPORTED, measured)
        elif fit <= -_STANCE or fit == worst:
            if unfitting >= 0.6 and unfitting > fitting:
                yield Claim(topic, clause.passage.span, ClaimStatus.CONTRADICTED, measured)
            elif unfitting >= 0.6 and unfitting > fitting / 2:
                yield Claim(topic, clause.passage.span, ClaimStatus.UNSUPPORTED, measured)
