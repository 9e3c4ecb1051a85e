import tomllib
from collections.abc import Iterator
from contextlib import suppress

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._handling import Handling, client_of, handlings
from vetrepo.checks.access._words import words_in
from vetrepo.checks.hazards._shapes import stored
from vetrepo.code.facts import Attribute, Call, Node, Operation, conditions, string, upstream

_PERIODS_MOVED = "2025-03-31"  # the version of Stripe's API


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        for check in (call for call in it.calls if call.name in ("constructEvent", "constructEventAsync")):
            if why := _obstacle(code, it, check.name) or _writes_as_a_stranger(it) or _reads_what_is_gone(code, it):
                yield it.seen(check, why)


def _obstacle(code: Codebase, it: Handling, check: str) -> str:
    root, is_a_function, rest = it.route.node.file.path.partition("supabase/functions/")
    if not is_a_function:
        first = next((each.origin for each in it.route.middleware if each.matches("*.json()", "*.raw()")), None)
        is_parsed = isinstance(first, Call) and first.name == "json" and not first.option("verify")
        return "the body is parsed before its signature is checked" if is_parsed else ""
    if check == "constructEvent":
        return "it calls `constructEvent`, which fails on Deno"
    with suppress(tomllib.TOMLDecodeError):
        functions = tomllib.loads(code.text(f"{root}supabase/config.toml")).get("functions")
        if functions and functions.get(rest.partition("/")[0], {}).get("verify_jwt") is not False:
            return "`config.toml` makes it ask for a token, which Stripe does not send"
    return ""


def _writes_as_a_stranger(it: Handling) -> str:
    """Stripe has no session, so Supabase's row policies refuse a client that holds only the public key."""
    for query in filter(None, map(it.app.query_at, it.calls)):
        if query.orm.name == "Supabase" and query.kind is not Kind.READ and query.table and query.table.row_security:
            keys = words_in(each.node for each in upstream(client_of(query), it.is_elsewhere))
            is_public = query not in it.queries and any(has_word(key, ("*anonkey", "*publishablekey")) for key in keys)
            if is_public and not any(
                each.using.strip("() ").lower() == "true" for each in query.table.policies if each.command != "SELECT"
            ):
                return f"it writes to `{query.table_name}` with the public key, which the table's policies refuse"
    return ""


def _reads_what_is_gone(code: Codebase, it: Handling) -> str:
    """The end of a period moved from the subscription to its items. With no fallback, it makes an invalid date."""
    versions = [string(value) or "" for name, value in code.view(stored) if name == "apiVersion"]
    if not versions or min(versions) < _PERIODS_MOVED:
        return ""
    for read in (each for each in it.nodes if isinstance(each, Attribute) and each.name == "current_period_end"):
        is_of_an_item = any(
            has_word(getattr(link, "name", ""), ("item*",)) for link in (*read.owner.trail, *read.owner.chain)
        )
        is_multiplied = isinstance(read.parent, Operation) and read.parent.operator == "*"
        is_tested = any("current_period_end" in words_in(test.find(Node)) for test, _ in conditions(read))
        if is_multiplied and not (is_of_an_item or is_tested):
            return "it reads a subscription's `current_period_end`, which its version of Stripe's API no longer has"
    return ""
