"""How apps, routers, mounts and routes hang together, and the ways from each up to an app."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from vetrepo.application.model import METHODS, Part
from vetrepo.application.names import (
    at,
    class_of,
    decorated,
    flat,
    in_row,
    is_among,
    is_unknown,
    name_of,
    named_by,
    rows_around,
)
from vetrepo.application.paths import HOLE, fits, is_a_path, joined, template, text_of
from vetrepo.code.facts import (
    Array,
    Assignment,
    Attribute,
    Call,
    Class,
    CodeFacts,
    Element,
    File,
    Function,
    Instance,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Parameter,
    constant,
    items,
    string,
)
from vetrepo.knowledge.schema import Framework, Rule

_MOST_WAYS = 8
_HANDED_OVER = Rule(does="router")  # one that a function is given
_UNKNOWN_HOOK = Rule(does="mount", may_guard=True)


@dataclass(eq=False)
class Entry:
    """One place where a rule applies."""

    framework: Framework
    rule: Rule
    node: Node
    paths: list[str] = field(default_factory=list)
    handler: Node | None = None
    middleware: list[Node] = field(default_factory=list)
    listed: list[Node] = field(default_factory=list)  # what may be its children
    parents: list[Entry] = field(default_factory=list)
    children: list[Entry] = field(default_factory=list)
    base: Entry | None = None  # the router in the factory that made it
    is_lost: bool = False  # it mounts something that we could not read

    @property
    def is_router(self) -> bool:
        return self.rule.does in ("app", "router")

    def adopt(self, child: Entry) -> None:
        if child is not self and self not in child.parents:
            child.parents.append(self)
            self.children.append(child)


@dataclass(frozen=True)
class Layer:
    """Middleware on the way to a route."""

    node: Node
    is_near: bool = False  # put on this very route
    is_sure: bool = True  # to run for it
    is_default: bool = False


@dataclass(frozen=True)
class Way:
    path: str
    layers: tuple[Layer, ...]
    root: Entry


class Routing:
    def __init__(self, facts: CodeFacts, frameworks: Sequence[Framework], part_of: Callable[[str], Part]) -> None:
        self._facts, self._frameworks, self._part_of = facts, frameworks, part_of
        self.entries: list[Entry] = []
        self._at: dict[Node, list[Entry]] = {}
        self._tried: set[Call] = set()
        rules = [(framework, rule) for framework in frameworks for rule in framework.rules if not rule.folders]
        for framework, rule in rules:
            for node in self._matches(rule):
                self._add(framework, rule, node)
        for call in facts.calls_named(*(name for _, rule in rules for name in rule.methods)):
            self._on_a_router(call)
        for function in facts.all(Function):
            for decorator in function.decorators:
                self._on_a_decorator(decorator)
        for entry in self.entries:  # it grows as listed objects are found
            self._link(entry)
        apps = [entry for entry in self.entries if entry.rule.adopts]
        apps = [it for it in apps if it.children or it.paths] or apps  # a script may make one that it never sets up
        for entry in (it for it in self.entries if it.rule.does == "router" and not it.parents):
            for app in (it for it in apps if it.framework is entry.framework and self.share_a_part(it, entry)):
                app.adopt(entry)

    def share_a_part(self, one: Entry, other: Entry) -> bool:
        return self._part_of(one.node.file.path) == self._part_of(other.node.file.path)

    def at(self, node: Node) -> list[Entry]:
        return self._at.get(node, [])

    def ways(self, entry: Entry) -> list[Way]:
        return list(islice(self._ways(entry, "", (entry,)), _MOST_WAYS))

    def _ways(self, entry: Entry, below: str, seen: tuple[Entry, ...]) -> Iterator[Way]:
        is_near = entry is seen[0] or entry.rule.does == "mount"
        own = tuple(Layer(it, is_near, is_default=entry.rule.is_default) for it in entry.middleware)
        parents = [it for it in entry.parents if it not in seen and len(seen) < 30]
        is_absolute = seen[0].rule.does == "page" and any(path.startswith("/") for it in seen[:-1] for path in it.paths)
        for prefix in entry.paths or [""]:
            path = below if is_absolute else joined(prefix, below) if below else prefix
            if not parents:
                yield Way(joined("", path), own, entry)
            for parent in parents:
                inner = below if parent.rule.replaces_prefix and parent.paths else path
                beside = tuple(self._beside(parent, entry, template(inner)))
                for way in self._ways(parent, inner, (*seen, parent)):
                    yield replace(way, layers=(*way.layers, *beside, *own))

    def _beside(self, router: Entry, entry: Entry | None, path: str, depth: int = 0) -> Iterator[Layer]:
        """What a router runs for this path before it comes to the entry, also in the routers that it tries first."""
        is_ordered = router.framework.is_ordered
        if router.base:
            yield from self._beside(router.base, None, path, depth)
        for other in router.children:
            if other.rule.does != "mount" or other is entry or (other.children and not is_ordered):
                continue
            if is_ordered and entry and not other.rule.may_guard and _comes_first(entry.node, other.node):
                continue
            for prefix in (it for it in map(template, other.paths or [""]) if fits(it, path, is_prefix=True)):
                yield from (
                    Layer(it, False, not (depth or other.rule.may_guard), other.rule.is_default)
                    for it in other.middleware
                )
                rest = "/".join(path.split("/")[prefix.rstrip("/").count("/") + 1 :])
                for child in other.children if depth < 2 and other.rule.middleware else ():
                    yield from self._beside(child, None, f"/{rest}", depth + 1)

    def _matches(self, rule: Rule) -> Iterator[Node]:
        facts = self._facts
        if rule.calls:
            yield from facts.calls(*rule.calls)
            for subclass in facts.classes(*rule.calls) if rule.does in ("app", "router") else ():
                yield from (it for it in facts.calls_named(subclass.name) if it.callee.origin is subclass)
        if rule.calls and rule.does == "page":
            yield from (it for it in facts.all(Element) if it.tag and is_among(it.tag.qualified, rule.calls))
        if rule.variable:
            yield from (file for file in facts.files.values() if rule.variable in file.scope.bindings)
        for file in (it for it in facts.files.values() if rule.key and rule.key.encode() in it.source):
            for each in (*file.all(Object), *file.all(Assignment), *(file.all(Call) if file.is_python else ())):
                if any(not rule.holding or it.matches(*rule.holding) for it in at(each, (rule.key,))):
                    yield each

    def _add(self, framework: Framework, rule: Rule, node: Node, router: Entry | None = None) -> None:
        if any(any(map(constant, at(node, (option,)))) != wanted for option, wanted in rule.when.items()):
            return
        for row in (rows_around(node) if router else None) or [None]:  # type: ignore[list-item]
            entry = _read(framework, rule, node, row, has_a_path=bool(router and router.rule.methods))
            if router and rule.does == "prefix":
                router.paths = [joined(it, (*entry.paths, rule.prefix)[0]) for it in router.paths or [""]]
                self._give_parents(router, entry)
                continue
            self.entries.append(entry)
            self._at.setdefault(node, []).append(entry)
            if definition := decorated(node):
                self._at.setdefault(definition, []).append(entry)
            if router:
                router.adopt(entry)

    def _on_a_router(self, call: Call) -> None:
        if call in self._tried or not call.receiver:
            return
        self._tried.add(call)
        router = self._router(call.receiver) or self._handed_over(call, call.receiver)
        self._apply(call, router if call.arguments or call.keywords or decorated(call) else None)
        if router and not self.at(call):
            self._at[call] = [router]

    def _on_a_decorator(self, decorator: Node) -> None:
        """One that is not called, as `@app.before_request`. A router's hook that we do not know may be a guard."""
        member = decorator.callee if isinstance(decorator, Call) else decorator
        if isinstance(member, Attribute) and not self.at(decorator) and (router := self._router(member.owner)):
            self._apply(member, router)
            if not self.at(member) and not member.matches(*router.framework.harmless):
                self._add(router.framework, _UNKNOWN_HOOK, decorator, router)

    def _apply(self, node: Call | Attribute, router: Entry | None) -> None:
        for rule in router.framework.rules if router else ():
            if router and node.name in rule.methods:
                self._add(router.framework, rule, node, router)

    def _router(self, value: Node, depth: int = 0) -> Entry | None:
        """A call that adds to a router gives that router back."""
        origin = value.origin
        for call in (it for it in value.trail[:-1] if isinstance(it, Call)):
            is_a_factory = call.target and call.target.holds(origin) and len(call.target.callers) > 1
            if is_a_factory and depth < 20 and (base := self._router(call.trail[1], depth + 1)):
                return self._made_by_a_factory(call, base)
        if isinstance(origin, Call) and any(origin.name in it.methods for f in self._frameworks for it in f.rules):
            self._on_a_router(origin)
        for entry in self.at(origin):
            return entry if entry.is_router else next(iter(entry.parents), None) if entry.rule.methods else None
        member = origin.callee if isinstance(origin, Call) else origin
        if isinstance(member, Attribute) and depth < 20 and any(member.name in it.through for it in self._frameworks):
            return self._router(member.owner, depth + 1)
        return None

    def _made_by_a_factory(self, call: Call, base: Entry) -> Entry:
        """Each call makes a router of its own, which starts with what the factory put on it."""
        if not self.at(call):
            self._at[call] = [
                made := Entry(base.framework, base.rule, call, base.paths, None, base.middleware, base=base)
            ]
            self.entries.append(made)
            base.parents += [made] if base.rule.does != "app" else []
        return self.at(call)[0]

    def _handed_over(self, call: Call, receiver: Node) -> Entry | None:
        """A router that we cannot follow to where it was made, known by its type or by how it is used."""
        root = receiver.origin
        parameter = next((it for it in reversed(receiver.trail) if isinstance(it, Parameter)), None)
        usable = [it for it in self._frameworks if (it.language == "python") == call.file.is_python]
        found = [it for it in usable if isinstance(root, Instance) and is_among(name_of(root), it.router_types)]
        if not found and (root is parameter or decorated(call)) and is_unknown(root):
            found = [f for f in usable for it in f.rules if call.name in it.methods and _is_likely(it, call)]
        if not found:
            return None
        return self._function_router(found[0], (parameter and parameter.function) or root)

    def _function_router(self, framework: Framework, function: Node) -> Entry:
        if not (found := [it for it in self.at(function) if it.is_router]):
            found = self._at[function] = [Entry(framework, _HANDED_OVER, function)]
            self.entries += found
        return found[0]

    def _give_parents(self, child: Entry, entry: Entry) -> None:
        for parent in filter(None, map(self._router, at(entry.node, entry.rule.parent))):
            parent.adopt(child)

    def _link(self, entry: Entry) -> None:
        definition = decorated(entry.node)
        if isinstance(definition, Function) and definition.owner and not entry.parents:
            for router in self.at(definition.owner):
                router.adopt(entry)
        self._give_parents(entry, entry)
        for value in entry.listed:
            children = self._children(entry, value)
            for child in children:
                entry.adopt(child)
            if children:
                entry.middleware = [it for it in entry.middleware if it is not value]
            elif entry.rule.does == "route":
                entry.is_lost = isinstance(value.origin, Attribute) and value.origin.name in entry.framework.through
            else:
                entry.is_lost |= (
                    is_unknown(value)
                    or isinstance(value.chain[-1], Name)
                    or value not in entry.middleware
                    or value.matches(*entry.framework.loaders)
                )

    def _children(self, entry: Entry, value: Node) -> list[Entry]:
        framework, origin = entry.framework, value.origin
        if isinstance(origin, Literal) and isinstance(origin.value, str):
            module = origin.file.is_python and self._facts.imported(origin.file, origin.value)
            if module or (value := named_by(value)).origin is origin:
                return self.at(module) if module else []
            origin = value.origin
        if isinstance(origin, Object) and not self.at(origin):
            for rule in (it for it in framework.rules if it.is_listed):
                self._add(framework, rule, origin)
        if isinstance(origin, Element | Operation) and not self.at(origin):  # `{isAdmin && <Route />}`
            return [it for element in origin.find(Element) for it in self.at(element) if _is_outermost(element, origin)]
        if router := self._router(value):
            return [router]
        if found := [it for it in self.at(origin) if not it.rule.methods]:
            return found
        if isinstance(origin, File) and (default := origin.exports.get("default")):  # `import("./routes")`
            value = default
        function = unwrapped(value, framework)[0] if framework.has_plugins else None
        return [self._function_router(framework, function)] if isinstance(function, Function) else []


