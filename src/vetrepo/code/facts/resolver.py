"""What a value really is. `_step` takes one step towards the answer, and everything else is built on it."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from vetrepo.code.facts.file import File
from vetrepo.code.facts.go import unversioned
from vetrepo.code.facts.nodes import (
    Array,
    Assignment,
    Attribute,
    Binding,
    Call,
    Class,
    Each,
    Function,
    If,
    Import,
    Instance,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Parameter,
    Spread,
    Subscript,
)

if TYPE_CHECKING:
    from vetrepo.code.facts.project import CodeFacts

_DEEPEST = 60  # questions within questions
_LONGEST = 200  # steps of a trail, or links of a chain
_MOST = 32  # callers, returns, ancestors or wildcard imports that are considered for one answer
_TYPE_WRAPPERS = frozenset("Optional Annotated Final ClassVar Mapped Promise Awaitable Readonly Partial".split())
_GLOBAL_OBJECTS = ("window", "globalThis", "global", "builtins")
_RETURN_THEIR_ARGUMENT = {"Object.freeze": 0, "Object.assign": 0, "typing.cast": 1, "functools.partial": 0}
_RETURN_THEIR_ARGUMENT |= {"util.promisify": 0, "__importDefault": 0, "__importStar": 0}
_RETURN_THEIR_ARGUMENT |= {"react.useCallback": 0, "react.memo": 0, "react.forwardRef": 0, "react.cache": 0}


class Resolver:
    def __init__(self, project: CodeFacts, local: Resolver | None = None) -> None:
        """Without `local` it does not look from a parameter to the callers, and so can tell who the callers are."""
        self._project, self._local = project, local or self
        self._steps: dict[Node, Node | None] = {}
        self._origins: dict[Node, Node] = {}
        self._names: dict[Node, str] = {}
        self._lineages: dict[Class, list[Node]] = {}
        self._stores: dict[str, dict[Node, list[Assignment]]] = {}
        self._outside: dict[str, Node] = {}
        self._depth = 0

    def step(self, node: Node) -> Node | None:
        if node in self._steps or self._depth > _DEEPEST:
            return self._steps.get(node)
        self._steps[node] = None  # what a circle finds
        self._depth += 1
        try:
            found = self._steps[node] = self._step(node)
        finally:
            self._depth -= 1
        self._origins.pop(node, None)
        return found

    def trail(self, node: Node) -> list[Node]:
        trail = [node]
        while len(trail) < _LONGEST and (following := self.step(trail[-1])) and following not in trail:
            trail.append(following)
        return trail

    def origin(self, node: Node) -> Node:
        if not (found := self._origins.get(node)) or (found is not node and self._steps.get(found)):
            found = self._origins[node] = self.trail(node)[-1]
        return found

    def chain(self, node: Node) -> list[Node]:
        chain = [self.origin(node)]
        while len(chain) < _LONGEST and (inner := _inner(chain[-1])) and (link := self.origin(inner)) not in chain:
            chain.append(link)
        return chain

    def qualified(self, node: Node) -> str:
        if name := self._names.get(node):
            return name
        links = self.chain(node)
        name = self._root_name(links[-1])
        for position in range(len(links) - 2, -1, -1):
            link = links[position]
            if not isinstance(link, Attribute):
                name += "()" if isinstance(link, Call | Instance) else "[]"
            elif name in _GLOBAL_OBJECTS:
                name = link.name
            elif link.name != "default" or not isinstance(links[position + 1], Import):
                name = f"{self._inherited_name(links[position + 1]) or name}.{link.name}"
        if not self._depth:
            self._names[node] = name
        return name

    def _root_name(self, node: Node) -> str:
        match node:
            case Import():
                return _import_name(node)
            case Name() if not node.bindings:
                return node.name
            case Function():
                return f"{node.file.path}:{node.label}"
            case Class():
                return f"{node.file.path}:{node.name}"
            case File():
                return f"{node.path}:"
        return "?"

    def _inherited_name(self, owner: Node) -> str | None:
        """A member that the project's class lacks is that of the library's class above it."""
        own = self._class_of(owner)
        bases = (base for base in self.lineage(own) if isinstance(base, Import | Attribute | Call)) if own else ()
        base = next(iter(bases), None)
        if not base or self._depth > _DEEPEST:
            return None
        self._depth += 1
        name = self.qualified(base)
        self._depth -= 1
        return name if owner is own else f"{name}()"

    def target(self, call: Call) -> Function | None:
        callee: Node | None = self.origin(call.callee)
        if isinstance(callee, Class):
            constructor = self.member(callee, "__init__" if callee.file.is_python else "constructor")
            callee = constructor and self.origin(constructor)
        return callee if isinstance(callee, Function) else None

    def lineage(self, definition: Class) -> list[Node]:
        if definition not in self._lineages:
            self._lineages[definition] = [definition]
            found, waiting = list[Node](), list[Node]([definition])
            while waiting and len(found) < _MOST:
                if (base := waiting.pop()) not in found:
                    found.append(base)
                    waiting += map(self._type, reversed(base.bases)) if isinstance(base, Class) else ()
            self._lineages[definition] = found
        return self._lineages[definition]

    def member(self, owner: Node, name: str, read: Node | None = None) -> Node | None:
        """`owner` is an origin. With `read`, what the same function stores only later does not count."""
        values = self.members(owner, name, read)
        return values[0] if len(values) == 1 else self.agreed(values)

    def members(self, owner: Node, name: str, read: Node | None = None) -> list[Node]:
        """All that it may be."""
        if isinstance(owner, File):
            return [found] if (found := self._exported(owner, name)) else []
        if isinstance(owner, Import) and owner.file.is_python:  # it may be a package without `__init__.py`
            module = self._project.imported(owner.file, f"{_import_name(owner)}.{name}")
            return [module] if module else self._stored(owner, name, read)
        stored = self._stored(owner, name, read)
        if isinstance(owner, Object):
            return stored + ([found] if (found := self._entry(owner, name)) else [])
        own = self._class_of(owner)
        for definition in self.lineage(own) if own else ():
            if isinstance(definition, Class):
                declared = definition.members.get(name, [])[-1:]
                assigned = self._stored(definition, name, read) if definition is not owner else []
                if declared or assigned:
                    return [*stored, *assigned, *(it for it in declared if it.value or not assigned)]
        return stored

    def agreed(self, values: Sequence[Node]) -> Node | None:
        """One of the values, if they are all the same thing or are made the same way. None and null do not count."""
        telling = [it for it in values[:_MOST] if not _is_empty(self.origin(it))] or values[:1]
        origins = list(dict.fromkeys(map(self.origin, telling)))
        if len(origins) < 2 or all(isinstance(it, Import) for it in origins):  # `try: import ujson as json`
            return telling[-1] if telling else None
        if all(isinstance(it, Literal) for it in origins):
            return telling[0] if len({repr(it.value) for it in origins if isinstance(it, Literal)}) == 1 else None
        if all(isinstance(it, Call) and origins[-1] in self.chain(it) for it in origins):  # `rows = rows.filter(…)`
            return telling[-1]
        names = set(map(self.qualified, origins))
        return telling[0] if len(names) == 1 and not names.pop().startswith("?") else None

    def _step(self, node: Node) -> Node | None:
        match node:
            case Name():
                return self._variable(node)
            case Attribute():
                return self._attribute(node)
            case Call():
                return self._returned(node)
            case Binding():
                return self._bound(node)
            case Import():
                return self._imported(node)
            case Subscript():
                return self._item(node)
            case Assignment():
                return node.value
            case If(otherwise=Node() as otherwise):
                return self._either([node.then, otherwise])
            case Operation(operator="or"):
                return self._either(node.operands)
        return None

    def _either(self, values: list[Node]) -> Node | None:
        """`cached ?? new Client()` is a client. What has a plain fallback is left whole, to show the fallback."""
        made = [it for it in values[:_MOST] if isinstance(origin := self.origin(it), Call) and origin.is_new]
        return self.agreed(made or values) if made or not any(isinstance(it, Literal) for it in values) else None

    def _variable(self, name: Name) -> Node | None:
        if bindings := name.bindings:
            return bindings[0] if len(bindings) == 1 else self.agreed(bindings)
        if name.file.suffix == "java" and name.name != "super":  # what its class inherits needs no `this`
            return own.member(name.name) if (own := name.around(Class)) and name.function else None
        if not name.file.is_python:
            return self._superclass(name) if name.name == "super" else self._project.auto_imported(name.file, name.name)
        if not name.file.wildcards:
            return None
        return self._from_wildcards(name.file, name.name) or self._from_a_library(name)

    def _from_a_library(self, name: Name) -> Node | None:
        """After `from flask import *`, a name that nothing else explains is Flask's. Of several, the first
        outside the standard library is the likeliest."""
        modules = [it.module for it in name.file.wildcards if not self._project.imported(name.file, it.module)]
        modules = [module for module in modules if not module.startswith(".")]
        if not modules or hasattr(builtins, name.name) or name.name.startswith("__"):
            return None
        outside = [module for module in modules if module.partition(".")[0] not in sys.stdlib_module_names]
        return _like(name, Import((outside or modules)[0], name.name))

    def _superclass(self, node: Node) -> Node | None:
        own = node.around(Class)
        if not (own and own.bases):
            return None
        is_constructor_call = isinstance(node.parent, Call) and node.parent.callee is node
        base = self._type(own.bases[0])
        return base if is_constructor_call else _like(node, Instance(base))

    def _bound(self, binding: Binding) -> Node | None:
        value = binding.value
        if isinstance(binding, Parameter) and not value:
            value = self._passed(binding)
        elif not value and not binding.file.is_python and binding.scope.outer is None:  # `export let db`
            value = self.agreed([it for it in binding.scope.bindings.get(binding.name, ())[:_MOST] if it.value])
        if not binding.annotation or (value and not self._is_vague(value)):
            return value
        kind = self._type(binding.annotation)
        is_primitive = isinstance(kind, Name) or (isinstance(kind, Class) and kind.is_interface and value)
        return value if is_primitive else _like(binding, Instance(kind))

    def _is_vague(self, value: Node) -> bool:
        origin = self.origin(value)
        return not isinstance(origin, Literal | Object | Array) and self.qualified(origin).startswith("?")

    def _passed(self, parameter: Parameter) -> Node | None:
        if self._local is self or parameter.is_rest or not parameter.function:
            return None
        callers = [call for call in parameter.function.callers[: _MOST + 1] if call.function is not parameter.function]
        arguments = [argument for call in callers if (argument := parameter.argument_in(call))]
        agreed = self.agreed(arguments)
        is_partial = len(callers) > _MOST or len(arguments) < len(callers)
        return None if agreed and is_partial and isinstance(self.origin(agreed), Literal) else agreed

    def _type(self, annotation: Node) -> Node:
        """The class in `Optional[User]`, `User | null`, `"User"` or `Repository<User>`."""
        kind = self.origin(annotation)
        for _ in range(_MOST):
            match kind:
                case Literal(value=str(name)) if kind.file.is_python and name.isidentifier():
                    inner: Node | None = kind.file.variables.get(name)
                case Operation(operator="|"):
                    inner = next((it for it in kind.operands if not _is_empty(it)), None)
                case Subscript() if self.qualified(kind.owner).rpartition(".")[2] in _TYPE_WRAPPERS:
                    inner = kind.key.items[0] if isinstance(kind.key, Array) and kind.key.items else kind.key
                case Subscript():
                    inner = kind.owner
                case _:
                    inner = None
            if not inner:
                break
            kind = self.origin(inner)
        return (kind.implementation if isinstance(kind, Class) else None) or kind

    def _attribute(self, node: Attribute) -> Node | None:
        owner = self.origin(node.owner)
        member = self.member(owner, node.name, node) or self._declared_method(node)
        value = member.value if isinstance(member, Binding) else member
        if isinstance(value, Function) and value.is_getter:
            return self.agreed(value.results)
        is_default = isinstance(member, Binding) and member.annotation and isinstance(value, Literal)
        return None if is_default and isinstance(owner, Instance) and not owner.type.holds(node) else member

    def _declared_method(self, node: Attribute) -> Node | None:
        """In Go, a variable that a call has filled keeps the methods of its type."""
        variables = node.owner.bindings[:1] if node.file.language == "go" and isinstance(node.owner, Name) else []
        kinds = (self._type(it.annotation) for it in variables if it.annotation)
        return next((it.methods.get(node.name) for it in kinds if isinstance(it, Class)), None)

    def _returned(self, call: Call) -> Node | None:
        callee = self.origin(call.callee)
        if isinstance(callee, Function):
            return self._result(callee, call)
        if isinstance(callee, Name) and callee.name == "super":
            return self._superclass(call)
        if isinstance(callee, Attribute) and callee.name == "bind" and not call.file.is_python:
            return callee.owner if isinstance(self.origin(callee.owner), Function) else None
        if isinstance(callee, Attribute) and callee.name == "get" and call.arguments and call.file.is_python:
            key = self.origin(call.arguments[0])
            owner = self.origin(callee.owner)
            return self._entry(owner, key.value) if isinstance(owner, Object) and isinstance(key, Literal) else None
        position = _RETURN_THEIR_ARGUMENT.get(self.qualified(callee)) if call.arguments else None
        return None if position is None else call.argument(position)

    def _result(self, function: Function, call: Call) -> Node | None:
        if call.is_new:
            return None
        result = self._local.agreed(function.results)
        for each in self._local.trail(result) if result else ():
            if isinstance(each, Parameter) and each in function.parameters and not each.is_rest:
                return each.argument_in(call)
        if function.annotation and (not result or self._is_vague(result)):
            kind = self._type(function.annotation)
            if not isinstance(kind, Name | Literal):
                return _like(call, Instance(kind))
        return result

    def _item(self, node: Subscript) -> Node | None:
        owner, key = self.origin(node.owner), self.origin(node.key)
        if not isinstance(key, Literal):
            return None
        if isinstance(owner, Object):
            return self._entry(owner, key.value)
        if isinstance(owner, Array) and type(key.value) is int and 0 <= key.value < len(owner.items):
            before = owner.items[: key.value + 1]
            return None if any(isinstance(it, Spread) for it in before) else before[-1]
        return None

    def _entry(self, owner: Object, wanted: object) -> Node | None:
        waiting, seen = list(owner.pairs), {owner}
        while waiting:
            key, value = waiting.pop()
            if key:
                if isinstance(literal := self.origin(key), Literal) and literal.value == wanted:
                    return value
            elif isinstance(value, Spread) and isinstance(more := self.origin(value.value), Object):
                waiting += more.pairs if more not in seen else ()
                seen.add(more)
        return None

    def _imported(self, node: Import) -> Node | None:
        project = self._project
        file = project.imported(node.file, node.module)
        found: Node | None = None
        if not node.name:
            is_common_js = file and "default" in file.exports and b"module.exports" in file.source
            found = file.exports["default"] if file and is_common_js else file
        elif file and (file is not node.file or not node.file.is_python):
            found = self._exported(file, node.name) or (file if node.name == "default" else None)
        if not found and node.name and node.file.is_python:  # a module in a package
            found = project.imported(node.file, f"{node.module}{'' if node.module.endswith('.') else '.'}{node.name}")
        if found or node.module.startswith("."):
            return found
        first = self._local._outside.setdefault(_import_name(node), node)  # so that it has one origin everywhere
        return first if first is not node else None

    def _exported(self, file: File, name: str) -> Node | None:
        if found := self._own_export(file, name) or self._from_wildcards(file, name):
            return found
        if file.is_python:
            return self._project.imported(file, f".{name}") if file.path.endswith("__init__.py") else None
        whole = self.origin(file.exports["default"]) if "default" in file.exports else None
        if isinstance(whole, File):  # `module.exports = require("./lib")`
            return self._own_export(whole, name)
        return whole and (self.member(whole, name) or _like(whole, Attribute(whole, name)))

    def _own_export(self, file: File, name: str) -> Node | None:
        if not file.is_python:
            return file.exports.get(name)
        bindings = file.scope.bindings_at(name, file.end)
        return bindings[0] if len(bindings) == 1 else self.agreed(bindings) or next(iter(bindings), None)

    def _from_wildcards(self, file: File, name: str) -> Node | None:
        files = [file]
        for each in files:
            if each is not file and (found := self._own_export(each, name)):
                return found
            more = (self._project.imported(each, it.module) for it in reversed(each.wildcards))
            files += [it for it in more if it and it not in files] if len(files) < _LONGEST else []
        return None

    def _class_of(self, owner: Node) -> Class | None:
        """The project's class that it is, or is an instance of."""
        if isinstance(owner, Call | Instance):
            owner = self.origin(owner.callee if isinstance(owner, Call) else owner.type)
        return owner if isinstance(owner, Class) else None

    def _stored(self, owner: Node, name: str, read: Node | None) -> list[Node]:
        """What `owner.name = …` gives it. A store to `self` or `this` counts for the class."""
        local = self._local
        if name not in local._stores:
            found = local._stores.setdefault(name, {})
            for store, holder in self._project.stores.get(name, ()):
                holder = local.origin(holder)
                is_self = isinstance(holder, Instance) and holder.type.file is store.file and holder.type.holds(store)
                found.setdefault(holder.type if isinstance(holder, Instance) and is_self else holder, []).append(store)
        stores: Iterable[Assignment] = local._stores[name].get(owner, [])[:_MOST]
        return [it.value for it in stores if not (read and it.function is read.function and it.end > read.start)]


