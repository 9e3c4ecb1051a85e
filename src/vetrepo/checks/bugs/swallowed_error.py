from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import is_self_contained
from vetrepo.code.facts import Assignment, Call, Catch, Node, Raise, Return, Try, calls_reached, constant, is_discarded


def find(code: Codebase) -> Iterator[Seen]:
    for attempt in code.facts.all(Try) if is_self_contained(code) else ():
        for catch in filter(_says_nothing, attempt.catches):
            caught = [it.qualified.rpartition(".")[2] for it in catch.types]
            is_broad = not caught or any(it in names_of(__name__)["failures"] for it in caught)
            if is_broad and _loses_something(code, catch, calls_reached(attempt.body, 2)):
                unnamed = "a bare `except`" if catch.file.is_python else "a `catch`"
                yield at(catch, f"`except {caught[0]}`" if caught else unnamed)


def _says_nothing(catch: Catch) -> bool:
    """A comment shows that someone meant it."""
    acts = any(isinstance(it, Call | Raise | Assignment) for it in catch.body.find(Node))
    return not acts and not any(map(catch.holds, catch.file.comments))


def _loses_something(code: Codebase, catch: Catch, calls: list[Call]) -> bool:
    """A write fails unseen, or a damaged file passes for an empty one. Any other answer tells the caller."""
    if answers := [constant(it.value) for it in catch.body.find(Return) if it.value]:
        return answers in ([[]], [{}]) and any(it.callee.matches("json.load", *library().read_file) for it in calls)
    named = [it for it in calls if it.name in names_of(__name__)["work"]]
    queries = filter(None, map(code.app.query_at, calls))
    return any(it.name != "exec" or is_discarded(it) for it in named) or any(it.kind is not Kind.READ for it in queries)
