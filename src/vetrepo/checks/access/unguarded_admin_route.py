from collections.abc import Iterator

from vetrepo.application import Access
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._exposure import deed_of, is_for_administrators, is_private, lets_anyone_join
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.code.facts import Call, Class, Function, Name


def find(code: Codebase) -> Iterator[Seen]:
    routes = code.view(handlings)
    theirs = [
        it
        for it in routes
        if it.route.handler
        and it.route.is_complete
        and (is_for_administrators(it) or it.is_named(("debug", "internal")) or _fills_the_database(it))
    ]
    unguarded = [it for it in theirs if it.is_open and (it.queries or not it.app.queries)]
    if not any(map(deed_of, unguarded)):  # or they are told of with the other open routes
        yield from (it.seen(detail="anyone") for it in unguarded if not any("render" in call.name for call in it.calls))
    yield from (it.seen(detail="any signed-in user") for it in routes if _only_names_a_role(code, it))
    # Where only administrators have accounts, being signed in is enough.
    if code.view(lets_anyone_join):
        for it in filter(is_for_administrators, theirs):
            is_known = all(guard.is_certain or isinstance(guard.node.origin, Function) for guard in it.route.guards)
            if it.route.access is Access.GUARDED and is_known and it.queries and not is_privileged(it):
                yield it.seen(detail="any signed-in user")


def _fills_the_database(it: Handling) -> bool:
    """With test data, and whatever the settings say."""
    steps = it.route.template.split("/")
    is_for_a_developer = any(has_word(step, ("test", "seed*")) for step in steps[:3]) and "{" not in it.route.template
    is_switched = any(each.node.function in it.functions[:1] for each in it.app.settings)
    return (
        is_for_a_developer
        and it.is_open
        and not is_switched
        and any(map(is_private, it.queries))
        and bool(it.app.writes(it.route))
    )


def _only_names_a_role(code: Codebase, it: Handling) -> bool:
    """In Nest, `@Roles` is a mere label until a guard reads it."""
    labels = (each for each in (it.route.handler.decorators if it.route.handler else ()) if isinstance(each, Call))
    if it.is_open or not any(each.name == "Roles" and "admin" in each.text.lower() for each in labels):
        return False
    guards = (each for each in it.route.middleware if isinstance(each, Call) and each.name == "UseGuards")
    names = (name for each in guards for name in each.find(Name))
    is_read = any("role" in name.origin.text.lower() for name in names if isinstance(name.origin, Class))
    return not is_read and not code.view(_has_guards_everywhere)


def _has_guards_everywhere(code: Codebase) -> bool:
    signs = (b"APP_GUARD", b"useGlobalGuards", b"applyDecorators")
    return any(sign in it.source for it in code.facts.files.values() if b"Role" in it.source for sign in signs)
