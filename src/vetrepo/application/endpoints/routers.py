"""The tree of routers that a part's calls and annotations build, found by walking through them in order."""

from __future__ import annotations

import itertools
from collections import ChainMap
from collections.abc import MutableMapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from vetrepo.application.model import METHODS
from vetrepo.code.outline import Outlines, Term
from vetrepo.knowledge import load
from vetrepo.knowledge.routing import Conventions, Routing

_MOST_STEPS = 500_000
_DEEPEST_CALL = 8

Variables = MutableMapping[str, "Branch"]


@dataclass(eq=False)
class Branch:
    """A router, or with `methods` a route."""

    parent: Branch | None
    time: int  # when it joined its parent
    path: str | None = None
    is_unplaced: bool = False  # nothing has said where it belongs, so a mount may move it
    middleware: list[tuple[int, Term]] = field(default_factory=list)  # each with the time at which it was added
    methods: Sequence[str] = ()
    term: Term | None = None  # that declares the route
    handler: Term | None = None  # a function, or the argument that gives it
    action: tuple[str, str] = ("", "")  # the controller and its method, where a convention names them

    @property
    def paths(self) -> list[str]:
        return [it.path for it in self.line if it.path is not None]

    @property
    def line(self) -> list[Branch]:
        """From the outermost router down to it."""
        return [*self.parent.line, self] if self.parent else [self]


