"""A project's files, each read once, and the indexes that questions about all of them need."""

import gc
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property

from vetrepo.code import resolution
from vetrepo.code.embedded import scripts_of
from vetrepo.code.facts.file import PAGES, File
from vetrepo.code.facts.go import GoReader
from vetrepo.code.facts.java import JavaReader
from vetrepo.code.facts.javascript import JavaScriptReader
from vetrepo.code.facts.linking import link
from vetrepo.code.facts.nodes import Assignment, Attribute, Call, Class, Function, N, Name, Node
from vetrepo.code.facts.python import PythonReader
from vetrepo.code.facts.resolver import Resolver
from vetrepo.code.languages import grammar_for, language_of, suffix_of
from vetrepo.code.syntax import parse_within
from vetrepo.records.code import Import

LANGUAGES = ("python", "javascript", "typescript", *PAGES)
COMPILED = ("java", "go")  # their facts are kept apart, for the checks that were shown to hold there
_READERS = {"python": PythonReader, "javascript": JavaScriptReader, "java": JavaReader, "go": GoReader}
_AUTO_IMPORTED = {"server/utils": "server", "shared/utils": "shared", "utils": "app", "composables": "app"}
_AUTO_IMPORTED |= {"stores": "app"}
_PATIENCE = 5  # seconds for one parse
_LARGEST = 2_000_000  # characters: no person wrote a longer file


class CodeFacts:
    def __init__(
        self,
        texts: Mapping[str, str],
        name: str = "",
        read: Callable[[str], str] | None = None,
        languages: Collection[str] = LANGUAGES,
    ) -> None:
        """`name` is that of the files' folder. Manifests such as `tsconfig.json` come from `read`, or from `texts`."""
        self.files: dict[str, File] = {}
        self.unread: list[str] = []
        self._layout = resolution.Project(name, texts, read or (lambda path: texts.get(path, "")))
        self._imported: dict[tuple[str, str], File | None] = {}
        self._callers: dict[str, dict[Function | None, list[Call]]] = {}
        self._local = Resolver(self)
        self.resolver = Resolver(self, self._local)
        was_collecting = gc.isenabled()
        gc.disable()  # none of the nodes is garbage, and looking for some doubles the time
        try:
            for path in sorted(path for path in texts if language_of(path) in languages):
                self._read(path, texts[path])
            link(it for it in self.files.values() if it.is_compiled)
        finally:
            gc.freeze()  # this pair moves them to the oldest generation unexamined
            gc.unfreeze()
            if was_collecting:
                gc.enable()

    @classmethod
    def of(
        cls, paths: Iterable[str], read: Callable[[str], str], name: str, languages: Collection[str] = LANGUAGES
    ) -> "CodeFacts":
        return cls({path: read(path) for path in paths if language_of(path) in languages}, name, read, languages)

    def all(self, kind: type[N]) -> Iterator[N]:
        for file in self.files.values():
            yield from file.all(kind)

    def calls(self, *patterns: str) -> list[Call]:
        """Those whose callee matches: `subprocess.run`, `express.Router().get`, `*.execute`. Quick where the last
        name has no `*`."""
        names = {_last_name(pattern) for pattern in patterns}
        is_indexed = not any("*" in name for name in names)
        return [
            it for it in (self.calls_named(*names) if is_indexed else self.all(Call)) if it.callee.matches(*patterns)
        ]

    def calls_named(self, *names: str) -> list[Call]:
        """Those of a function or method with one of these names, whatever it is called on or was renamed to."""
        if starts := tuple(name[:-1] for name in names if name.endswith("*")):
            names += tuple(name for name in self._calls_by_name if name.startswith(starts))
        found = {call for name in names for call in self._calls_by_name.get(name, ())}
        return sorted(found, key=lambda call: (call.file.path, call.start, call.end))

    def classes(self, *bases: str) -> list[Class]:
        """Those that inherit from one of these, however remotely."""
        return [each for each in self.all(Class) if each.bases and each.extends(*bases)]

    def callers(self, function: Function) -> list[Call]:
        is_constructor = function.owner and function.name in ("__init__", "constructor")
        name = function.owner.name if function.owner and is_constructor else function.name
        if name not in self._callers:
            found = self._callers.setdefault(name, {})
            for call in self._calls_by_name.get(name, ()):
                found.setdefault(self._local.target(call), []).append(call)
        return self._callers[name].get(function, [])

    def imported(self, importer: File, module: str) -> File | None:
        """The project's file that this module means there."""
        if (key := (importer.path, module)) not in self._imported:
            paths = resolution.resolve(self._layout, importer.path, importer.language, Import(module, 0))
            self._imported[key] = self.files.get(min(paths, default=""))
        return self._imported[key]

    def auto_imported(self, file: File, name: str) -> Node | None:
        """Nuxt gives the server's code and the pages' each their helpers without an import."""
        for root, exports in self._auto_imports.items():
            if file.path.startswith(root):
                side = "server" if file.path.startswith(f"{root}server/") else "app"
                return exports.get((side, name)) or exports.get(("shared", name))
        return None

    @cached_property
    def _auto_imports(self) -> dict[str, dict[tuple[str, str], Node]]:
        found: dict[str, dict[tuple[str, str], Node]] = {}
        configurations = (path for path in self.files if path.rpartition("/")[2].startswith("nuxt.config."))
        for root in sorted((path.rpartition("nuxt.config.")[0] for path in configurations), key=len, reverse=True):
            exports = found[root] = {}
            for path, file in self.files.items():
                folder, _, name = path.removeprefix(root).rpartition("/")
                if path.startswith(root) and (side := _AUTO_IMPORTED.get(folder.removeprefix("app/"))):
                    stem = name.partition(".")[0]
                    exports |= {(side, stem if key == "default" else key): it for key, it in file.exports.items()}
        return found

    @cached_property
    def stores(self) -> dict[str, list[tuple[Assignment, Node]]]:
        """Each `holder.name = …` with its holder, by name."""
        found: dict[str, list[tuple[Assignment, Node]]] = defaultdict(list)
        for each in self.all(Assignment):
            if isinstance(target := each.target, Attribute) and isinstance(target.owner, Name):
                found[target.name].append((each, target.owner))
        return dict(found)

    @cached_property
    def _calls_by_name(self) -> dict[str, list[Call]]:
        found = defaultdict(list)
        for call in self.all(Call):
            name = call.name if isinstance(call.callee, Attribute) else self._real_name(call)
            found[name].append(call)
        return dict(found)

    def _real_name(self, call: Call) -> str:
        callee = self._local.origin(call.callee)
        if isinstance(callee, Function | Class):
            return callee.name
        return _last_name(self._local.qualified(callee)).strip("?") or call.name

    def _read(self, path: str, text: str) -> None:
        text, suffix = scripts_of(text) if language_of(path) in PAGES else (text, suffix_of(path))
        source = text.removeprefix("\ufeff").encode(errors="replace")
        grammar = grammar_for(suffix, source)
        if not (root := parse_within(_PATIENCE, source, grammar) if grammar and len(text) <= _LARGEST else None):
            self.unread.append(path)
            return
        file = File(self, path, suffix, source)
        try:
            _READERS[file.language](file).read_file(root)
        except RecursionError:
            self.unread.append(path)
        else:
            self.files[path] = file


def _last_name(qualified: str) -> str:
    return qualified.rpartition(":")[2].rpartition(".")[2]
