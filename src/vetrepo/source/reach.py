"""Which files the product loads. It works from the text, since roles are needed before anything is parsed."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Set
from enum import IntEnum
from functools import cached_property

from vetrepo.code.languages import language_of, suffix_of
from vetrepo.code.resolution import Project, resolve
from vetrepo.code.resolution.javascript import targets_in
from vetrepo.code.resolution.project import folders_above
from vetrepo.records.code import Import
from vetrepo.source.conventions import TEMPLATE_SUFFIXES
from vetrepo.source.manifest import parse_manifest
from vetrepo.source.texts import Texts


class Use(IntEnum):
    NONE = 0
    LOADED = 1  # by a page, or as what a package builds
    IMPORTED = 2


_SCRIPTS = ("javascript", "typescript", "vue", "svelte")
# A file that holds one of these may import something whose name it works out as it runs.
_LOADERS = {
    "python": ("import_", "spec_from_file", "runpy", "sys.path", "exec("),
    **dict.fromkeys(_SCRIPTS, ("require(", "import(", "import.meta.glob", "require.context", "new Worker", "fork(")),
    "php": ("require", "include"),
    "ruby": ("require", "load "),
}
# What a statement that may import begins with. Each is found by a plain search, which keeps a scan quick.
_KEYWORDS = {
    "python": ("import ",),
    **dict.fromkeys(_SCRIPTS, ("from ", "from'", 'from"', "import '", 'import "')),
    **dict.fromkeys(("c", "cpp"), ("#include",)),
    "rust": ("#[path", "include!"),
    "go": ('\t"', ' "'),
}
_BUILDING = ("build", "prepare", "prepack", "prepublish", "compile", "bundle", "package")
_STATEMENT = 300  # characters
_WORD = re.compile(r"[\w-]+")
_DOTTED = re.compile(r"[\w.]+")
_LITERAL = re.compile(r"""['"`]([^'"`\n]{1,200})['"`]""")
_COMMENT = ("#", "//", "*", "/*", ">>>", "...")


class Importer:
    """A file's statements that may load another, as yet unread."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.language = language = language_of(path) or "html"
        if language == "go":
            text = text.partition("\nfunc ")[0]
        self.static = [*_statements(text, _KEYWORDS.get(language, ()))]
        self.dynamic = [*_statements(text, _LOADERS.get(language, ()))]
        self.pages = [*_statements(text, ("<script",))] if language in ("html", "php", "vue") else []
        # A loader that is given a name alone may be given any string of the file.
        by_name = any(re.search(r"(?:module|__|string|require|import)\(\s*[\w.]+\s*[,)]", it) for it in self.dynamic)
        self.strings = re.findall(r"""['"`]([\w@~-]*[./_][\w./-]{1,200})['"`]""", text) if by_name else []
        added = (_LITERAL.findall(it)[-1:] for it in self.dynamic if "sys.path" in it)
        self.search_path = [folder for folders in added for folder in folders if folder.strip("./")]

    @property
    def words(self) -> set[str]:
        return _words(" ".join([*self.static, *self.dynamic, *self.pages, *self.strings]))

    def narrow(self, words: Set[str]) -> bool:
        """Keep only what holds one of the words, since resolving is slow. Is anything left?"""
        if words.isdisjoint(self.words):
            return False
        for found in (self.dynamic, self.pages, self.strings, *([] if self.search_path else [self.static])):
            found[:] = [each for each in found if not words.isdisjoint(_words(each))]
        return True


def _words(text: str) -> set[str]:
    """With strings that are added together read as one."""
    return set(_WORD.findall(re.sub(r"""['"] ?\+ ?['"]""", "", text) if "+" in text else text))


def may_import(path: str) -> bool:
    language = language_of(path)
    return language in _KEYWORDS or language in _LOADERS or language == "html" or suffix_of(path) in TEMPLATE_SUFFIXES


def _statements(text: str, keywords: Iterable[str]) -> Iterator[str]:
    for keyword in keywords:
        at = text.find(keyword)
        while at >= 0:
            earliest = at - _STATEMENT if at > _STATEMENT else 0
            start = text.rfind("\n", earliest, at) + 1 or earliest
            line = text[start : at + _STATEMENT].partition("\n")[0]
            if line.endswith(("(", "\\", "<script")):
                line = text[start : at + 4 * _STATEMENT].partition(">" if line.endswith("t") else ")")[0] + ")"
            line = line.lstrip()
            if not line.startswith(_COMMENT) or line.startswith(keyword):
                yield line
            at = text.find(keyword, at + len(keyword))


class Reach:
    def __init__(self, texts: Texts, paths: Collection[str]) -> None:
        self._texts = texts
        self._paths = paths

    @cached_property
    def _project(self) -> Project:
        return Project(self._texts.root.name, self._paths, self._read_go_mod)

    def _read_go_mod(self, path: str) -> str:
        """No other manifest: a scan must not wait for a parser, and `_named` guesses at aliases."""
        return self._texts.read(path) if path.endswith("go.mod") and path in self._texts.listing.sizes else ""

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[str, str]]]:
        """Each way to spell a file's path, by its last part."""
        found = defaultdict(list)
        for path in self._paths:
            folder, _, name = path.rpartition("/")
            for key in {path, path.rpartition(".")[0], folder if name.startswith(("index.", "__init__.")) else path}:
                found[key.rpartition("/")[2]].append((key, path))
        return found

    def of(self, importer: Importer) -> Iterator[tuple[str, Use]]:
        for statement in importer.static:
            yield from ((path, Use.IMPORTED) for path in self._static(importer, statement))
        for statement in importer.dynamic:
            yield from ((path, Use.IMPORTED) for path in self._dynamic(importer, statement))
        for string in importer.strings:
            yield from ((path, Use.IMPORTED) for path in self._named(importer, string))
        for statement in importer.pages:
            for address in re.findall(r"(?<![\w@./-])[\w@./-]+\.[cm]?[jt]sx?\b", statement):
                if not address.startswith("//"):
                    yield from ((path, Use.LOADED) for path in self._ending_in(address))

    def entries(self, manifest: str) -> Iterator[tuple[str, Use]]:
        """The files that a manifest offers to its users, or starts."""
        text = self._texts.read(manifest)
        return (self._node_entries if manifest.endswith("package.json") else self._python_entries)(manifest, text)

    def _python_entries(self, manifest: str, text: str) -> Iterator[tuple[str, Use]]:
        listed = " ".join(re.findall(r"\b(?:py[-_]modules|packages) ?= ?\[([^\]=]{0,2000})\]", text))
        commands = re.findall(r"=[ \"']{0,3}([a-z_][\w.]*):[a-z_]", text)
        for name in _DOTTED.findall(listed) + commands:
            use = Use.IMPORTED if name in commands else Use.NONE
            yield from ((path, use) for path in resolve(self._project, manifest, "python", Import(name, 0)))
            package = posixpath.join(posixpath.dirname(manifest), name.replace(".", "/"))
            if "test" not in name:  # many packages ship their tests
                yield from ((path, Use.NONE) for path in self._texts.folders.get(package, ()))

    def _node_entries(self, manifest: str, text: str) -> Iterator[tuple[str, Use]]:
        package = parse_manifest(manifest, text)
        offered = [package.fields.get(key) for key in ("main", "module", "bin", "exports", "imports")]
        is_library = package.fields.keys() & {"files", "exports"}  # whose `start` runs a demonstration
        started = [] if is_library else re.findall(r"[\w./-]*[./][\w./-]+", package.scripts.get("start", ""))
        names = targets_in(offered) + started
        builds = any(word in script for script in package.scripts for word in _BUILDING)
        for name in names:
            found = resolve(self._project, manifest, "javascript", Import(f"./{name}", 0))
            yield from ((path, Use.LOADED if builds else Use.IMPORTED) for path in found)

    def _static(self, importer: Importer, statement: str) -> Iterator[str]:
        if importer.language == "python":
            for imported in _python_imports(statement):
                yield from resolve(self._project, importer.path, "python", imported)
                for folder in importer.search_path:
                    yield from self._ending_in(f"{folder}/{imported.module.replace('.', '/')}")
            return
        for name in _LITERAL.findall(statement):
            if importer.language == "go":
                yield from resolve(self._project, importer.path, "go", Import(name, 0))
            else:
                yield from self._named(importer, name)

    def _dynamic(self, importer: Importer, statement: str) -> Iterator[str]:
        """Its strings may each be a name, or the pieces of one, or name only the folder."""
        pieces = _LITERAL.findall(statement)
        for name in {*pieces, *(joint.join(pieces[-count:]) for count in (2, 3, 4) for joint in ("/", "", "."))}:
            yield from self._named(importer, name)
        for piece in pieces:
            if opening := re.match(r"([\w@~./-]*\w)(?:[./]$|/\*|[./]\$?\{|[./]%s)", piece):
                folder = self._as_path(importer, opening[1])
                for root in folders_above(importer.path):
                    yield from self._texts.folders.get(posixpath.normpath(posixpath.join(root, folder)), ())

    def _named(self, importer: Importer, name: str) -> Iterable[str]:
        language = "c" if importer.language == "rust" else importer.language
        if found := resolve(self._project, importer.path, language, Import(name, 0)):
            return found
        if language in _SCRIPTS and name.startswith("."):
            return ()
        # An alias stands for the top of the source, as in `@app/`, or names a folder there, as in `@examples/`.
        written = self._as_path(importer, name)
        tails = {
            posixpath.normpath(re.sub(alias, "", written)).lstrip("./") for alias in (r"^[@~#$][\w-]*/", "^[@~#$]")
        }
        roots = {posixpath.join(root, top, "") for root in folders_above(importer.path) for top in ("", "src")}
        return [
            found
            for tail in tails
            if "/" in tail or (language_of(tail) and language not in _SCRIPTS)  # or else it is a package's name
            for key, found in self._keys(tail)
            if key[: -len(tail)] in roots
        ]

    def _as_path(self, importer: Importer, name: str) -> str:
        return name.replace(".", "/").lstrip("/") if importer.language == "python" and not language_of(name) else name

    def _ending_in(self, tail: str) -> list[str]:
        return [path for _, path in self._keys(posixpath.normpath(tail).lstrip("./"))]

    def _keys(self, tail: str) -> Iterator[tuple[str, str]]:
        return (each for each in self._by_name.get(tail.rpartition("/")[2], ()) if f"/{each[0]}".endswith(f"/{tail}"))


def _python_imports(statement: str) -> Iterator[Import]:
    found = re.search(r"(?:^|[;:] *)(?:from +([\w.]+) +)?import +([^;]*)", re.sub(r"#.*|\s+as\s+\w+", "", statement))
    if found:
        names = tuple(_DOTTED.findall(found[2]))
        yield from [Import(found[1], 0, names)] if found[1] else (Import(name, 0) for name in names)
