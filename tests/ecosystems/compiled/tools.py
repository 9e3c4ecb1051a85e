"""One ecosystem's runner on a tiny project, without the rest of an assessment."""

import time
from contextlib import contextmanager, nullcontext

from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.inspector import Inspection, Orders
from vetrepo.sandbox import open_session
from vetrepo.settings import read_settings
from vetrepo.source import open_target


@contextmanager
def tool_of(folder, *, sandbox=True):
    settings = read_settings()
    with open_target(folder, settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(run=False))
        [project] = inspection.projects
        key = f"{snapshot.cache_key} {project.label}"
        with open_session(settings, cache_key=key) if sandbox else nullcontext() as session:
            if session:
                session.put_files(snapshot.working_copy())
            bench = Workbench(session, snapshot, project, time.monotonic() + 900, [])
            yield ECOSYSTEMS[project.ecosystem].runner(bench, inspection.files_of(project))
