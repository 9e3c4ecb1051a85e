"""The scripts and styles that Node builds, and that a server in another language serves as its own."""

from contextlib import suppress
from dataclasses import replace

from vetrepo.ecosystems import node
from vetrepo.ecosystems.instructions.task_files import package_script
from vetrepo.ecosystems.plan import Plan
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import AttemptLog, Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.running import Project
from vetrepo.source import Snapshot


def source_of(snapshot: Snapshot, server: Project, trouble: str) -> Project | None:
    """A package in its own folder. One elsewhere is a front end that runs by itself, unless the server misses it."""
    if server.ecosystem == node.NAME:
        return None
    packages = (it for it in node.find_projects(snapshot) if package_script(snapshot, it.path, ("npm", "build")))
    near = (it for it in packages if it.path == server.path or shows("missing_bundle", trouble))
    return min(near, key=lambda it: (not server.holds(f"{it.path}/"), len(it.path)), default=None)


def build(bench: Workbench, package: Project) -> Plan:
    """In the server's sandbox, with a PATH of its own. The steps that did it, or none if it failed."""
    own = replace(bench, project=package, log=AttemptLog(), env={}, path=[], download_env={}, install_command=None)
    runner = node.runner(own, ())
    with suppress(UnavailableError):
        if runner.install(runner.first_setup()).ok and (built := runner.build()) and built.ok:
            return Plan.of(*own.log.recipe)
    return Plan()
