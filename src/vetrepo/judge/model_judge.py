"""The model Judge: it reads the evidence, and gives a score with its reasons. It never sees the rubric's score."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from vetrepo.judge.digest import digest
from vetrepo.llm import Chat, Question, prose
from vetrepo.records.assessment import ModelClaim, Reader
from vetrepo.records.evidence import Evidence
from vetrepo.text import one_line

MOST_CLAIMS = 6
SCALE = """\
9-10: it installs cleanly, a broad suite passes and notices broken code, and it is looked after.
7-8: sound, with real tests and some debt.
5-6: it builds and starts, with decent structure and little or no safety net.
3-4: failing or hollow tests, tangled code, or a README that does not hold.
1-2: it does not install or start, or is hardly a project."""

_CHARACTERS = 14_000
_TASK = """\
You judge what a codebase is worth to {reader}. Tools examined it, and you are given their evidence.

Give up to {most} `claims`, the weightiest first, and then a `score` on this scale:
{scale}

A claim has a `text` of one short sentence, the `id` of the `evidence` that shows it, and a `kind`: strength or \
weakness.
A program will check each claim against that evidence, and strike any that it cannot confirm. So state a figure or a \
plain fact from the evidence, next to the words for what it counts: "N of M tests pass", "It has no lock file", \
"N functions are at critical risk". Work out no figure of your own. Write in English, and add no comment or \
adjective: a claim is also struck if any part of it cannot be checked.
Reward what ran, never what the project says of itself. Evidence with the status not_measured counts neither for nor \
against the project."""
_READERS = {
    None: "someone who must rely on it",
    Reader.BUYER: "someone who may buy it",
    Reader.HIRING: "someone who set it as a take-home task, so that its age and history do not count",
    Reader.TAKEOVER: "someone who must take it over and change it",
    Reader.DEPENDENCY: "someone who may depend on it",
}

# A list of values is the only limit on a fraction that every server enforces.
Mark = Annotated[float, Field(ge=1, le=10, json_schema_extra={"enum": [halves / 2 for halves in range(2, 21)]})]


class _Claim(BaseModel):
    text: str = prose(200)
    evidence: str = prose(120)
    kind: Literal["strength", "weakness"]


class _Judgement(BaseModel):
    claims: list[_Claim] = Field(json_schema_extra={"maxItems": MOST_CLAIMS})
    score: Mark


def ask_judge(
    chat: Chat, evidence: Sequence[Evidence], reader: Reader | None
) -> tuple[float, tuple[ModelClaim, ...]] | None:
    """Its score and its claims, of which none has been checked."""
    task = _TASK.format(reader=_READERS[reader], most=MOST_CLAIMS, scale=SCALE)
    answer = chat.ask(Question("judgement", task, {"evidence": digest(evidence, _CHARACTERS)}, _Judgement, tokens=800))
    if answer is None:
        return None
    claims = {  # to say a thing twice earns nothing
        text: ModelClaim(text=text, evidence=_cited(claim.evidence, evidence), kind=claim.kind)
        for claim in answer.claims[: 2 * MOST_CLAIMS]
        if (text := one_line(claim.text, 400))
    }
    return round(answer.score, 1), tuple(claims.values())


def _cited(name: str, evidence: Sequence[Evidence]) -> tuple[str, ...]:
    """A tool's name stands for all of its evidence."""
    name = one_line(name, 400)
    return tuple(item.id for item in evidence if name in (item.id, item.tool)) or ((name,) if name else ())
