"""What comes in with a request, and the framework's calls that must not be given it unchecked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vetrepo.application.model import Input, Route, Sink
from vetrepo.application.names import class_of, has_word, is_among, name_of
from vetrepo.application.routing import unwrapped
from vetrepo.code.facts import (
    Attribute,
    Call,
    CodeFacts,
    File,
    Function,
    Instance,
    Name,
    Node,
    Parameter,
    Subscript,
    constant,
    string,
)
from vetrepo.knowledge.schema import Framework, Place, vocabulary

_MOST_CALLERS = 4


class Inputs:
    def __init__(self, facts: CodeFacts, frameworks: Sequence[Framework], routes: Sequence[Route]) -> None:
        self._facts, self._frameworks = facts, frameworks
        self._named = {name: role for it in frameworks for name, role in it.roles.items()}
        self._places = {name: place for it in frameworks for place, names in it.inputs.items() for name in names}
        self._last_names = {name.removesuffix("()").rpartition(".")[2] for name in self._places}
        self._by_function: dict[File, dict[Function, list[Input]]] = {}
        self._roles: dict[Node, str] = {}
        self._passed: dict[Parameter, str] = {}
        self._parameters: dict[Node, Place] = {}
        for route in routes:
            around = (unwrapped(it, route.framework)[0] for it in route.middleware if it.file.language == "javascript")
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
        names += [it.rpartition(".")[2] for it in names if parameter.file.is_compiled]  # it may come by `import a.*`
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
            if role := self._roles.get(link) or self._role_named(link) or self._role_passed(link):
                return role + suffix
            suffix = (
                f".{link.name}" if isinstance(link, Attribute) else "()" if isinstance(link, Call) else "[]"
            ) + suffix
        return ""

    def _role_passed(self, value: Node) -> str:
        """A helper that several routes share is given each one's own request."""
        if not isinstance(value, Parameter) or not value.function:
            return ""
        if value not in self._passed:
            self._passed[value] = ""  # against cycles
            given = filter(None, map(value.argument_in, value.function.callers[:_MOST_CALLERS]))
            self._passed[value] = next(filter(None, map(self.role_of, given)), "")
        return self._passed[value]

    def _role_named(self, value: Node) -> str | None:
        """The `self` of a class is also one of each library's class above it."""
        own = class_of(value) if isinstance(value, Instance) else None
        names = [f"{it.qualified}()" for it in own.lineage] if own else [value.qualified]
        found = (
            role
            for name in names
            if is_among(name, tuple(self._named))
            for it, role in self._named.items()
            if is_among(name, (it,))
        )
        return next(found, None)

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
            # A declared type leads away from the parameter, as in `context: { params: Params }`.
            written = f"{self.role_of(node.owner)}.{node.name}" if isinstance(node, Attribute) else node.qualified
            return self._places.get(self.role_of(node)) or self._places.get(written)
        return None

    def of(self, route: Route) -> Iterator[Input]:
        words = vocabulary().validators
        checks = (it for it in route.middleware if any(has_word(name_of(name), words) for name in it.find(Name)))
        shared = next(checks, None) or (route.node.option("schema") if isinstance(route.node, Call) else None)
        for parameter in route.handler.parameters if route.handler else ():
            if place := self._parameters.get(parameter):
                is_whole = bool(class_of(parameter))
                name = "" if is_whole and place is Place.BODY else key_of(parameter)
                typed = parameter.annotation if parameter.file.is_python or is_whole else None
                yield Input(place, name, parameter, typed or shared)
        for function in route.functions:
            found = self._in_file(function.file).get(function, ())
            yield from (it if it.validator else replace(it, validator=shared) for it in found)

    def _in_file(self, file: File) -> dict[Function, list[Input]]:
        """By each function that holds them. Taking a value apart counts as looking up its keys."""
        if file not in self._by_function:
            found = self._by_function[file] = defaultdict(list)
            sources = {it: place for it in (*file.all(Attribute), *file.all(Call)) if (place := self.place_at(it))}
            lookups = defaultdict(list)
            for lookup in list[Attribute | Subscript]([*file.all(Attribute), *file.all(Subscript)] if sources else []):
                lookups[lookup.owner.origin].append(lookup)
            for node, place in sources.items():
                around = [it for it in node.ancestors() if isinstance(it, Call)]
                validator = next((it for it in around if has_word(it.callee.qualified, vocabulary().validators)), None)
                keys = dict.fromkeys(
                    filter(None, map(_key, (node, *lookups[node.origin])[not isinstance(node, Call) :]))
                )
                for function in (it for it in file.all(Function) if it.holds(node)):
                    found[function] += [Input(place, key, node, validator) for key in keys or [""]]
        return self._by_function[file]

    def sinks(self, kind: str) -> Iterator[Sink]:
        names = tuple(name for it in self._frameworks for name in it.sinks.get(kind, ()))
        for call in self._facts.calls_named(*(name.rpartition(".")[2] for name in names)):
            if is_among(call.callee.qualified, names) or is_among(self.role_of(call.callee), names):
                values = [it for it in (*call.arguments, *call.keywords.values()) if not isinstance(constant(it), int)]
                yield from (Sink(kind, call, it) for it in values[:1])


def key_of(parameter: Parameter) -> str:
    """The field of the request that it is given. Empty for the whole."""
    marks = [it for it in parameter.decorators if isinstance(it, Call)]
    if parameter.file.is_compiled:
        named = (string(it.argument(0)) or string(it.option("value") or it.option("name")) for it in marks)
        return "" if any(it.name == "RequestBody" for it in marks) else next(filter(None, named), parameter.name)
    return next((string(it.argument(0)) for it in marks), parameter.name) or ""


def _key(lookup: Node) -> str | None:
    """Of `form["a"]`, `form.get("a")` or `form.a`."""
    call = lookup.parent if isinstance(lookup.parent, Call) and lookup.parent.callee is lookup else lookup
    if isinstance(call, Call):
        return string(call.argument(0))
    return lookup.name if isinstance(lookup, Attribute) else string(getattr(lookup, "key", None))
