"""The switches that the Python ladder can set on a set-up."""

from enum import StrEnum

from vetrepo.records.running import Setup


class Option(StrEnum):
    WITH = "with"  # a package that the tests import and their dependency lists lack
    WITHOUT = "without"  # a package that cannot be installed
    UNPIN = "unpin"  # a package whose pinned version cannot be had
    UNLOCK = "unlock"  # a package whose locked version is gone, or is one that the manifest no longer allows
    LIBRARY = "library"  # a conda-forge package that a build needs
    IMPORT_PATH = "import-path"  # a folder of the project to put on PYTHONPATH
    ONLY_USED = "only-used"  # of its requirements, only those that its code names
    FIRST_PINS = "first-pins"  # of a package that its lists name twice, the first version counts
    FORCE_PINS = "force-pins"  # the project's own versions win over what its dependencies ask for
    NOT_AS_PACKAGE = "not-as-package"
    NO_SOURCES = "no-sources"  # ignore the other indexes that `[tool.uv.sources]` names
    TESTS_BY_PATH = "tests-by-path"  # pytest imports each test file by its path, so that two may share a name
    PLAIN_COMMAND = "plain-command"  # the conventional test command in place of the declared one

    def values(self, setup: Setup) -> list[str]:
        return [option.partition(":")[2] for option in setup.options if option.partition(":")[0] == self]

    def is_set(self, setup: Setup) -> bool:
        return bool(self.values(setup))

    def added(self, setup: Setup, reason: str, *values: str) -> Setup | None:
        """The set-up with this option too, or None if that is nothing new."""
        new = [option for value in values or ("",) if (option := f"{self}:{value}") not in setup.options]
        return setup.model_copy(update={"options": (*setup.options, *new), "reason": reason}) if new else None


def python_of(setup: Setup) -> str:
    return setup.runtime.removesuffix(".*")
