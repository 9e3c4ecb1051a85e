"""The `mvn` command. A project's wrapper is not used, since it downloads Maven from elsewhere."""

import re
import shlex
from collections.abc import Collection, Sequence
from functools import cached_property
from xml.sax.saxutils import escape

from vetrepo.ecosystems.compiled import steps
from vetrepo.ecosystems.java.builder import JDKS, QUICK_START
from vetrepo.ecosystems.java.manifests import manifests_of
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.registries.compiled import maven_mirror
from vetrepo.sandbox import CACHE, HOME, SCRATCH, Result, Toolchain

_REPOSITORY = f"{CACHE}/maven"
_NO_JAVA = f"{SCRATCH}/no-java/bin/java"
# They judge style, sign or publish, and several reach for the network while they run.
_SKIPPED = "checkstyle pmd cpd spotbugs spotless.check spotless.apply rat license jacoco maven.gitcommitid".split()
_SKIPPED += "dependency-check formatter fmt spring-javaformat maven.javadoc gpg".split()
# Breadth first, it asks for several POMs at a time.
_WHILE_DOWNLOADING = "--update-snapshots --no-transfer-progress -Daether.dependencyCollector.impl=bf"
_SETTINGS = """<settings>
  <localRepository>{repository}</localRepository>
  <mirrors><mirror><id>gate</id><mirrorOf>external:*</mirrorOf><url>{mirror}</url></mirror></mirrors>
  <profiles><profile><id>vetrepo</id><properties>{skips}</properties></profile></profiles>
  <activeProfiles><activeProfile>vetrepo</activeProfile></activeProfiles>
</settings>"""


class Maven:
    TITLE = "Maven"
    UNRESOLVED = "maven_unresolved"
    STOPS_AT_ERRORS = False

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    @cached_property
    def mirror(self) -> str | None:
        def ask() -> str:  # offline, it names the repository that it would have asked
            return "".join(
                re.findall(r"access central \((\S+)\)", self._bench.ask("cd / && mvn -B -o a:b:1:c; true"))[:1]
            )

        return steps.mirror_of(self._bench, maven_mirror(), ask)

    def jdks(self) -> Sequence[int]:
        return JDKS

    def provide(self, jdk: int) -> Toolchain:
        return self._bench.use("openjdk", f"{jdk}.*", ["maven"])

    def install(self) -> Result:
        """Surefire fetches a part of itself just before it starts the tests, so it is let go that far."""
        bench = self._bench
        skips = "".join(f"<{name}.skip>true</{name}.skip>" for name in _SKIPPED)
        settings = _SETTINGS.format(
            repository=_REPOSITORY, mirror=escape(self.mirror or "http://localhost"), skips=skips
        )
        bench.write(f"{HOME}/.m2/settings.xml", settings, recipe=False)
        bench.session.put(_NO_JAVA, b"#!/bin/sh\nexit 1\n", executable=True)
        bench.env |= {"MAVEN_ARGS": "--offline", "MAVEN_OPTS": QUICK_START}
        bench.download_env = {"MAVEN_ARGS": _WHILE_DOWNLOADING} if self.mirror else {}
        bench.ask(r"find . -name pom.xml -type f -execdir rm -rf target \;")  # another JDK's classes
        line = bench.install_command or f"mvn -B --fail-never test -Djvm={_NO_JAVA}"
        return bench.run("install", line, downloads=True, recipe=bool(bench.install_command))

    def packages(self, output: str) -> dict[str, str]:
        return {}  # only a plugin would list them

    def build_line(self) -> str:
        return "mvn -B compile"

    def test_line(self, classes: Sequence[str]) -> str:
        only = [f"-Dtest={','.join(classes)}", "-DfailIfNoTests=false", "-Dsurefire.failIfNoSpecifiedTests=false"]
        return shlex.join(
            ["mvn", "-B", "--fail-at-end", "test", "-Dmaven.test.failure.ignore", *(only if classes else [])]
        )

    def package_line(self, dependencies: Collection[str]) -> str:
        poms = "".join(manifests_of(self._bench.snapshot, self._bench.project).values())
        packs_its_libraries = "spring-boot-maven-plugin" in poms or "quarkus-maven-plugin" in poms
        return f"mvn -B package -DskipTests{'' if packs_its_libraries else ' dependency:copy-dependencies'}"
