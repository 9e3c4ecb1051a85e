from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.checks import Codebase, Seen, at, names_of, ticked
from vetrepo.checks.bugs._locking import is_serialised
from vetrepo.code.facts import conditions


def find(code: Codebase) -> Iterator[Seen]:
    """Python's drivers begin one by themselves, so only Node's are looked at."""
    for route in code.app.routes if code.app.queries else ():
        calls = (it for each in route.functions if not each.file.is_python for it in each.calls)
        queries = {it.node: it for it in map(code.app.query_at, calls) if it and it.kind is not Kind.READ}.values()
        always = [it for it in queries if it.table_name and not any(holds for _, holds in conditions(it.node))]
        moves_an_amount = any(name in names_of(__name__)["amounts"] for it in always for name in it.columns)
        if len(always) > 1 and moves_an_amount and not is_serialised(route.functions):
            yield at(always[0].node, ticked(it.table_name for it in always))
