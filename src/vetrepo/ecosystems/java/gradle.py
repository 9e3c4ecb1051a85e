"""The `gradle` command, of the major version that the wrapper names. The wrapper would download it from elsewhere."""

import re
import shlex
from collections.abc import Collection, Sequence
from functools import cached_property
from importlib.resources import files

from vetrepo.ecosystems.compiled import steps
from vetrepo.ecosystems.inventory import ITSELF
from vetrepo.ecosystems.java.builder import QUICK_START
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.registries.compiled import maven_mirror
from vetrepo.sandbox import CACHE, SCRATCH, Result, Toolchain

_HOME = f"{CACHE}/gradle"
_JDKS = {6: (8, 11), 7: (8, 11, 17), 8: (8, 11, 17, 21), 9: (17, 21, 25)}
_PACKAGED_BY = {"org.springframework.boot": "assemble", "io.quarkus": "quarkusBuild"}

_ASK_FOR_THE_REPOSITORIES = f"""mkdir -p {SCRATCH}/ask && cd {SCRATCH}/ask && touch settings.gradle &&
echo 'println "at ${{repositories.mavenCentral().url}} ${{repositories.gradlePluginPortal().url}}"' >build.gradle &&
JAVA_TOOL_OPTIONS={QUICK_START} gradle --gradle-user-home home --no-daemon --offline --quiet help"""
_PROPERTIES = """org.gradle.daemon=false
org.gradle.caching=false
org.gradle.configuration-cache=false
org.gradle.java.installations.auto-download=false
org.gradle.welcome=never
kotlin.compiler.execution.strategy=in-process
"""


class Gradle:
    TITLE = "Gradle"
    UNRESOLVED = "gradle_unresolved"
    STOPS_AT_ERRORS = True

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        wrapper = bench.snapshot.read_text(bench.project.file("gradle/wrapper/gradle-wrapper.properties"))
        named = re.search(r"gradle-(\d{1,2})\.", wrapper)
        self._major = min(max(int(named[1]), min(_JDKS)), max(_JDKS)) if named else 8

    @property
    def mirror(self) -> str | None:
        return self._mirrors[0]

    def jdks(self) -> Sequence[int]:
        return _JDKS[self._major]

    def provide(self, jdk: int) -> Toolchain:
        java = self._bench.use("openjdk", f"{jdk}.*", ["maven"])  # the same prefix as for Maven
        self._bench.use("gradle", f"{self._major}.*")
        return java

    def install(self) -> Result:
        bench = self._bench
        central, plugins = self._mirrors
        bench.write(f"{_HOME}/init.gradle", files(__package__).joinpath("init.gradle").read_text("utf-8"), recipe=False)
        own = bench.snapshot.read_text(bench.project.file("gradle.properties")).splitlines()
        options = next((it for it in own if it.startswith("org.gradle.jvmargs")), "org.gradle.jvmargs=-Xmx1g")
        bench.write(f"{_HOME}/gradle.properties", f"{_PROPERTIES}{options} {QUICK_START}\n", recipe=False)
        bench.env |= {"GRADLE_USER_HOME": _HOME, "VETREPO_CENTRAL": central or "", "VETREPO_PLUGINS": plugins or ""}
        bench.download_env = {"VETREPO_DOWNLOADS": "1"} if central else {}
        line = bench.install_command or "gradle --continue fetchClasspaths testClasses"
        return bench.run("install", line, downloads=True, recipe=bool(bench.install_command))

    def packages(self, output: str) -> dict[str, str]:
        fetched, shipped = (dict(re.findall(rf"(?m)^{verb} (\S+:\S+):(\S+)$", output)) for verb in ("fetched", "ships"))
        self._bench.log.needs = {ITSELF: tuple(shipped)}
        return fetched | shipped

    def build_line(self) -> str:
        return "gradle classes"

    def test_line(self, classes: Sequence[str]) -> str:
        return shlex.join(["gradle", "--continue", "test", *(word for name in classes for word in ("--tests", name))])

    def package_line(self, dependencies: Collection[str]) -> str:
        groups = {name.partition(":")[0] for name in dependencies}
        return f"gradle {next((task for group, task in _PACKAGED_BY.items() if group in groups), 'installDist')}"

    @cached_property
    def _mirrors(self) -> tuple[str | None, str | None]:
        """Of the libraries and of the plugins. A mirror that the user has set stands for both."""
        bench, configured = self._bench, maven_mirror()
        own = None if configured else re.search(r"(?m)^at (\S+) (\S+)$", bench.ask(_ASK_FOR_THE_REPOSITORIES, 180))
        return (
            steps.mirror_of(bench, configured, lambda: own[1] if own else ""),
            steps.mirror_of(bench, configured, lambda: own[2] if own else ""),
        )
