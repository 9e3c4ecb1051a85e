"""What nobody should be able to do to a table that Supabase serves. Reading and running judge the same list."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from vetrepo.application import Application
from vetrepo.application.columns import column_words, is_personal
from vetrepo.application.model import Column, Table
from vetrepo.application.names import has_word
from vetrepo.knowledge import Schema, Words, load
from vetrepo.records.assessment import Severity

Who = Literal["stranger", "another user", "owner"]
Command = Literal["SELECT", "INSERT", "UPDATE", "DELETE"]

READABLE, WRITABLE, SELF_GRANTED = "private-table-readable", "table-writable", "self-granted-privilege"
_PUBLIC_KEY = (b"anon", b"publishable", b"vite_supabase", b"public_supabase")
_OWN_CONNECTION = ("Prisma", "Mongoose")
_SIGN_UPS = ("signUp", "signInWithOAuth", "signInWithOtp", "signInAnonymously", "sign_up")
_PAYMENTS = (b"stripe", b"paddle", b"paypal", b"razorpay", b"paystack", b"mercadopago", b"lemonsqueezy", b"withdraw")


class Privilege(Schema):
    tables: Words
    columns: Words
    gives: str
    values: Words = ()
    beside: Words = ("*",)
    starts_as: str = ""
    needs_payments: bool = False


class AccessWords(Schema):
    owners: Words
    published: Words
    contact: Words
    private: Words
    private_files: Words
    powerful: Words
    role_tests: Words
    prices: Words
    keys: Words
    privileges: tuple[Privilege, ...]


def access_words() -> AccessWords:
    return load(AccessWords, "row_access.yaml")


@dataclass(frozen=True)
class Misuse:
    kind: str
    who: Who
    command: Command
    severity: Severity
    detail: str
    columns: tuple[str, ...] = ()
    value: str = ""  # that the column is set to
    sign_up: tuple[tuple[str, str], ...] = ()  # details that a trigger copies from the form, if that is how it is set

    def subject(self, table: Table) -> str:
        if self.value:
            return f"`{table.name}.{self.columns[0]}`"
        shown = ", ".join(f"`{it}`" for it in self.columns[:4])
        return f"`{table.name}`, with {shown}" if shown else f"`{table.name}`"


def uses_supabase(app: Application) -> bool:
    return any(it.name == "Supabase" for it in app.orms)


def private_columns(table: Table) -> list[str]:
    """A shop's telephone number is no secret, and a customer's is."""
    words = access_words()
    of_people = has_word(table.name, column_words().people) and not has_word(table.name, words.published)
    personal = (it for it in table.personal if is_personal(it, table.name))
    is_shown = has_word(table.name, words.published)
    found = [*table.secrets, *(it for it in personal if of_people or not (is_shown or has_word(it, words.contact)))]
    return sorted((it for it in found if it.lower() != "gender"), key=lambda it: has_word(it, words.contact))


def owner_columns(table: Table) -> list[str]:
    return [
        it.name
        for it in table.columns.values()
        if has_word(it.name, access_words().owners)
        or it.references in ("users", "profiles")
        or (it.name == "id" and table.name in ("users", "profiles"))
    ]


class RowAccess:
    def __init__(self, app: Application) -> None:
        self._app = app
        self._code = b"\n".join(it.source.lower() for it in app.facts.files.values())
        # Without the public key, only its own server can reach the database.
        clients = "".join(app.texts("*supabase/client.*")).lower().encode(errors="replace")
        has_the_key = uses_supabase(app) and any(it in self._code or it in clients for it in _PUBLIC_KEY)
        # It may use Supabase only to sign in, or have left it but for some scripts, and keep its tables elsewhere.
        stores = {it.orm.name for it in app.queries if it.table_name and "scripts/" not in it.node.file.path}
        self.is_public = has_the_key and ("Supabase" in stores or stores.isdisjoint(_OWN_CONNECTION))
        self._takes_payments = any(it in self._code for it in _PAYMENTS)
        # Supabase lets anyone sign up unless that is turned off, which an app with no such page may well have done.
        self._lets_anyone_join = bool(app.facts.calls_named(*_SIGN_UPS))
        self._by_a_user = Severity.HIGH if self._lets_anyone_join else Severity.MEDIUM

    def misuses(self, table: Table) -> Iterator[Misuse]:
        """Of each kind, the gravest first."""
        words, private = access_words(), private_columns(table)
        is_private = bool(private) or has_word(table.name, words.private)
        has_money = any(has_word(it, words.prices) for it in table.columns)
        if is_private:
            yield Misuse(READABLE, "stranger", "SELECT", Severity.CRITICAL, "Anyone, without signing in,", (*private,))
            yield Misuse(READABLE, "another user", "SELECT", self._by_a_user, "Any signed-in user", (*private,))
        grave = Severity.CRITICAL if is_private or has_money else Severity.HIGH
        changes: dict[Command, str] = {"UPDATE": "change", "DELETE": "delete"}
        for command, verb in changes.items():
            yield Misuse(WRITABLE, "stranger", command, grave, f"Anyone, without signing in, can {verb}")
        is_valued = is_private or has_money or owner_columns(table)
        for command, verb in changes.items() if is_valued or self._lets_anyone_join else ():
            severity = self._by_a_user if is_valued else Severity.MEDIUM
            yield Misuse(WRITABLE, "another user", command, severity, f"Any signed-in user can {verb}")
        for privilege, column, value in self.privileges(table):
            what = f"can give themselves {privilege.gives}"
            severity = Severity.HIGH if privilege.starts_as else Severity.CRITICAL
            if owner_columns(table):
                yield Misuse(SELF_GRANTED, "owner", "UPDATE", severity, f"A user {what}", (column,), value)
            if "admin" in privilege.values and (details := self._sign_up_details(table, privilege, value)):
                yield Misuse(
                    SELF_GRANTED, "stranger", "INSERT", severity, f"Whoever signs up {what}", (column,), value, details
                )
            if not self._is_made_for_each_user(table):
                who: Who = "owner" if owner_columns(table) else "stranger"
                yield Misuse(SELF_GRANTED, who, "INSERT", severity, f"A user {what}", (column,), value)

    def privileges(self, table: Table) -> Iterator[tuple[Privilege, str, str]]:
        """Each with its column, and the value that grants it."""
        for it in access_words().privileges:
            is_there = has_word(table.name, it.tables) and any(has_word(name, it.beside) for name in table.columns)
            for column in table.columns.values() if is_there and self._takes_payments >= it.needs_payments else ():
                is_meant = has_word(column.name, it.columns) and it.starts_as in ("", column.default)
                if is_meant and (value := self._granting(table, column, it)):
                    yield it, column.name, value

    def _granting(self, table: Table, column: Column, privilege: Privilege) -> str:
        for sign, value in {"bool": "true", "date": "2099-01-01", "timestamp": "2099-01-01"}.items():
            if column.type.startswith(sign):
                return value
        if column.type.startswith(("int", "bigint", "decimal", "double", "real", "float")):
            return "9999" if "admin" not in privilege.values else ""
        migrated = self._app.migrated
        choices = migrated.enums.get(column.type.rpartition(".")[2].strip('"'))
        known = (
            it
            for it in privilege.values
            if (it in choices if choices else it in migrated.words[table.name] or self._is_in_the_code(it))
        )
        return "" if column.default in privilege.values or column.type == "uuid" else next(known, "")

    def _sign_up_details(self, table: Table, privilege: Privilege, value: str) -> tuple[tuple[str, str], ...]:
        """Empty unless one of them is for the privilege. The others are given no value here."""
        bodies = (
            it.body for it in self._app.migrated.functions.values() if {table.name, "raw_user_meta_data"} <= {*it.body}
        )
        keys = dict.fromkeys(key for it in bodies for arrow, key in pairwise(it) if arrow == "->>")
        details = tuple((it, value if has_word(it, privilege.columns) else "") for it in keys)
        return details if any(given for _, given in details) else ()

    def _is_in_the_code(self, text: str) -> bool:
        return any(f"{quote}{text}{quote}".encode() in self._code for quote in "'\"")

    def _is_made_for_each_user(self, table: Table) -> bool:
        """Then there is no room for a second row."""
        is_single = any(table.columns[it].is_unique or table.columns[it].is_primary for it in owner_columns(table))
        bodies = (it.body for it in self._app.migrated.functions.values() if "trigger" in it.head)
        return is_single and any("insert" in it and table.name in it for it in bodies)
