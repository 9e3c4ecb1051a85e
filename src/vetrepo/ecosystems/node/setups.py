"""The ladder: which set-up comes first, and which may cure the last one's failure. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from vetrepo.ecosystems.ecosystem import Attempt
from vetrepo.ecosystems.node import node_versions, symptoms
from vetrepo.ecosystems.node.clients import NPM, Choice, choose_client
from vetrepo.ecosystems.node.package import Package
from vetrepo.records.running import Fault, Setup

LEGACY_PEERS = "legacy-peer-deps"
NO_SCRIPTS = "without-failing-scripts"
NO_LOCK = "without-lock-file"
ANY_RELEASE = "any-release-of:"  # and a package's name
LEFT_OUT = "without:"  # and a package's name

_MOST_ATTEMPTS = 5
_TOO_RECENT_TO_DRIFT = timedelta(days=14)


def first_setup(package: Package) -> Setup:
    lock_file = None if _is_lerna_alone(package) else choose_client(package).lock_file
    return Setup(
        reason=f"the versions in {lock_file}" if lock_file else "today's releases of the declared dependencies",
        runtime=node_versions.first_choice(package).specifier,
        locked=bool(lock_file),
        options=(LEGACY_PEERS,) if asks_for_legacy_peers(package) and choose_client(package).client is NPM else (),
    )


def next_setup(package: Package, attempts: Sequence[Attempt]) -> Setup | None:
    last = attempts[-1]
    if len(attempts) >= _MOST_ATTEMPTS or package.root.problem or last.install.fault is Fault.INCOMPLETE_COPY:
        return None
    tried = [attempt.setup.model_copy(update={"reason": ""}) for attempt in attempts]
    setups = _after_later_failure(package, last) if last.install.ok else _after_failed_install(package, last)
    return next((proposal for proposal in setups if proposal.model_copy(update={"reason": ""}) not in tried), None)


def client_for(package: Package, setup: Setup) -> Choice:
    choice = choose_client(package)
    if setup.as_of or _is_lerna_alone(package):  # only npm can install as of a date; workspaces came with npm 7
        return Choice(NPM, "7" if package.members and major_of(setup) < 16 else None)
    return replace(choice, lock_file=None) if NO_LOCK in setup.options else choice


def asks_for_legacy_peers(package: Package) -> str | None:
    """The file that tells the reader to install past peer conflicts."""
    texts = {package.root.file(".npmrc"): package.read(".npmrc"), **package.instructions}
    return next((path for path, text in texts.items() if symptoms.TOLD_TO_IGNORE_PEERS.search(text)), None)


def install_alike(one: Setup, other: Setup) -> bool:
    def essence(setup: Setup) -> object:
        ours = {
            each
            for each in setup.options
            if each.startswith((LEGACY_PEERS, NO_SCRIPTS, NO_LOCK, ANY_RELEASE, LEFT_OUT))
        }
        return setup.runtime, setup.locked, setup.as_of, ours

    return essence(one) == essence(other)


def named_by(setup: Setup, option: str) -> list[str]:
    """The packages that `ANY_RELEASE` or `LEFT_OUT` applies to."""
    return [each.removeprefix(option) for each in setup.options if each.startswith(option)]


def major_of(setup: Setup) -> int:
    digits = setup.runtime.partition(".")[0]
    return int(digits) if digits.isdigit() else node_versions.OLDEST_IN_USE


def _after_failed_install(package: Package, last: Attempt) -> Iterator[Setup]:
    setup, output = last.setup, last.install.result.output
    if last.install.result.stopped_by:
        return
    if symptoms.PEER_CONFLICT.search(output):
        yield _with(setup, "peer dependencies conflict", LEGACY_PEERS)
    yield from _around_a_missing_release(package, setup, output)
    if symptoms.SCRIPT_FAILED.search(output) or symptoms.NATIVE_BUILD_FAILED.search(output):
        yield from _other_node(package, setup, output)
        yield from _as_of_its_date(package, setup)
        yield _with(setup, "an install script fails", NO_SCRIPTS)
    elif setup.locked and symptoms.LOCK_OUT_OF_STEP.search(output):
        yield _with(setup, "the lock file is out of step with package.json", locked=False)
    elif symptoms.NEEDS_NEWER_NODE.search(output):
        yield from _other_node(package, setup, output)
    elif choose_client(package).lock_file and NO_LOCK not in setup.options:
        yield _with(setup, "the lock file does not install", NO_LOCK, locked=False)
    else:
        yield from _as_of_its_date(package, setup)


def _after_later_failure(package: Package, last: Attempt) -> Iterator[Setup]:
    """An attempt costs an install, so one is made only for a failure that other versions could cure."""
    failures = [case for case in last.unexplained if not case.scaffold]
    tests_did_not_start = last.suite and not last.suite.cases and not symptoms.NO_BROWSER.search(last.trouble)
    build_failed = last.build and not last.build.ok and last.build.fault is None
    crashed = last.start and not last.start.ok and symptoms.CRASH.search(last.start.result.output)
    if not (failures or tests_did_not_start or build_failed or crashed):
        return
    if symptoms.NEEDS_NEWER_NODE.search(last.trouble):
        yield from _newer_node(package, last.setup)
    yield from _as_of_its_date(package, last.setup)
    yield from _node_of_its_day(package, last.setup, last.trouble)


def _around_a_missing_release(package: Package, setup: Setup, output: str) -> Iterator[Setup]:
    """A release may be unpublished, or missing from a mirror. Only a development tool may be left out altogether."""
    for name in sorted(symptoms.missing_packages(output) & package.dependencies.keys()):
        if f"{ANY_RELEASE}{name}" not in setup.options:
            yield _with(setup, f"the registry lacks its release of {name}", f"{ANY_RELEASE}{name}", locked=False)
        elif not any(name in manifest.table("dependencies") for manifest in package.manifests):
            yield _with(setup, f"the registry lacks {name}", f"{LEFT_OUT}{name}", locked=False)


def _other_node(package: Package, setup: Setup, output: str) -> Iterator[Setup]:
    if symptoms.NEEDS_NEWER_NODE.search(output):
        yield from _newer_node(package, setup)
    if symptoms.NATIVE_BUILD_FAILED.search(output) or symptoms.NEEDS_OLDER_NODE.search(output):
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
    elif major_of(setup) > lowest and (
        symptoms.NEEDS_OLDER_NODE.search(trouble) or symptoms.NATIVE_BUILD_FAILED.search(trouble)
    ):
        older = max(lowest, 10 if "primordials" in trouble else min(major_of(setup) - 2, 14))
        yield _with(setup, f"its dependencies are older than Node {major_of(setup)}", runtime=f"{older}.*")


def _as_of_its_date(package: Package, setup: Setup) -> Iterator[Setup]:
    day = package.dated
    follows_lock = choose_client(package).lock_file and NO_LOCK not in setup.options and not _is_lerna_alone(package)
    only_pnpm_reads = any(wanted.startswith(("workspace:", "catalog:")) for wanted in package.dependencies.values())
    if day and day < date.today() - _TOO_RECENT_TO_DRIFT and not (setup.as_of or follows_lock or only_pnpm_reads):
        runtime = node_versions.of_its_day(package).specifier
        yield _with(setup, f"the releases of {day}, the date of its last commit", as_of=day, runtime=runtime)


def _is_lerna_alone(package: Package) -> bool:
    """Lerna once linked packages itself. Its root's lock file then knows nothing of them."""
    return bool(package.members and not package.declared_workspaces)


def _with(setup: Setup, reason: str, *options: str, **changes: Any) -> Setup:
    merged = tuple(sorted({*setup.options, *options}))
    return setup.model_copy(update={"reason": reason, "options": merged, **changes})
