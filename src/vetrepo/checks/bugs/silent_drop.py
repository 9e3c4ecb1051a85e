from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._shapes import runs_after, same, sized
from vetrepo.code.facts import Block, Element, If, Operation, Return, calls_reached


def find(code: Codebase) -> Iterator[Seen]:
    for branch in code.facts.all(If):
        match branch:
            case If(
                test=Operation(operator=">" | ">=", operands=[size, _]), then=Block(statements=[Return(value=None)])
            ):
                held = sized(size)
                later = (
                    it for step in runs_after(branch) for it in calls_reached(step, 1) if it.name in ("append", "push")
                )
                if (
                    held
                    and not branch.file.all(Element)
                    and any(it.receiver and same(it.receiver, held) for it in later)
                ):
                    yield at(branch, held.text)
