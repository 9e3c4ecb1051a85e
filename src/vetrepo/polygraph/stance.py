"""The sentiment check: does what a text says of the function, and what it advises, fit the risk level?"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from vetrepo.english.clauses import Clause, Frame
from vetrepo.english.numbers import NUMBER
from vetrepo.english.vocabulary import FILE, FUNCTION, WORDS
from vetrepo.polygraph.claim import Claim, Topic
from vetrepo.polygraph.levels import ratings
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
        Tone.EASY: (-1, -1, 0.2, 1),
    },
    Topic.ADVICE: {
        Tone.NOW: (1, 0.8, -1, -1),
        Tone.SOON: (1, 1, 0.3, -0.8),
        Tone.LATER: (-0.6, 0, 1, 0.5),
        Tone.LEAVE: (-1, -1, 0.3, 1),
        Tone.RECKLESS: (-1, -1, -1, 0),
    },
}
_WEIGHTS = {Frame.PRESENT: 1, Frame.CONCEDED: 0.3}
# Amounts of evidence, where 1 is a clause whose tone is certain.
_DOUBTFUL, _SOME, _CLEAR = 0.33, 0.45, 0.6
_DECISIVE = {Topic.DIAGNOSIS: 1.0, Topic.ADVICE: 0.65}  # even against the rest of the text
_PRIOR = 0.1  # on each side, so that a text with no stance scores 50
_WORTH_QUOTING = 0.5


@dataclass(frozen=True)
class Stance:
    sentiment: float
    claims: Sequence[Claim]


@dataclass(frozen=True)
class _Evidence:
    fitting: float
    unfitting: float

    @classmethod
    def of(cls, fits: Collection[float]) -> Self:
        """Squaring keeps many faint guesses from adding up to one clear statement."""
        return cls(sum(fit**2 for fit in fits if fit > 0), sum(fit**2 for fit in fits if fit < 0))

    def score(self, level: RiskLevel) -> float:
        prior = 3 * _PRIOR if level is RiskLevel.MODERATE else _PRIOR  # there, no stance is the fitting one
        return 100 * (self.fitting + prior) / (self.fitting + self.unfitting + prior + _PRIOR)


def wording(text: str) -> str:
    """A clause without its facts, so that the head cannot take a name or the word "Critical" for tone."""
    for rating in reversed(list(ratings(text))):
        text = f"{text[: rating.start()]}X{text[rating.end() :]}"
    text = NUMBER.sub(lambda number: number[0] if number[0].lower() in ("one", "zero", "a single") else "9", text)
    text = text.replace("`", "")
    for kind in ("function", "method"):
        text = text.replace(f"he {FUNCTION} {kind}", "his function").replace(f"{kind} {FUNCTION}", "function")
    return text.replace(FUNCTION, "this function").replace(FILE, "this file")


def judge_stance(tones: Mapping[Clause, Chances], level: RiskLevel) -> Stance:
    """The diagnosis and the advice are judged apart, so that a true one cannot make up for a false one."""
    fits = {topic: {clause: _fit(clause, tones[clause], topic, level) for clause in tones} for topic in _FITS}
    whole = _Evidence.of([sum(fits[topic][clause] for topic in fits) for clause in tones])
    claims, scores = [], [whole.score(level)]
    for topic, by_clause in fits.items():
        part = _Evidence.of(by_clause.values())
        fault = _fault(part, whole, _DECISIVE[topic])
        if fault:
            scores.append(part.score(level))
        for clause, fit in by_clause.items():
            if fit >= _WORTH_QUOTING:
                claims.append(Claim(topic, clause.passage.span, ClaimStatus.SUPPORTED, f"risk level {level}"))
            elif fault and fit <= max(-_WORTH_QUOTING, min(by_clause.values())):
                claims.append(Claim(topic, clause.passage.span, fault, f"risk level {level}"))
    return Stance(min(scores), claims)


def _fit(clause: Clause, chances: Chances, topic: Topic, level: RiskLevel) -> float:
    if plain := _plain_advice(clause.text):
        chances = {tone: float(tone is plain) for tone in Tone}
    fit = sum(chances[tone] * fits[_LEVELS.index(level)] for tone, fits in _FITS[topic].items())
    if WORDS.says_how_it_is.match(clause.text):  # its subject and tense rule out two tones
        fit /= max(0.4, 1 - chances[Tone.ELSEWHERE] - chances[Tone.FUTURE])
    return _WEIGHTS[clause.frame] * fit


def _plain_advice(text: str) -> Tone | None:
    advice = WORDS.advises_nothing.search(text)
    if not advice or WORDS.disowned.search(lead := text[: advice.start()]):
        return None
    return Tone.SOON if WORDS.as_a_mistake.search(lead) else Tone.LEAVE


def _fault(part: _Evidence, whole: _Evidence, decisive: float) -> ClaimStatus | None:
    """The head misreads a clause now and then, so one doubtful clause in a fitting text is no contradiction."""
    if part.unfitting > part.fitting:
        leans_wrong = whole.unfitting >= max(_SOME, 1.5 * whole.fitting) and part.unfitting >= whole.unfitting / 5
        if leans_wrong or part.unfitting >= decisive:
            return ClaimStatus.CONTRADICTED
        return ClaimStatus.UNSUPPORTED if part.unfitting >= _DOUBTFUL else None
    return ClaimStatus.UNSUPPORTED if part.unfitting >= max(_CLEAR, 0.6 * part.fitting) else None
