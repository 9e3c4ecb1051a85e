"""Which files anything leads to. A doubt counts for the file: whatever might load it is taken to load it."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import yaml

from vetrepo.checks import Codebase
from vetrepo.code.facts import (
    Block,
    Call,
    Class,
    File,
    Function,
    If,
    Import,
    Literal,
    Loop,
    Node,
    Template,
    Try,
    With,
    string,
)
from vetrepo.knowledge import Schema, Words
from vetrepo.records.files import Role

T = TypeVar("T")

WORD = re.compile(r"[\w-]+")
_NAMES_A_MODULE = re.compile(
    r"(?<![\w-])[\w-]{1,100}(?![\w-])(?=[\w.]{0,40}\.(?:py|[cm]?[jt]sx?)\b|:\w)"  # whole words, or Base64 takes minutes
    r"|(?:(?<=[\w.]/)|(?<=\w\.)|(?<=-m ))[\w-]+"
)
_RUNS_A_FILE = re.compile(r"\b(?:python3?|node|tsx|streamlit run) (?:-m )?[\w./-]+")
_SMALL_LIBRARY = 12  # files
_LARGEST_TEXT = 100_000  # bytes
_NO_WIRING = (".md", ".rst", ".css", ".svg", ".lock", "lock.json", "lock.yaml", ".sql", ".po", "ignore")


class _Conventions(Schema):
    found_by_name: Words
    starts: Words
    found_by: dict[str, Words]
    makes_an_app: Words
    loaders: Words
    loading_packages: Words
    data_suffixes: Words


def is_self_contained(code: Codebase) -> bool:
    """A program, or a small library. A large one leaves much to its callers, and does odd things by design."""
    return code.shape != "library" or len(code.facts.files) < _SMALL_LIBRARY


def stem_of(path: str) -> str:
    """The name by which it is imported."""
    folder, name = posixpath.split(path)
    stem = name.partition(".")[0]
    return posixpath.basename(folder) or stem if stem in ("__init__", "index") else stem


def offered_by(file: File) -> list[str]:
    """The public classes and functions at its top."""
    classes = [it.name for it in file.all(Class) if not (it.function or it.is_interface)]
    functions = [it.name for it in file.all(Function) if not (it.function or it.owner)]
    return [name for name in (*classes, *functions) if name[:1].isalpha() and name != "default"]


def strings_in(node: Node) -> Iterator[str]:
    literals = node.all(Literal) if isinstance(node, File) else node.find(Literal)
    templates = node.all(Template) if isinstance(node, File) else node.find(Template)
    yield from (it.value for it in literals if isinstance(it.value, str))
    yield from (piece for it in templates for piece in it.pieces if isinstance(piece, str))


def closure(starts: Iterable[T], following: Callable[[T], Iterable[T]]) -> set[T]:
    found = set(waiting := list(starts))
    while waiting:
        new = set(following(waiting.pop())) - found
        found |= new
        waiting += new
    return found


class Reach:
    """Asked for as `code.view(Reach)`."""

    def __init__(self, code: Codebase) -> None:
        self._code, self._files = code, code.facts.files
        self.product = [it for it in self._files.values() if code.snapshot.role(it.path) is Role.PRODUCT]

    @cached_property
    def dead(self) -> list[File]:
        if not is_self_contained(self._code) or self._code.is_compiled:  # there, files are used without an import
            return []
        live = closure(filter(self._is_a_start, self._files.values()), self.loaded_by)
        dead = [file for file in self.product if file not in live and file.body.statements]
        homes = (posixpath.dirname(path) for path in self._code.paths("package.json"))
        unopened = tuple(f"{it}/" for it in homes if it and not any(file.path.startswith(f"{it}/") for file in live))
        dead = [file for file in dead if not file.path.startswith(unopened)]  # some tool runs that package
        is_plausible = len(dead) <= min(5 * len(live), 12 + len(live) / 2)  # or we have not understood how it starts
        return dead if is_plausible else []

    @cached_property
    def live(self) -> list[File]:
        dead = set(self.dead)
        return [file for file in self.product if file not in dead]

    @cached_property
    def other_texts(self) -> dict[str, str]:
        """Configuration, templates and code in other languages."""
        snapshot = self._code.snapshot
        return {
            it.path: snapshot.read_text(it.path)
            for it in snapshot.files
            if (it.role in (Role.PRODUCT, Role.CONFIG) or ".gen." in it.path or ".env" in it.path)
            and (it.path not in self._files or self._files[it.path].has_markup)
            and it.size < _LARGEST_TEXT
            and not it.path.endswith(_NO_WIRING)
        }

    def _imports(self, file: File) -> set[File]:
        paths = self._code.index.import_graph.get(file.path, ())
        more = (self._code.facts.imported(file, it.module) for it in (*file.all(Import), *file.wildcards))
        return {it for it in (*map(self._files.get, paths), *more) if it}

    def is_found_by_name(self, file: File) -> bool:
        return any(fnmatchcase(f"/{file.path}", pattern) for pattern in self._patterns)

    def _is_a_start(self, file: File) -> bool:
        folder, name = posixpath.split(file.path)
        if self._code.snapshot.role(file.path) is not Role.PRODUCT or self.is_found_by_name(file):
            return True
        if name.partition(".")[0] in self._known.starts and folder.removesuffix("src").rstrip("/") in self._homes:
            return True
        if self._code.shape == "library" and (name.startswith(("__init__.", "index.")) or len(self._files) < 3):
            return True
        return stem_of(file.path) in self._named_outside or file in self._makers or _is_a_script(file)

    def loaded_by(self, file: File) -> Iterator[File]:
        yield from self._imports(file)
        folder = file.path
        while file.is_python and (folder := posixpath.dirname(folder)):
            yield from filter(None, [self._files.get(f"{folder}/__init__.py")])
        texts = {*strings_in(file)} - {it.module for it in file.all(Import)}
        paths = [it for it in texts if not it.startswith(("/", "http")) and not it.endswith(self._known.data_suffixes)]
        unresolved = (it.module for it in file.all(Import) if not self._code.facts.imported(file, it.module))
        names = {name for it in paths for name in _NAMES_A_MODULE.findall(it[:200])}
        names |= {it.partition(".")[0] for it in paths if file.is_python and "." in it and " " not in it}
        names |= {stem_of(it.replace(".", "/") if file.is_python else it) for it in unresolved}
        yield from (other for name in names for other in self._by_stem.get(name, ()))
        if file in self._loaders or (".config." not in file.path and any(map(_is_a_glob_of_code, texts))):
            words = {word for it in texts for word in WORD.findall(it[:200])} - {"src", "js", "ts", "py"}
            for other in self.product:
                is_beside = posixpath.dirname(other.path) == posixpath.dirname(file.path)
                yield from [other] * (is_beside or not words.isdisjoint(WORD.findall(other.path)))

    @cached_property
    def _known(self) -> _Conventions:
        return _Conventions(**yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader))

    @cached_property
    def _patterns(self) -> list[str]:
        imported = {it.module.partition(".")[0] for it in self._code.facts.all(Import)}
        used = (it for name, it in self._known.found_by.items() if name in imported or self._code.dependency(name))
        return [*self._known.found_by_name, *(pattern for patterns in used for pattern in patterns)]

    @cached_property
    def _homes(self) -> set[str]:
        return {"", *map(posixpath.dirname, self._code.paths("package.json", "pyproject.toml", "requirements.txt"))}

    @cached_property
    def _named_outside(self) -> set[str]:
        documents = "\n".join(self._code.documents.values())
        texts = [text for path, text in self.other_texts.items() if not path.endswith((".vue", ".svelte"))]
        names = {name for text in (*texts, *_RUNS_A_FILE.findall(documents)) for name in _NAMES_A_MODULE.findall(text)}
        if self._code.shape == "library":
            tested = (it for file in self._code.index.files if file.role is Role.TEST for it in file.imports)
            names.update(WORD.findall(" ".join([documents, *(f"{it.module} {it.names}" for it in tested)])))
        return names

    @cached_property
    def _makers(self) -> set[File]:
        return {call.file for call in self._code.facts.calls(*self._known.makes_an_app)}

    @cached_property
    def _loaders(self) -> set[File]:
        calls = self._code.facts.calls(*self._known.loaders)
        by_package = {it.file for it in self._code.facts.all(Import) if it.module in self._known.loading_packages}
        return by_package | {it.file for it in calls if it.name.startswith("read") or not string(it.argument(0))}

    @cached_property
    def _by_stem(self) -> dict[str, list[File]]:
        found = defaultdict(list)
        for file in self.product:
            found[stem_of(file.path)].append(file)
        return found


def _is_a_glob_of_code(text: str) -> bool:
    return "*" in text and " " not in text and text.rstrip("}").endswith(("js", "ts", ".py"))


def _is_a_script(file: File) -> bool:
    """It acts when it is loaded, and offers nothing or acts last."""
    acts = [it for it in file.body.statements if _acts(it)]
    is_last = bool(acts) and acts[-1] is file.body.statements[-1]
    is_guarded = any(isinstance(it, If) for it in acts)  # `if (require.main === module)`
    return (
        is_guarded or file.source.startswith(b"#!") or (is_last if file.is_python else bool(acts) and not file.exports)
    )


def _acts(statement: Node) -> bool:
    blocks = statement.find(Block, nested=False) if isinstance(statement, If | Try) else ()
    return isinstance(statement, Call | Loop | With) or any(_acts(it) for block in blocks for it in block.statements)
