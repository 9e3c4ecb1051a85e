"""Maven's and Gradle's projects, in Java or Kotlin. docs/ecosystems.md is the tour."""

from collections.abc import Sequence

from vetrepo.ecosystems.compiled import CompiledRunner, registry_at
from vetrepo.ecosystems.ecosystem import Runner
from vetrepo.ecosystems.inventory import Registry
from vetrepo.ecosystems.java.gradle import Gradle
from vetrepo.ecosystems.java.inventory import repository, take_inventory
from vetrepo.ecosystems.java.manifests import declared, entry_points, find_projects, is_maven
from vetrepo.ecosystems.java.maven import Maven
from vetrepo.ecosystems.java.tool import JavaTool
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

__all__ = ["LANGUAGES", "NAME", "declared", "entry_points", "find_projects", "registry", "runner", "take_inventory"]

NAME = "java"
LANGUAGES = frozenset({"java", "kotlin"})


def registry(settings: Settings, progress: Progress) -> Registry:
    return registry_at(repository(settings, progress))


def runner(bench: Workbench, code: Sequence[CodeFile]) -> Runner:
    return CompiledRunner(
        bench, code, JavaTool(bench, code, Maven(bench) if is_maven(bench.project) else Gradle(bench))
    )
