import tomllib
from collections.abc import Iterator
from contextlib import suppress

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.code.facts import Call


def find(code: Codebase) -> Iterator[Seen]:
    for it in code.view(handlings):
        for check in (call for call in it.calls if call.name in ("constructEvent", "constructEventAsync")):
            if why := _obstacle(code, it, check.name):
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