def _inner(node: Node) -> Node | None:
    match node:
        case Attribute() | Subscript():
            return node.owner
        case Call():
            return node.callee
        case Instance():
            return node.type
        case Each():
            return node.collection
    return None


def _import_name(node: Import) -> str:
    module = _package_path(node.module) if ":" in node.module else node.module
    module = unversioned(module) if node.file.suffix == "go" else module
    return module if node.name in ("", "default") else f"{module}.{node.name}"


def _package_path(address: str) -> str:
    """`stripe` for `npm:stripe@14` and `https://esm.sh/stripe@14?target=deno`; `fs` for `node:fs`."""
    path = address.partition(":")[2].partition("?")[0]
    if path.startswith("//"):
        path = path[2:].partition("/")[2].removeprefix("npm/").removeprefix("x/")
    return "/".join(part[:1] + part[1:].partition("@")[0] for part in path.split("/"))


def _is_empty(node: Node) -> bool:
    return (isinstance(node, Literal) and node.value is None) or (type(node) is Binding and not node.value)


def _like(model: Node, node: Node) -> Node:
    """A node that is only inferred stands where the one that it is inferred from does."""
    node.file, node.scope, node.parent, node.children = model.file, model.scope, model.parent, ()
    node.start, node.end = model.start, model.end
    return node
