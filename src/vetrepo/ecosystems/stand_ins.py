"""Harmless values for variables, by `knowledge/variables.yaml`."""

import re
from collections.abc import Sequence
from functools import cache
from hashlib import sha256

import trustme

from vetrepo.ecosystems.databases import ACCOUNT, databases
from vetrepo.ecosystems.globs import Globs
from vetrepo.knowledge import Schema, Words, load


class Known(Schema):
    database_prefix: str
    stand_ins: dict[str, str]
    last_resorts: dict[str, str]
    uses: dict[str, Globs]
    read_when_used: Globs
    mail: dict[str, str]
    sqlalchemy_schemes: dict[str, dict[str, str]]
    not_ours_to_set: Globs
    chosen_by_an_ecosystem: Globs
    for_tests: Globs
    load_an_env_file: Globs
    need_an_env_file: Globs
    examples: Globs
    plain_choices: Globs
    modules_of_settings: Words
    typed: dict[str, object]
    read_by_a_framework: dict[str, Words]
    other_names: dict[str, str]
    groups_of_settings: Globs


def known() -> Known:
    return load(Known, "variables.yaml")


def stand_in(name: str, services: Sequence[str]) -> str:
    """A value of the kind that the name suggests, or nothing if it suggests none."""
    value = next((value for pattern, value in known().stand_ins.items() if is_named(pattern, name.upper())), "")
    in_use = {"url": "sqlite:////tmp/app.db", "port": 5432, "engine": "sqlite", "dialect": "sqlite"}
    if main := next((each for each in map(databases().__getitem__, services) if not each.is_a_cache), None):
        in_use = {"url": main.url, "port": main.port, "engine": main.name, "dialect": main.dialect or main.name}
    in_use["django_engine"] = str(in_use["engine"]).replace("sqlite", "sqlite3")
    if "{pem}" in value:
        return certificate().private_key_pem.bytes().decode()
    return value.format(account=ACCOUNT, digest=sha256(name.encode()).hexdigest()[:32], **in_use, **databases())


def last_resort(name: str) -> str:
    return next(value for pattern, value in known().last_resorts.items() if is_named(pattern, name.upper()))


@cache
def certificate() -> trustme.LeafCert:
    return trustme.CA().issue_cert("localhost", key_type=trustme.KeyType.RSA)


def is_named(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(pattern.replace("<db>", known().database_prefix), name))


def is_ours(name: str) -> bool:
    is_usual = name.isascii() and name.isidentifier() and name[0] != "_" and 1 < len(name) < 62
    return is_usual and name.upper() not in known().not_ours_to_set
