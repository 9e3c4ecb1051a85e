from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import ORDER, field_name, same, sized
from vetrepo.code.facts import (
    Attribute,
    Binding,
    Call,
    Each,
    Literal,
    Loop,
    Name,
    Node,
    Operation,
    Parameter,
    Subscript,
    conditions,
    constant,
    reached,
    upstream,
)


def find(code: Codebase) -> Iterator[Seen]:
    for loop in code.facts.all(Loop):
        match loop.test, loop.collection:
            case Operation(operator="<=", operands=[Name() as index, end]), _:
                counters: list[Node] = [it for it in loop.file.all(Binding) if it.name == index.name]
            case _, Call(
                callee=Name(name="range"), arguments=[*_, Operation(operator="+", operands=[end, Literal(value=1)])]
            ):
                counters = [it for it in loop.file.all(Each) if it.collection is loop.collection]
            case _:
                continue
        whole = sized(end)
        for item in (
            (it for each in (loop.body, *reached(loop.body, 1)) for it in each.find(Subscript)) if whole else ()
        ):
            steps = [each for it in item.key.trail for each in (it.bindings if isinstance(it, Name) else [it])]
            is_tested = any(loop.body.holds(test) for test, _ in conditions(item))
            if whole and same(item.owner, whole) and any(it in counters for it in steps) and not is_tested:
                yield at(loop, f"the loop runs one step past the end of `{whole.text}`")
    for product in (it for it in code.facts.all(Operation) if it.operator == "*"):
        for page in (
            it.origin for it in product.operands if not isinstance(it, Attribute) or code.app.input_at(it.owner)
        ):
            if _is_a_page_from_one(page) and not _ends_a_slice(product):
                yield at(
                    product, "pages count from 1, but the offset is `page` times the size, so the first is skipped"
                )


def _is_a_page_from_one(page: Node) -> bool:
    made = [it.node for it in upstream(page, lambda node: isinstance(node, Operation) and node.operator != "or")]
    defaults = [it.default for it in made if isinstance(it, Parameter)]
    is_a_page = any(field_name(it) == "page" or (isinstance(it, Parameter) and it.name == "page") for it in made)
    return is_a_page and any(constant(it) in (1, "1") for it in [*made, *defaults])


def _ends_a_slice(product: Operation) -> bool:
    """Then the start is worked out nearby, from the page before."""
    nearby = (product.function or product.file).find(Operation)
    return any(it.operator == "-" or it.operator in ORDER for it in nearby)
