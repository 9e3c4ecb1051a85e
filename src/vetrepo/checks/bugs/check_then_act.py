import re
from collections.abc import Iterator

from vetrepo.application import Route
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.bugs._locking import is_serialised
from vetrepo.checks.hazards._library_calls import file_uses, library
from vetrepo.checks.hazards._shapes import ORDER, comparisons, field_name, is_query, same, tests_in, with_call_sites
from vetrepo.code.facts import Node, conditions

_AMOUNT = re.compile(r"(?i)stock|balance|available|seats|remaining|credits|inventory|spots|quota|quantity")


def find(code: Codebase) -> Iterator[Seen]:
    yield from _lock_files(code)
    for route in code.app.routes:
        for test in (it for each in tests_in(route.functions) for it in comparisons(each, ORDER)):
            amounts = [it.origin for it in test.operands if _AMOUNT.search(field_name(it.origin))]
            read = next((it for it in amounts if any(is_query(code.app, link) for link in it.chain)), None)
            if read and code.app.writes(route) and _is_changed(route, read) and not is_serialised(route.functions):
                yield at(test, f"the `{field_name(read)}` that it has read", "writes with no transaction or lock")


def _is_changed(route: Route, amount: Node) -> bool:
    sums = (it for each in route.functions for it in comparisons(each, ("-", "+")))
    return any(field_name(it.operands[0].origin) == field_name(amount) for it in sums)


def _lock_files(code: Codebase) -> Iterator[Seen]:
    """A file that is looked for, made, and later removed."""
    removed = [it.arguments[0] for it in code.facts.calls(*library().remove_file) if it.arguments]
    removed += [it.receiver for it in code.facts.calls_named("unlink") if it.receiver and not it.arguments]
    tests = [(it, it.arguments[0]) for it in code.facts.calls(*library().file_exists) if it.arguments]
    tests += [(it, it.receiver) for it in code.facts.calls_named("exists") if it.receiver and not it.arguments]
    for use in (it for it in file_uses(code.facts) if it.mode == "w" and any(same(it.path, each) for each in removed)):
        absent = {test.origin for place in with_call_sites(use.call) for test, holds in conditions(place) if not holds}
        if test := next((call for call, path in tests if call in absent and same(path, use.path)), None):
            yield at(test, "whether a lock file exists", "creates it")
