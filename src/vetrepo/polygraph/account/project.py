"""The code of a project's functions, with that of the functions which they call."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from vetrepo.english.passage import Passage
from vetrepo.english.vocabulary import pattern
from vetrepo.polygraph.account import rule_on
from vetrepo.polygraph.account.code import Source, read_code
from vetrepo.polygraph.account.statements import split_statements
from vetrepo.records.code import Function
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.trust import ClaimStatus, FunctionFacts

_DEPTH, _MOST_CALLEES, _MOST_NAMESAKES = 3, 12, 2
_ABOUT_IT = r"(?:it|(?:the|this) (?:function|method|handler|route|endpoint|view))\b"


class ProjectCode:
    """Calls are followed by name, which works in every language. A name that many functions have is not followed."""

    def __init__(self, functions: Iterable[Function], read: Callable[[str], str]) -> None:
        self._read = read
        self._by_file: dict[str, list[Function]] = defaultdict(list)
        self._by_name: dict[str, list[Function]] = defaultdict(list)
        for function in functions:
            self._by_file[function.file].append(function)
            self._by_name[function.name] += [function] * (function.role is Role.PRODUCT)

    def sources(self, function: FunctionFacts) -> list[Source]:
        """Its own code, then that of its callees, the nearest first."""
        around = self._around(Location(path=function.file, line=function.start_line))
        return self._with_callees([each for each in around if each.end_line == function.end_line][-1:])

    def refutes(self, point: str, place: Location) -> bool:
        """Whether the function at this place is not as a model's point says. A point also speaks of other code and of
        consequences, so only its sentences about that function count."""
        around = self._around(place)
        if not (around and (code := read_code(self._with_callees(around[:1])))):
            return False
        for sentence in Passage.of(point).sentences():
            subject = sentence.text.removeprefix("The ").lstrip("`")
            if subject.startswith(around[0].name) or pattern(_ABOUT_IT).match(sentence.text):
                first, *rest = (rule_on(each.text, code).status for each in split_statements(sentence))
                if first is ClaimStatus.UNSUPPORTED or ClaimStatus.CONTRADICTED in (first, *rest):
                    return True
        return False

    def _with_callees(self, edge: list[Function]) -> list[Source]:
        found = {function: self._source(function) for function in edge}
        for _ in range(_DEPTH):
            called = (callee for function in edge for callee in self._callees(found[function]))
            edge = [each for each in dict.fromkeys(called) if each not in found][: 1 + _MOST_CALLEES - len(found)]
            found |= {function: self._source(function) for function in edge}
        return list(found.values())

    def _around(self, place: Location) -> list[Function]:
        around = (each for each in self._by_file[place.path] if each.start_line <= (place.line or 0) <= each.end_line)
        return sorted(around, key=lambda each: (each.start_line, -each.end_line))

    def _source(self, function: Function) -> Source:
        lines, first = self._read(function.file).split("\n"), function.start_line
        while 1 < first <= len(lines) and lines[first - 2].lstrip().startswith(("@", "[", "#[")):  # its decorators
            first -= 1
        return Source(function.file, first, "\n".join(lines[first - 1 : function.end_line]))

    def _callees(self, source: Source) -> Iterable[Function]:
        code = read_code([source])
        for name in code.calls if code else ():
            named = self._by_name[name]
            yield from named if len(named) <= _MOST_NAMESAKES else (it for it in named if it.file == source.file)