def _read(framework: Framework, rule: Rule, node: Node, row: Node | None, *, has_a_path: bool) -> Entry:
    """With `has_a_path`, its router has one of its own, as after `route("/items")`."""

    def values(places: tuple[str, ...]) -> list[Node]:
        found = _values_of(node, rule.variable) if isinstance(node, File) and places else at(node, places)
        found = [in_row(it, row) for it in found]
        return list(dict.fromkeys(flat([it for it in found if it not in paths])))

    entry = Entry(framework, rule, node)
    may_be_none = "*" in rule.middleware and (has_a_path or rule.does != "route")
    given = [in_row(it, row) for it in at(node, rule.path)]
    paths = [each for it in given for each in (items(it) if isinstance(it.origin, Array) else [it])]
    paths = [it for it in paths if constant(it) is not None and not isinstance(it.origin, Object | Function)]
    paths = [it for it in paths if is_a_path(it) or not may_be_none]
    entry.paths = [joined(rule.prefix, it) if rule.prefix else it for it in map(text_of, paths)]
    definition = decorated(node)
    handlers = [it for it in values(rule.handler) if it not in paths and not isinstance(it.origin, Object)]
    entry.handler = definition if definition and rule.does == "route" else next(reversed(handlers), None)
    middleware = [it for it in values(rule.middleware) if it not in paths and not isinstance(it.origin, Object)]
    entry.middleware = [it for it in middleware if it is not entry.handler]
    entry.listed = [it for it in values(rule.children) if it not in paths]
    if definition and rule.does != "route":
        entry.middleware += [it for it in definition.decorators if it is not node]
        entry.middleware += [definition] if isinstance(definition, Function) else []
    elif entry.is_router and isinstance(node, Call) and (subclass := class_of(node)):
        entry.middleware += [
            subclass,
            *(it for it in subclass.find(Call) if it.callee.matches(*framework.dependencies)),
        ]
    return entry


