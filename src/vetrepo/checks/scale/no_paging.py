from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._containers import containers, makers_of
from vetrepo.checks.scale._files import file_uses
from vetrepo.checks.scale._reads import select_in, whole_table
from vetrepo.checks.scale._requests import calls_awaited
from vetrepo.checks.scale.file_as_database import databases
from vetrepo.code.facts import Call, Function, Other, reached


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for route in code.app.routes:
        is_of_one = route.template.rstrip("/").endswith("}") or any(it in route.path for it in names["summaries"])
        if route.method not in ("GET", "ANY") or not route.handler or not route.is_served or is_of_one:
            continue
        calls = list(calls_awaited(route.handler, set()))
        is_a_list = route.path.rstrip("/").endswith("s")
        if any(_loads_many(code, it) or (is_a_list and _loads_a_store(code, it)) for it in calls):
            words = [it.name for it in calls] + [it.name for it in code.app.inputs(route)]
            if not any(it in word.lower() for word in words for it in names["pages"]) and not _slices(route.handler):
                yield at(route.handler)


def _loads_many(code: Codebase, call: Call) -> bool:
    words = {*select_in(call)}
    return bool(whole_table(code, call)) or ("order" in words and not words & {"{}", *names_of(__name__)["bounds"]})


def _loads_a_store(code: Codebase, call: Call) -> bool:
    if any(use.call is call and use.name in code.view(databases) for use in code.view(file_uses)):
        return True
    whole = [call.receiver] if call.name == "values" else call.arguments if call.name in ("json", "jsonify") else []
    lasting = {it.made for it in code.view(containers)}
    return any(made in lasting and (made.value is it.origin) for it in whole if it for made in makers_of(it))


def _slices(handler: Function) -> bool:
    return any(it.kind == "slice" for function in reached(handler) for it in function.find(Other))
