"""Which of the project's own files an import names."""

from collections.abc import Callable, Iterator

from vetrepo.code.resolution import javascript, others, python
from vetrepo.code.resolution.project import Project
from vetrepo.records.code import Import

__all__ = ["Project", "resolve"]

_RESOLVERS: dict[str, Callable[[Project, str, Import], Iterator[str | None]]] = {
    **dict.fromkeys(("python", "notebook"), python.resolve),
    **dict.fromkeys(("javascript", "typescript", "vue", "svelte", "html"), javascript.resolve),
    **dict.fromkeys(("java", "kotlin"), others.jvm),
    **dict.fromkeys(("c", "cpp"), others.c),
    "csharp": others.csharp,
    "go": others.go,
    "php": others.php,
    "ruby": others.ruby,
    "rust": others.rust,
}


def resolve(project: Project, importer: str, language: str, imported: Import) -> set[str]:
    """Empty for another project's module, and for a language whose imports vetrepo does not read."""
    resolver = _RESOLVERS.get(language)
    return {path for path in resolver(project, importer, imported) if path and path != importer} if resolver else set()
