"""One thing that can be asked of a server, with what is known of its inputs and what its name says that it does."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal

from vetrepo.application import Route
from vetrepo.records.record import Location
from vetrepo.use.operations.fields import Fields, leaves
from vetrepo.use.system import Server
from vetrepo.use.values import is_named, plain
from vetrepo.use.words import noun_in, words, words_apart, words_in

Encoding = Literal["json", "form", "multipart"]
PARAMETER = re.compile(r"\{(\w*)\}")


class Deed(StrEnum):
    READ = "read"
    CREATE = "create"
    UPDATE = "update"
    DELETE = "delete"
    ACT = "act"  # on a record, with nothing to enter: like, cancel
    SIGN_UP = "sign_up"
    LOG_IN = "log_in"
    LOG_OUT = "log_out"
    CONFIRM = "confirm"
    RECOVER = "recover"
    PASSWORD = "password"
    LEFT_ALONE = "left_alone"


@dataclass(eq=False)
class Endpoint:
    server: Server
    method: str
    path: str  # `/posts/{id}/`
    route: Route | None = None
    location: Location | None = None
    fields: Fields = ()  # of the body
    query: Fields = ()
    source: Literal["form", "schema", "code", ""] = ""  # what told the fields
    guessed: frozenset[str] = frozenset()  # fields that only a table suggests
    encoding: Encoding = "json"
    form_on: "Endpoint | None" = None
    defaults: Mapping[str, str] = field(default_factory=dict)  # that its form comes with
    page_text: str = ""  # around its form, before anything was sent
    is_certain: bool = True  # that it is there
    is_linked: bool = False  # a page that we saw leads to it
    has_post: bool = False  # the same path takes a POST, so its GET only shows a form
    has_tried_both_endings: bool = field(default=False, kw_only=True)  # with a slash, and without
    is_proven: bool = False  # it has taken these fields
    id_key: str = ""  # which of a record's ids its last parameter takes, where the name misleads
    tables: list[str] = field(default_factory=list)  # that it writes, then those that it reads

    @property
    def template(self) -> str:
        return "/" + self.path.strip("/")

    @property
    def about(self) -> str:
        return f"{self.method} {self.route.template if self.route and self.route.is_complete else self.template}"

    @cached_property
    def parameters(self) -> list[str]:
        return PARAMETER.findall(self.path)

    @cached_property
    def pieces(self) -> list[str]:
        return [it for it in self.path.split("/") if it]

    @cached_property
    def nouns(self) -> list[str]:
        return [noun for it in self.pieces if "{" not in it and (noun := noun_in(it))]

    @property
    def kinds(self) -> list[str]:
        """Of the record that it makes."""
        return self.nouns[-1:] or self.tables[:1] or [""]

    @property
    def is_for_administrators(self) -> bool:
        return any(is_named(it, words().for_administrators) for it in self.pieces if "{" not in it)

    @property
    def is_a_door(self) -> bool:
        """Also one that we cannot use, such as a log-in by text message."""
        is_so_named = self.method == "POST" and any(is_named(it, ("*login", "*signin")) for it in self.pieces)
        return self.deed in (Deed.SIGN_UP, Deed.LOG_IN) or (is_so_named and self.deed is not Deed.LEFT_ALONE)

    @property
    def is_about_accounts(self) -> bool:
        return any(is_named(it, words().kinds.account) for it in self.nouns[-1:])

    @property
    def takes_an_id(self) -> bool:
        """Outside its path: `PUT /notes` with `{"id": 1}`."""
        names = {plain(it.name) for _, it in leaves((*self.fields, *self.query))}
        return (
            not self.parameters
            and bool(names & {"id", f"{self.kinds[0]}id"})
            and self.deed in (Deed.UPDATE, Deed.DELETE)
        )

    def kinds_at(self, parameter: str) -> list[str]:
        """Of the record that a parameter may name, the likeliest first."""
        before, _, after = self.path.partition(f"{{{parameter}}}")
        own = [it for it in words_in(parameter) if not is_named(it, words().fields.id)]
        around = (
            [noun for it in side.split("/") if "{" not in it and (noun := noun_in(it))] for side in (before, after)
        )
        named = [*filter(None, [noun_in("_".join(own))]), *reversed(next(around))]
        if parameter.lower() == "username":
            return ["user"]
        return (
            [*named, *self.tables[:1] * (parameter == self.parameters[-1])]
            if named
            else [*next(around), *self.tables, ""]
        )

    def matches(self, path: str) -> bool:
        pieces = [it for it in path.partition("?")[0].split("/") if it]
        return len(pieces) == len(self.pieces) and all(
            "{" in own or own == it for own, it in zip(self.pieces, pieces, strict=True)
        )

    @property
    def deed(self) -> Deed:
        fixed = [it for it in self.pieces if "{" not in it]
        last = fixed[-1] if fixed else ""
        named = next((Deed(name) for name, it in words().deeds.items() if is_named(last, it)), None)
        if any(is_named(it, words().deeds[Deed.LOG_OUT]) for it in fixed):
            return Deed.LOG_OUT
        if self.method != "GET" and (deed := self._deed_on_accounts(named)):
            return deed
        if "*" in self.path or any(is_named(it, words().left_alone) for it in fixed):
            return Deed.LEFT_ALONE
        verbs = (name for name, it in words().verbs.items() if set(it) & set(words_apart(last)))
        verb = next((Deed(it) for it in verbs), None)
        if self.method == "GET":
            return verb if self.parameters and not self.has_post and verb in (Deed.DELETE, Deed.ACT) else Deed.READ
        names_a_record = bool(self.pieces) and "{" in self.pieces[-1]
        if self.method == "DELETE" or verb is Deed.DELETE:
            return Deed.DELETE if names_a_record or verb is Deed.DELETE or not self.parameters else Deed.ACT
        if not self.fields and (self.parameters or verb is Deed.ACT) and verb is not Deed.UPDATE:
            return Deed.UPDATE if self.method != "POST" and names_a_record and not verb else Deed.ACT
        is_in_place = self.is_about_accounts or (names_a_record and len(self.nouns) <= len(self.parameters))
        if self.method != "POST" or verb is Deed.UPDATE or (is_in_place and verb is not Deed.CREATE):
            return Deed.UPDATE
        return Deed.CREATE

    def _deed_on_accounts(self, named: Deed | None) -> Deed | None:
        names = [it.name for _, it in leaves(self.fields) if it.type != "file"]
        passwords = [it for it in names if is_named(it, words().fields.password)]
        if named in (Deed.RECOVER, Deed.PASSWORD):
            return named
        if self.method == "DELETE" and named is Deed.LOG_IN and not self.parameters:
            return Deed.LOG_OUT
        # Reading may have missed the password. Beside `auth`, it is no sign-up for an event.
        needs_none = named is Deed.CONFIRM or (named is Deed.SIGN_UP and ("auth" in self.pieces or "username" in names))
        if self.method != "POST" or self.parameters or (names and not passwords and not needs_none):
            return None
        pieces = [it for it in self.pieces if it != "auth" and passwords]  # `/register/student`
        doors = (deed for it in pieces for deed in (Deed.SIGN_UP, Deed.LOG_IN) if is_named(it, words().deeds[deed]))
        door = next(doors, None)
        if named or door:
            return named or door
        if names and not any(is_named(it, words().fields.identity) for it in names):
            return None
        if not self.nouns:  # a form on the first page
            return None if not names else Deed.LOG_IN if len(names) < 4 and len(passwords) == 1 else Deed.SIGN_UP
        is_a_change = any(it in (*words().verbs["update"], "get") for it in words_apart(self.path))
        is_a_person = self.nouns[-1] in words().kinds.people and (bool(names) or self.nouns[-1] == "user")
        return Deed.SIGN_UP if is_a_person and not is_a_change else None
