"""What comes in with a request, and the framework's calls that must not be given it unchecked."""

from collections.abc import Iterator, Sequence

from vetrepo.application.model import Input, Route, Sink
from vetrepo.application.names import class_of, has_word, is_among, name_of
from vetrepo.application.routing import unwrapped
from vetrepo.code.facts import Attribute, Call, CodeFacts, Function, Name, Node, Parameter, Subscript, constant, string
from vetrepo.knowledge.schema import Framework, Place, vocabulary


class Inputs:
    def __init__(self, facts: CodeFacts, frameworks: Sequence[Framework], routes: Sequence[Route]) -> None:
        self._facts, self._frameworks = facts, frameworks
        self._named = {name: role for it in frameworks for name, role in it.roles.items()}
        self._places = {name: place for it in frameworks for place, names in it.inputs.items() for name in names}
        self._last_names = {name.removesuffix("()").rpartition(".")[2] for name in self._places}
        self._roles: dict[Node, str] = {}
        self._parameters: dict[Node, Place] = {}
        for route in routes:
            around = (unwrapped(it, route.framework)[0] for it in route.middleware if not it.file.is_python)
            for function in (it for it in (route.handler, *around) if isinstance(it, Function)):
                for parameter, role in zip(function.parameters, route.framework.parameters, strict=False):
                    self._roles |= {parameter: role, parameter.origin: role}
            for parameter in route.handler.parameters if route.handler else ():
                if parameter not in self._roles and (place := self._place_of(parameter, route)):
                    self._parameters[parameter] = place

    def _place_of(self, parameter: Parameter, route: Route) -> Place | None:
        annotation = parameter.annotation
        marks = [*parameter.decorators, parameter.default, *(annotation.origin.find(Node) if annotation else ())]
        names = [name_of(it) for it in marks if isinstance(it, Call | Name | Attribute)]
        if place := next((self._places[it] for it in names if it in self._places), None):
            return place
        if f"{{{parameter.name}}}" in route.template and parameter.file.is_python:
            return Place.PATH
        if not route.framework.other_parameters or any(
            it in route.framework.dependencies or f"{it}()" in self._named for it in names
        ):
            return None
        return Place.BODY if class_of(parameter) and route.method != "GET" else route.framework.other_parameters

    def role_of(self, node: Node) -> str:
        suffix = ""
        for link in node.chain:
            if role := self._roles.get(link) or self._role_named(link.qualified):
                return role + suffix
            suffix = (
                f".{link.name}" if isinstance(link, Attribute) else "()" if isinstance(link, Call) else "[]"
            ) + suffix
        return ""

    def _role_named(self, name: str) -> str | None:
        return next((role for pattern, role in self._named.items() if is_among(name, (pattern,))), None)

    def place_at(self, node: Node) -> Place | None:
        if isinstance(node, Parameter):
            is_a_number = (
                node.annotation and has_word(name_of(node.annotation), vocabulary().numbers) and node.file.is_python
            )
            return None if is_a_number else self._parameters.get(node)
        member = node.callee if isinstance(node, Call) else node
        if (
            isinstance(member, Attribute | Name)
            and member.name in self._last_names
            and (member is not node or isinstance(node, Attribute))
        ):
            return self._places.get(self.role_of(node)) or (
                self._places.get(node.qualified) if isinstance(node, Call) else None
            )
        return None

    def of(self, route: Route) -> Iterator[Input]:
        words = vocabulary().validators
        shared = next(
            (it for it in route.middleware if any(has_word(name_of(each), words) for each in it.find(Name))), None
        )
        shared = shared or (route.node.option("schema") if isinstance(route.node, Call) else None)
        for parameter in route.handler.parameters if route.handler else ():
            if place := self._parameters.get(parameter):
                typed = parameter.annotation if parameter.file.is_python or class_of(parameter) else None
                key = next(
                    (string(it.argument(0)) for it in parameter.decorators if isinstance(it, Call)), parameter.name
                )
                yield Input(
                    place, "" if place is Place.BODY and class_of(parameter) else key or "", parameter, typed or shared
                )
        for node in (it for function in route.functions for it in _nodes_in(function)):
            if isinstance(node, Attribute | Call) and (place := self.place_at(node)):
                checks = (
                    it for it in node.ancestors() if isinstance(it, Call) and has_word(it.callee.qualified, words)
                )
                validator = next(checks, shared)
                yield from (Input(place, name, node, validator) for name in _keys(node) or [""])

    def sinks(self, kind: str) -> Iterator[Sink]:
        names = tuple(name for it in self._frameworks for name in it.sinks.get(kind, ()))
        for call in self._facts.calls_named(*(name.rpartition(".")[2] for name in names)):
            if is_among(call.callee.qualified, names) or is_among(self.role_of(call.callee), names):
                values = [it for it in (*call.arguments, *call.keywords.values()) if not isinstance(constant(it), int)]
                yield from (Sink(kind, call, it) for it in values[:1])


def _nodes_in(function: Node) -> list[Node]:
    """Its lookups and calls, with those that taking a value apart stands for."""
    file = function.file
    return [it for it in (*file.all(Attribute), *file.all(Subscript), *file.all(Call)) if function.holds(it)]


def _keys(source: Node) -> list[str]:
    """The names that its function looks up in it."""
    if isinstance(source, Call) and (key := string(source.argument(0))):
        return [key]
    found = []
    for node in _nodes_in(source.function or source):
        if isinstance(node, Attribute | Subscript) and node.owner.origin is source.origin:
            call = node.parent if isinstance(node.parent, Call) and node.parent.callee is node else None
            found.append(
                string(node.key) if isinstance(node, Subscript) else string(call.argument(0)) if call else node.name
            )
    return list(dict.fromkeys(filter(None, found)))
