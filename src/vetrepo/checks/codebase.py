"""What a check on code is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from vetrepo.errors import UnavailableError
from vetrepo.records.files import Role
from vetrepo.text import one_line

if TYPE_CHECKING:
    from vetrepo.application import Application
    from vetrepo.code.facts import CodeFacts, Node
    from vetrepo.ecosystems.ecosystem import Declared
    from vetrepo.records.assessment import Severity
    from vetrepo.records.code import CodeIndex
    from vetrepo.records.dependencies import Dependency
    from vetrepo.records.evidence import Evidence
    from vetrepo.records.running import Project
    from vetrepo.records.source import Commit, History
    from vetrepo.source import Snapshot

T = TypeVar("T")
Shape = Literal["application", "program", "library"]


class Seen(NamedTuple):
    path: str | None
    line: int | None = None
    subject: str = ""
    detail: str = ""
    commit: str | None = None
    node: Node | None = None
    severity: Severity | None = None
    """Where it calls for another than the check's."""
    about: str = ""
    """The route, page or table, by which a run may confirm or withdraw it."""


def at(node: Node, subject: str = "", detail: str = "", severity: Severity | None = None, about: str = "") -> Seen:
    return Seen(node.file.path, node.line, subject, detail, node=node, severity=severity, about=about)


def ticked(names: Iterable[str], limit: int = 5) -> str:
    """`a`, `b` and 3 more."""
    shown = [f"`{one_line(name, 80)}`" for name in dict.fromkeys(names)]
    if len(shown) > limit:
        shown[limit - 1 :] = [f"{len(shown) - limit + 1:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


class Target(Protocol):
    """The part of an inspection that checks may read."""

    snapshot: Snapshot
    documents: Mapping[str, str]
    evidence: list[Evidence]

    @property
    def index(self) -> CodeIndex: ...
    @property
    def facts(self) -> CodeFacts: ...
    @property
    def application(self) -> Application: ...
    @property
    def compiled(self) -> Application: ...
    @property
    def history(self) -> History | None: ...
    @property
    def projects(self) -> list[Project]: ...
    def declared(self, project: Project) -> Declared: ...


class Codebase:
    def __init__(self, target: Target, *, is_compiled: bool = False) -> None:
        self._target, self.is_compiled = target, is_compiled
        self._views: dict[Callable[[Codebase], Any], Any] = {}
        self.snapshot = target.snapshot
        self.index = target.index
        self.facts = target.compiled.facts if is_compiled else target.facts
        self.evidence: Sequence[Evidence] = target.evidence

    @property
    def app(self) -> Application:
        return self._target.compiled if self.is_compiled else self._target.application

    @cached_property
    def compiled(self) -> Codebase:
        """The same project, with the facts and the model of its Java and Go."""
        return Codebase(self._target, is_compiled=True)

    def view(self, make: Callable[[Codebase], T]) -> T:
        """`make(self)`, worked out once however many checks ask for it."""
        if make not in self._views:
            self._views[make] = make(self)
        return self._views[make]  # type: ignore[no-any-return]

    def paths(self, *patterns: str) -> list[str]:
        """The project's own files whose name or whole path fits a pattern, in any letter case."""
        return [
            path
            for path, spellings in self._own_files
            if any(fnmatchcase(spellings["/" in pattern], pattern.lower()) for pattern in patterns)
        ]

    def text(self, path: str) -> str:
        return self.snapshot.read_text(path) or self._target.documents.get(path, "")

    def lines_with(self, texts: Sequence[str], *patterns: str) -> Iterator[Seen]:
        """For the languages that have no code facts. A line that is only a comment does not count."""
        for path in self.paths(*patterns):
            for number, line in enumerate(self.text(path).split("\n"), 1):
                if any(it in line for it in texts) and not line.lstrip().startswith(("//", "/*", "*", "#")):
                    yield Seen(path, number)

    @cached_property
    def documents(self) -> dict[str, str]:
        """Its prose, with any that was given beside it, such as issues."""
        return {path: self.text(path) for path in self.paths("*.md", "*.rst", "readme*")} | {**self._target.documents}

    @cached_property
    def commits(self) -> list[Commit]:
        """By people, the newest first."""
        try:
            history = self._target.history
        except UnavailableError:  # the history's own tool reports that
            return []
        return [each for each in history.commits if not (each.is_bot or each.is_merge)] if history else []

    @cached_property
    def declared(self) -> dict[Project, Declared]:
        """What each sub-project depends on, the main one first."""
        return {project: self._target.declared(project) for project in self._target.projects}

    def dependency(self, name: str) -> Dependency | None:
        return next((it for part in self.declared.values() for it in part.dependencies if it.name == name), None)

    @cached_property
    def shape(self) -> Shape:
        """An application stays up and serves people, a program runs and ends, and a library is called by others."""
        from vetrepo.checks.shape import shape_of

        return shape_of(self)

    @cached_property
    def _own_files(self) -> list[tuple[str, tuple[str, str]]]:
        own = (it.path for it in self.snapshot.files if it.role not in (Role.VENDORED, Role.EXAMPLE, Role.TEST))
        return [(path, (path.rpartition("/")[2].lower(), path.lower())) for path in own]
