"""Does grounding help? A model explains functions with and without their measurements, and Polygraph reads both."""

from collections.abc import Sequence
from statistics import fmean, stdev

from pydantic import BaseModel

from vetrepo.evaluation.ranking.trajectories import PromptTrial, Telling
from vetrepo.llm import Chat, Question, prose
from vetrepo.narrate.excerpt import excerpt
from vetrepo.narrate.prose import paragraph
from vetrepo.polygraph import Polygraph
from vetrepo.records.trust import ClaimStatus, FunctionFacts, TrustReport, TrustVerdict
from vetrepo.source import Snapshot

FUNCTIONS = 3  # of each repository

_CODE_CHARACTERS = 3000
# One task for both, so that the measurements are the only difference.
_TASK = """\
You explain a function to a manager who does not program. As `explanation`, write one paragraph of three or four plain \
sentences: its name, its file, its cyclomatic complexity and its risk level (Critical, High, Moderate or Low); why \
that matters; and what to do. No Markdown."""


class _Answer(BaseModel):
    explanation: str = prose(900)


def try_prompts(
    chat: Chat, polygraph: Polygraph, functions: Sequence[FunctionFacts], snapshot: Snapshot
) -> tuple[PromptTrial, ...]:
    """First drafts: nothing is rewritten. A function counts only if both of its questions were answered."""
    questions = []
    for function in functions:
        code = excerpt(snapshot, function)[:_CODE_CHARACTERS]
        bare = {"name": function.qualified_name or function.name, "file": function.file, "code": code}
        measured = function.model_dump(include={"complexity", "risk_level", "nloc", "parameters"}, exclude_none=True)
        questions.append(Question("explanation from a grounded prompt", _TASK, bare | measured, _Answer, 250))
        questions.append(Question("explanation from a bare prompt", _TASK, bare, _Answer, 250))
    texts = [paragraph(answer.explanation) if answer else "" for answer in chat.ask_all(questions)]
    return tuple(
        PromptTrial(
            function=f"{function.file}: {function.qualified_name or function.name}",
            grounded=Telling(text=grounded, trust=polygraph.check(grounded, function)),
            bare=Telling(text=ungrounded, trust=polygraph.check(ungrounded, function)),
        )
        for function, grounded, ungrounded in zip(functions, texts[::2], texts[1::2], strict=True)
        if grounded and ungrounded
    )


def tally(reports: Sequence[TrustReport]) -> list[float]:
    """The mean score, how many got each verdict, and how many hold a false claim."""
    verdicts = (sum(report.verdict is verdict for report in reports) for verdict in TrustVerdict)
    false = sum(any(claim.status is ClaimStatus.CONTRADICTED for claim in report.claims) for report in reports)
    return [round(fmean(report.trust for report in reports), 1), *verdicts, false]


def gain(trials: Sequence[PromptTrial]) -> tuple[float, float | None]:
    """What grounding adds to the score, with its standard error."""
    gains = [trial.grounded.trust.trust - trial.bare.trust.trust for trial in trials]
    return fmean(gains), stdev(gains) / len(gains) ** 0.5 if len(gains) > 1 else None
