"""Functions that pages call by name, and not by address: server actions, tRPC's procedures, GraphQL's resolvers."""

from collections.abc import Iterator

from vetrepo.application.guards import Guards
from vetrepo.application.model import Access, Guard, Route
from vetrepo.application.routing import Layer, unwrapped
from vetrepo.code.facts import Assignment, Binding, Call, CodeFacts, Function, Node, Object, entries
from vetrepo.knowledge.schema import Framework


def actions_of(framework: Framework, facts: CodeFacts, guards: Guards, *, has_middleware: bool) -> list[Route]:
    found = []
    for method, name, value, around in (
        *_exported(framework, facts),
        *_procedures(framework, facts),
        *_resolvers(framework, facts),
    ):
        handler, wrappers = unwrapped(value, framework)
        if isinstance(handler, Function):
            route = Route(framework, method, name, handler, handler, middleware=(*around, *wrappers))
            layers = [Layer(it, is_near=True) for it in route.middleware]
            # What makes a resolver's context may turn anyone away.
            route.guards = guards.of(route, layers, may_guard=has_middleware or bool(framework.resolver_maps))
            found.append(route)
    if framework.procedures and all(it.access is not Access.GUARDED for it in found):
        for route in found:  # with no accounts, knowing an id is meant to be enough
            route.guards += (Guard(route.node, is_certain=False),)
    return found


Found = tuple[str, str, Node, list[Node]]  # the method that it stands for, its name, its code, and what runs before


def _exported(framework: Framework, facts: CodeFacts) -> Iterator[Found]:
    for file in facts.files.values() if framework.action_directive else ():
        for name, value in file.exports.items() if file.declares(framework.action_directive) else ():
            yield "ANY", getattr(value.origin, "name", "") if name == "default" else name, value, []


def _procedures(framework: Framework, facts: CodeFacts) -> Iterator[Found]:
    """`base.use(guard).input(schema).mutation(handler)`."""
    for call in facts.calls_named(*framework.procedures):
        if call.arguments and call.callee.matches("@trpc/server.*.procedure*") and (name := _name_given(call)):
            uses = (it for it in reversed(call.callee.chain) if isinstance(it, Call) and it.name == "use")
            around = [unwrapped(it, framework)[0] or it for use in uses for it in use.arguments]
            yield framework.procedures[call.name], name, call.arguments[0], list[Node](around)


def _resolvers(framework: Framework, facts: CodeFacts) -> Iterator[Found]:
    for holder in facts.all(Object) if framework.resolver_maps else ():
        for kind, method in framework.resolver_maps.items():
            yield from ((method, name, it, []) for name, it in entries(holder.member(kind)).items())


def _name_given(value: Node) -> str:
    if isinstance(holder := value.parent, Assignment) and isinstance(holder.target, Binding):
        return holder.target.name.removesuffix("Procedure")
    return next((name for name, it in entries(holder).items() if it is value), "")
