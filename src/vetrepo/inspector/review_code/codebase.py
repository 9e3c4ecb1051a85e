"""The target as the checks see it. Each view is worked out once, when the first check asks for it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from vetrepo.code.outline import LANGUAGES, Call, Module, Routine
from vetrepo.inspector.check_readme.contents import Contents
from vetrepo.inspector.find_red_flags.lexing import without_comments
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.review_code.routes import STARTS_A_SERVER
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role

Found = tuple[Module, re.Match[str]]
WORD = re.compile(r"(?!\d)[\w$]+")

_MOST_BYTES = 1_000_000  # some 30,000 lines, which keeps the review of any project within a few seconds
_SAMPLE_BYTES = 400_000  # of a larger project
_LARGEST_FILE = 200_000
_BLOB = re.compile(r"(?<![\w.+/-])([\w.+/-]{200})[\w.+/-]+|(?<! )( {200}) +")
_DEPTH = 3  # of the calls that are followed from a handler
_FRONT_END = re.compile(r"\b(?:document\.|window\.|useState\(|localStorage\b)|from ['\"](?:react|vue|@angular)")
_NOT_CODE = re.compile(r"\.(?:md|rst|po|svg|css|scss|lock|csv|map|snap)$|lock\.(?:json|yaml)$|ignore$")
_LISTS = re.compile(
    r"^from [\w.]+ import (?:\(([^)]*)\)|(.*))|^(?:import|export"
    r"|module\.exports =) \{([^{}]*)\}|^const \{([^{}]*)\} = require",
    re.MULTILINE,
)
_ASIDE = re.compile(r"(?:^|/)(?:perf|k6|load-?tests?|(?:__)?mocks?(?:__)?)/|[._-](?:example|sample)\.|^\.|^bench\w*\.")
_ANY_OBJECTS = frozenset(
    "get set add pop push append update delete remove items keys values join split find filter map format close send "
    "read write json clear copy sort run all first count log info then execute query save load dump open".split()
)


def words_in(text: str) -> list[str]:
    """In lower case, with `camelCase` and `snake_case` taken apart. Short ones are left out."""
    return re.findall(r"[a-z]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


class Codebase:
    def __init__(self, inspection: Inspection) -> None:
        self.inspection = inspection
        self.snapshot = inspection.snapshot
        self.contents = Contents(inspection)
        self.graph = inspection.index.import_graph
        self.product = {file.path: file for file in inspection.index.files if file.role is Role.PRODUCT}
        shown_to_be_product = {file.path for file in self.snapshot.files if file.reason}
        self.readable = [
            file
            for file in self.product.values()
            if file.language in LANGUAGES and (file.path in shown_to_be_product or not self._is_aside(file.path))
        ]
        self.modules = [Module(file.path, self._read(file.path)) for file in self._affordable()]
        self.by_path = {module.path: module for module in self.modules}
        self.is_whole = len(self.modules) == len(self.readable)
        """Otherwise, that something is absent from what was read proves nothing."""
        self._neighbours: dict[str, set[str]] = {}
        self._reaches: dict[Routine, list[Routine]] = {}

    def _is_aside(self, path: str) -> bool:
        """A load test, a mock, or someone's library that was pasted in with its banner."""
        is_script = path.endswith(".js") and re.search(r"static|public|assets", path)
        return bool(_ASIDE.search(path) or (is_script and self.snapshot.read_text(path).startswith("/*!")))

    def _affordable(self) -> list[CodeFile]:
        """The most imported first."""
        on_disk = {file.path: file.size for file in self.snapshot.files}
        sizes = {
            it.path: min(on_disk[it.path], 50 * it.nloc) if it.language == "html" else on_disk[it.path]
            for it in self.readable
        }
        budget = _MOST_BYTES if sum(sizes.values()) <= _MOST_BYTES else _SAMPLE_BYTES
        spent, chosen = 0, []
        for file in sorted(self.readable, key=lambda file: -len(self.importers[file.path])):
            size = sizes[file.path]
            if size <= _LARGEST_FILE and spent + size <= budget and (file.syntax_error or not file.unread_lines):
                spent += size
                chosen.append(file)
        return sorted(chosen, key=lambda file: file.path)

    @cached_property
    def product_lines(self) -> int:
        return sum(file.nloc for file in self.product.values())

    @cached_property
    def importers(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for path, imported in self.graph.items():
            for other in imported:
                found[other].append(path)
        return found

    @cached_property
    def routines(self) -> list[Routine]:
        return [routine for module in self.modules for routine in module.routines]

    def calls(self, *names: str) -> list[Call]:
        """Those whose last name is one of these."""
        found = (call for name in names for call in self._calls_by_name.get(name, ()))
        return sorted(found, key=lambda call: (call.module.path, call.start))

    def search(self, pattern: str | re.Pattern[str], modules: Iterable[Module] | None = None) -> Iterator[Found]:
        compiled = re.compile(pattern, re.MULTILINE) if isinstance(pattern, str) else pattern
        for module in self.modules if modules is None else modules:
            yield from ((module, match) for match in module.matches(compiled))

    def first(self, pattern: str | re.Pattern[str], modules: Iterable[Module] | None = None) -> Iterator[Found]:
        """One match or none."""
        return islice(self.search(pattern, modules), 1)

    @cached_property
    def back_end(self) -> list[Module]:
        """The modules that do not run in a browser."""
        return [
            module
            for module in self.modules
            if module.is_python
            or STARTS_A_SERVER.search(module.code)
            or not (module.is_page or module.path.endswith("x") or _FRONT_END.search(module.code))
        ]

    @cached_property
    def others(self) -> dict[str, str]:
        """The text of the configuration, the templates and the code in other languages."""
        return {
            file.path: self._read(file.path)
            for file in self.snapshot.files
            if (file.role in (Role.PRODUCT, Role.CONFIG) or "migrat" in file.path.lower())
            and (self.is_whole or file.path.count("/") < 2 or file.path.startswith("."))
            and file.size <= _LARGEST_FILE
            and not _NOT_CODE.search(file.path)
            and (file.path not in self.by_path or self.by_path[file.path].is_page)
        }

    @cached_property
    def texts(self) -> dict[str, str]:
        """The modules' and the others', by path."""
        return {module.path: module.code for module in self.modules} | self.others

    @cached_property
    def back_end_and_schemas(self) -> dict[str, str]:
        schemas = {path: text for path, text in self.others.items() if path.endswith(".sql")}
        return {module.path: module.code for module in self.back_end} | schemas

    @cached_property
    def everything(self) -> str:
        """All code and configuration, without comments."""
        configuration = (f"{path}\n{without_comments(path, text)}" for path, text in self.others.items())
        return "\n".join([*(module.code for module in self.modules), *configuration])

    def _read(self, path: str) -> str:
        """With base64 and the like cut short: a pattern that looks for a word takes its length squared."""
        return _BLOB.sub(r"\1\2", self.snapshot.read_text(path))

    def lacks(self, pattern: str) -> bool:
        """No code or configuration matches, in any letter case. The pattern is in lower case."""
        return self.is_whole and not re.search(pattern, self._lowered)

    @cached_property
    def mentions(self) -> Counter[str]:
        """How often code and configuration hold each name."""
        return Counter(WORD.findall(self.everything))

    @cached_property
    def listings(self) -> Counter[str]:
        """How many of those are only in a list of imports or exports. One that is renamed there is not counted."""
        lists = (found for module in self.modules for found in _LISTS.findall(module.code))
        return Counter(name.strip() for each in lists for name in "".join(each).split(","))

    @cached_property
    def tests(self) -> dict[str, str]:
        files = (file for file in self.inspection.index.files if file.role is Role.TEST)
        return {file.path: self._read(file.path) for file in files}

    @cached_property
    def test_words(self) -> set[str]:
        return {word for text in self.tests.values() for word in WORD.findall(text)}

    @cached_property
    def documents(self) -> dict[str, str]:
        """The prose, nearest to the root first."""
        paths = [
            file.path
            for file in self.snapshot.files
            if file.role is Role.DOCS
            and file.size <= _LARGEST_FILE
            and not file.path.endswith((".html", ".js", ".css"))
        ]
        own = {path: self._read(path) for path in sorted(paths, key=lambda path: path.count("/"))[:200]}
        return own | {name: text for name, text in self.inspection.documents.items() if name not in own}

    @cached_property
    def document_words(self) -> set[str]:
        return {word for text in self.documents.values() for word in WORD.findall(text)}

    @cached_property
    def packages(self) -> dict[str, tuple[str, int]]:
        """Each top-level module that is imported, and the first file and line to do so."""
        found: dict[str, tuple[str, int]] = {}
        for file in self.readable:
            for each in file.imports:
                name = each.module.removeprefix("node:")
                found.setdefault(name.partition("." if file.language == "python" else "/")[0], (file.path, each.line))
        return found

    @cached_property
    def is_packaged(self) -> bool:
        projects = self.inspection.projects
        return bool(projects) and self.inspection.declared(projects[0]).library

    def find(self, module: Module, name: str) -> list[Routine]:
        """The project's routines that a dotted name may mean. None where it could as well be any object's method."""
        receiver, _, last = name.rpartition(".")
        near = self.near(module.path)
        found = [routine for routine in self._routines_by_name.get(last, ()) if routine.module.path in near]
        own = [routine for routine in found if routine.module is module]
        if receiver in ("", "self", "this"):
            fitting = [routine for routine in own or found if bool(routine.owner) == bool(receiver)]
            return fitting[:1]
        hint = re.sub(r"\W|_", "", receiver.rpartition(".")[2]).lower()
        named = [
            routine
            for routine in found
            if len(hint) > 1
            and hint != "query"
            and hint in re.sub(r"\W|_", "", routine.label.removesuffix(last) or routine.module.path).lower()
        ]
        others = [routine for routine in found if routine.owner or routine.module is not module]
        return named[:1] or (others if len(others) == 1 and last not in _ANY_OBJECTS else [])

    def reach(self, routine: Routine) -> list[Routine]:
        """It, and the project's routines that it calls, the nearest first."""
        if routine not in self._reaches:
            found, edge = {routine: None}, [routine]
            for _ in range(_DEPTH):
                called = (
                    other for each in edge for call in each.calls for other in self.find(each.module, call.callee)
                )
                edge = [other for other in dict.fromkeys(called) if other not in found]
                found.update(dict.fromkeys(edge))
            self._reaches[routine] = list(found)
        return self._reaches[routine]

    def code_reached(self, routine: Routine) -> str:
        return "\n".join(each.code for each in self.reach(routine))

    def calls_reached(self, routine: Routine) -> list[Call]:
        return [call for each in self.reach(routine) for call in each.calls]

    def near(self, path: str) -> set[str]:
        """Itself, what it imports, and what an index among those passes on."""
        if path not in self._neighbours:
            direct = self.graph.get(path, ())
            passed_on = (
                other for each in direct if re.search(r"(?:__init__|index)\.\w+$", each) for other in self.graph[each]
            )
            self._neighbours[path] = {path, *direct, *passed_on}
        return self._neighbours[path]

    @cached_property
    def _lowered(self) -> str:
        return self.everything.lower()

    @cached_property
    def _routines_by_name(self) -> dict[str, list[Routine]]:
        found = defaultdict(list)
        for routine in self.routines:
            found[routine.name].append(routine)
        return found

    @cached_property
    def _calls_by_name(self) -> dict[str, list[Call]]:
        found = defaultdict(list)
        for module in self.modules:
            for call in module.calls:
                found[call.name].append(call)
        return found
