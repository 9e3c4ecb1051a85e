"""The model of what is written in Java or Go. Its routes are the endpoints, joined to the code facts."""

from collections.abc import Iterator
from functools import cached_property

from vetrepo.application import Application
from vetrepo.application.endpoints import Endpoint
from vetrepo.application.guards import Guards, Sign
from vetrepo.application.model import Guard, Route
from vetrepo.application.names import is_among
from vetrepo.application.routing import Layer
from vetrepo.code.facts import COMPILED, Call, Class, Function, Name, Node
from vetrepo.code.outline import Term
from vetrepo.knowledge import schema
from vetrepo.knowledge.schema import Framework

_DEEPEST_WRAPPING = 6


class CompiledApplication(Application):
    languages = COMPILED

    @cached_property
    def routes(self) -> list[Route]:
        frameworks, guards = {it.name: it for it in self._frameworks}, Guards(self._frameworks)
        found = {
            it: route
            for it in self.endpoints
            if it.method != "OPTIONS" and (route := self._route(it, frameworks[it.framework]))
        }
        unplaced = self._unplaced_guards(guards, {it for route in found.values() for it in route.middleware})
        for endpoint, route in found.items():
            layers = [Layer(it) for it in route.middleware if it.file.language == "go"]
            may_guard = bool(unplaced) or (self._has_a_firewall and not endpoint.is_opened)
            route.guards = guards.of(route, layers, may_guard=may_guard)
            route.guards += (Guard(next(iter(route.middleware), route.node), is_certain=True),) * endpoint.is_guarded
        return list(found.values())

    def _route(self, endpoint: Endpoint, framework: Framework) -> Route | None:
        given = self._node(endpoint.given)
        handler = (given and _handler(given)) or self._node(endpoint.handler)
        if not (given and isinstance(handler, Function)):
            return None
        middleware = tuple(_alone(it) for it in map(self._node, endpoint.middleware) if it)
        return Route(framework, endpoint.method, endpoint.template, given, handler, middleware=middleware)

    def _node(self, term: Term | None) -> Node | None:
        file = self.facts.files.get(term.path) if term else None
        if not (term and file):
            return None
        kind = Function if term.kind == "function" else Call if term.kind in ("call", "annotation") else Node
        fitting = (it for it in (file.nodes if kind is Node else file.all(kind)) if it.end == term.end)
        return min((it for it in fitting if it.start >= term.start), key=lambda it: it.start, default=None)

    @cached_property
    def _has_a_firewall(self) -> bool:
        """A library that keeps strangers from every route until it is told otherwise."""
        packages = (name for part in self.parts for name in (*part.packages, *self._imports[part]))
        firewalls = tuple(name for it in self._frameworks for name in it.firewalls)
        return any(is_among(name, firewalls) for name in packages)

    def _unplaced_guards(self, guards: Guards, placed: set[Node]) -> list[Node]:
        """What may turn a caller away on its way to any route, for all that we could follow."""
        refusal = Sign.DENIES | Sign.REFUSES
        if self._has_a_firewall:  # a filter then only tells it who calls, but an interceptor may still refuse
            filters = [it for it in self._filters() if isinstance(it, Class) and it.extends("*Interceptor*")]
            return [it for it in filters if Sign.DENIES in guards.signs(it, 1)]
        seen = {
            link for it in placed for each in it.find(Node) for link in (each.origin, getattr(each, "target", None))
        }
        used = {it.origin for it in self.facts.all(Name)} | {it.target for it in self.facts.all(Call)}
        loose = (it for it in self._filters() if it not in seen and (isinstance(it, Class) or it in used))
        return [it for it in loose if (signs := guards.signs(it, 2)) & refusal and signs & (Sign.CALLER | Sign.HINT)]

    def _filters(self) -> Iterator[Class | Function]:
        types = tuple(name for it in self._frameworks for name in it.filters)
        for each in self.facts.all(Class):
            if each.extends(*types) or any(
                isinstance(it, Call) and it.callee.matches(*types) for it in each.decorators
            ):
                yield each
        for function in (it for it in self.facts.all(Function) if it.name and it.annotation):
            passes_on = any(it.name in ("Next", "ServeHTTP", "next") for it in function.calls)
            yield from [function] if passes_on and function.file.language == "go" else []

    @cached_property
    def _frameworks(self) -> list[Framework]:
        spoken = [it for it in schema.frameworks() if it.routing and {*it.routing.languages} & {*COMPILED}]
        return self._in_use(spoken, self.parts)


def _handler(given: Node, depth: int = 0) -> Function | None:
    """Within `requireUser(handler)`, or the closure that `handler(db)` gives."""
    inner = (_handler(it, depth + 1) for it in given.arguments[::-1]) if isinstance(given, Call) else ()
    found = next(filter(None, inner), None) if depth < _DEEPEST_WRAPPING else None
    return found or (given.origin if isinstance(given.origin, Function) else None)


def _alone(guard: Node) -> Node:
    """`hasRole("ADMIN")` without the rules that stand before it in a chain."""
    if not (isinstance(guard, Call) and isinstance(guard.receiver, Call)):
        return guard
    name = Name(guard.name)
    call = Call(name, guard.arguments, {})
    for node, children in ((name, ()), (call, (name, *guard.arguments))):
        node.file, node.scope, node.parent, node.children = guard.file, guard.scope, guard.parent, children
        node.start, node.end = guard.callee.end - len(guard.name), guard.end
    return call
