"""What each sub-project declares, pins and locks, with runtime dependencies apart from development ones."""

from vetrepo.ecosystems import other
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.tool import Observation, each_project, not_measured
from vetrepo.records.dependencies import DependencyFacts
from vetrepo.records.evidence import EvidenceStatus
from vetrepo.records.running import Project
from vetrepo.text import counted

NAME = DependencyFacts.TOOL
subjects = each_project


def examine(inspection: Inspection, subject: Project) -> Observation:
    if subject.ecosystem == other.NAME:
        return not_measured("We cannot read the manifests of this language.")
    declared = inspection.declared(subject)
    bounds = [dependency.bound for dependency in declared.dependencies if dependency.runtime]
    facts = DependencyFacts(
        project=subject,
        library=declared.library,
        lock_file=declared.lock_file,
        runtime=len(bounds),
        development=len(declared.dependencies) - len(bounds),
        pinned=bounds.count("pinned"),
        open=bounds.count("open"),
        declared=declared.dependencies,
        undeclared=declared.undeclared,
        unreadable=declared.unreadable,
    )
    if facts.unreadable:
        return Observation(EvidenceStatus.PROBLEM, f"{', '.join(facts.unreadable)} cannot be read.", facts)
    if facts.undeclared:
        summary = f"It declares no dependencies, and imports {', '.join(facts.undeclared)}."
        return Observation(EvidenceStatus.PROBLEM, summary, facts)
    lock = f"locked in {facts.lock_file}" if facts.lock_file else "no lock file"
    summary = (
        f"{counted(facts.runtime, 'runtime dependency', 'runtime dependencies')} ({facts.pinned} pinned) "
        f"and {facts.development} for development; {lock}."
    )
    drifts = facts.pinned < facts.runtime and not (facts.library or facts.lock_file)
    return Observation(EvidenceStatus.PROBLEM if drifts else EvidenceStatus.OK, summary, facts)
