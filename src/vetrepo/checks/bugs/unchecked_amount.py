from collections.abc import Iterator

from vetrepo.application import Route
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.hazards._shapes import ORDER, comparisons, field_name, is_query, tests_in
from vetrepo.code.facts import Operation, constant, flow_to


def find(code: Codebase) -> Iterator[Seen]:
    amounts = names_of(__name__)["amounts"]
    for route in (it for it in code.app.routes if it.method in ("POST", "PUT", "PATCH")):
        nodes = [it for each in route.functions for it in each.find(Operation) if it.operator in ("-", "*")]
        for total, operand in ((it, each) for it in nodes for each in it.operands):
            name = next((it for it in map(field_name, (operand.origin, *operand.origin.children)) if it in amounts), "")
            is_sent = name and flow_to(operand, code.app.input_at, lambda it: is_query(code.app, it))
            if is_sent and not _is_bounded(code, route):
                yield at(total, name)


def _is_bounded(code: Codebase, route: Route) -> bool:
    tests = (it for each in tests_in(route.functions) for it in comparisons(each, ORDER))
    is_tested = any(constant(each) in (0, 1) for it in tests for each in it.operands)
    return is_tested or any(it.validator for it in code.app.inputs(route))
