"""What a build tool offers."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from vetrepo.ecosystems.ecosystem import Attempt, Case, Check, Lint, SuiteRun
from vetrepo.records.running import Setup

Lines = Mapping[str, Collection[int]]  # by path from the target's root


@dataclass(frozen=True)
class Selection:
    """One run of tests. A tool may run more than it is asked to."""

    purpose: str = "run the tests"
    only: Sequence[Case] = ()
    without: Sequence[Case] = ()
    seconds: float | None = None

    @property
    def is_the_suite(self) -> bool:
        """Whether it is the run that counts, and that the recipe shows."""
        return self == Selection()


class BuildTool(Protocol):
    def first_setup(self) -> Setup: ...

    def services(self, called_for: Sequence[str]) -> tuple[str, ...]:
        """The databases to start, given those that its settings seem to name."""

    def next_setup(self, attempts: Sequence[Attempt]) -> Setup | None: ...

    def install(self, setup: Setup) -> Check:
        """Provide the toolchain and download the dependencies: with `bench.install_command` if the user gave one."""

    def packages(self) -> dict[str, str]: ...

    def build(self) -> Check:
        """Compile the product, after what the compiler needs of a database."""

    def start(self) -> Check | None: ...

    def test(self, selection: Selection) -> SuiteRun:
        """With `bench.test_command` if the user gave one. Tests that do not compile are one case that did not load."""

    def with_failing_test(self, beside: Case, text: str, name: str) -> tuple[str, Case]:
        """The text of `beside`'s file with one more test, and a case by which to select that."""

    def cover(self, selection: Selection) -> tuple[SuiteRun, Lines]:
        """With the lines that ran. Raises `UnavailableError`."""

    def lint(self) -> Lint:
        """Raises `UnavailableError`."""
