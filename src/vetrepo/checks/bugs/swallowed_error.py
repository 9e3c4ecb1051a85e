from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._shapes import is_self_contained
from vetrepo.code.facts import Assignment, Call, Catch, Raise, Return, Try, calls_reached, is_discarded


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for attempt in code.facts.all(Try) if is_self_contained(code) else ():
        for catch in filter(_says_nothing, attempt.catches):
            caught = [it.qualified.rpartition(".")[2] for it in catch.types]
            is_broad = not caught or any(it in names["failures"] for it in caught)
            if is_broad and any(_does_work(code, it) for it in calls_reached(attempt.body, 2)):
                yield at(
                    catch,
                    f"`except {caught[0]}`" if caught else "a bare `except`" if catch.file.is_python else "a `catch`",
                )


def _says_nothing(catch: Catch) -> bool:
    """A comment shows that someone meant it."""
    is_empty = (
        not any(catch.body.find(Call)) and not any(catch.body.find(Raise)) and not any(catch.body.find(Assignment))
    )
    answers = any(it.value for it in catch.body.find(Return))
    return is_empty and not answers and not any(map(catch.holds, catch.file.comments))


def _does_work(code: Codebase, call: Call) -> bool:
    if call.name in names_of(__name__)["work"] and (
        call.file.is_python or call.name not in ("append", "exec") or is_discarded(call)
    ):
        return True
    query = code.app.query_at(call)
    return bool(query and query.kind is not Kind.READ)