class Routers:
    def __init__(self, code: Outlines, rules: Routing) -> None:
        self._code, self._rules, self._words = code, rules, load(Conventions, "routing.yaml")
        self._verbs = {name: method for method, names in rules.verbs.items() for name in names}
        self._clock = itertools.count()
        self._entered: list[Term] = []
        self._seen: set[Term] = set()
        self._placed: set[Term] = set()
        self._routing, called = self._functions_that_route()
        self.routes: list[Branch] = []
        for file in code.files:
            prefixes = (prefix for glob, prefix in rules.files.items() if fnmatchcase(f"/{file.path}", f"*/{glob}"))
            if (prefix := next(prefixes, None)) is not None or not rules.files:
                with suppress(RecursionError):
                    self._walk(file, self._below(None, prefix), {})
        callers_first = [*self._routing][::-1]
        for function in sorted(callers_first, key=called.__contains__):
            if function.kind == "function" and function not in self._seen and not rules.files:
                with suppress(RecursionError):  # long chains within long chains
                    self._enter(function, [], self._below(None), {})
                self._entered.clear()
        for function in code.terms["function"]:
            if function not in self._placed:
                self._add_annotated(function, None)
        # A namesake's call may have led to a route again, without its routers.
        most = {it.term: len(it.paths) for it in sorted(self.routes, key=lambda it: len(it.paths))}
        self.routes = [it for it in self.routes if len(it.paths) == most[it.term]]

    def _functions_that_route(self) -> tuple[dict[Term, None], set[Term]]:
        """Callers come later. With those of them that other code calls, which are best entered from there."""
        rules = self._rules
        names = {*self._verbs, *rules.mounts, *rules.groups, *rules.uses}
        found = {_owner(it): None for it in self._code.terms["call"] if it.name in names and self._may_route(it)}
        called: set[Term] = set()
        fresh = dict(found)
        while wanted := {it.name for it in fresh if it.kind == "function"}:
            uses = [it for kind in ("call", "word") for it in self._code.terms[kind] if it.last in wanted]
            pairs = [(_owner(it), callee) for it in uses if (callee := self._function(it)) in fresh and callee]
            called |= {callee for caller, callee in pairs if caller is not callee}
            fresh = {caller: None for caller, _ in pairs if caller not in found}
            found |= fresh
        return found, called

    def _may_route(self, call: Term) -> bool:
        """`map.get(key)` does not."""
        arguments = call.each("argument")
        has_path = (self._path(call) or "").startswith("/") or (self._path(call) is not None and len(arguments) > 1)
        return call.name not in self._verbs or has_path or bool(arguments and arguments[-1].each("function"))

    def _walk(self, term: Term, here: Branch, variables: Variables) -> Branch | None:
        """The router that it comes to. `here` is the one that a call with no receiver adds to."""
        if next(self._clock) > _MOST_STEPS or term.kind in ("class", "annotation") or _is_named_function(term):
            return None
        if term.kind == "call":
            return self._call(term, here, variables)
        values = [value for it in term.children if (value := self._walk(it, here, variables))]
        if term.kind == "variable":
            variables[term.name.removeprefix("mut ")] = values[-1] if values else self._unplaced(here)
            return None
        return values[-1] if values else variables.get(term.name) if term.kind == "word" else None

    def _call(self, call: Term, here: Branch, variables: Variables) -> Branch | None:
        rules, name = self._rules, call.name
        given = next((self._walk(it, here, variables) for it in call.each("receiver")), None)
        receiver = given or self._unplaced(here)
        if name in self._verbs and (route := self._add_route(call, receiver)):
            return route
        if name in rules.resources:
            return self._add_resource(call, receiver, variables)
        if name in rules.within_resources and here.parent:
            return self._fill(self._below(here.parent, rules.within_resources[name]), call, variables)
        if name in (*rules.groups, *rules.mounts):
            child = self._fill(self._below(receiver, self._path(call)), call, variables)
            return receiver if name in rules.mounts else child
        if name in (*rules.uses, *rules.guards, *rules.opens):
            receiver.middleware.append((next(self._clock), call))
            return receiver
        if name in rules.handlers and given and call.arguments:
            given.handler = call.arguments[-1]
        elif name in rules.methods and given:
            given.methods = methods_in(call.arguments) or given.methods
        elif (function := self._function(call)) in self._routing and function:
            values = [self._walk(it, here, variables) for it in call.each("argument")]
            is_extended = given and len(values) < len(function.each("parameter"))  # C#'s `this` parameter
            shared = {key: value for key, value in variables.items() if "." in key}  # such as `s.router`
            return self._enter(function, [given, *values] if is_extended else values, here, shared) or given
        else:
            values = [self._walk(it, here, variables) for it in call.children if it.kind != "receiver"]
            return given or next(filter(None, values), None)
        return given

    def _fill(self, group: Branch, call: Term, variables: Variables) -> Branch:
        """With what a call's arguments hold: blocks, routers, annotated functions and middleware."""
        options = call.options(*self._words.middleware_options)
        group.middleware += [(-1, it) for it in ([call] if call.name in self._rules.guards else options)]
        for argument in call.arguments:
            named = filter(None, map(self._function, argument.each("word")))
            functions = [it for it in named if it in self._routing or self._annotations(it)]
            for function in (*argument.each("function"), *functions):
                if not self._add_annotated(function, group):
                    self._enter(function, [group], group, variables)
            if functions or argument.each("function"):
                continue
            if (value := self._walk(argument, group, variables)) and call.name in self._rules.mounts:
                top = next((it for it in reversed(value.line) if it.is_unplaced), None)
                if top and top not in group.line:
                    top.parent, top.is_unplaced, top.time = group, False, next(self._clock)
            elif self._code.text(argument) is None:
                group.middleware.append((-1, argument))
        return group

    def _enter(self, function: Term, given: Sequence[Branch | None], here: Branch, outer: Variables) -> Branch | None:
        if function in self._entered or len(self._entered) > _DEEPEST_CALL:
            return None
        pairs = zip(function.each("parameter"), given, strict=False)
        variables = ChainMap({it.name.removeprefix("mut "): value for it, value in pairs if value}, outer)
        self._entered.append(function)
        self._seen.add(function)
        values = [self._walk(it, here, variables) for it in function.children]
        self._entered.pop()
        return next(filter(None, reversed(values)), None)

    def _add_route(self, call: Term, receiver: Branch) -> Branch | None:
        rules, path, arguments = self._rules, self._path(call), call.arguments
        methods = methods_in(
            [*call.options(*self._words.method_options), *arguments[: self._begins_with_methods(call)]]
        )
        if (words := (path or "").split(" ", 1))[1:] and words[0] in METHODS:  # `GET /items`
            methods, path = words[:1], words[1].strip()
        router = receiver.parent if receiver.methods and receiver.parent else receiver  # `get(a).post(b)`
        is_placed = bool(router.paths)
        rest = arguments[self._begins_with_methods(call) + (path is not None) :]
        handler = rest.pop(0 if rules.handler_is_first else -1) if rest else None
        if path is None:
            is_one = handler is None or handler.each("function") or any(map(self._function, handler.find("word")))
            if len(arguments) > 1 or not (is_one or rules.files):
                return None
        elif not (handler or rules.files or rules.path_pieces > 1) or (
            rules.needs_slash and not (path.startswith("/") or is_placed)
        ):
            return None
        if place := next((it.name for option in call.options("on") for it in option.find("text")), None):
            router = self._below(
                next((it for it in router.line[::-1] if it.action[0]), router), rules.within_resources.get(place)
            )
        route = self._below(router, path)
        route.methods, route.term, route.handler = methods or [self._verbs[call.name]], call, handler
        route.middleware = [(-1, it) for it in (*rest, *call.options(*self._words.middleware_options))]
        if not (handler or call.options("to", "")):  # `get :recent`, in a resource
            route.action = next(((it.action[0], path or "") for it in router.line[::-1] if it.action[0]), route.action)
        self.routes.append(route)
        return route

    def _add_resource(self, call: Term, receiver: Branch, variables: Variables) -> Branch:
        actions, name = self._rules.resources[call.name], self._code.text(call.arguments[0]) if call.arguments else None
        resource = self._below(receiver, self._path(call))
        has_many, key = "index" in actions, "".join(call.listed("param")) or "id"
        controller = next((it.last for each in call.arguments[1:] for it in each.find("word")), "")
        resource.action = (controller or "".join(call.listed("controller")) or name or "", "")
        for action, spelled in actions.items() if name else ():
            if action in (call.listed("only") or actions) and action not in call.listed("except"):
                method, _, path = spelled.partition(" ")
                self.routes.append(route := self._below(resource, path.replace("{id}", f"{{{key}}}")))
                route.methods, route.term, route.action = [method], call, (resource.action[0], action)
        nested = self._below(resource, f"{{{(name or '').removesuffix('s')}_{key}}}" if has_many else "")
        for block in (it for argument in call.arguments for it in argument.each("function")):
            self._enter(block, [], nested, variables)
        return resource

    def _add_annotated(self, function: Term, router: Branch | None) -> bool:
        rules, own, owner = self._rules, self._annotations(function), function.around("class")
        outer = [it for each in self._code.with_bases(owner) for it in each.each("annotation")]
        controller = owner.last.removesuffix("Controller") if owner else ""
        prefix = next((self._path(it) for it in outer if it.last in rules.groups), None)
        is_an_action = rules.convention and owner and owner.last != controller and "Result" in function.type
        if not (own or (is_an_action and prefix is None)) or any(it.last in rules.clients for it in outer):
            return False
        self._placed.add(function)
        paths = [path for it in own for path in self._paths(it)] or [""]
        methods = [self._verbs[it.last] for it in own if it.last in self._verbs]
        methods += methods_in([option for it in own for option in it.options(*self._words.method_options)])
        for path in paths:
            is_absolute = rules.convention and path.startswith(("/", "~/"))
            whole = path.lstrip("~") if is_absolute else f"{prefix or ''}/{path}"
            whole = rules.convention if rules.convention and prefix is None and not path else whole
            group = self._below(router)
            route = self._below(group, whole.replace("[controller]", controller).replace("[action]", function.name))
            route.methods, route.term, route.handler = methods or ["ANY"], own[0] if own else function, function
            group.middleware = [(-1, it) for it in outer[::-1] if it.last not in rules.groups]
            self.routes.append(route)
        return True

    def _annotations(self, function: Term) -> list[Term]:
        return [it for it in function.each("annotation") if it.last in self._verbs or it.last in self._rules.groups]

    def _paths(self, annotation: Term) -> list[str]:
        """`{"/a", "/b"}` is two, and `BASE + "/a"` is one."""
        given = next(iter([*annotation.options(*self._words.path_options), *annotation.arguments]), None)
        if given and len(given.children) > 1 and all(it.kind == "text" for it in given.children):
            return [it.name for it in given.children]
        return [path] if (path := self._path(annotation)) is not None else []

    def _path(self, call: Term) -> str | None:
        given = [*call.options(*self._words.path_options), *call.arguments[self._begins_with_methods(call) :]]
        pieces = [text for it in given[: self._rules.path_pieces] if (text := self._code.text(it)) is not None]
        return (
            "/".join(it.strip("/") if pieces[1:] else it for it in pieces)
            if pieces and call.name not in self._rules.guards
            else None
        )

    def _begins_with_methods(self, call: Term) -> bool:
        return self._verbs.get(call.name) == "ANY" and len(call.arguments) > 2 and bool(methods_in(call.arguments[:1]))

    def _function(self, use: Term) -> Term | None:
        receivers = (it.name for each in use.each("receiver") for it in each.each("word"))
        return self._code.resolve(".".join([*receivers, use.name]), use, "function")

    def _below(self, parent: Branch | None, path: str | None = None) -> Branch:
        return Branch(parent, next(self._clock), path)

    def _unplaced(self, here: Branch) -> Branch:
        return Branch(here, next(self._clock), is_unplaced=True)


def methods_in(terms: Sequence[Term]) -> list[str]:
    """`"POST"`, `:post`, `RequestMethod.POST` or `http.MethodPost`."""
    names = (it.name if it.kind == "text" else it.last for term in terms for it in term.find("text", "word"))
    return [method for name in names if (method := name.upper().removeprefix("METHOD")) in METHODS]


def _owner(term: Term) -> Term:
    """The named function that it stands in, or else its file."""
    return term if _is_named_function(term) or not term.parent else _owner(term.parent)


def _is_named_function(term: Term) -> bool:
    return term.kind == "function" and bool(term.name)
