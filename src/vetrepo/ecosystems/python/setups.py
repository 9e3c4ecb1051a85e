"""The Python ladder: each rule looks at the last failure, and may propose the next set-up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.ecosystem import Attempt
from vetrepo.ecosystems.options import Option, first_untried
from vetrepo.ecosystems.python import interpreter, uv_errors
from vetrepo.ecosystems.python.interpreter import python_of
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.locks import lock_of
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.projects import A_FEW, everything_declared, never_named, outside_imports
from vetrepo.ecosystems.python.suite_plan import SuitePlan
from vetrepo.ecosystems.symptoms import prescribed, remedies, shows, symptom
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Setup

_MOST_UNLOCKED = 3
_TOO_RECENT_TO_DRIFT = timedelta(days=14)


@dataclass(frozen=True)
class Situation:
    manifests: Manifests
    code: Sequence[CodeFile]
    plan: SuitePlan
    attempts: Sequence[Attempt]
    day: Callable[[], date | None]  # when the project was last changed; finding out may take a request
    absent: Sequence[str] = ()  # the modules that its code loads and that were not installed

    @property
    def setup(self) -> Setup:
        return self.attempts[-1].setup

    @property
    def trouble(self) -> str:
        return self.attempts[-1].trouble

    @property
    def was_refused(self) -> bool:
        return any(request.refused for request in self.attempts[-1].install.result.requests)

    @property
    def project_did_not_build(self) -> bool:
        return self.shows("project_did_not_build") and not self.shows("did_not_build")

    @property
    def has_something_to_run(self) -> bool:
        return bool(self.plan.command) or not self.manifests.is_library

    def shows(self, name: str) -> bool:
        return shows(name, self.trouble)

    def packages_with(self, name: str) -> list[str]:
        return uv_errors.packages_with(name, self.trouble)

    def on_python(self, version: str) -> Setup:
        setups = (attempt.setup for attempt in self.attempts)
        versions = next(each for each in setups if (each.locked, each.as_of) == (self.setup.locked, self.setup.as_of))
        return self.setup.changed(reason=f"{versions.reason}, on Python {version}", runtime=f"{version}.*")


def first_setup(manifests: Manifests) -> Setup:
    lock = lock_of(manifests)
    reason = f"the versions in {lock.path}" if lock else "the newest versions that it allows"
    return Setup(reason=reason, runtime=f"{interpreter.first_choice(manifests)}.*", locked=bool(lock))


def next_setup(situation: Situation) -> Setup | None:
    """An earlier date that changed nothing is dropped again, or it would seem to be needed."""
    rules = _AFTER_A_FAILED_RUN if situation.attempts[-1].install.ok else _AFTER_A_FAILED_INSTALL
    *earlier, last = situation.attempts
    is_newly_dated = earlier and last.setup.as_of and not earlier[-1].setup.as_of
    is_fruitless = is_newly_dated and not last.install.ok and earlier[-1].install.summary == last.install.summary
    now = replace(situation, attempts=earlier) if is_fruitless else situation
    return first_untried((proposal for rule in rules for proposal in rule(now)), situation.attempts)


def _as_the_table_says(now: Situation) -> Iterator[Setup]:
    return remedies("python", now.attempts[-1])


def _newer_python(now: Situation) -> Iterator[Setup]:
    required = symptom("python_required").named_in(now.trouble)
    if required and required[0] in interpreter.allowed(now.manifests):
        yield now.on_python(required[0])


def _the_default_index(now: Situation) -> Iterator[Setup]:
    if now.was_refused and "tool.uv.sources" in now.manifests.text("pyproject.toml"):
        yield Option.NO_SOURCES.added(now.setup)


def _without_what_only_tests_want(now: Situation) -> Iterator[Setup]:
    """A development tool that is gone, or lives on a host that we cannot reach, need not stop the tests."""
    runtime = {wanted.name for wanted in now.manifests.expanded(now.manifests.runtime).packages}
    for_tests = {wanted.name: wanted for wanted in now.plan.wants.packages if wanted.name not in runtime}
    gone = [name for name in now.packages_with("not_on_the_index") if name in for_tests]
    gone += [
        name for name in now.packages_with("did_not_build") if name in for_tests and for_tests[name].requirement.url
    ]
    if gone:
        yield Option.WITHOUT.added(now.setup, *gone)


def _without_what_it_never_names(now: Situation) -> Iterator[Setup]:
    """The installer names one missing package at a time, and a frozen machine has dozens."""
    missing = now.packages_with("not_on_the_index")
    if missing and never_named(now.manifests, now.code).intersection(missing):
        yield Option.ONLY_USED.added(now.setup)


def _without_what_needs_another_host(now: Situation) -> Iterator[Setup]:
    """No date or interpreter helps a package that needs a host which the gate refuses, or a library that we lack."""
    names = now.packages_with("did_not_build")
    if names and (now.was_refused or now.shows("no_such_library")) and now.has_something_to_run:
        yield Option.WITHOUT.added(now.setup, *names)


def _not_as_a_package(now: Situation) -> Iterator[Setup]:
    """An application often has a `pyproject.toml` that was never meant to be built."""
    if now.project_did_not_build and (
        now.setup.as_of or now.shows("several_top_packages") or not now.manifests.is_library
    ):
        yield Option.NOT_AS_PACKAGE.added(now.setup)


def _python_of_its_day(now: Situation) -> Iterator[Setup]:
    """Pinned versions have wheels only for the Pythons that there were."""
    if not (now.packages_with("did_not_build") or now.packages_with("no_wheel_for_this_python")):
        return
    listed = symptom("offered_python").named_in(now.trouble.partition("only found wheels")[2])
    offered = [f"3.{minor}" for minor in listed if f"3.{minor}" in interpreter.allowed(now.manifests)]
    if offered:
        yield now.on_python(offered[-1])
    elif (day := now.day()) and interpreter.is_older(
        version := interpreter.of_its_day(now.manifests, day), python_of(now.setup)
    ):
        yield now.on_python(version)


def _most_of_the_lock(now: Situation) -> Iterator[Setup]:
    """A few stale or deleted releases are no reason to give up the rest of a lock file."""
    stale = uv_errors.no_such_version(now.trouble) + now.packages_with("wanted_at_two_versions")
    if stale and (lock := lock_of(now.manifests)):  # the installer names one at a time
        pins = (each for each in now.manifests.runtime.packages if str(each.requirement.specifier).startswith("=="))
        locked = dict(line.partition(" ")[0].rstrip(";").partition("==")[::2] for line in lock.constraints)
        stale += [it.name for it in pins if locked.get(it.name, "") not in str(it.requirement.specifier)]
    if now.setup.locked and stale and len(Option.UNLOCK.values(now.setup)) < _MOST_UNLOCKED:
        yield Option.UNLOCK.added(now.setup, *stale)


def _without_the_lock(now: Situation) -> Iterator[Setup]:
    if now.setup.locked and not now.attempts[-1].install.ok:
        yield now.setup.changed(
            reason="the newest versions that it allows, since its lock file does not install", locked=False
        )


def _as_of_its_date(now: Situation) -> Iterator[Setup]:
    if now.setup.as_of or not (day := now.day()) or date.today() - day < _TOO_RECENT_TO_DRIFT:
        return
    version = min(python_of(now.setup), interpreter.of_its_day(now.manifests, day), key=interpreter.VERSIONS.index)
    if (
        now.setup.locked
        and now.attempts[-1].install.ok
        and version == python_of(now.setup)
        and not now.attempts[-1].suite
    ):
        return  # it would be the very same
    # What is missing today may have come along with another package then.
    setup = Option.WITH.removed(now.setup, "setuptools")
    yield setup.changed(reason=f"the versions of {day}", as_of=day, runtime=f"{version}.*")


def _an_older_python(now: Situation) -> Iterator[Setup]:
    """Pins are often older than the last commit."""
    if now.packages_with("did_not_build") and uv_errors.fault(now.trouble) is not Fault.ENVIRONMENT:
        older = [v for v in interpreter.allowed(now.manifests) if interpreter.is_older(v, python_of(now.setup))]
        floors = [found for each in now.attempts for found in symptom("python_required").named_in(each.trouble)]
        older = [
            v for v in older if not any(it in interpreter.VERSIONS and interpreter.is_older(v, it) for it in floors)
        ]
        tried = {attempt.setup.runtime for attempt in now.attempts}
        if older and len(tried) < 4:
            version = older[-2:][0]
            yield now.on_python(version)


def _loosened(now: Situation) -> Iterator[Setup]:
    """The last resorts, each of which the report shows as help."""
    trouble, setup = now.trouble, now.setup
    missing = now.packages_with("not_on_the_index")
    stuck = uv_errors.no_such_version(trouble) + now.packages_with("no_wheel_for_this_python")
    stuck += now.packages_with("no_wheel_for_this_platform") + now.packages_with("did_not_build")
    if stuck and len(unused := never_named(now.manifests, now.code)) > A_FEW and unused.intersection(stuck):
        yield Option.ONLY_USED.added(setup)
    if now.shows("requirements_conflict") and not missing:
        if now.shows("wanted_at_two_versions"):
            yield Option.FIRST_PINS.added(setup)
        if stuck:
            yield Option.UNPIN.added(setup, *stuck)
        yield Option.FORCE_PINS.added(setup)
    if stuck and uv_errors.fault(trouble) is not Fault.ENVIRONMENT:
        yield Option.UNPIN.added(setup, *stuck)
    if stuck and now.has_something_to_run:
        yield Option.WITHOUT.added(setup, *stuck)
    if now.project_did_not_build:
        yield Option.NOT_AS_PACKAGE.added(setup)


def _missing_modules(trouble: str) -> list[str]:
    return list(dict.fromkeys(symptom("missing_top_module").named_in(trouble)))


def _its_own_modules(now: Situation) -> Iterator[Setup]:
    """Code that an editor runs with `src` on the path."""
    folders = []
    for module in _missing_modules(now.trouble):
        files = (name for name in now.manifests.files if name.endswith(".py"))
        paths = (f"{name.removesuffix('.py')}/".partition(f"/{module}/") for name in files)
        homes = [home for home, found, _ in paths if found]
        if homes and module not in known().package_of_module:
            folders.append(min(homes, key=len))
    if folders:
        yield Option.IMPORT_PATH.added(now.setup, *folders)


def _missing_packages(now: Situation) -> Iterator[Setup]:
    """Only a package that the project lists somewhere, or that our table of well-known ones names."""
    listed = {wanted.name for wanted in everything_declared(now.manifests).packages}
    modules = _missing_modules(now.trouble)
    modules += now.absent if modules else ()
    if modules and Option.WITH in now.setup.options:  # each failed import hides the next, so stop going one by one
        modules += outside_imports(now.manifests, now.code, Role.PRODUCT, Role.TEST)
    names = prescribed(Option.WITH, now.trouble)
    for module in modules:
        plain = canonicalize_name(module)
        spellings = (known().package_of_module.get(module), plain, f"python-{plain}", f"py{plain}", f"django-{plain}")
        in_its_namespace = sorted(name for name in listed if name.startswith(f"{plain}-"))  # `google`, `azure`
        names += [name for name in spellings if name in listed][:1] or filter(None, spellings[:1])
        names += [] if any(name in names for name in spellings) else in_its_namespace
    if now.shows("no_pytest_plugin"):
        names += sorted(name for name in listed if name.startswith("pytest-"))
    wanted = {each.name for each in (*now.manifests.runtime.packages, *now.plan.wants.packages)} - {"setuptools"}
    if names := [name for name in names if name not in wanted and name not in Option.WITHOUT.values(now.setup)]:
        yield Option.WITH.added(now.setup, *names)


def _the_plain_command(now: Situation) -> Iterator[Setup]:
    suite = now.attempts[-1].suite
    nothing_ran = suite and all(case.unloaded for case in suite.cases)
    declared = now.plan.source and now.plan.command != ("-m", "pytest")
    if nothing_ran and declared and not now.shows("interface_changed"):
        yield Option.PLAIN_COMMAND.added(now.setup)


def _the_newest_python_it_claims(now: Situation) -> Iterator[Setup]:
    version = interpreter.newest_claimed(now.manifests)
    if version and all(python_of(attempt.setup) != version for attempt in now.attempts):
        yield now.on_python(version)


def _a_python_that_still_has_it(now: Situation) -> Iterator[Setup]:
    """What later Pythons removed, and syntax that earlier ones lack."""
    allowed = interpreter.allowed(now.manifests)
    if now.shows("removed_from_python") and interpreter.is_older("3.9", python_of(now.setup)) and "3.9" in allowed:
        yield now.on_python("3.9")
    if (
        now.shows("too_new_for_this_python")
        and interpreter.is_older(python_of(now.setup), "3.12")
        and "3.12" in allowed
    ):
        yield now.on_python("3.12")


_AFTER_A_FAILED_INSTALL = (
    _as_the_table_says,
    _newer_python,
    _the_default_index,
    _without_what_only_tests_want,
    _without_what_it_never_names,
    _without_what_needs_another_host,
    _not_as_a_package,
    _python_of_its_day,
    _most_of_the_lock,
    _without_the_lock,
    _as_of_its_date,
    _an_older_python,
    _loosened,
)
_AFTER_A_FAILED_RUN = (
    _its_own_modules,
    _missing_packages,
    _as_the_table_says,
    _the_plain_command,
    _a_python_that_still_has_it,
    _as_of_its_date,
    _the_newest_python_it_claims,
)
