"""Whether someone who followed the README alone would have got the application running."""

import shlex
from collections.abc import Iterator
from contextlib import suppress

from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.instructions import Kind, Purpose, instructions_for
from vetrepo.ecosystems.instructions.purposes import purpose_of, unwrapped
from vetrepo.ecosystems.plan import PlanStep, Run, Service
from vetrepo.inspector.trial.outcome import Trial
from vetrepo.records.build import ReadmeSteps, ReadmeVerdict
from vetrepo.records.running import Help, HelpKind, Project
from vetrepo.rules.phrases import listed
from vetrepo.source import Snapshot

_ABOUT_SETTINGS = (".env", "environment variable", "export ")


def readme_steps(snapshot: Snapshot, project: Project, trial: Trial) -> ReadmeSteps:
    guides = instructions_for(snapshot, project).of(Kind.README).guides
    commands = [command for guide in guides for command in guide.commands]
    purposes = {command.purpose for command in commands} - {Purpose.OTHER}
    uses_containers = any(command.bare[0].startswith("docker") for command in commands)
    if not (uses_containers or purposes & {Purpose.INSTALL, Purpose.START}):
        return ReadmeSteps(verdict=ReadmeVerdict.NO_STEPS)

    best, text = trial.best, "\n".join(snapshot.read_text(guide.path) for guide in guides).lower()
    covered = set(_covered(best.log.recipe, purposes, text))
    if any(word in text for word in _ABOUT_SETTINGS) or any(command.env for command in commands):
        covered |= {each for each in (*trial.help, *best.log.supplied) if each.kind is HelpKind.SETTINGS}

    def unmentioned(given: list[Help]) -> list[str]:
        return [each.text for each in given if each.stage != "tests" and (each.workaround or each not in covered)]

    left_out, untried = unmentioned(trial.help), unmentioned(best.log.supplied)
    if Purpose.SCHEMA not in purposes and any(_purpose(step) is Purpose.SCHEMA for step in best.log.recipe):
        untried += [] if ".sql" in text else ["its tables"]
    faults = [fault for stage, fault in best.faults.items() if stage != "tests"]
    if Purpose.START not in purposes and uses_containers:  # a way that we do not take
        return ReadmeSteps(verdict=ReadmeVerdict.NOT_SHOWN)
    if left_out or any(fault.is_the_projects for fault in faults):
        return ReadmeSteps(verdict=ReadmeVerdict.NOT_ENOUGH, left_out=tuple(left_out))
    is_shown = Purpose.START in purposes and not (untried or faults)
    return ReadmeSteps(verdict=ReadmeVerdict.ENOUGH if is_shown else ReadmeVerdict.NOT_SHOWN, untried=tuple(untried))


def in_words(steps: ReadmeSteps) -> str:
    match steps.verdict:
        case ReadmeVerdict.ENOUGH:
            return "The README's own steps were enough."
        case ReadmeVerdict.NOT_ENOUGH:
            needed = f": it also needed {listed(steps.left_out)}" if steps.left_out else ""
            return f"The README's own steps were not enough{needed}."
        case ReadmeVerdict.NOT_SHOWN:
            given = f": we also gave it {listed(steps.untried)}" if steps.untried else ""
            return f"We did not see whether the README's own steps are enough{given}."
    return "No README gives steps to run it."


def _covered(recipe: list[PlanStep], purposes: set[Purpose], text: str) -> Iterator[Help]:
    for step in recipe:
        names = (
            (step.name, *databases()[step.name].mentions, step.title.lower()[:5]) if isinstance(step, Service) else ()
        )
        if step.help and (any(name in text for name in names) or _purpose(step) in purposes):
            yield step.help


def _purpose(step: PlanStep) -> Purpose:
    if not isinstance(step, Run):
        return Purpose.OTHER
    if (step.source or "").endswith(".sql"):
        return Purpose.SCHEMA
    with suppress(ValueError):
        bare, _ = unwrapped(shlex.split(step.command) if isinstance(step.command, str) else step.command)
        return purpose_of(bare) if bare else Purpose.OTHER
    return Purpose.OTHER
