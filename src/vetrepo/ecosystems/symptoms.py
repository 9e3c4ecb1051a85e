"""The table of failure symptoms, `knowledge/symptoms.yaml`: how each shows, whose fault it is, and what may cure it."""

import re
from collections.abc import Iterator
from functools import cached_property

from vetrepo.ecosystems.ecosystem import Attempt
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.options import Option
from vetrepo.knowledge import Schema, Words, load
from vetrepo.records.running import CauseKind, Fault, Setup

_PACKAGE = r"([A-Za-z0-9][\w.-]*)(?:\[[^\]]*\])?(?:\{[^}]*\})?"


class Cause(Schema):
    kind: CauseKind
    phrase: str  # completes "4 tests …"; in the table, `{name}` is what the sign or the proof named
    fault: Fault
    blocked: bool = False
    curable: bool = False  # another set-up might help
    passing: bool = False  # a second run might pass, even if no other set-up would help
    undetermined: bool = False  # its fault is unknown by what we saw ourselves, and not by its own word

    @property
    def unproven(self) -> bool:
        return self.fault is Fault.UNKNOWN and not self.undetermined

    def proven(self, is_proven: object) -> "Cause":
        if is_proven or self.fault.is_the_projects or self.fault is Fault.UNKNOWN:
            return self
        return self.model_copy(update={"phrase": f"may {self.phrase}", "fault": Fault.UNKNOWN, "blocked": False})


class Remedy(Schema):
    service: str = ""  # a database to start
    option: Option | None = None
    values: Words = ()  # what the option applies to
    after: Words = ()  # `install`, `run`: the failures that it follows by itself; else a named remedy asks for it
    reason: str = ""
    toolchain: Words = ()  # conda-forge packages, after which the same command is tried again
    versions: str = "*"  # of the first of those
    variables: dict[str, str] = {}  # the same, for variables
    unlocks: bool = False  # the lock file no longer holds


class Symptom(Schema):
    sign: str = ""  # with none, the proof alone decides
    ignore_case: bool = False
    example: str = ""
    ecosystems: Words = ()  # with none, all
    cause: Cause | None = None
    proof: str = ""  # a function of `inspector/trial/diagnosis.py`, since a project's own output can say anything
    packages: Globs = Globs()  # those that have this need
    tests_only: bool = False  # it is enough that such a package is installed
    names: Globs = Globs()  # of what the sign names, those that count
    wrappers: dict[str, Globs] = {}  # for each of those, packages that use it under another name
    remedy: Remedy = Remedy.model_construct()

    @cached_property
    def patterns(self) -> list[re.Pattern[str]]:
        flags = re.MULTILINE | (re.IGNORECASE if self.ignore_case else 0)
        return [re.compile(line.replace("<package>", _PACKAGE), flags) for line in self.sign.splitlines()]

    def search(self, text: str) -> re.Match[str] | None:
        """The first match of the first line that has one."""
        return next(filter(None, (pattern.search(text) for pattern in self.patterns)), None)

    def named_in(self, text: str) -> list[str]:
        """What the sign's groups catch."""
        matches = (match for pattern in self.patterns if pattern.groups for match in pattern.finditer(text))
        return [match[1] for match in matches]

    def erased_from(self, text: str) -> str:
        for pattern in self.patterns:
            text = pattern.sub("", text)
        return text

    def applies_to(self, ecosystem: str) -> bool:
        return ecosystem in self.ecosystems or not self.ecosystems


class _Table(Schema):
    model_config = Schema.model_config | {"extra": "allow"}
    __pydantic_extra__: dict[str, Symptom]


def symptoms() -> dict[str, Symptom]:
    return load(_Table, "symptoms.yaml").__pydantic_extra__


def symptom(name: str) -> Symptom:
    return symptoms()[name]


def shows(name: str, text: str) -> bool:
    return bool(symptom(name).search(text))


def prescribed(option: Option, text: str | None = None) -> list[str]:
    """What the symptoms in the text call for under this option. With no text, all that any symptom may call for."""
    rows = (each for each in symptoms().values() if each.remedy.option is option)
    return [value for each in rows if text is None or each.search(text) for value in each.remedy.values]


def remedies(ecosystem: str, failed: Attempt) -> Iterator[Setup]:
    """The set-ups that the table alone proposes."""
    trouble, after = failed.trouble, "run" if failed.install.ok else "install"
    for each in symptoms().values():
        remedy = each.remedy
        if remedy.option and after in remedy.after and each.applies_to(ecosystem) and each.search(trouble):
            setup, values = failed.setup, prescribed(remedy.option, trouble)
            reason = remedy.reason or (f"{setup.reason}, with {' and '.join(values)}" if values else setup.reason)
            yield remedy.option.added(setup, *values).changed(reason=reason, locked=setup.locked and not remedy.unlocks)
