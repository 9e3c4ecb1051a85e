"""Whether the tests have teeth: how much of the product they run, and whether they notice when it is broken."""

from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, each_project, not_measured
from vetrepo.inspector.trial import Trial
from vetrepo.records.architecture import RiskyFunction
from vetrepo.records.code import Function, RiskLevel
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.records.strength import FileCoverage, StrengthFacts
from vetrepo.rules.phrases import breakage_noticed, code_run
from vetrepo.text import counted

NAME = StrengthFacts.TOOL
subjects = each_project

_MOST_LISTED = 20
_A_FEW_SURVIVORS = 2  # any suite has some
_RISKY = (RiskLevel.HIGH, RiskLevel.CRITICAL)


def examine(inspection: Inspection, subject: Project) -> Observation:
    if inspection.orders.run and inspection.orders.quick:
        return not_measured("A quick assessment leaves this out.")
    trial = inspection.trial(subject)
    if isinstance(trial.strength, Exception):
        raise trial.strength
    if trial.strength is None:
        return not_measured(_why_not_tried(trial))
    if trial.strength.out_of_time and not trial.strength.statements:
        return not_measured("Its suite takes too long to run again in the time that we have for this.", trial.strength)

    files = {file.path: file for file in trial.strength.least_covered}
    functions = [each for each in inspection.index.functions if each.role is Role.PRODUCT and each.file in files]
    risky = [function for function in functions if function.risk_level in _RISKY]
    untested = [function for function in risky if _never_ran(function, files[function.file])]
    facts = trial.strength.model_copy(
        update={
            "least_covered": tuple(file for file in files.values() if file.covered < file.statements)[:_MOST_LISTED],
            "risky_functions": len(risky),
            "untested_risky_count": len(untested),
            "untested_risky": tuple(map(RiskyFunction.of, untested[:_MOST_LISTED])),
        }
    )
    is_weak = facts.coverage_percent == 0 or len(facts.survivors) > max(facts.noticed_by_a_check, _A_FEW_SURVIVORS)
    return Observation(EvidenceStatus.PROBLEM if is_weak else EvidenceStatus.OK, _summary(facts), facts)


def _why_not_tried(trial: Trial) -> str:
    if trial.best.planted == "passed":
        return "Not measured, because this suite cannot fail."
    return f"Not measured, because no {'real ' * bool(trial.best.source_tests)}test passed."


def _never_ran(function: Function, file: FileCoverage) -> bool:
    """Its first line runs when it is defined, so only the rest tells."""
    body = min(function.start_line + 1, function.end_line)
    return any(first <= body and function.end_line <= last for first, last in file.missed)


def _summary(facts: StrengthFacts) -> str:
    if facts.coverage_percent is None:
        sentences = ["Most of the product code is of a kind whose coverage we cannot measure."]
    else:
        sentences = [code_run(facts)]
    if facts.tried:
        sentences.append(breakage_noticed(facts))
    if facts.why_not_tried:
        left = f"{facts.planned - facts.tried} of the {counted(facts.planned, 'place')} that we meant to break"
        sentences.append(f"For {left}, {facts.why_not_tried}.")
    if not facts.planned:
        sentences.append("They run nothing that we could break.")
    return " ".join([*sentences, f"This took {counted(round(facts.seconds), 'second')}."])
