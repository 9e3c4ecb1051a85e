"""What an evaluation found, as Markdown."""

from collections.abc import Callable, Sequence

from vetrepo.evaluation.ranking import agreement, prompts
from vetrepo.evaluation.ranking.agreement import Scored
from vetrepo.evaluation.ranking.running import Evaluation, Result
from vetrepo.report import html, markdown

METHODS: dict[str, Callable[[Result], float | None]] = {
    "Baseline": lambda it: it.baseline.score if it.baseline else None,
    "Rubric": lambda it: it.agent.rubric if it.agent else None,
    "Judge": lambda it: it.agent.judge if it.agent else None,
    "Verified": lambda it: it.agent.verified if it.agent else None,
}


def render(evaluation: Evaluation, outcomes: Sequence[Result], *, whole: bool) -> str:
    trials = [trial for outcome in outcomes if outcome.agent for trial in outcome.agent.prompt_trials]
    tools = {"METHODS": METHODS, "scores_by": _scores_by, "agreement": agreement, "prompts": prompts}
    template = html.templates("vetrepo.evaluation").get_template("ranking_evaluation.html")
    return markdown.from_page(
        template.render(tools, evaluation=evaluation, outcomes=outcomes, trials=trials, whole=whole)
    )


def _scores_by(method: str, outcomes: Sequence[Result]) -> list[Scored]:
    scores = ((outcome.entry, METHODS[method](outcome)) for outcome in outcomes)
    return [Scored(entry.score, score, entry.adversarial, entry.id) for entry, score in scores if score is not None]
