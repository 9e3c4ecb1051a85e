"""A function's figures as a paragraph for a manager, written by rules."""

from dataclasses import dataclass

from vetrepo.records.architecture import RiskyFunction
from vetrepo.records.code import Function, RiskLevel
from vetrepo.records.explanation import Explanation
from vetrepo.records.trust import FunctionFacts
from vetrepo.text import counted, one_line

TANGLED, LONG, DEEP, MANY_INPUTS = 11, 60, 4, 6  # paths, lines, levels of nesting, parameters


@dataclass(frozen=True)
class _Trouble:
    """What most makes a function hard to work on."""

    cause: str
    harm: str
    remedy: str


_VERDICTS = {
    RiskLevel.CRITICAL: "Any change to it is dangerous: {harm}. Put tests around it now, then {remedy}.",
    RiskLevel.HIGH: "It is hard to understand and risky to change: {harm}. Put tests around it soon, then {remedy}.",
    RiskLevel.MODERATE: "It takes some care to change, but is manageable. The next time it is worked on, {remedy}.",
    RiskLevel.LOW: "It is easy to read, test and change, and needs no work.",
}


def facts_of(function: Function | RiskyFunction) -> FunctionFacts:
    """Names are cut to a length that no honest one has, so that a hostile one cannot stop the report."""
    qualified = function.qualified_name if isinstance(function, Function) else function.name
    figures = {name: getattr(function, name, None) for name in FunctionFacts.model_fields}
    names = {"name": qualified.rpartition(".")[2] or qualified, "qualified_name": qualified, "file": function.file}
    return FunctionFacts.model_validate(figures | {name: one_line(text, 500) or "?" for name, text in names.items()})


def explanation_by_rules(function: FunctionFacts) -> Explanation:
    level, trouble = function.risk_level, _trouble(function)
    rating = f"{_subject(function)} is rated {level} risk, with a complexity of {function.complexity}."
    verdict = _VERDICTS[level].format(harm=trouble.harm, remedy=trouble.remedy)
    return Explanation(function=function, text=f"{rating} {trouble.cause} {verdict}")


def _subject(function: FunctionFacts) -> str:
    if function.name == "(anonymous)":
        return f"The anonymous function at line {function.start_line} of {function.file}"
    name = (function.qualified_name or function.name).replace("(anonymous).", "")
    return f"The function {name} in {function.file}"


def _trouble(function: FunctionFacts) -> _Trouble:
    lines = function.nloc or 0
    paths = f"That is {counted(function.complexity, 'path')} through {counted(lines, 'line')}"
    if (function.nesting or 0) >= DEEP:
        return _Trouble(
            f"{paths}, with decisions nested {function.nesting} levels deep.",
            "a developer must keep every enclosing condition in mind, and will sooner or later forget one",
            "move its innermost steps into functions of their own",
        )
    if (function.parameters or 0) >= MANY_INPUTS:
        return _Trouble(
            f"{paths}, steered by {function.parameters} parameters.",
            "its inputs combine in more ways than anyone will try",
            "give each of its uses a smaller function of its own",
        )
    if lines >= LONG:
        return _Trouble(
            f"{paths}, which is more than fits on a screen.",
            "an edit in one part can break another that is out of sight",
            "split it into shorter steps",
        )
    return _Trouble(
        f"{paths}.",
        "each path needs a test of its own, and bugs hide in those that have none",
        "split it so that each part makes one decision" if function.complexity >= TANGLED else "simplify it",
    )
