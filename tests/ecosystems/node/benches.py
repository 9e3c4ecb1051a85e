"""A tiny JavaScript project, as a snapshot or on a workbench in the real sandbox."""

import json
import time
from contextlib import contextmanager
from dataclasses import dataclass

from tests.projects import write
from vetrepo.code import index_code
from vetrepo.ecosystems import node
from vetrepo.ecosystems.ecosystem import Attempt, Runner
from vetrepo.ecosystems.node.package import read_package
from vetrepo.ecosystems.plan import Plan
from vetrepo.ecosystems.recipe import script
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.sandbox import open_session
from vetrepo.settings import read_settings
from vetrepo.source import open_target


def manifest(**fields):
    return json.dumps({"name": "shop", "version": "1.0.0", **fields}, indent=2)


@contextmanager
def snapshot_of(root, files):
    """A target needs some code, so one file is added to a project that is all manifests."""
    has_code = any(name.endswith((".js", ".ts", ".html", ".py")) for name in files)
    with open_target(write(root, files if has_code else {"a.js": "", **files}), settings=read_settings()) as snapshot:
        yield snapshot


@contextmanager
def package_of(root, files):
    with snapshot_of(root, files) as snapshot:
        yield read_package(snapshot, "package.json")


@dataclass
class Running:
    bench: Workbench
    runner: Runner

    def install(self):
        """PastAttempts the ladder until the install works or no set-up is left."""
        attempts, setup = [], self.runner.first_setup()
        while setup:
            self.bench.begin_attempt()
            attempts.append(Attempt(setup, self.runner.install(setup)))
            setup = None if attempts[-1].install.ok else self.runner.next_setup(attempts)
        return attempts

    @property
    def recipe(self):
        return script(Plan.of(*self.bench.log.recipe))

    @property
    def help(self):
        return {each.text: each.workaround for each in (*self.bench.log.supplied, *self.bench.log.help)}


@contextmanager
def running(root, files, part=0, **options):
    """One sub-project. All tests share one download cache."""
    with snapshot_of(root, files) as snapshot, open_session(read_settings(), cache_key="node-tests") as session:
        session.put_files(snapshot.working_copy())
        project = node.find_projects(snapshot)[part]
        bench = Workbench(session, snapshot, project, time.monotonic() + 600, [], **options)
        code = index_code(snapshot.root, snapshot.files, jobs=1, deep=True).files
        yield Running(bench, node.runner(bench, [file for file in code if project.holds(file.path)]))


@contextmanager
def installed(root, files, **options):
    with running(root, files, **options) as project:
        check = project.install()[-1].install
        assert check.ok, check.result.output
        yield project


def outcomes(suite):
    return {case.id: case.outcome for case in suite.cases}
