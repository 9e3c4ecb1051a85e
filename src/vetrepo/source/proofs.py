"""Whether a file is what its name or header says. Each answer is the reason that the user sees, or None."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property

from vetrepo.code.languages import language_of, suffix_of
from vetrepo.code.screening import branches_in, is_mangled, logic_in, without_prose
from vetrepo.source import conventions as names
from vetrepo.source.generators import BUNDLER_MARKS, GENERATORS, HEADER, MIGRATION
from vetrepo.source.reach import Use
from vetrepo.source.texts import SLIGHT, Texts

HEAD = 3000  # characters: a generator signs at the top, at most below a licence
_SAMPLE, _LARGE_SAMPLE = 12_000, 200_000  # bytes
_LOGIC_PER_MARK = 4
_FEW_MARKS = 3
_SUPPORT_BRANCHES = 60  # in the fixed files that a generator copies in beside what it writes
_SOURCE_PER_BUILD = 3  # a build has at most this many times the logic of its source
_NAME = r"\b[A-Za-z]\w{3,}"
_TELLING_NAMES = 50  # fewer may all be shared by chance
_PLUG_IN = r"define\.amd|typeof (?:exports|module)|\.fn\b|jQuery|\b(?:window|root|global)\.[A-Z]\w* ?= ?"
_CHECKS = ("assert", "expect", "def test", "@test", "#[test]", "should", "fixture", "mock", "t.is(", "check(")


class Proofs:
    def __init__(self, texts: Texts, product: Collection[str], claimed: Collection[str]) -> None:
        """`product` is the product's code by its paths, and `claimed` all that is said to be generated."""
        self._texts = texts
        self._paths = texts.listing.sizes
        self._product = product
        self._claimed = claimed
        self._upstreams: dict[str, str | None] = {}
        self._writers: dict[str, str | None] = {}

    def of_a_generator(self, path: str, use: Use) -> str | None:
        texts = self._texts
        if use is not Use.IMPORTED and names.is_migration(path) and re.search(MIGRATION, texts.read(path)):
            return "a database migration"
        if path.endswith(".d.ts") or texts.is_slight(path):
            return "marked as generated, with next to no logic"
        if language_of(path) == "javascript" and (reason := self._of_a_build(path, use)):
            return reason
        if ".min." in path:  # no generator's marks are worth looking for in it
            return None
        writer = self._writer(path) or self._writer_beside(path) or self._own_writer(path)
        return writer and f"written by {writer}"

    def of_an_upstream(self, path: str, use: Use) -> str | None:
        if self._is_a_minified_asset(path, use):
            return "a minified library"
        library, name = _library_of(path)
        if library not in self._upstreams:
            self._upstreams[library] = self._upstream(library, name)
        if reason := self._upstreams[library]:
            return reason
        if name not in names.LIBRARY_MARKS and self._has_a_banner(path, name, use):
            return "names its upstream"
        return "marked as copied, with next to no logic" if self._texts.is_slight(path) else None

    def of_tests(self, path: str, use: Use) -> bool:
        """Tests check more than they branch. What the product imports must be a plain test and nothing else."""
        text = self._texts.read(path).lower()
        checks, branches = sum(map(text.count, _CHECKS)), text.count("if ") + text.count("if(")
        if use:
            return checks > 0 and branches <= SLIGHT and self._texts.logic(path) <= checks + SLIGHT
        return 2 * checks > branches or self._texts.is_slight(path)

    def _upstream(self, library: str, name: str) -> str | None:
        """For a library's folder, or its one file."""
        is_known = names.LIBRARY.fullmatch(name) or names.LIBRARY_AMONG_ASSETS.fullmatch(name)
        if any(self._lists(record, name) for record in self._records(library)):
            return "listed as copied, with its version or origin"
        if mark := names.LIBRARY_MARKS.get(name, is_known and re.escape(name)):  # its banner is for anyone to copy
            files = [library] if library in self._paths else self._within(library)
            codes = (self._texts.code(each) for each in files[:20] if language_of(each))
            if any(len(re.findall(mark, code, re.IGNORECASE)) > 1 for code in codes):
                return "a well-known library"
        return "a copy of a whole project" if self._is_a_project(library) else None

    def _has_a_banner(self, path: str, library: str, use: Use) -> bool:
        """That is all the proof that a page's plug-in or a C library comes with. A module has a package to show."""
        text, language = self._texts.read(path), language_of(path)
        if language == "javascript":
            is_plug_in = use is not Use.IMPORTED and re.search(_PLUG_IN, text)
            if not (is_plug_in or is_mangled(text[:_SAMPLE])):
                return False
            if f".fn.{_stem(path)}" in text.lower() and re.search("(?i)licen[cs]e|copyright", text[:HEAD]):
                return True
        elif language in ("python", "typescript", "vue", "svelte"):
            return False
        return _names_origin(text[:HEAD], library, _stem(path))

    def _of_a_build(self, path: str, use: Use) -> str | None:
        if self._is_a_minified_asset(path, use):
            return "written by a minifier"
        text = self._texts.read(path, _LARGE_SAMPLE)
        if re.search(BUNDLER_MARKS, text) and len(re.findall(BUNDLER_MARKS, without_prose(text, path))) >= _FEW_MARKS:
            return "a bundle"
        return "built from the project's source" if self._is_built(path) else None

    def _is_a_minified_asset(self, path: str, use: Use) -> bool:
        """A module must show its source or its origin as well."""
        set_apart = not names.MINIFIED_FOLDERS.isdisjoint(path.lower().split("/"))
        is_asset = use is Use.LOADED or (use is Use.NONE and set_apart)
        return is_asset and language_of(path) == "javascript" and is_mangled(self._texts.read(path, _SAMPLE))

    def _writer(self, path: str) -> str | None:
        if path not in self._writers:
            opening, code = f"{path}\n{self._texts.read(path, HEAD)}", self._texts.code(path)
            needed = max(_FEW_MARKS, self._texts.logic(path) / _LOGIC_PER_MARK)
            signed = (each for each in GENERATORS if re.search(each.signature, opening, re.IGNORECASE))
            self._writers[path] = next((it.name for it in signed if len(re.findall(it.marks, code)) >= needed), None)
        return self._writers[path]

    def _writer_beside(self, path: str) -> str | None:
        """Its neighbours are proven. A long file must bear one of their generator's marks as well."""
        code, folder = self._texts.code(path), posixpath.dirname(path)
        near = (*self._claimed_in[folder][:20], *self._claimed_in[posixpath.dirname(folder)][:20])
        below = [
            each for inner, paths in self._claimed_in.items() if posixpath.dirname(inner) == folder for each in paths
        ]
        writers = {self._writer(each) for each in (*near, *below[:20]) if language_of(each) == language_of(path)}
        for generator in (each for each in GENERATORS if each.name in writers):
            if branches_in(code) <= _SUPPORT_BRANCHES or len(re.findall(generator.marks, code)) >= _FEW_MARKS:
                return generator.name
        return None

    def _own_writer(self, path: str) -> str | None:
        """A script of the project's holds the header as a string, or `go generate` runs the tool that it names."""
        header = re.search(HEADER, self._texts.read(path, HEAD), re.IGNORECASE)
        words = header[0].strip(" \t#/*-!<>\"'") if header else ""
        if not words:
            return None
        if (tool := re.search(r"generated by \W?([\w./-]*\w)", words)) and path.endswith(".go"):
            name = posixpath.basename(tool[1])
            if any(name in command for script in self._scripts.values() for command in script if "go:gen" in command):
                return "go generate"
        for script, lines in self._scripts.items():
            holds = any(words[:40] in line and re.search(r"[\"'`]", line) for line in lines)
            if holds or (posixpath.basename(script) in words and _stem(path) in _plain(self._texts.read(script))):
                return "a script in the project"
        return None

    @cached_property
    def _scripts(self) -> dict[str, list[str]]:
        """The project's own code that speaks of generating, with those lines."""
        own = (path for path in self._paths if path not in self._claimed and not path.startswith("vendor/"))
        found = {}
        for path in own:
            if language_of(path) or suffix_of(path) in ("sh", "tmpl", "tpl", "j2", "jinja"):
                text = self._texts.read(path, 100_000)
                if "enerat" in text and (logic_in(text) > SLIGHT or "go:generate" in text):  # no stub writes much
                    found[path] = [line for line in text.split("\n") if "enerat" in line]
        return found

    @cached_property
    def _claimed_in(self) -> dict[str, list[str]]:
        folders = defaultdict(list)
        for path in sorted(self._claimed, key=lambda path: (-self._paths[path], path)):
            folders[posixpath.dirname(path)].append(path)
        return folders

    def _is_built(self, path: str) -> bool:
        """The project has enough source for it, and that holds most of its names."""
        logic, known = self._source
        if _SOURCE_PER_BUILD * logic < self._texts.logic(path):
            return False
        used = set(re.findall(_NAME, self._texts.code(path)))
        twins = (each for each in self._product if _stem(each) == _stem(path))
        telling = len(used) >= _TELLING_NAMES or any(
            _SOURCE_PER_BUILD * self._texts.logic(twin) >= self._texts.logic(path) for twin in twins
        )
        return telling and 2 * len(used & known) > len(used)

    @cached_property
    def _source(self) -> tuple[int, set[str]]:
        logic, words = 0, set[str]()
        for path in self._product:
            if suffix_of(path) in names.SCRIPT_SOURCES:
                logic += self._texts.logic(path)
                words.update(re.findall(_NAME, self._texts.code(path)))
        return logic, words

    def _within(self, folder: str) -> list[str]:
        """The nearest first."""
        inner = sorted((each for each in self._texts.folders if f"{each}/".startswith(f"{folder}/")), key=len)
        return [path for each in inner for path in self._texts.folders[each]]

    def _records(self, path: str) -> Iterator[str]:
        """What vendoring tools and people write beside the copies."""
        folder = path
        while folder := posixpath.dirname(folder):
            if posixpath.basename(folder).lower() in names.ALL_VENDORED_FOLDERS:
                yield from self._beside(folder, names.VENDORING_RECORDS)
                yield from self._beside(posixpath.dirname(folder), r"(_?vendor|third.party)[\w.-]*\.\w+")
                yield from (each for each in (f"{folder}/composer/installed.json",) if each in self._paths)
                yield from (
                    f"{each}/RECORD" for each in self._texts.folders if each.startswith(folder) and "-info" in each
                )
        yield from (each for each in (".gitmodules", "libman.json", "config/importmap.rb") if each in self._paths)

    def _lists(self, record: str, name: str) -> bool:
        if record.endswith(("RECORD", ".json", ".gitmodules", ".rb")):
            return name in _plain(self._texts.read(record))
        return _names_origin(self._texts.read(record, 100_000), name)

    def _is_a_project(self, folder: str) -> bool:
        described = self._beside(folder, r"readme.*|package\.json|cargo\.toml|go\.mod|cmakelists\.txt|composer\.json")
        return bool(described and self._beside(folder, r"(.*[-.])?(licen[cs]e|copying).*"))

    def _beside(self, folder: str, pattern: str) -> list[str]:
        files = self._texts.folders.get(folder, ())
        return [path for path in files if re.fullmatch(pattern, posixpath.basename(path), re.IGNORECASE)]


