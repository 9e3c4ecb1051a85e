from collections.abc import Iterator

from vetrepo.application import Access
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._exposure import deed_of, is_for_administrators
from vetrepo.checks.access._handling import handlings
from vetrepo.code.facts import Function


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), code.view(handlings)
    theirs = [
        it
        for it in routes
        if it.route.handler
        and it.route.is_complete
        and (is_for_administrators(it) or it.is_named(("debug", "internal")))
    ]
    unguarded = [it for it in theirs if it.is_open and (it.queries or not it.app.queries)]
    if not any(map(deed_of, unguarded)):  # or they are told of with the other open routes
        yield from (it.seen(detail="anyone") for it in unguarded if not any("render" in call.name for call in it.calls))
    # Where only administrators have accounts, being signed in is enough.
    if any(it.is_named(names["signs_up"]) and not it.is_named(("admin*",)) for it in routes):
        for it in theirs:
            is_known = all(guard.is_certain or isinstance(guard.node.origin, Function) for guard in it.route.guards)
            if it.route.access is Access.GUARDED and is_known and it.queries and not it.is_privileged:
                yield it.seen(detail="any signed-in user")
