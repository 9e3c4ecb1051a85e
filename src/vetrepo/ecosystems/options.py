"""The switches that a remedy can set on a set-up."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from vetrepo.ecosystems.ecosystem import Attempt
from vetrepo.records.running import Setup


class Option(StrEnum):
    WITHOUT = "without"  # a package that cannot be installed
    UNPIN = "unpin"  # a package whose pinned version cannot be had
    KEY_FILES = "key-files"  # a key or a certificate to make
    FOLDERS = "folders"  # one to make, in which it keeps a log or a database
    SETTINGS_MODULES = "settings-modules"  # one that git ignores, to write with stand-in values
    # Python:
    WITH = "with"  # a package that the tests import and their dependency lists lack
    UNLOCK = "unlock"  # a package whose locked version is gone, or is one that the manifest no longer allows
    LIBRARY = "library"  # a conda-forge package that a build needs
    SHARED_LIBRARY = "shared-library"  # one that a package loads as it runs
    IMPORT_PATH = "import-path"  # a folder of the project to put on PYTHONPATH
    ONLY_USED = "only-used"  # of its requirements, only those that its code names
    FIRST_PINS = "first-pins"  # of a package that its lists name twice, the first version counts
    FORCE_PINS = "force-pins"  # the project's own versions win over what its dependencies ask for
    NOT_AS_PACKAGE = "not-as-package"
    NO_SOURCES = "no-sources"  # ignore the other indexes that `[tool.uv.sources]` names
    TESTS_BY_PATH = "tests-by-path"  # pytest imports each test file by its path, so that two may share a name
    PLAIN_COMMAND = "plain-command"  # the conventional test command in place of the declared one
    # JavaScript:
    LEGACY_PEERS = "legacy-peer-deps"
    NO_SCRIPTS = "without-failing-scripts"
    NO_LOCK = "without-lock-file"
    GLOBAL_PROGRAMS = "global-programs"  # one that its scripts run and it does not declare
    # Go and Rust:
    TIDY = "tidy"
    NIGHTLY = "nightly-features"
    WARNINGS_ALLOWED = "warnings-allowed"
    UPDATE = "update"  # a crate, to its newest compatible release

    def values(self, setup: Setup) -> list[str]:
        return list(setup.arguments.get(self, ()))

    def added(self, setup: Setup, *values: str) -> Setup:
        arguments = {self.value: tuple(dict.fromkeys([*self.values(setup), *values]))} if values else {}
        options = tuple(sorted({*setup.options, self.value}))
        return setup.changed(options=options, arguments=setup.arguments | arguments)

    def removed(self, setup: Setup, value: str) -> Setup:
        others = {option: values for option, values in setup.arguments.items() if option != self}
        bare = setup.changed(options=tuple(option for option in setup.options if option != self), arguments=others)
        return self.added(bare, *kept) if (kept := [each for each in self.values(setup) if each != value]) else bare


# These add to what was installed, and change none of it.
SUPPLIES = (Option.KEY_FILES, Option.FOLDERS, Option.SETTINGS_MODULES, Option.GLOBAL_PROGRAMS, Option.SHARED_LIBRARY)


def first_untried(proposals: Iterable[Setup], attempts: Sequence[Attempt]) -> Setup | None:
    tried = [attempt.setup.changed(reason="") for attempt in attempts]
    return next((setup for setup in proposals if setup.changed(reason="") not in tried), None)
