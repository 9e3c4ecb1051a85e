"""Run a sub-project that has a `package.json`."""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace

from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, MutationRunner, SuiteRun
from vetrepo.ecosystems.node import node_versions, probes, setups
from vetrepo.ecosystems.node.building import build
from vetrepo.ecosystems.node.clients import BUN, Choice, lock_files
from vetrepo.ecosystems.node.dependencies import imported_packages
from vetrepo.ecosystems.node.install import install, installed_packages
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.loading import load
from vetrepo.ecosystems.node.mutation_runner import NodeMutationRunner
from vetrepo.ecosystems.node.package import Package, is_published, read_package
from vetrepo.ecosystems.node.preparation import prepare
from vetrepo.ecosystems.node.provisions import Provisions
from vetrepo.ecosystems.node.scripts import commands_in
from vetrepo.ecosystems.node.servers import Servers
from vetrepo.ecosystems.node.serving import Serving
from vetrepo.ecosystems.node.suite import Suite, own_test_files
from vetrepo.ecosystems.node.suite_commands import on_the_files, suite_commands, typed_command
from vetrepo.ecosystems.node.toolchain import provide
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.plan import PlanStep
from vetrepo.ecosystems.workbench import AttemptLog, Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Fault, Help, Project, Setup
from vetrepo.sandbox import SCRATCH, Result
from vetrepo.sandbox.toolchains.browser import firefox


@dataclass(frozen=True)
class _Installed:
    """An install that worked. An attempt that only adds a database or a variable need not repeat it."""

    setup: Setup
    check: Check
    log: AttemptLog
    path: list[str]
    env: dict[str, str]

    def restore(self, bench: Workbench) -> Check:
        bench.log, bench.path, bench.env = deepcopy(self.log), list(self.path), dict(self.env)
        return self.check


@dataclass(frozen=True)
class _Built:
    check: Check
    recipe: list[PlanStep]
    steps: list[int]
    help: list[Help]

    def restore(self, bench: Workbench) -> Check:
        bench.log.recipe += self.recipe
        bench.log.steps.setdefault("build", []).extend(self.steps)
        bench.log.help += [each for each in self.help if each not in bench.log.help]
        return self.check


_MONGOD = f"{SCRATCH}/mongodb/mongod"
# Its older releases ask for a storage engine and an option that MongoDB has since dropped.
_AS_A_NEWER_MONGOD = """#!/bin/sh
for word; do
  shift
  case $word in --nojournal) ;; ephemeralForTest) set -- "$@" wiredTiger ;; *) set -- "$@" "$word" ;; esac
done
exec {}/mongod "$@"
"""


