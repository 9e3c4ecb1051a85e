from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.scale._containers import containers, makers_of
from vetrepo.code.facts import Assignment, Attribute, Binding, Node, Operation, Other, Subscript, constant


def find(code: Codebase) -> Iterator[Seen]:
    if not (lasting := code.view(containers)):
        return
    emptied = [it.receiver for it in code.facts.calls_named(*names_of(__name__)["removes"]) if it.receiver]
    deletions: list[Node] = [it for it in code.facts.all(Other) if it.kind == "delete_statement"]
    deletions += [it for it in code.facts.all(Operation) if it.operator == "delete"]
    emptied += [it.owner for each in deletions for it in each.find(Subscript)]
    shrinking = {made for each in emptied for made in makers_of(each)}
    for name, made, _ in lasting:
        targets = [it.target for it in made.file.all(Assignment) if it is not made]
        is_replaced = any(isinstance(it, Binding | Attribute) and it.name == name for it in targets)
        if made not in shrinking and not is_replaced and not constant(made.value):
            yield at(made, name)
