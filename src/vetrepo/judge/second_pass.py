"""The Verifier's second pass: the model reads the claims that the rules let stand against the tools' raw output."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, create_model

from vetrepo.judge.digest import digest
from vetrepo.judge.model_judge import SCALE, Mark
from vetrepo.llm import Chat, Question, prose
from vetrepo.records.assessment import ModelClaim
from vetrepo.records.evidence import Evidence
from vetrepo.records.running import Step
from vetrepo.text import one_line

_EVIDENCE_CHARACTERS, _OUTPUT_CHARACTERS = 9_000, 5_000
_TASK = f"""\
A judge gave a codebase a score, and claims in support. You check the judge's work.

For each claim, read the evidence that it cites and the raw output of the commands. Under the claim's label give a \
`reason` in one sentence, and whether it `holds`. It does not hold if any part of it goes beyond the evidence, if it \
leaves out something that reverses its meaning, or if it passes a weakness off as a strength or the other way round.
Then give the `score` that the claims which hold deserve, on this scale:
{SCALE}"""


class _Check(BaseModel):
    reason: str = prose(200)
    holds: bool


def check_again(
    chat: Chat, score: float, claims: Sequence[ModelClaim], evidence: Sequence[Evidence], steps: Sequence[Step]
) -> tuple[float, tuple[ModelClaim, ...]] | None:
    """Its own score, and the claims with those that it struck. It is not shown, and cannot restore, a struck one."""
    labels = {claim: f"c{n}" for n, claim in enumerate((each for each in claims if not each.objection), 1)}
    cited = [item for item in evidence if any(item.id in claim.evidence for claim in labels)]
    data = {
        "score": score,
        "claims": {label: claim.model_dump(include={"text", "evidence", "kind"}) for claim, label in labels.items()},
        "evidence": digest(cited, _EVIDENCE_CHARACTERS),
        "raw_output": _raw_output(cited, steps),
    }
    fields: dict[str, Any] = dict.fromkeys(labels.values(), _Check) | {"score": Mark}
    answer = chat.ask(Question("check of its judgement", _TASK, data, create_model("Checks", **fields), tokens=800))
    if answer is None:
        return None
    checks = dict(answer)
    return round(checks["score"], 1), tuple(
        _after(checks[labels[claim]], claim) if claim in labels else claim for claim in claims
    )


def _after(check: _Check, claim: ModelClaim) -> ModelClaim:
    reason = one_line(check.reason, 400) or "It gave no reason."
    return claim if check.holds else claim.model_copy(update={"objection": reason, "struck_by": "model"})


def _raw_output(cited: Sequence[Evidence], steps: Sequence[Step]) -> list[dict[str, object]]:
    """The end of the last command of each stage, which is where tools put their totals."""
    stages = (value for item in cited for value in item.data.values() if isinstance(value, dict))
    last = {stage["steps"][-1] for stage in stages if isinstance(stage.get("steps"), list) and stage["steps"]}
    shown = [step for step in steps if step.number in last]
    room = _OUTPUT_CHARACTERS // (len(shown) or 1)
    return [
        {"project": it.project, "command": it.command[:200], "exit_code": it.exit_code, "output": it.output[-room:]}
        for it in shown
    ]
