from collections.abc import Iterator
from itertools import pairwise

from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.database._misuses import misuses_of, row_access
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    yield from misuses_of(code, "self-granted-privilege")
    yield from _trusts_metadata(code)
    if not (code.view(row_access).is_public and code.facts.calls_named("signUp")):
        return
    names, migrated = names_of(__name__), code.app.migrated
    on_sign_up = {word for (table, _), words in migrated.triggers.items() if table.endswith("users") for word in words}
    tested = {word for it in migrated.functions.values() for word in it.body}
    for it in (it for name, it in migrated.functions.items() if name in on_sign_up and "role" in it.body):
        table = next((name for name in names["tables"] if name in it.body), "")
        if not table or not {*it.body}.isdisjoint(names["decides"]):
            continue
        if ("->>", "role") in pairwise(it.body) and "admin" in tested:
            yield Seen(
                it.at.path,
                it.at.line,
                f"`{table}.role`",
                "Whoever signs up can make themselves an administrator",
                about=table,
            )
        elif role := next((each for each in names["powerful"] if each in it.body), None):
            detail = f"Anyone can sign up and is given the `{role}` role at once"
            yield Seen(it.at.path, it.at.line, f"`{table}`", detail, severity=Severity.HIGH, about=table)


def _trusts_metadata(code: Codebase) -> Iterator[Seen]:
    """Supabase lets each user set their own `user_metadata`, unlike their `app_metadata`."""
    if not code.view(row_access).is_public:
        return
    names, migrated = names_of(__name__), code.app.migrated
    tests = [(it.at, " ".join(it.body)) for it in migrated.functions.values() if "trigger" not in it.result]
    rules = [
        (it.path, it.line, f"{it.using} {it.check}") for table in migrated.tables.values() for it in table.policies
    ]
    for path, line, text in (*((at.path, at.line, text) for at, text in tests), *rules):
        if any(it in "".join(filter(str.isalpha, text.lower())) for it in names["own_roles"]):
            yield Seen(path, line, "their own `user_metadata`", "Any user can make themselves an administrator")
            return
