"""Does it install, build and start, for real?"""

from collections import Counter

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.workbench import StageName
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, each_project, not_measured
from vetrepo.inspector.trial import Trial
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.running import Fault, HostRequest, Project, Stage, Status

NAME = BuildFacts.TOOL
subjects = each_project

_VERBS: dict[StageName, str] = {"install": "installs", "build": "builds", "start": "starts"}


def examine(inspection: Inspection, subject: Project) -> Observation:
    try:
        trial = inspection.trial(subject)
    except UnavailableError as error:
        unknown = Stage(status=Status.UNDETERMINED, summary=str(error), fault=Fault.ENVIRONMENT)
        return not_measured(str(error), BuildFacts(project=subject, install=unknown, build=unknown, start=unknown))

    best = trial.best
    stages = {name: _stage(trial, name, getattr(best.attempt, name)) for name in _VERBS}
    facts = BuildFacts(
        project=subject,
        install=stages["install"],
        build=stages["build"],
        start=stages["start"],
        runtime=best.notes.runtime or None,
        help=tuple(trial.help),
        works_today=trial.works_today,
        worked_as_of=best.attempt.setup.as_of,
        attempts=tuple(trial.summaries),
        recipe=best.notes.recipe.script() if best.attempt.install.ok else "",
        changes=tuple(best.notes.changes),
        packages=best.packages,
        hosts=_hosts(inspection, subject),
    )
    for name, stage in stages.items():
        if stage.status is Status.FAILS:
            return Observation(EvidenceStatus.PROBLEM, f"It does not {name}: {stage.summary}", facts)
    if not stages["install"].status.passed and stages["install"].status is not Status.NOT_NEEDED:
        return not_measured(f"We could not install it: {stages['install'].summary}", facts)
    done = [verb for name, verb in _VERBS.items() if stages[name].status.passed] or ["needs no install"]
    listed = " and ".join(filter(None, [", ".join(done[:-1]), done[-1]]))
    return Observation(EvidenceStatus.OK, f"It {listed}{f', on {facts.runtime}' if facts.runtime else ''}.", facts)


def _stage(trial: Trial, name: StageName, check: Check | None) -> Stage:
    best = trial.best
    steps = tuple(best.notes.steps.get(name, ()))
    if check is None and not best.attempt.install.ok:
        return Stage(status=Status.UNDETERMINED, summary="it did not install", fault=best.faults["install"])
    if check is None:
        return Stage(status=Status.NOT_NEEDED, summary=f"there is nothing to {name}")
    if check.ok:
        return Stage(status=trial.passing_status(name), summary=check.summary, steps=steps)
    fault = best.faults[name]
    return Stage(
        status=Status.FAILS if fault.is_the_projects else Status.UNDETERMINED,
        summary=check.why,
        fault=fault,
        steps=steps,
    )


def _hosts(inspection: Inspection, project: Project) -> tuple[HostRequest, ...]:
    counts: Counter[tuple[str, str | None]] = Counter()
    for step in inspection.steps:
        for request in step.hosts if step.project == project.label else ():
            counts[request.host, request.refused] += request.count
    return tuple(HostRequest(host=host, count=count, refused=refused) for (host, refused), count in counts.items())
