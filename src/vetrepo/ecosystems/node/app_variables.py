"""What an app reads only once it is used: its keys, and where its pages expect the back end. Pure.

A server starts without these, so no failed attempt would ever ask for them.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from vetrepo.code.facts import (
    Binding,
    Call,
    CodeFacts,
    EnvironmentRead,
    If,
    Node,
    Operation,
    Raise,
    environment_reads,
    string,
)
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.stand_ins import stand_in
from vetrepo.ecosystems.variables import usual_names

BACK_END = "http://localhost:18080"  # the running system wires any local port that the pages name to the back end
_SITE = "http://localhost:3000"
_NOWHERE = "https://api.stand-in.invalid"
_LOOPBACK = ("localhost", "127.0.0.1", "0.0.0.0")


@dataclass(frozen=True)
class AppVariables:
    sources: Mapping[str, str]  # the text of each file of its own code
    dependencies: Collection[str]
    provided: Mapping[str, str]  # by its `.env` files, or by us
    services: Sequence[str]
    back_end: str | None  # the text of the back end's code, if the target has one

    def stand_ins(self) -> dict[str, str]:
        values: dict[str, str] = {}
        for package, wanted in known().variables.for_a_package.items():
            unset = (name for name in wanted if package in self.dependencies and not self.provided.get(name))
            values |= {name: wanted[name] or self._value(name) for name in unset}
        for read in self._reads:
            current = self.provided.get(read.name) or string(read.default)
            if current and self._is_of_the_api(read.name) and self.back_end is not None and _is_hosted(current):
                values[read.name] = BACK_END + urlsplit(current).path
            elif not current and (not read.default or current == "") and not _is_optional(read):
                values[read.name] = self._value(read.name)
        return {name: value for name, value in sorted(values.items()) if value}

    def with_a_local_back_end(self) -> Iterator[tuple[str, str]]:
        """Each file that spells out where its back end is deployed, with the local one in that place."""
        domains = "|".join(map(re.escape, known().variables.hosting_domains))
        for path, text in self.sources.items() if self.back_end is not None else ():
            if (local := re.sub(rf"https://[\w.-]+\.(?:{domains})\b", BACK_END, text)) != text:
                yield path, local

    @cached_property
    def _reads(self) -> list[EnvironmentRead]:
        texts = {path: text for path, text in self.sources.items() if "env" in text or "ConfigService" in text}
        reads = environment_reads(CodeFacts(texts))
        return [read for read in reads if read.name.isidentifier() and read.name not in known().variables.left_unset]

    @cached_property
    def _usual_names(self) -> dict[str, str]:
        return usual_names(self._reads)

    def _value(self, name: str) -> str:
        is_next = "next" in self.dependencies  # which is its own back end
        if self._is_of_the_api(name):
            origin = BACK_END if self.back_end is not None else _SITE if is_next else _NOWHERE
            adds_it_itself = any("/api/" in text or "/api`" in text for text in self.sources.values())
            return origin + ("/api" if "/api" in (self.back_end or "") and not adds_it_itself else "")
        if is_next and (_without_prefix(name) or name) in known().variables.of_the_site:
            return _SITE
        return stand_in(self._usual_names.get(name, name), self.services)

    @staticmethod
    def _is_of_the_api(name: str) -> bool:
        return _without_prefix(name) in known().variables.of_the_api


def _without_prefix(name: str) -> str:
    """Empty for a variable that the pages cannot read."""
    return next((name.removeprefix(each) for each in known().variables.public_prefixes if name.startswith(each)), "")


def _is_hosted(value: str) -> bool:
    found = re.match(r"https?://([\w.-]+)(:\d+)?(/|$)", value)
    return bool(found and found[1] not in _LOOPBACK)


def _is_optional(read: EnvironmentRead) -> bool:
    """Whether the code asks if it is set, and carries on without."""
    uses: list[Node] = [use for each in read.node.file.all(Binding) if each.value is read.node for use in each.uses]
    return all(_is_asked_for(use) for use in uses or [read.node])


def _is_asked_for(use: Node) -> bool:
    if isinstance(test := use.parent, Operation) and test.operator == "==" and any(map(string, test.operands)):
        return True  # a switch
    for each in use.ancestors():
        if isinstance(each, If) and use.text in each.test.text:
            is_denied = f"!{use.text}" in each.test.text or f"{use.text} === undefined" in each.test.text
            without = each.then if is_denied else each.otherwise
            if not (without and _gives_up(without)):
                return True
    return False


def _gives_up(branch: Node) -> bool:
    return isinstance(branch, Raise) or any(branch.find(Raise)) or any(it.name == "exit" for it in branch.find(Call))
