"""One Python project on its workbench."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, MutationRunner, SuiteRun
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.python import interpreter, setups, start
from vetrepo.ecosystems.python.extras import asked_for
from vetrepo.ecosystems.python.install import VENV, Installer
from vetrepo.ecosystems.python.interpreter import python_of
from vetrepo.ecosystems.python.inventory.installed import installed_needs
from vetrepo.ecosystems.python.locks import lock_of
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.mutation_runner import PythonMutationRunner
from vetrepo.ecosystems.python.projects import outside_imports
from vetrepo.ecosystems.python.release_date import release_date
from vetrepo.ecosystems.python.requirements import Wanted
from vetrepo.ecosystems.python.suite import Suite
from vetrepo.ecosystems.python.suite_plan import SuitePlan, plan_tests
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.running import Setup

_PRINT_THE_ABSENT = "import importlib.util as u, sys; print(*(name for name in sys.argv[1:] if not u.find_spec(name)))"


class PythonRunner:
    # Of the attempt under way:
    _plan: SuitePlan
    _installer: Installer
    _installed: Check
    _packages: dict[str, str]
    _site: start.Site

    def __init__(self, bench: Workbench, code: Sequence[CodeFile]) -> None:
        self._bench, self._code = bench, code
        self._manifests = Manifests(bench.snapshot, bench.project)
        self._optional: list[Wanted] = []  # what its tests skipped for; later attempts get it at once
        self._absent: list[str] = []  # the modules that its code loads and that were not installed
        self._day = cache(lambda: release_date(bench, self._manifests))

    def first_setup(self) -> Setup:
        return setups.first_setup(self._manifests)

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None:
        if self._bench.install_command:
            return None
        return setups.next_setup(
            setups.Situation(self._manifests, self._code, self._plan, attempts, self._day, self._absent)
        )

    def install(self, setup: Setup) -> Check:
        manifests, python = self._manifests, python_of(setup)
        self._plan = plan_tests(
            manifests, self._code, python, declared_command=Option.PLAIN_COMMAND not in setup.options
        )
        self._installer = Installer(self._bench, manifests, self._code, setup)
        if interpreter.is_older(python, interpreter.first_choice(manifests)):
            self._bench.supplied(f"the older Python {python}")
        if not setup.locked and (lock := lock_of(manifests)):
            self._bench.supplied(f"ignoring {lock.path}, which does not install", workaround=True)
        self._installed = self._installer.install(self._plan)
        if self._installed.ok and self._optional:
            self._add(self._optional)
        return self._installed

    def build(self) -> Check | None:
        self._site = start.site_of(self._installer, self._packages)
        return self._naming_what_it_lacks(start.build(self._installer, self._installed, self._site))

    def start(self) -> Check | None:
        served = start.serve(self._bench, self._site, self._packages, self._installer.setup.services)
        return self._naming_what_it_lacks(served or start.load(self._bench, self._manifests, self._code))

    def test(self) -> SuiteRun | None:
        if not (self._plan.command or self._bench.test_command):
            return None
        run = self._suite().run()
        if self._bench.install_command or run.result.stopped_by:
            return run
        wanted = asked_for(self._manifests, run.cases, self.packages())
        if wanted and self._add(wanted):
            self._optional += wanted
            return self._suite().run()
        return run

    def run_the_rest(self, ran: Sequence[Case]) -> SuiteRun:
        return self._suite().run_the_rest(ran)

    def retest(self, failed: Sequence[Case], beside: Case | None, planted_name: str) -> SuiteRun:
        return self._suite().rerun(failed, beside, planted_name)

    def mutation_runner(self) -> MutationRunner:
        return PythonMutationRunner(self._suite())

    def packages(self) -> dict[str, str]:
        self._bench.log.needs = installed_needs(self._bench, VENV)
        listing = self._bench.ask(f"ls {VENV}/lib/*/site-packages")
        found = (
            each.removesuffix(".dist-info").partition("-") for each in Globs("?*-?*.dist-info").among(listing.split())
        )
        self._packages = {canonicalize_name(name): version for name, _, version in found}
        return self._packages

    def _naming_what_it_lacks(self, check: Check | None) -> Check | None:
        """The first import that fails hides the others."""
        if not check or check.ok or not (first := symptom("missing_top_module").named_in(check.summary)):
            return check
        imported = outside_imports(self._manifests, self._code)
        self._absent = self._bench.ask(["python", "-c", _PRINT_THE_ABSENT, *imported]).split()
        others = [name for name in self._absent if name not in first and name in imported]
        return replace(check, summary=f"{check.summary}; it also lacks {', '.join(others)}") if others else check

    def _add(self, optional: Sequence[Wanted]) -> bool:
        """Whether anything came. What is installed keeps its version, where that will do."""
        before = self.packages()
        command = ["uv", "pip", "install", *self._installer.date_arguments(), *(str(w.requirement) for w in optional)]
        if self._bench.run("install the extras that its tests skip for", command, downloads=True, recipe=False).ok:
            self._bench.add_to_recipe(command)
        return self.packages() != before

    def _suite(self) -> Suite:
        return Suite(self._bench, self._plan)
