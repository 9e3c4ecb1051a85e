"""The routes and pages that the entries and the files' own paths add up to."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

from vetrepo.application.actions import actions_of
from vetrepo.application.guards import Guards
from vetrepo.application.middleware import lists_other_routes, spares
from vetrepo.application.model import METHODS, Page, Part, Route
from vetrepo.application.names import at, class_of, decorated, flat, is_among, is_unknown, name_of
from vetrepo.application.paths import HOLE, fits, joined, template, text_of
from vetrepo.application.routing import Entry, Layer, Routing, Way, methods_of, unwrapped
from vetrepo.code.facts import Call, Class, CodeFacts, File, Function, Import, Node, Object, entries, string
from vetrepo.knowledge.schema import Framework, Rule, View

Found = tuple[Route, list[Layer]]


class Routes:
    def __init__(
        self, facts: CodeFacts, used: Mapping[Part, Sequence[Framework]], part_of: Callable[[str], Part]
    ) -> None:
        self._facts, self._used, self._part_of = facts, used, part_of
        self._frameworks = list({it.name: it for each in used.values() for it in each}.values())
        self._routing = Routing(facts, self._frameworks, part_of)
        self._guards = Guards(self._frameworks)
        self._by_file = [entry for part in used for entry in self._files(part)]
        self._everywhere = [it for it in (*self._routing.entries, *self._by_file) if it.rule.does == "everywhere"]

    @cached_property
    def routes(self) -> list[Route]:
        found: dict[object, Route] = {}
        for entry, way in self._ends("route"):
            if entry.children or entry.is_lost or entry.rule.in_view or not (entry.handler or entry.rule.folders):
                continue
            for route, layers in self._expand(entry, way):
                layers = [*self._from_afar(entry, way, route, layers), *way.layers, *layers]
                layers = [it for it in layers if not lists_other_routes(it.node, route)]
                route.middleware = tuple(dict.fromkeys(it.node for it in layers if it.is_sure))
                route.guards = self._guards.of(route, layers, may_guard=entry.rule.may_guard)
                route.is_complete = _is_app(way.root) and HOLE not in route.path
                route.is_served = self._is_served(entry, way.root)
                found.setdefault((route.method, route.path, route.node, route.handler), route)
        return sorted(found.values(), key=lambda it: (it.node.file.path, it.node.end))

    @cached_property
    def actions(self) -> list[Route]:
        with_middleware = [it.framework for it in self._everywhere]
        made = (
            actions_of(it, self._facts, self._guards, has_middleware=it in with_middleware) for it in self._frameworks
        )
        return [route for each in made for route in each]

    @property
    def servers(self) -> list[Node]:
        return [it.node for it in self._routing.entries if it.rule.does == "app" and not it.parents]

    @cached_property
    def pages(self) -> list[Page]:
        ends = [(it, way) for it, way in self._ends("page") if it.paths or (it.parents and not it.children)]
        found = {way.path: (it.framework, it.node) for it, way in ends}
        return [Page(framework, path, node.file.path, node) for path, (framework, node) in found.items()]

    @cached_property
    def unread_prefixes(self) -> set[str]:
        """Under these, more may be served than we know of."""
        mounts = [it for it in self._routing.entries if any(rule.does == "route" for rule in it.framework.rules)]
        unread = [it for it in mounts if it.is_lost or (it.paths and it.listed and self._is_a_library(it))]
        found = {template(way.path).partition(HOLE)[0] for it in unread for way in self._routing.ways(it)}
        loose = (it for it in self.routes if it.is_served and not it.is_complete)
        return found | {"/" for it in loose if not self._is_left_over(it.node.function)}

    def _is_left_over(self, function: Function | None) -> bool:
        """It is exported by name, and nothing uses it."""
        if not function or function.name not in function.file.exports:
            return False
        uses = (name for file in self._facts.files.values() for name in file.names.get(function.name, ()))
        return not function.callers and all(it.origin is not function for it in uses)

    def _is_a_library(self, mount: Entry) -> bool:
        return mount.rule.does == "mount" and not mount.children and isinstance(mount.listed[-1].chain[-1], Import)

    def _ends(self, does: str) -> Iterator[tuple[Entry, Way]]:
        for entry in (it for it in (*self._routing.entries, *self._by_file) if it.rule.does == does):
            yield from ((entry, way) for way in self._routing.ways(entry))

    def _files(self, part: Part) -> Iterator[Entry]:
        rules = [(it, rule, folder) for it in self._used[part] for rule in it.rules for folder in rule.folders]
        for framework, rule, folder in rules:
            top = PurePosixPath(part.folder, folder)
            start = "" if top.name == "" else f"{top}/"
            for file in (it for it in self._facts.files.values() if it.path.startswith(start)):
                if found := _file_path(rule, file.path.removeprefix(start)):
                    yield from _in_file(framework, rule, file, *found)

    def _expand(self, entry: Entry, way: Way) -> Iterator[Found]:
        framework = entry.framework
        handler, wrappers = unwrapped(entry.handler, framework) if entry.handler else (None, [])
        near = [Layer(it, is_near=True) for it in wrappers]
        route = Route(framework, "ANY", way.path, entry.node, None)
        if isinstance(handler, Class):
            yield from self._view(entry, replace(route, view=handler, node=handler), near)
        if isinstance(handler, Class) or (entry.rule.needs_handler and not handler):
            return
        if handler:
            route = replace(route, handler=handler, view=handler.owner)
            is_listed = framework.language == "python" and not decorated(entry.node)
            route.node = handler if is_listed else entry.node
            near += self._around(handler, entry)
        limits = self._limits(handler) if handler else []
        for method in methods_of(entry) or limits or ["ANY"]:
            yield replace(route, method=method), near

    def _around(self, handler: Function, entry: Entry) -> list[Layer]:
        """In Python, a decorator above the one that registers a function wraps it too late."""
        is_late = handler.file.is_python and entry.node in handler.decorators and not handler.owner
        first = handler.decorators.index(entry.node) if is_late else 0
        found = [it for it in handler.decorators[first:] if not self._routing.at(it)]
        found += self._guards.dependencies(handler)
        layers = [Layer(it, is_near=True) for it in found]
        if handler.owner and decorated(entry.node) and not (entry.rule.in_view or self._routing.at(handler.owner)):
            layers += [Layer(it, is_near=True) for it in (*handler.owner.bases, *handler.owner.decorators)]
        return layers

    def _limits(self, handler: Function) -> list[str]:
        known = {name: methods for it in self._frameworks for name, methods in it.method_decorators.items()}
        found = []
        for decorator in handler.decorators:
            limit = known.get(name_of(decorator), ())
            listed = [(string(it) or "").upper() for it in flat(at(decorator, limit))]
            found += [it for it in listed or limit if it in METHODS]
        return found

    def _view(self, entry: Entry, route: Route, near: list[Layer]) -> Iterator[Found]:
        definition = route.view
        assert definition
        views = [it for each in self._frameworks for it in each.views]
        if not (view := next((it for it in views if definition.extends(*it.extends)), None)):
            yield route, near
            return
        own = [it for it in definition.lineage if isinstance(it, Class)]
        bases = [it for it in definition.lineage if not isinstance(it, Class)]
        methods = {name: it for each in reversed(own) for name, it in each.methods.items()}
        extras = [(it, extra) for it in methods.values() for extra in self._routing.at(it) if extra.rule.in_view]
        hooks = [it for name, it in methods.items() if name not in view.actions and not self._routing.at(it)]
        known = tuple(name for it in views for name in it.extends)
        shared = [it for it in bases if not is_among(it.qualified, known)] + at(definition, view.middleware)
        shared += [
            it
            for each in list[Class | Function]([*own, *hooks])
            for it in each.decorators
            if it.qualified != "property"
        ]
        near = [*near, *(Layer(it, is_near=True) for it in shared)]
        stock = {name for base in bases for it, names in view.inherited.items() if base.matches(it) for name in names}
        writes = [kind for it, kind in view.writes.items() if any(base.matches(it) for base in bases)]
        allowed = [(string(it) or "").upper() for it in flat(at(definition, (view.allowed,) if view.allowed else ()))]
        others = {name: action.partition(" ")[0] for it in views for name, action in it.actions.items()}
        for name, (method, _, more) in _actions(entry, view):
            if (name in methods or name in stock) and (method in allowed or not allowed):
                handler = methods.get(name)
                kind = view.writes.get(name) or (writes[0] if writes and method != "GET" else None)
                path = joined(route.path, more) if more else route.path
                found = replace(route, method=method, path=path, handler=handler, node=handler or definition)
                found.hooks = tuple(it for it in hooks if others.get(it.name, method) == method)
                found.built_in = kind if name in stock else None
                yield found, [*near, *(self._around(handler, entry) if handler else ())]
        for handler, extra in extras:
            path = joined(route.path, extra.paths[0] if extra.paths else joined(extra.rule.prefix, handler.name))
            layers = [*near, *(Layer(it, is_near=True) for it in extra.middleware), *self._around(handler, extra)]
            for method in methods_of(extra):
                yield Route(route.framework, method, f"{path}/", handler, handler, definition, tuple(hooks)), layers

    def _from_afar(self, entry: Entry, way: Way, route: Route, near: list[Layer]) -> Iterator[Layer]:
        """What covers the whole app, and what may: a guard on a router that we could not connect."""
        marks = [*(route.view.lineage if route.view else ()), *(it.node for it in near)]
        for other in (it for it in self._everywhere if self._routing.share_a_part(it, entry)):
            rule = other.rule
            is_reached = not rule.reaches or any(is_among(name_of(it), rule.reaches) for it in marks)
            is_reached &= not (route.view and at(route.view, rule.replaced_by))
            scopes = list(flat(at(other.node, rule.only)))
            if is_reached and (not scopes or any(_covers(it, route) for it in scopes)):
                found = (it for it in other.middleware if not (rule.folders and rule.only and spares(it, route)))
                yield from (Layer(it, False, not rule.may_guard, rule.is_default) for it in found)
        for other, is_loose in self._mounts:
            if self._routing.share_a_part(other, entry) and (is_loose or way.root.rule.parent or not _is_app(way.root)):
                yield from (Layer(it, is_sure=False) for it in other.middleware)

    @cached_property
    def _mounts(self) -> list[tuple[Entry, bool]]:
        """Those with middleware that may cover a route whose way we lost, and whether it may cover any route at all."""
        found = []
        for entry in (it for it in self._routing.entries if it.middleware and it.rule.does in ("mount", "app")):
            is_loose = any(isinstance(it.node, Function) and not _serves(it) for it in entry.parents)
            is_loose |= any(
                not _is_app(way.root) and isinstance(way.root.node, Function) for way in self._routing.ways(entry)
            )
            if entry.is_lost or not entry.children or entry.is_router:
                found.append((entry, is_loose or (entry.is_lost and len(entry.middleware) > 1)))
        return found

    def _is_served(self, entry: Entry, root: Entry) -> bool:
        file = entry.node.file
        if _is_app(root):
            return root not in entry.parents or not entry.rule.methods or file is root.node.file or file in self._loaded
        beside = [it for it in self._routing.entries if self._routing.share_a_part(it, entry)]
        is_readable = any(map(_is_app, beside)) and not any(
            it.is_lost and any(is_unknown(each) or each.matches(*it.framework.loaders) for each in it.listed)
            for it in beside
        )
        return not is_readable or (isinstance(root.node, Function) and file in self._loaded)

    @cached_property
    def _loaded(self) -> set[File | None]:
        imports = list(self._facts.all(Import))
        return {self._facts.imported(it.file, it.module) for it in imports} | {
            it.origin.file for it in imports if it.origin.file is not it.file
        }


def _is_app(entry: Entry) -> bool:
    return entry.rule.does == "app" or bool(entry.rule.folders)


def _serves(router: Entry) -> bool:
    return any(it.rule.does != "mount" or it.children for it in router.children)


def _actions(entry: Entry, view: View) -> list[tuple[str, tuple[str, str, str]]]:
    """A view may be told which action answers which method."""
    origin = entry.handler and entry.handler.origin
    given = entries(origin.argument(0)) if isinstance(origin, Call) else {}
    actions = [(string(name) or "", method.upper()) for method, name in given.items()] or view.actions.items()
    return [(name, action.partition(" ")) for name, action in actions]


def _covers(scope: Node, route: Route) -> bool:
    """A class, a path, or an object with a path and a method. The app may put a prefix before the path."""
    if view := class_of(scope):
        return view is route.view
    method = getattr(scope.member("method"), "name", "")
    written = text_of(scope.member("path") or scope.member("source") or scope)
    start, is_a_pattern, rest = written.partition("(")  # a regular expression may match anything that it does not bar
    barred = rest.partition("(?!")[2].partition(")")[0].split("|")
    if route.template.startswith(tuple(start + it for it in barred if it)):
        return False
    pattern, segments = template(f"{start}*" if is_a_pattern else written), route.template.split("/")
    tails = (
        "/".join(segments[start:]) for start in (1, 2, 3) if start == 1 or "{" not in "".join(segments[: start + 1])
    )
    is_prefix = not isinstance(scope.origin, Object)
    return method in (route.method, "ALL", "") and any(fits(pattern, it, is_prefix=is_prefix) for it in tails)


def _file_path(rule: Rule, path: str) -> tuple[str, str] | None:
    """The URL's path, and any method that the file's name gives, as `items.post.ts` does."""
    *folders, name = path.split("/")
    stem, _, method = name.rpartition(".")[0].rpartition(".")
    stem, method = (stem, method.upper()) if method.upper() in METHODS else (name.rpartition(".")[0], "")
    segments = [*folders, *([] if stem in (*rule.files, "index") else [stem])]
    if not is_among(stem, rule.files) or any(it.startswith("_") for it in segments):
        return None
    if (rule.does == "page" and segments[:1] == ["api"]) or (rule.does == "everywhere" and folders):
        return None
    return joined(
        rule.prefix,
        "/".join(it for it in segments if not it.startswith("(") and not (it[:1] == "@" and it[1:].isalnum())),
    ), method


def _in_file(framework: Framework, rule: Rule, file: File, path: str, method: str) -> Iterator[Entry]:
    exported = [(file.member(name), it) for name, it in rule.exports.items() if name in file.exports]
    served = [(it.argument(-1), "ANY") for it in file.all(Call) if is_among(it.callee.qualified, rule.calls)]
    found = [(it, each) for value, each in (*exported, *served) if value for it in entries(value).values() or [value]]
    if rule.does == "route":
        for value, each in found:
            yield Entry(framework, rule.model_copy(update={"default_method": method or each}), value, [path], value)
    else:
        yield Entry(framework, rule, file, [path], middleware=[it for it, _ in found] or [file] * rule.may_guard)
