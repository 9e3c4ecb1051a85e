"""What names and messages tell: `knowledge/operations.yaml` and `knowledge/server_errors.yaml`."""

import re
from functools import cache
from typing import Literal

from vetrepo.knowledge import Schema, Words, load

_RUN_TOGETHER = re.compile(  # `addnote`, but not `address`
    r"^(create|update|delete|remove|(?:get|fetch)(?:_?all)?|add(?!ress|on)|edit(?!or|ion))(?=[a-z]{3})"
)


class _Kinds(Schema):
    account: Words
    private: Words
    public: Words
    shared: Words
    people: Words
    mailed: Words
    figures: Words
    goods: Words
    selections: Words
    purchase: Words


class _Fields(Schema):
    id: Words
    identity: Words
    password: Words
    old_password: Words
    owner: Words
    holder: Words
    other_person: Words
    set_by_server: Words
    prose: Words
    role: Words
    confirmed: Words
    price: Words
    paid: Words
    overruled: Words
    held_back: Words
    may_drift: Words
    never_ticked: Words
    paging: Words
    token: Words
    reset_code: Words
    csrf: Words


class _LibraryRoute(Schema):
    package: str
    path: str
    fields: Words
    form_on: str | None = None


class _Validators(Schema):
    types: dict[str, Words]
    objects: Words
    choices: Words
    minimum: Words
    maximum: Words
    optional: Words
    read_only: Words
    relations: Words
    callers: Words
    classes: Words


class _Hash(Schema):
    sign: str
    value: str


class _Operations(Schema):
    verbs: dict[str, Words]
    filler: Words
    deeds: dict[str, Words]
    left_alone: Words
    no_operation: Words
    kinds: _Kinds
    fields: _Fields
    administrators: Words
    top_roles: Words
    password_hashes: dict[str, _Hash]
    for_administrators: Words
    development: Words
    providers: Words
    signs_of_openapi: Words
    openapi: Words
    prefixes: Words
    pages: Words
    token_headers: tuple[dict[str, str], ...]
    libraries: tuple[_LibraryRoute, ...]
    validators: _Validators


class Remedy(Schema):
    sign: str
    drops: bool = False
    sets: Literal["choices", "minimum", "maximum"] | None = None  # to what the sign's group holds
    type: str = ""


class _Messages(Schema):
    causes: dict[Literal["set-up", "input", "code"], str]
    failure: str
    denied: str
    missing: str
    missing_template: str
    not_names: Words
    remedies: tuple[Remedy, ...]
    password_hash: str


def words() -> _Operations:
    return load(_Operations, "operations.yaml")


def messages() -> _Messages:
    return load(_Messages, "server_errors.yaml")


@cache
def sign(lines: str) -> re.Pattern[str]:
    return re.compile("|".join(lines.splitlines()), re.IGNORECASE)


def words_in(name: str) -> list[str]:
    return [it.lower() for it in re.findall(r"[A-Z]?[a-z\d]+|[A-Z]+", name)]


def mentions(text: str, name: str) -> bool:
    """However the two spell it: `dueDate`, `due_date` or `Due date`."""
    return f" {' '.join(words_in(name))} " in f" {' '.join(words_in(text))} "


def singular(noun: str) -> str:
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<![su])s$", "", re.sub(r"ies$", "y", noun.lower()))


def noun_in(name: str) -> str:
    """`add-order_items` and `OrderItem` are about an `orderitem`."""
    others = {*words().filler, *(it for verbs in words().verbs.values() for it in verbs), "entity", "model", "table"}
    return singular("".join(it for it in words_apart(name) if it not in others))


def words_apart(name: str) -> list[str]:
    return words_in(_RUN_TOGETHER.sub(r"\1_", name))