def _values_of(file: File, variable: str) -> list[Node]:
    given = [it.value for it in file.scope.bindings[variable] if it.value]
    return given + file.additions.get((file.scope, variable), [])


def _is_likely(rule: Rule, call: Call) -> bool:
    if rule.does in ("mount", "prefix"):
        return True
    has_path = any(text_of(it).startswith("/") or rule.method for it in at(call, rule.path))
    handlers = (it.origin for it in at(call, rule.handler))
    return has_path and bool(
        rule.does == "router" or decorated(call) or any(isinstance(it, Function) for it in handlers)
    )


def _is_outermost(element: Element, within: Node) -> bool:
    between = (it for it in element.ancestors() if it is not within and within.holds(it))
    return not any(isinstance(it, Element) and "path" in it.attributes for it in between)


def _comes_first(one: Node, other: Node) -> bool:
    return one.file is other.file and one.function is other.function and one.end < other.end


def unwrapped(value: Node, framework: Framework, depth: int = 0) -> tuple[Function | Class | None, list[Node]]:
    """The handler, and what it was wrapped in."""
    for call in (it for it in value.trail if isinstance(it, Call) and depth < 8):
        if call.receiver and call.name in framework.through:
            return class_of(call.receiver), list(flat(list(call.keywords.values())))
        for argument in reversed(call.arguments):
            inner, wrappers = unwrapped(argument, framework, depth + 1)
            if isinstance(inner, Function) or (inner and isinstance(argument.origin, Call)):
                return inner, [call.callee, *wrappers]
    return (value.origin if isinstance(value.origin, Function | Class) else None), []


def methods_of(entry: Entry) -> list[str]:
    """Empty where the handler decides."""
    given = [string(it) or getattr(it, "name", HOLE) for it in flat(at(entry.node, entry.rule.method))]
    named = [entry.node.name] if isinstance(entry.node, Call) else []
    found = [it.upper() for it in given or named if it.upper() in METHODS]
    return found or ([] if given else entry.rule.default_method.split())