def _library_of(path: str) -> tuple[str, str]:
    """The library's own folder, or else its one file, and its name."""
    parts = path.split("/")
    shelves = names.ALL_VENDORED_FOLDERS | names.ASSET_LIBRARY_FOLDERS
    shelf = next((at for at, part in enumerate(parts) if part.lower() in names.ALL_VENDORED_FOLDERS), None)
    at = shelf if shelf is not None else next((at for at, part in enumerate(parts) if part in shelves), len(parts))
    while at < len(parts) - 1 and (parts[at].lower() in shelves or parts[at] in ("js", "javascript", "forked")):
        at += 1
    if at >= len(parts) - 1:
        return path, _stem(path)
    return "/".join(parts[: at + 1]), _stem(parts[at])


def _stem(path: str) -> str:
    """`jquery` for `js/jQuery-3.7.1.slim.js`."""
    name = posixpath.basename(path)
    name = name.rpartition(".")[0] if language_of(name) else name
    first, *rest = re.sub(r"[-_.@]v?\d+\.\d.*|([-.](min|slim|bundle|pack|esm|umd|pkgd|js))+$", "", name).split(".")
    return _plain(rest[0] if rest and first.lower() == "jquery" else first)  # a plug-in goes by its own name


def _plain(text: str) -> str:
    return text.lower().replace("-", "").replace("_", "").replace(".", "")


def _names_origin(text: str, *called: str) -> bool:
    """A line of prose gives the name with a version or an address. A licence's own do not come with the name."""
    lines = (line for line in text.split("\n") if re.search(r"\d\.\d|://|\b[0-9a-f]{12}", line))
    prose = [_plain(line).replace(" ", "") for line in lines if not re.search(r"\w\(| = ", line)]
    return any(name in line for name in called if len(name) > 1 for line in prose)
