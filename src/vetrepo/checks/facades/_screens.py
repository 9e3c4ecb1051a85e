"""The code that runs in a visitor's browser, and the page on which each piece of it is met."""

from functools import cached_property

from vetrepo.application import Page
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.unfinished._reach import Reach, closure
from vetrepo.code.facts import Element, File, Import, Name, Node
from vetrepo.records.assessment import Severity

_ON_THE_SERVER = ("Next.js", "SvelteKit", "Nuxt")  # their pages may be made there


class Screens:
    """Asked for as `code.view(Screens)`."""

    def __init__(self, code: Codebase) -> None:
        self._code, self._live = code, set(code.view(Reach).live)

    @cached_property
    def files(self) -> list[File]:
        """What a person sees, wherever it is rendered, without a component kit's own files."""
        drawn = (it for it in self._live if it.all(Element) or it.has_markup)
        return sorted((it for it in drawn if not _is_of_a_kit(it)), key=lambda it: it.path)

    @cached_property
    def in_browser(self) -> set[File]:
        is_mixed = any(it.name in _ON_THE_SERVER for it in self._code.app.frameworks)
        starts = [it for it in self.files if not is_mixed or it.declares("use client")]
        starts += [it for it in self._live if not it.is_python and {"public", "static"} & {*it.path.split("/")}]
        served = {it.node.file for it in self._code.app.routes}
        return closure(starts, self._imports) - served

    def shows(self, node: Node) -> bool:
        return node.file in self.in_browser

    def page_of(self, node: Node) -> str:
        """Its path, where only one page has it."""
        own = [it.path for it, (roots, _) in self._pages.items() if node.file in roots]
        found = own or [it.path for it, (_, files) in self._pages.items() if node.file in files]
        return found[0] if own or len(found) == 1 else ""

    def seen(self, node: Node, detail: str = "", severity: Severity | None = None, on: Node | None = None) -> Seen:
        """Named for its page, or else for its file. `on` is where it is shown, if it is written elsewhere."""
        page = self.page_of(on or node)
        return at(node, page or (on or node).file.path.rpartition("/")[2], detail, severity, page)

    @cached_property
    def _pages(self) -> dict[Page, tuple[set[File], set[File]]]:
        roots = {page: self._components(page) for page in self._code.app.pages}
        return {page: (files, closure(files, self._imports)) for page, files in roots.items()}

    def _components(self, page: Page) -> set[File]:
        if isinstance(node := page.node, File):
            return {node}
        shown = [it.origin for it in node.find(Name)]
        lazy = (self._code.facts.imported(it.file, it.module) for each in (node, *shown) for it in each.find(Import))
        innermost = [it.file for it in shown if it.file is not node.file and not isinstance(it, Import)][-1:]
        return {*innermost, *filter(None, lazy)}

    def _imports(self, file: File) -> list[File]:
        found = (self._code.facts.imported(file, it.module) for it in (*file.all(Import), *file.wildcards))
        return [it for it in found if it and not it.declares("use server")]


def words_on(node: Node) -> str:
    """The fixed text of an element."""
    parts = (words_on(it) for it in node.content) if isinstance(node, Element) else [getattr(node, "value", "")]
    return " ".join(it for it in parts if isinstance(it, str) and it).strip()


def _is_of_a_kit(file: File) -> bool:
    return "/components/ui/" in f"/{file.path}" and "pay" not in file.path.lower()
