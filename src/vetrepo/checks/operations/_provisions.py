"""What a service has and lacks for being run. A check's `lacks` lists the signs, and this reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Literal

from vetrepo.checks.codebase import Codebase, Seen, at
from vetrepo.knowledge import Schema, Words
from vetrepo.records.files import Role

_CONFIGURATION = "*.yml *.yaml *.toml *.ini *.cfg *.conf *.service *.tf *.sh *dockerfile* procfile makefile caddyfile"
_SCHEDULE = re.compile(
    r"(?i)\bcron|\b(?:runs?|run it) (?:nightly|daily|hourly|(?:every|each) (?:night|morning|day|hour))"
)
_MANIFESTS = "package.json requirements*.txt pipfile crontab* .env.*"


class Signs(Schema):
    """Any one of them is enough."""

    files: Words = ()
    calls: Words = ()
    packages: Words = ()
    """Imported or declared."""
    routes: Words = ()
    """The last part of a path."""
    strings: Words = ()
    """A part of a string in the code, in lower case."""
    words: Words = ()
    """A part of a name that is not local or of a one-word string, or any text in configuration and other languages."""

    def first(self, code: Codebase) -> Seen | None:
        return next(self._places(code), None)

    def _places(self, code: Codebase) -> Iterator[Seen]:
        yield from (Seen(path, subject=path) for path in code.paths(*self.files))
        yield from (at(call, call.name) for call in code.facts.calls(*self.calls))
        for pattern in self.packages:
            yield from (seen for name, seen in code.view(_packages).items() if fnmatchcase(name, pattern))
        for route in code.app.routes if self.routes else ():
            if route.path.lower().strip("^$/").rpartition("/")[2] in self.routes:
                yield at(route.node, route.path)
        for wanted, view in ((self.strings, _strings), (self.words, _words)):
            for word in wanted:
                yield from (seen._replace(subject=word) for text, seen in code.view(view) if word in text)


class Provision(Schema):
    of: Literal["application", "service", "server"] = "service"
    """A service is left running or is run on a schedule, and a server is one that has routes."""
    has: str = ""
    """What a brief says where it is shown."""
    shown_by: Signs = Signs()
    unless: Signs = Signs()
    """Signs that leave it in doubt, so that nothing is said either way."""
    needed_with: Signs | None = None
    """Without one of these it is not missed."""
    is_cited: bool = True
    """Whether what needs it is the place of the lack."""

    def find(self, code: Codebase) -> Iterator[Seen]:
        """Its lack. Part of a repository, or a release, proves no lack of a file."""
        is_told = not (self.shown_by.files and (code.snapshot.origin.folder or code.snapshot.has("PKG-INFO")))
        if is_told and self._applies(code) and not (self.shown_by.first(code) or self.unless.first(code)):
            need = self.needed_with.first(code) if self.needed_with else Seen(None)
            yield from [need if self.is_cited else Seen(None)] if need else []

    def shown(self, code: Codebase) -> Seen | None:
        return self.shown_by.first(code) if self.has and self._applies(code) else None

    def _applies(self, code: Codebase) -> bool:
        if self.of == "server":
            return code.shape == "application" and bool(code.app.routes)
        return code.view(is_service) or code.shape == self.of


def lacks(code: Codebase, name: str) -> bool:
    """Whether the check of this name, which is one of a lack, holds."""
    from vetrepo.checks.check import all_checks

    provision = all_checks()[name].lacks
    return bool(provision and any(provision.find(code)))


def is_service(code: Codebase) -> bool:
    from vetrepo.code.facts import Loop, constant

    if code.shape == "application":
        return bool(code.app.routes or not code.app.pages)
    if code.shape == "library":
        return False
    waits = (call.around(Loop) for call in code.facts.calls("time.sleep", "asyncio.sleep"))
    is_endless = any(loop and not loop.collection and constant(loop.test) is True for loop in waits)
    return is_endless or bool(code.paths("*cron*")) or any(map(_SCHEDULE.search, code.documents.values()))


def _packages(code: Codebase) -> dict[str, Seen]:
    from vetrepo.code.facts import Import

    declared = {
        it.name.lower(): Seen(None, subject=it.name) for part in code.declared.values() for it in part.dependencies
    }
    return declared | {it.module: at(it, it.module) for it in reversed([*code.facts.all(Import)])}


def _strings(code: Codebase) -> list[tuple[str, Seen]]:
    from vetrepo.code import facts

    texts = [(it.value, it) for it in code.facts.all(facts.Literal)]
    templates = ((piece, it) for it in code.facts.all(facts.Template) for piece in it.pieces)
    return [(text.lower(), at(node)) for text, node in (*texts, *templates) if isinstance(text, str)]


def _words(code: Codebase) -> list[tuple[str, Seen]]:
    """Comments and prose do not count: they as often say what is still to do."""
    from vetrepo.code.facts import Attribute, Call, Import, Object, entries

    found = [(text, seen) for text, seen in code.view(_strings) if " " not in text]
    for path, file in code.facts.files.items():
        names = [
            path,
            *file.variables,
            *(it.name for it in file.all(Attribute)),
            *(it.module for it in file.all(Import)),
        ]
        names += (name for call in file.all(Call) for name in call.keywords)
        names += (name for each in file.all(Object) for name in entries(each))
        found.append((" ".join(names).lower(), Seen(path)))
    unread = [it.path for it in code.index.files if it.role is Role.PRODUCT and it.path not in code.facts.files]
    for path in (*code.paths(*_CONFIGURATION.split(), *_MANIFESTS.split()), *unread):
        lines = () if "-lock." in path else code.text(path).lower().splitlines()
        found.append(("\n".join(it for it in lines if not it.lstrip().startswith(("#", "//"))), Seen(path)))
    return found