class PackageRunner:
    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        self._bench = bench
        self._code = code
        self._package = read_package(bench.snapshot, bench.project.manifest or "")
        self._client = "npm"
        self._installed: _Installed | None = None
        self._built: _Built | None = None
        self._provisions: Provisions  # of the attempt under way
        self._suite = Suite(bench, (), ())

    def first_setup(self) -> Setup:
        return setups.first_setup(self._package)

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        proposal = setups.next_setup(self._package, attempts)
        changes_only_the_install = proposal and proposal.runtime == attempts[-1].setup.runtime
        return None if self._bench.install_command and changes_only_the_install else proposal

    def install(self, setup: Setup) -> Check:
        bench, package = self._bench, self._package
        if package.root.problem:
            return Check(False, package.root.problem, Result(1, package.root.problem, 0), Fault.PROJECT)
        choice = setups.client_for(package, setup)
        self._client = choice.client.program
        self._provisions = Provisions(bench, Servers(package, self._client, self._code), setup)
        if self._installed and setups.install_alike(self._installed.setup, setup):
            return self._installed.restore(bench)
        self._installed = self._built = None
        self._install_what_encloses_it(setup.runtime)
        provide(bench, package, setup.runtime, choice)
        prepare(bench, package, choice, setup)
        self._note_help(setup, choice)
        check = install(bench, package, choice, setup)
        bench.path[:0] = ["node_modules/.bin", f"{bench.folder}/node_modules/.bin"]  # a member's own come first
        self._provide_mongod()
        if check.ok:
            self._installed = _Installed(setup, check, deepcopy(bench.log), list(bench.path), dict(bench.env))
        return check

    def build(self) -> Check | None:
        """A build that worked stands until the next install, whatever else an attempt adds."""
        bench, provisions = self._bench, self._provisions
        provisions.before_the_build()
        if self._built and self._built.check.ok:
            return self._built.restore(bench)
        before, steps = len(bench.log.recipe), len(bench.log.steps.get("build", ()))
        if check := build(bench, provisions.servers, provisions.stand_ins):
            self._built = _Built(
                check, bench.log.recipe[before:], bench.log.steps.get("build", [])[steps:], list(bench.log.help)
            )
        return check

    def start(self) -> Check | None:
        bench, provisions = self._bench, self._provisions
        provisions.before_the_start()
        built = not self._built or self._built.check.ok
        served = Serving(bench, provisions.servers, provisions.stand_ins, built).start()
        if served and (served.ok or not is_published(self._package.root)):
            return served
        return load(bench, self._package)

    def test(self) -> SuiteRun | None:
        bench, package = self._bench, self._package
        files = own_test_files(self._code)
        commands, in_browser = suite_commands(package, self._client, files)
        if bench.test_command:
            commands = [typed_command(bench)]
        elif not commands and in_browser and files:
            said = f"the sandbox has no browser, and `{in_browser[0]}` needs one"
            return SuiteRun(in_browser[0], (), Result(1, said, 0), "no_browser")
        has_a_test_database = not package.is_library and known().have_a_test_database.among(package.root.dependencies)
        if commands and files and has_a_test_database:
            self._provisions.make_tables({"NODE_ENV": "test"})
        if commands and files and "karma" in package.dependencies:
            self._provide_firefox()
        if any(not line.startswith(self._client) for command in commands for line in commands_in(command.line)):
            bench.add_to_recipe('export PATH="node_modules/.bin:$PWD/node_modules/.bin:$PATH"')
        scripts = "; ".join(line for name, line in package.root.scripts.items() if "test" in name)
        inner = (each for each in package.neighbours if bench.project.holds(each.path) and "test" in each.scripts)
        elsewhere = tuple(f"{each.folder}/" for each in inner)
        self._suite = Suite(bench, commands, files, scripts, elsewhere)
        run = self._suite.run()
        written = [file.path for file in self._code if file.test_cases and file.path in files]
        if run is None and commands and not bench.test_command and (direct := on_the_files(package, written)):
            bench.needed("its test files named one by one, since its script finds none", workaround=True)
            self._suite = Suite(bench, [direct], files)
            return self._suite.run()
        return run

    def retest(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        return self._suite.run_again(failed, beside, planted_name)

    def mutation_runner(self) -> MutationRunner:
        return NodeMutationRunner(self._suite)

    def packages(self) -> dict[str, str]:
        installed = installed_packages(self._bench, self._package)
        for each in installed:
            self._bench.log.needs[each.name] = (*self._bench.log.needs.get(each.name, ()), *each.needs)
        return dict(sorted({each.name: each.version for each in reversed(installed)}.items()))

    def _install_what_encloses_it(self, runtime: str) -> None:
        """Node looks for a package in the folders above too, so a part may import what only one of them declares."""
        package = self._package
        undeclared = imported_packages(self._code) - package.dependencies.keys()
        for outer in package.neighbours:
            project = Project(path=outer.folder, ecosystem="node", manifest=outer.path)
            if project.holds(package.root.path) and undeclared & outer.dependencies.keys():
                bench, enclosing = (
                    replace(self._bench, project=project, install_command=None),
                    Package(package.snapshot, outer),
                )
                first = setups.first_setup(enclosing).changed(runtime=runtime)
                for setup in (
                    first,
                    first.changed(locked=False, options=(Option.NO_LOCK,)),
                ):  # its lock file may be out of step
                    choice = setups.client_for(enclosing, setup)
                    provide(bench, enclosing, runtime, choice)
                    prepare(bench, enclosing, choice, setup)
                    if install(bench, enclosing, choice, setup).ok:
                        break

    def _note_help(self, setup: Setup, choice: Choice) -> None:
        bench, package = self._bench, self._package
        first, major = node_versions.first_choice(package), setups.major_of(setup)
        if major < node_versions.OLDEST_IN_USE:
            called_for = first.source if major == first.major else None
            bench.supplied(
                f"Node {major}" + (f", as {called_for} says" if called_for else ""), workaround=not called_for
            )
        elif first.source and major != first.major:
            bench.supplied(f"Node {major}, although {first.source} says {first.major}", workaround=True)
        if bench.install_command:
            return
        if Option.LEGACY_PEERS in setup.options:
            told = setups.asks_for_legacy_peers(package)
            bench.supplied(
                setups.past_peer_conflicts(package, setup) + (f", as {told} says" if told else ""), workaround=not told
            )
        left_out, replaced = Option.WITHOUT.values(setup), Option.UNPIN.values(setup)
        for name in replaced:  # the gap may be our mirror's, so it is not held against the project
            cure = "an install without" if name in left_out else "another release of"
            bench.supplied(f"{cure} {name}, since the registry lacks the one it asks for")
        in_use, *orphans = lock_files(package) or [""]
        if in_use in BUN.lock_files and choice.client is not BUN:
            bench.supplied(f"{choice.client.program} in place of Bun")
        elif in_use and not (setup.locked or replaced) and setups.first_setup(package).locked:
            problem = "is out of step with package.json" if choice.lock_file else "does not install"
            is_as_told = choice.lock_file and any("npm install" in it for it in package.instructions.values())
            bench.supplied(f"an install that departs from {in_use}, which {problem}", workaround=not is_as_told)
        if orphans:
            bench.supplied(f"{in_use} alone, without {' and '.join(orphans)}")

    def _provide_mongod(self) -> None:
        """mongodb-memory-server downloads a server on first use, unless it is given one."""
        if any("mongodb-memory-server" in name or "jest-mongodb" in name for name in self._package.dependencies):
            with suppress(UnavailableError):
                server = self._bench.session.toolchain("mongodb")
                self._bench.session.put(_MONGOD, _AS_A_NEWER_MONGOD.format(server.bin).encode(), executable=True)
                self._bench.env["MONGOMS_SYSTEM_BINARY"] = _MONGOD
                self._bench.env["MONGOMS_SYSTEM_BINARY_VERSION_CHECK"] = "false"

    def _provide_firefox(self) -> None:
        """Without it Karma fails to start a browser, which is our lack."""
        with suppress(UnavailableError):
            browser = firefox(self._bench.session)
            words = ["env", *(f"{name}={value}" for name, value in browser.env.items()), browser.program]
            script = f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n'
            self._bench.session.put(f"{probes.FOLDER}/firefox", script.encode(), executable=True)
