"""The ladder: which set-up comes first, and which may cure the last one's failure. Pure."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from vetrepo.ecosystems.ecosystem import Attempt
from vetrepo.ecosystems.node import node_versions, npm_errors
from vetrepo.ecosystems.node.clients import NPM, Choice, choose_client
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.options import SUPPLIES, Option, first_untried
from vetrepo.ecosystems.symptoms import remedies, shows, symptom
from vetrepo.records.running import Fault, Setup

_TOLD_TO_IGNORE_PEERS = re.compile(r"(?i)legacy-peer-deps(?!\s*=\s*false)|npm (i|install|ci) (--force|-f)\b")
_MOST_ATTEMPTS = 5
_TOO_RECENT_TO_DRIFT = timedelta(days=14)


def first_setup(package: Package) -> Setup:
    lock_file = None if _is_lerna_alone(package) else choose_client(package).lock_file
    return Setup(
        reason=f"the versions in {lock_file}" if lock_file else "today's releases of the declared dependencies",
        runtime=node_versions.first_choice(package).specifier,
        locked=bool(lock_file),
        options=(Option.LEGACY_PEERS,)
        if asks_for_legacy_peers(package) and choose_client(package).client is NPM
        else (),
    )


def next_setup(package: Package, attempts: Sequence[Attempt]) -> Setup | None:
    last = attempts[-1]
    costly = [it for it in attempts if not npm_errors.missing_packages(it.install.result.output)]
    if len(costly) >= _MOST_ATTEMPTS or package.root.problem or last.install.fault is Fault.INCOMPLETE_COPY:
        return None
    setups = _after_later_failure(package, last) if last.install.ok else _after_failed_install(package, last)
    return first_untried(setups, attempts)


def client_for(package: Package, setup: Setup) -> Choice:
    choice = choose_client(package)
    if setup.as_of or _is_lerna_alone(package):  # only npm can install as of a date; workspaces came with npm 7
        return Choice(NPM, "7" if package.members and major_of(setup) < 16 else None)
    return replace(choice, lock_file=None) if Option.NO_LOCK in setup.options else choice


def asks_for_legacy_peers(package: Package) -> str | None:
    """The file that tells the reader to install past peer conflicts."""
    texts = {package.root.file(".npmrc"): package.read(".npmrc"), **package.instructions}
    return next((path for path, text in texts.items() if _TOLD_TO_IGNORE_PEERS.search(text)), None)


def past_peer_conflicts(package: Package, setup: Setup) -> str:
    """The older flag installs no peers, which is right only where a lock file or a README counts on it."""
    return "--legacy-peer-deps" if setup.locked or asks_for_legacy_peers(package) else "--force"


def install_alike(one: Setup, other: Setup) -> bool:
    def installed(setup: Setup) -> tuple[object, ...]:
        options = {it: setup.arguments.get(it) for it in setup.options if it not in SUPPLIES}
        return setup.runtime, setup.locked, setup.as_of, options

    return installed(one) == installed(other)


def major_of(setup: Setup) -> int:
    digits = setup.runtime.partition(".")[0]
    return int(digits) if digits.isdigit() else node_versions.OLDEST_IN_USE


def _after_failed_install(package: Package, last: Attempt) -> Iterator[Setup]:
    setup, output = last.setup, last.install.result.output
    if last.install.result.stopped_by:
        return
    yield from remedies("node", last)
    yield from _around_a_missing_release(package, setup, output)
    if shows("script_failed", output) or shows("native_build_failed", output):
        yield from _other_node(package, setup, output)
        yield from _as_of_its_date(package, setup)
        yield _with(setup, "an install script fails", Option.NO_SCRIPTS)
    elif setup.locked and shows("lock_out_of_step", output):
        yield _with(setup, "the lock file is out of step with package.json", locked=False)
    elif shows("needs_newer_node", output):
        yield from _other_node(package, setup, output)
    elif choose_client(package).lock_file and Option.NO_LOCK not in setup.options:
        yield _with(setup, "the lock file does not install", Option.NO_LOCK, locked=False)
    else:
        yield from _as_of_its_date(package, setup)


def _after_later_failure(package: Package, last: Attempt) -> Iterator[Setup]:
    """An attempt costs an install, so one is made only for a failure that other versions could cure."""
    if programs := [it for it in symptom("missing_program").named_in(last.trouble) if it in known().global_programs]:
        yield Option.GLOBAL_PROGRAMS.added(last.setup, *programs)
    failures = [case for case in last.unexplained if not case.scaffold]
    lacks_a_browser = (last.suite and last.suite.symptom == "no_browser") or shows(
        "browser_did_not_start", last.trouble
    )
    tests_did_not_start = last.suite and not last.suite.cases and not lacks_a_browser
    build_failed = last.build and not last.build.ok and not (last.build.fault or last.build.result.stopped_by)
    is_final = last.build and last.setup.locked and shows("fails_whatever_the_node", last.build.result.output)
    build_failed = build_failed and not is_final
    crashed = last.start and not last.start.ok and shows("node_crash", last.start.result.output)
    if not (failures or tests_did_not_start or build_failed or crashed):
        return
    if shows("needs_newer_node", last.trouble):
        yield from _newer_node(package, last.setup)
    yield from _as_of_its_date(package, last.setup)
    yield from _node_of_its_day(package, last.setup, last.trouble)


def _around_a_missing_release(package: Package, setup: Setup, output: str) -> Iterator[Setup]:
    """A release may be unpublished, or missing from a mirror. Only what it does not need is left out."""
    for name in sorted(npm_errors.missing_packages(output) & package.dependencies.keys()):
        if name not in Option.UNPIN.values(setup):
            yield _with(Option.UNPIN.added(setup, name), f"the registry lacks its release of {name}", locked=False)
        elif not package.needs(name):
            scope = name.partition("/")[0] + "/"  # a mirror that lacks one of a maker's packages mostly lacks them all
            unneeded = (it for it in package.dependencies if it.startswith(scope) and not package.needs(it))
            gone = [name, *(unneeded if scope != "@types/" else ())]
            yield _with(Option.WITHOUT.added(setup, *gone), f"the registry lacks {name}", locked=False)


def _other_node(package: Package, setup: Setup, output: str) -> Iterator[Setup]:
    if shows("needs_newer_node", output):
        yield from _newer_node(package, setup)
    if shows("native_build_failed", output) or shows("needs_older_node", output):
        yield from _node_of_its_day(package, setup, output)


def _newer_node(package: Package, setup: Setup) -> Iterator[Setup]:
    """Old code that meets a dependency of today is drift, which its date cures."""
    is_old = node_versions.of_its_day(package).major < node_versions.OLDEST_IN_USE
    if major_of(setup) < node_versions.NEWEST - 2 and not (is_old and setup.as_of):
        major = node_versions.OLDEST_IN_USE if major_of(setup) < 18 else node_versions.NEWEST - 2
        yield _with(setup, f"its tools ask for a newer Node than {major_of(setup)}", runtime=f"{major}.*")


def _node_of_its_day(package: Package, setup: Setup, trouble: str) -> Iterator[Setup]:
    major = node_versions.of_its_day(package).major
    lowest = max(node_versions.OLDEST, choose_client(package).lowest_node)
    if major < major_of(setup):
        yield _with(setup, f"Node {major}, as in its day", runtime=f"{major}.*")
    elif major_of(setup) > lowest and (shows("needs_older_node", trouble) or shows("native_build_failed", trouble)):
        previous = major_of(setup) - 2
        newest = min((it for sign, it in known().last_node_without.items() if sign in trouble), default=previous)
        older = max(lowest, min(previous, newest if newest < previous or previous >= 18 else 14))
        yield _with(setup, f"its dependencies are older than Node {major_of(setup)}", runtime=f"{older}.*")


def _as_of_its_date(package: Package, setup: Setup) -> Iterator[Setup]:
    day = package.dated
    follows_lock = (
        choose_client(package).lock_file and Option.NO_LOCK not in setup.options and not _is_lerna_alone(package)
    )
    only_pnpm_reads = any(wanted.startswith(("workspace:", "catalog:")) for wanted in package.dependencies.values())
    if day and day < date.today() - _TOO_RECENT_TO_DRIFT and not (setup.as_of or follows_lock or only_pnpm_reads):
        runtime = node_versions.of_its_day(package).specifier
        yield _with(setup, f"the releases of {day}, the date of its last commit", as_of=day, runtime=runtime)


def _is_lerna_alone(package: Package) -> bool:
    """Lerna once linked packages itself. Its root's lock file then knows nothing of them."""
    return bool(package.members and not package.declared_workspaces)


def _with(setup: Setup, reason: str, option: Option | None = None, **changes: object) -> Setup:
    return (option.added(setup) if option else setup).changed(reason=reason, **changes)
