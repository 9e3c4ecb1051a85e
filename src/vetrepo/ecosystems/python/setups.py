"""The Python ladder: each rule looks at the last failure, and may propose the next set-up."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.ecosystem import Attempt
from vetrepo.ecosystems.python import interpreter, uv_errors
from vetrepo.ecosystems.python.known import PACKAGE_OF_MODULE, PYTEST_PLUGIN_SIGNS
from vetrepo.ecosystems.python.locks import lock_of
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.options import Option, python_of
from vetrepo.ecosystems.python.projects import everything_declared, never_named, outside_imports
from vetrepo.ecosystems.python.suite_plan import SuitePlan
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

    @property
    def setup(self) -> Setup:
        return self.attempts[-1].setup

    @property
    def trouble(self) -> str:
        return self.attempts[-1].trouble

    @property
    def was_refused(self) -> bool:
        return any(request.refused for request in self.attempts[-1].install.result.requests)

    def changed(self, reason: str, **changes: object) -> Setup:
        return self.setup.model_copy(update={"reason": reason, **changes})

    def on_python(self, version: str) -> Setup:
        reason = self.setup.reason.partition(", on Python")[0]
        return self.changed(f"{reason}, on Python {version}", runtime=f"{version}.*")


def first_setup(manifests: Manifests) -> Setup:
    lock = lock_of(manifests)
    reason = f"the versions in {lock.path}" if lock else "the newest versions that it allows"
    return Setup(reason=reason, runtime=f"{interpreter.first_choice(manifests)}.*", locked=bool(lock))


def next_setup(situation: Situation) -> Setup | None:
    tried = [_without_reason(attempt.setup) for attempt in situation.attempts]
    rules = _AFTER_A_FAILED_RUN if situation.attempts[-1].install.ok else _AFTER_A_FAILED_INSTALL
    proposals = (proposal for rule in rules for proposal in rule(situation))
    return next((setup for setup in proposals if setup and _without_reason(setup) not in tried), None)


def _without_reason(setup: Setup) -> Setup:
    return setup.model_copy(update={"reason": ""})


def _system_libraries(now: Situation) -> Iterator[Setup | None]:
    if names := uv_errors.libraries_needed(now.trouble):
        yield Option.LIBRARY.added(now.setup, f"{now.setup.reason}, with {' and '.join(names)}", *names)


def _newer_python(now: Situation) -> Iterator[Setup | None]:
    if (version := uv_errors.python_required(now.trouble)) in interpreter.allowed(now.manifests):
        yield now.on_python(version)


def _the_default_index(now: Situation) -> Iterator[Setup | None]:
    if now.was_refused and "tool.uv.sources" in now.manifests.text("pyproject.toml"):
        yield Option.NO_SOURCES.added(now.setup, now.setup.reason)


def _without_what_only_tests_want(now: Situation) -> Iterator[Setup | None]:
    """A development tool that is gone, or lives on a host that we cannot reach, need not stop the tests."""
    runtime = {wanted.name for wanted in now.manifests.expanded(now.manifests.runtime).packages}
    for_tests = {wanted.name: wanted for wanted in now.plan.wants.packages if wanted.name not in runtime}
    gone = [name for name in uv_errors.not_on_the_index(now.trouble) if name in for_tests]
    gone += [
        name for name in uv_errors.did_not_build(now.trouble) if name in for_tests and for_tests[name].requirement.url
    ]
    if gone:
        yield Option.WITHOUT.added(now.setup, now.setup.reason, *gone)


def _without_what_it_never_names(now: Situation) -> Iterator[Setup | None]:
    """The installer names one missing package at a time, and a frozen machine has dozens."""
    missing = uv_errors.not_on_the_index(now.trouble)
    if missing and never_named(now.manifests, now.code).intersection(missing):
        yield Option.ONLY_USED.added(now.setup, now.setup.reason)


def _without_what_needs_another_host(now: Situation) -> Iterator[Setup | None]:
    """No date or interpreter will help a package that downloads from a host that the gate refuses."""
    names = uv_errors.did_not_build(now.trouble)
    if names and now.was_refused and now.plan.command:
        yield Option.WITHOUT.added(now.setup, now.setup.reason, *names)


def _not_as_a_package(now: Situation) -> Iterator[Setup | None]:
    """An application often has a `pyproject.toml` that was never meant to be built."""
    if uv_errors.project_did_not_build(now.trouble) and (now.setup.as_of or "Multiple top-level" in now.trouble):
        yield Option.NOT_AS_PACKAGE.added(now.setup, now.setup.reason)


def _python_of_its_day(now: Situation) -> Iterator[Setup | None]:
    """Pinned versions have wheels only for the Pythons that there were."""
    if not (uv_errors.did_not_build(now.trouble) or uv_errors.no_wheel_for_this_python(now.trouble)):
        return
    listed = re.findall(r"`cp3(\d+)m?`", now.trouble.partition("only found wheels")[2])
    offered = [f"3.{minor}" for minor in listed if f"3.{minor}" in interpreter.allowed(now.manifests)]
    if offered:
        yield now.on_python(offered[-1])
    elif (day := now.day()) and interpreter.is_older(
        version := interpreter.of_its_day(now.manifests, day), python_of(now.setup)
    ):
        yield now.on_python(version)


def _most_of_the_lock(now: Situation) -> Iterator[Setup | None]:
    """A few stale or deleted releases are no reason to give up the rest of a lock file."""
    stale = uv_errors.no_such_version(now.trouble) + uv_errors.wanted_at_two_versions(now.trouble)
    if now.setup.locked and stale and len(Option.UNLOCK.values(now.setup)) < _MOST_UNLOCKED:
        yield Option.UNLOCK.added(now.setup, now.setup.reason, *stale)


def _without_the_lock(now: Situation) -> Iterator[Setup | None]:
    if now.setup.locked and not now.attempts[-1].install.ok:
        yield now.changed("the newest versions that it allows, since its lock file does not install", locked=False)


def _as_of_its_date(now: Situation) -> Iterator[Setup | None]:
    if now.setup.as_of or not (day := now.day()) or date.today() - day < _TOO_RECENT_TO_DRIFT:
        return
    version = min(python_of(now.setup), interpreter.of_its_day(now.manifests, day), key=interpreter.VERSIONS.index)
    # What is missing today may have come along with another package then.
    options = tuple(option for option in now.setup.options if option != f"{Option.WITH}:setuptools")
    yield now.changed(f"the versions of {day}", as_of=day, runtime=f"{version}.*", options=options)


def _an_older_python(now: Situation) -> Iterator[Setup | None]:
    """Pins are often older than the last commit."""
    if uv_errors.did_not_build(now.trouble) and uv_errors.fault(now.trouble) is not Fault.ENVIRONMENT:
        older = [v for v in interpreter.allowed(now.manifests) if interpreter.is_older(v, python_of(now.setup))]
        tried = {attempt.setup.runtime for attempt in now.attempts}
        if older and len(tried) < 4:
            version = older[-2:][0]
            yield now.on_python(version)


def _loosened(now: Situation) -> Iterator[Setup | None]:
    """The last resorts, each of which the report shows as help."""
    trouble, setup = now.trouble, now.setup
    missing = uv_errors.not_on_the_index(trouble)
    stuck = uv_errors.no_such_version(trouble) + uv_errors.no_wheel_for_this_python(trouble)
    stuck += uv_errors.no_wheel_for_this_platform(trouble) + uv_errors.did_not_build(trouble)
    if stuck and never_named(now.manifests, now.code).intersection(stuck):
        yield Option.ONLY_USED.added(setup, setup.reason)
    if uv_errors.is_a_conflict(trouble) and not missing:
        yield Option.FIRST_PINS.added(setup, setup.reason) if uv_errors.wanted_at_two_versions(trouble) else None
        yield Option.UNPIN.added(setup, setup.reason, *stuck) if stuck else None
        yield Option.FORCE_PINS.added(setup, setup.reason)
    if stuck and uv_errors.fault(trouble) is not Fault.ENVIRONMENT:
        yield Option.UNPIN.added(setup, setup.reason, *stuck)
    if stuck and now.plan.command:
        yield Option.WITHOUT.added(setup, setup.reason, *stuck)
    if uv_errors.project_did_not_build(trouble):
        yield Option.NOT_AS_PACKAGE.added(setup, setup.reason)


def _missing_modules(trouble: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"No module named '?([A-Za-z_]\w*)(?!\w|\.\w)", trouble)))


def _its_own_modules(now: Situation) -> Iterator[Setup | None]:
    """Code that an editor runs with `src` on the path."""
    folders = []
    for module in _missing_modules(now.trouble):
        homes = [
            match[1] for name in now.manifests.files if (match := re.match(rf"(.+?)/{module}(?:\.py$|/.*\.py$)", name))
        ]
        if homes and module not in PACKAGE_OF_MODULE:
            folders.append(min(homes, key=len))
    if folders:
        yield Option.IMPORT_PATH.added(now.setup, now.setup.reason, *dict.fromkeys(folders))


def _missing_packages(now: Situation) -> Iterator[Setup | None]:
    """Only a package that the project lists somewhere, or that our table of well-known ones names."""
    listed = {wanted.name for wanted in everything_declared(now.manifests).packages}
    modules = _missing_modules(now.trouble)
    if modules and Option.WITH.is_set(now.setup):  # each failed import hides the next, so stop going one by one
        modules += outside_imports(now.manifests, now.code, Role.PRODUCT, Role.TEST)
    names = [name for name, sign in PYTEST_PLUGIN_SIGNS.items() if re.search(sign, now.trouble)]
    for module in modules:
        plain = canonicalize_name(module)
        spellings = (PACKAGE_OF_MODULE.get(module), plain, f"python-{plain}", f"py{plain}", f"django-{plain}")
        in_its_namespace = sorted(name for name in listed if name.startswith(f"{plain}-"))  # `google`, `azure`
        names += [name for name in spellings if name in listed][:1] or filter(None, spellings[:1])
        names += [] if any(name in names for name in spellings) else in_its_namespace
    if re.search(r"fixture '\w+' not found|unrecognized arguments|Unknown config option", now.trouble):
        names += sorted(name for name in listed if name.startswith("pytest-"))
    wanted = {each.name for each in (*now.manifests.runtime.packages, *now.plan.wants.packages)} - {"setuptools"}
    if names := [name for name in names if name not in wanted and name not in Option.WITHOUT.values(now.setup)]:
        yield Option.WITH.added(now.setup, now.setup.reason, *dict.fromkeys(names))


def _tests_that_share_a_name(now: Situation) -> Iterator[Setup | None]:
    if "use a unique basename for your test file" in now.trouble:
        yield Option.TESTS_BY_PATH.added(now.setup, now.setup.reason)


def _the_plain_command(now: Situation) -> Iterator[Setup | None]:
    suite = now.attempts[-1].suite
    nothing_ran = suite and all(case.unloaded for case in suite.cases)
    declared = now.plan.source and now.plan.command != ("-m", "pytest")
    if nothing_ran and declared and not re.search(r"cannot import name|AttributeError", now.trouble):
        yield Option.PLAIN_COMMAND.added(now.setup, now.setup.reason)


def _the_newest_python_it_claims(now: Situation) -> Iterator[Setup | None]:
    version = interpreter.newest_claimed(now.manifests)
    if version and all(python_of(attempt.setup) != version for attempt in now.attempts):
        yield now.on_python(version)


def _a_python_that_still_has_it(now: Situation) -> Iterator[Setup | None]:
    """What later Pythons removed, and syntax that earlier ones lack."""
    removed = (
        r"from 'collections'|module '(?:collections|asyncio|inspect)' has no|No module named '(?:imp|distutils|cgi)'"
    )
    allowed = interpreter.allowed(now.manifests)
    if re.search(removed, now.trouble) and interpreter.is_older("3.9", python_of(now.setup)) and "3.9" in allowed:
        yield now.on_python("3.9")
    too_new = re.search(r"SyntaxError|from 'typing'|'type' object is not subscriptable|\|: 'type' and", now.trouble)
    if too_new and interpreter.is_older(python_of(now.setup), "3.12") and "3.12" in allowed:
        yield now.on_python("3.12")


_AFTER_A_FAILED_INSTALL = (
    _system_libraries,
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
    _tests_that_share_a_name,
    _the_plain_command,
    _a_python_that_still_has_it,
    _as_of_its_date,
    _the_newest_python_it_claims,
)
