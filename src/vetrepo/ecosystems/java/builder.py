"""What Maven and Gradle each offer to the one tool that drives them."""

from collections.abc import Collection, Sequence
from typing import Protocol

from vetrepo.sandbox import Result, Toolchain

JDKS = (8, 11, 17, 21, 25)  # the releases with long support

QUICK_START = "-XX:TieredStopAtLevel=1"  # a JVM that ends soon spends half its time on the optimising compiler


class Builder(Protocol):
    TITLE: str
    UNRESOLVED: str  # the symptom of a download that failed
    STOPS_AT_ERRORS: bool  # so an install that succeeds has compiled everything

    @property
    def mirror(self) -> str | None:
        """Of Maven's central repository, inside the sandbox. None with the network off."""

    def jdks(self) -> Sequence[int]:
        """Those that it can run on."""

    def provide(self, jdk: int) -> Toolchain:
        """Put it and the JDK on the PATH, with the JDK as the result."""

    def install(self) -> Result:
        """Download all that `build` and the tests need. A compiler's error is no failure yet."""

    def packages(self, output: str) -> dict[str, str]:
        """From what `install` printed."""

    def build_line(self) -> str: ...

    def test_line(self, classes: Sequence[str]) -> str:
        """For all tests if no class is named. It leaves JUnit's XML reports."""

    def package_line(self, dependencies: Collection[str]) -> str:
        """It makes a server into something that `java` can start. It may download."""
