"""What a model or an agent added by looking deeper, in the same words for every format."""

from vetrepo.records.investigation import Investigation, ModelFinding, Requirement
from vetrepo.report.outline import Tone
from vetrepo.rules.phrases import agreeing, as_sentence, listed
from vetrepo.text import counted, one_line

UNPROVED = "Read by a model, and not shown in a run. They move no score."
STATUSES: dict[str, tuple[str, Tone]] = {
    "not_met": ("not met", "bad"),
    "not_checked": ("not checked", "unknown"),
    "met": ("met", "good"),
}
_ON_THE_FIRST_PAGE = 4


def tally(looked: Investigation) -> str:
    statuses, asked = [it.status for it in looked.requirements], len(looked.requirements)
    unchecked = statuses.count("not_checked")
    rest = f", and {unchecked} {agreeing(unchecked, 'were')} not checked" if unchecked else ""
    return f"It meets {statuses.count('met')} of {counted(asked, 'requirement')}{rest}."


def shortfalls(looked: Investigation) -> list[Requirement]:
    """The first few that it does not meet."""
    missed = (it for it in looked.requirements if it.status == "not_met")
    return [it.model_copy(update={"text": one_line(it.text, 110)}) for it in missed][:_ON_THE_FIRST_PAGE]


def unproved(looked: Investigation) -> list[ModelFinding]:
    return [it for it in looked.findings if not it.proved_as]


def account(looked: Investigation) -> str:
    said = [
        f"{looked.by} made {counted(looked.tool_calls, 'tool call')} in {counted(round(looked.seconds), 'second')}."
    ]
    if budget := looked.budget:
        said.append(
            f"It used {looked.requests:,} of {counted(budget.requests, 'request')} "
            f"and {looked.tokens:,} of {counted(budget.tokens, 'token')}."
        )
    if looked.started:
        said.append(f"Its plan started {listed(looked.started)}, where ours did not.")
    if looked.dropped:
        said.append(f"A second look did not uphold {looked.dropped:,} of its findings.")
    if looked.cut_short:
        said.append(as_sentence(f"It ended early: {looked.cut_short}"))
    return " ".join(said)
