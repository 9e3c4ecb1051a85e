"""Does it install, build and start, for real?"""

from collections import Counter
from collections.abc import Collection

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.plan import Plan
from vetrepo.ecosystems.recipe import script
from vetrepo.ecosystems.workbench import StageName
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, each_project, not_measured
from vetrepo.inspector.trial import Trial
from vetrepo.inspector.trial.readme_steps import in_words, readme_steps
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.record import Location
from vetrepo.records.running import Fault, HostRequest, PartRole, Project, Stage, StartedBy, Status
from vetrepo.source import Snapshot
from vetrepo.use.server_error import location_in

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
    stages = {name: _stage(inspection.snapshot, trial, subject, name, getattr(best.attempt, name)) for name in _VERBS}
    is_an_application = stages["start"].by is StartedBy.REQUEST or subject.role is PartRole.APPLICATION
    facts = BuildFacts(
        project=subject,
        install=stages["install"],
        build=stages["build"],
        start=stages["start"],
        runtime=best.log.runtime or None,
        help=tuple(trial.help),
        supplied=tuple(each.text for each in best.log.supplied),
        readme_steps=readme_steps(inspection.snapshot, subject, trial) if is_an_application else None,
        works_today=_works_today(trial, stages.values()),
        worked_as_of=best.attempt.setup.as_of,
        attempts=tuple(trial.summaries),
        recipe=script(Plan.of(*best.log.recipe), best.log.tools) if best.attempt.install.ok else "",
        changes=tuple(best.log.changes),
        packages=best.packages,
        needs=best.log.needs,
        hosts=_hosts(inspection, subject),
    )
    of_the_readme = f" {in_words(facts.readme_steps)}" if facts.readme_steps else ""
    for name, stage in stages.items():
        if stage.status is Status.FAILS:
            return Observation(EvidenceStatus.PROBLEM, f"It does not {name}: {stage.summary}", facts)
    if not stages["install"].status.passed and stages["install"].status is not Status.NOT_NEEDED:
        return not_measured(f"We could not install it: {stages['install'].summary}", facts)
    done = [verb for name, verb in _VERBS.items() if name != "start" and stages[name].status.passed]
    summary = f"It {' and '.join(done) or 'needs no install'}{f', on {facts.runtime}' if facts.runtime else ''}."
    if (start := stages["start"]).status is not Status.NOT_NEEDED:
        summary += f" {'Start' if start.status.passed else 'We did not see it start'}: {start.summary.rstrip('.')}."
    return Observation(EvidenceStatus.OK, summary + of_the_readme, facts)


def _works_today(trial: Trial, stages: Collection[Stage]) -> bool | None:
    best = trial.best
    if best.attempt.setup.as_of or any(fault.is_the_projects for fault in best.faults.values()):
        return False
    if not best.counts.passed:
        return False if any(group.fault.is_the_projects for group in best.failures) else None
    return None if any(stage.status is Status.UNDETERMINED for stage in stages) else True


def _stage(snapshot: Snapshot, trial: Trial, project: Project, name: StageName, check: Check | None) -> Stage:
    best = trial.best
    steps = tuple(best.log.steps.get(name, ()))
    if check is None and not best.attempt.install.ok:
        return Stage(status=Status.UNDETERMINED, summary="it did not install", fault=best.faults["install"])
    if check is None and name == "start" and "build" in best.faults:
        return Stage(status=Status.UNDETERMINED, summary="it did not build", fault=best.faults["build"])
    if check is None and name == "start" and project.role is PartRole.APPLICATION:
        return Stage(status=Status.UNDETERMINED, summary="we know no way to start it", fault=Fault.ENVIRONMENT)
    if check is None:
        return Stage(status=Status.NOT_NEEDED, summary=f"there is nothing to {name}")
    if check.ok:
        return Stage(status=trial.passing_status(name), summary=check.summary, steps=steps, by=check.by)
    fault, manifest = best.faults[name], Location(path=project.manifest) if project.manifest else None
    return Stage(
        status=Status.FAILS if fault.is_the_projects else Status.UNDETERMINED,
        summary=check.why,
        fault=fault,
        steps=steps,
        by=check.by,
        unproven=name in best.unproven,
        location=location_in(check.result.output, snapshot, project.path) or manifest,
    )


def _hosts(inspection: Inspection, project: Project) -> tuple[HostRequest, ...]:
    counts: Counter[tuple[str, str | None]] = Counter()
    for step in inspection.steps:
        for request in step.hosts if step.project == project.label else ():
            counts[request.host, request.refused] += request.count
    return tuple(HostRequest(host=host, count=count, refused=refused) for (host, refused), count in counts.items())
