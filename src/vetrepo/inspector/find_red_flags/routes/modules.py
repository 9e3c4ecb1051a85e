"""Follow a name in JavaScript or TypeScript to the file and the code that it stands for."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache

_ENDINGS = ("", ".js", ".ts", ".mjs", ".cjs", "/index.js", "/index.ts")
_IMPORT = re.compile(
    r"""\b(?:const|let|var|import)\s([\w\s{},:*$]{1,600}?)(?:=\s{0,4}require\(|\bfrom\s{0,4})["']([^"'\n]{1,200})["']"""
)
_INLINE_REQUIRE = re.compile(r"""require\(["']([^"'\n]{1,200})["']\)""")
_NAME = re.compile(r"[\w$]+")
_FUNCTION = re.compile(r"(?:async\b|function\b|\(|[\w$]{1,40}\s?=>)")
_WRAPPER = re.compile(r"([\w$.]{1,80})(?<!\.bind)\(\s{0,40}([\w$.]{1,80})\s{0,40}\)")  # asyncHandler(users.remove)
_DEFINITION = re.compile(
    r"^([ \t]{0,16})(?:(?:export|default|const|let|var|static|public|private|async|function) ){0,5}"
    r"(?:module\.)?(?:[\w$]{1,40}\.)?([\w$]{1,80})[ \t]?(?:[=:]|\([^\n]{0,300}\{[ \t]?$)",
    re.MULTILINE,
)
_LONGEST_DEFINITION = 20_000


def is_function(expression: str) -> bool:
    return bool(_FUNCTION.match(expression))


class Modules:
    def __init__(self, code: Mapping[str, str]) -> None:
        self.code = code
        self._imports = cache(self._read_imports)
        self._definitions = cache(self._read_definitions)
        self.definition = cache(self._read_definition)

    def home_of(self, file: str, expression: str) -> str | None:
        """The app's own file from which the expression's first name is imported."""
        if inline := _INLINE_REQUIRE.match(expression):
            return self._resolve(file, inline[1])
        first = _NAME.match(expression.removeprefix("new "))
        module = self._imports(file).get(first[0]) if first else None
        return self._resolve(file, module) if module else None

    def code_of(self, file: str, expression: str) -> str | None:
        """The function that the expression names, else all of its module. None if it leads nowhere."""
        if is_function(expression) or "=>" in expression or "function" in expression:
            return expression
        if wrapper := _WRAPPER.fullmatch(expression):
            inner = self.code_of(file, wrapper[2])
            return inner and f"{self.code_of(file, wrapper[1]) or ''}\n{inner}"
        names = _NAME.findall(expression.partition(".bind(")[0].partition("(")[0])
        if not names:
            return None
        if home := self.home_of(file, expression):
            return self.definition(home, names[-1]) or self.code[home]
        own = self.definition(file, names[0])
        made_from = re.search(r"= new ([\w$]{1,80})", own.partition("\n")[0]) if own else None
        if made_from and (home := self.home_of(file, made_from[1])):
            return self.definition(home, names[-1]) or self.code[home]
        return own if len(names) == 1 else None

    def _read_definition(self, file: str, name: str) -> str | None:
        """From the line that defines the name up to the next one that is indented no further."""
        if not (match := self._definitions(file).get(name)):
            return None
        following = re.compile(rf"\n[ \t]{{0,{len(match[1])}}}[^\s)}}\]{{]")
        limit = match.start() + _LONGEST_DEFINITION
        end = following.search(self.code[file], match.end(), limit)
        return self.code[file][match.start() : end.start() if end else limit]

    def _read_definitions(self, file: str) -> dict[str, re.Match[str]]:
        """The least indented of each name."""
        matches = sorted(_DEFINITION.finditer(self.code[file]), key=lambda match: (len(match[1]), match.start()))
        return {match[2]: match for match in reversed(matches)}

    def _read_imports(self, file: str) -> dict[str, str]:
        return {name: module for names, module in _IMPORT.findall(self.code[file]) for name in _NAME.findall(names)}

    def _resolve(self, file: str, module: str) -> str | None:
        if not module.startswith("."):
            return None
        path = posixpath.normpath(posixpath.join(posixpath.dirname(file), module))
        candidates = (stem + ending for stem in (path, path.removesuffix(".js")) for ending in _ENDINGS)
        return next((candidate for candidate in candidates if candidate in self.code), None)
