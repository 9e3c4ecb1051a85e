"""Lets a person in through the database, as an application's operator does where no page can."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import uuid4

from pydantic import JsonValue

from vetrepo.records.journey import Admit
from vetrepo.use.request import server_for
from vetrepo.use.stores import StoredTable, tables_of
from vetrepo.use.system import Server, System
from vetrepo.use.values import Field, is_familiar, is_named, plain, value_for
from vetrepo.use.visit import Answer, Visit
from vetrepo.use.words import noun_in, words, words_in

_QUOTED_WORD = re.compile(r"""(?<=["'])\w{5,20}(?=["'])""")


def admit(visit: Visit, step: Admit) -> Answer:
    server = server_for(visit, step)
    found = list(_accounts_of(visit.system, server, step)) if server else []
    if own := next((it for it in found if it.is_there), None):
        values = own.changes()
        is_done = bool(values) and own.table.update(values, own.where)
    else:
        is_done = bool(step.hashed_by) and any(it.table.insert(it.new_row() | it.changes()) for it in found[:2])
    return Answer("done") if is_done else Answer("not run", "We could not change the account in its database.")


def withdraw(system: System, server: Server, step: Admit) -> None:
    """A row that the application cannot read might break its lists."""
    for it in _accounts_of(system, server, step):
        it.table.delete(it.where)


def roles_in(server: Server) -> list[str]:
    """What its code may call an administrator, the commonest first."""
    said = Counter(it for it in _QUOTED_WORD.findall(server.code) if is_named(it, words().top_roles))
    return list(dict.fromkeys([*(it for it, _ in said.most_common()), "admin", "ADMIN"]))[:3]


def hashes_in(server: Server) -> list[str]:
    """How it may hash passwords, the likeliest first."""
    return [name for name, it in words().password_hashes.items() if it.sign in server.code.lower()]


@dataclass
class _Row:
    """The place of one person in a table of accounts."""

    table: StoredTable
    columns: list[Field]
    step: Admit
    roles: StoredTable | None

    @property
    def where(self) -> dict[str, JsonValue]:
        return dict(list(self._names.items())[:1])

    @property
    def is_there(self) -> bool:
        return self.table.value(next(iter(self.where)), self.where) is not None

    def new_row(self) -> dict[str, JsonValue]:
        """Also the texts that it could do without, since code may count on what its own sign-up asks for."""
        optional = (*words().fields.set_by_server, *words().fields.password, *words().fields.role, "*id")
        wanted = (
            it
            for it in self.columns
            if it.is_required or (it.type in ("string", "") and is_familiar(it) and not is_named(it.name, optional))
        )
        return {it.name: _sample(it) for it in wanted} | self._names

    def changes(self) -> dict[str, JsonValue]:
        known, step, values = words().fields, self.step, dict[str, JsonValue]()
        for column in self.columns:
            if is_named(column.name, known.confirmed):
                values[column.name] = _sample(column) if column.type == "datetime" else True
            elif plain(column.name) in ("status", "accountstatus") and column.type != "integer":
                spellings = (self._spelt(column, it) for it in ("active", "approved", "verified"))
                values[column.name] = next(filter(None, spellings), None)
            elif step.role and is_named(column.name, known.role):
                values[column.name] = self._spelt(column, step.role)
            elif step.role and plain(column.name) == "roleid" and self.roles:
                values[column.name] = _id_of_role(self.roles, step.role)
        values = {name: it for name, it in values.items() if it is not None}
        if step.role and not any(is_named(it, (*known.role, "roleid")) for it in values) and not step.hashed_by:
            return {}
        hashes = words().password_hashes
        return values | ({self._password: hashes[step.hashed_by].value} if step.hashed_by in hashes else {})

    @property
    def _password(self) -> str:
        return min((it.name for it in self.columns if is_named(it.name, words().fields.password)), key=len, default="")

    @property
    def _names(self) -> dict[str, JsonValue]:
        names = [it.name for it in self.columns if it.type in ("string", "") and not it.choices]
        emails = {it: self.step.email for it in names if "@example." in str(value_for(Field(it)))}
        return {**emails, **{it: self.step.username for it in names if is_named(it, ("username", "login"))}}

    def _spelt(self, column: Field, word: str) -> JsonValue:
        """As the column's choices or its other values are."""
        if column.type in ("boolean", "integer") or plain(column.name).startswith(("is", "admin")):
            return 1 if column.type == "integer" else True
        if column.choices:
            fitting = [it for it in column.choices if words_in(word)[-1] in words_in(str(it))]
            return min(fitting, key=lambda it: len(str(it)), default=None)
        usual = self.table.value(column.name, {})
        word = word.upper() if str(usual).isupper() else word.title() if usual and str(usual).istitle() else word
        return [word] if isinstance(usual, list) else True if isinstance(usual, bool) else word


def _accounts_of(system: System, server: Server, step: Admit) -> Iterator[_Row]:
    """Tables with a password and a name to log in by, the likeliest first."""
    tables = system.held((tables_of, server), lambda: nullcontext(list(tables_of(server))))
    roles = next((it for it in tables if noun_in(it.name) == "role"), None)
    for table in sorted(tables, key=lambda it: not is_named(noun_in(it.name), words().kinds.account)):
        model = system.application.table(table.name) or system.application.table(noun_in(table.name))
        has_schema = any(it.is_required is not None for it in table.columns)
        declared = [Field(it.name) for it in model.columns.values()] if model and not has_schema else []
        row = _Row(table, list({it.name: it for it in (*declared, *table.columns)}.values()), step, roles)
        if row._password and row.where:
            yield row


def _id_of_role(roles: StoredTable, role: str) -> JsonValue:
    name = next((it.name for it in roles.columns if is_named(it.name, ("*name", "role", "title"))), "name")
    key = next((it.name for it in roles.columns if is_named(it.name, ("id", "roleid"))), "id")
    return next(filter(None, (roles.value(key, {name: it}) for it in (role, role.upper(), role.title()))), None)


def _sample(column: Field) -> JsonValue:
    if column.type == "datetime":
        return datetime.now().strftime("%Y-%m-%d %H:%M:%S")
    if plain(column.name) == "id" and column.type == "string":
        return str(uuid4())
    return False if column.type == "boolean" else value_for(replace(column, type=column.type or "string"))
