"""The body that a route takes: by its validators, by the keys that its code reads, and by the table that it writes."""

from collections.abc import Iterator
from dataclasses import replace

from vetrepo.application import Application, Place, Route, Table
from vetrepo.application.names import at
from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Call,
    Each,
    Function,
    If,
    Name,
    Node,
    Object,
    Operation,
    Parameter,
    Raise,
    Return,
    Spread,
    Subscript,
    constant,
    entries,
    string,
)
from vetrepo.use.operations.endpoint import Endpoint
from vetrepo.use.operations.fields import Fields, changed, filled_in, leaves, merged, nested
from vetrepo.use.operations.validators import Validators, type_of_call
from vetrepo.use.places import Keys
from vetrepo.use.values import Field, is_familiar, is_named, plain, value_for
from vetrepo.use.words import noun_in, words

_PARSERS = (
    *("parse", "parseAsync", "safeParse", "safeParseAsync", "loads", "load", "validate", "decode", "catch"),
    *("dict", "to_dict", "fromEntries", "model_validate"),
)
_FOR_EACH = ("map", "forEach", "reduce", "filter", "every", "some")
_NO_KEYS = ("length", "success", "error", "errors", "issues")


def read_inputs(application: Application, endpoint: Endpoint, route: Route) -> None:
    inputs = application.inputs(route)
    endpoint.query = tuple(Field(it) for it in {it.name: 0 for it in inputs if it.place is Place.QUERY and it.name})
    if endpoint.method == "GET":
        return
    body, validators = _Body(application, route), Validators(application)
    declared: Fields = ()
    for keys, node in body.validators():
        declared = declared or (nested(keys, found) if (found := validators.body_in(node)) else ())
    is_python = route.node.file.is_python  # where a decorator may as well describe the reply
    for node in () if declared or is_python else route.middleware:  # each may check one field
        declared = merged(declared, validators.body_in(node))
    fields = declared if declared and is_python else merged(declared, body.fields())
    endpoint.source = "schema" if declared else "code" if fields else ""
    if endpoint.method != "DELETE" and (table := _table_of(application, endpoint)):
        columns = {plain(it.name): it for it in validators.of_table(table)}
        fields = changed(fields, lambda it: _as_its_column(it, columns.get(plain(it.name))))
        own = {keys[-1] for keys, _ in leaves(fields)}
        for keys in () if declared else body.taken_whole(table):
            fields = merged(fields, nested(keys, _entered(tuple(columns.values()), table)))
        endpoint.guessed = frozenset({keys[-1] for keys, _ in leaves(fields)} - own)
    endpoint.fields = merged(fields, tuple(Field(it, "file") for it in _uploads(application, route)))
    reads_a_form = any(call.name == "formData" for it in route.functions for call in it.calls)  # which fails on JSON
    if reads_a_form or (any(it.type == "file" for it in endpoint.fields) and not declared):
        endpoint.encoding = "multipart"


def _table_of(application: Application, endpoint: Endpoint) -> Table | None:
    is_a_sign_up = is_named("".join(endpoint.pieces[-1:]), words().deeds["sign_up"])
    names = ["user", "account"] if is_a_sign_up else [*endpoint.nouns[-1:], *endpoint.tables]
    return next((it for name in names for it in application.tables if noun_in(it.name) == name), None)


def _as_its_column(field: Field, column: Field | None) -> Field:
    """Tags are given by their names, though they lie in a table of their own."""
    if not column or field.type or isinstance(value_for(Field(field.name)), list):
        return replace(field, choices=field.choices or (column.choices if column else ()))
    return filled_in(field, replace(column, is_required=None))


def _entered(columns: Fields, table: Table) -> Fields:
    """Those that a person would fill in."""
    known = words().fields
    others = (*known.role, *known.paid, *(f"{it}{end}" for it in known.owner if it != "username" for end in ("", "id")))
    relations = [it for it in columns if it.refers_to and (it.type == "array" or table.orm.lower() == "prisma")]
    plain_ones = (it for it in columns if it.type not in ("", "boolean") or it.refers_to or is_familiar(it))
    return tuple(
        it for it in plain_ones if not is_named(it.name, others) and (it not in relations or it.name.endswith("Id"))
    )


def _uploads(application: Application, route: Route) -> Iterator[str]:
    calls = [call for it in route.middleware for call in it.origin.find(Call)]
    yield from filter(None, (string(it.argument(0)) for it in calls if it.name in ("single", "array")))
    lists = (it for it in calls if it.name == "fields")
    yield from filter(None, (string(entries(it).get("name")) for call in lists for it in call.find(Object)))
    files = (it for it in application.inputs(route) if it.place is Place.FILE and it.name)
    # The members of `req.file` and of a list of files are no fields' names.
    yield from (
        it.name for it in files if it.node.file.is_python or (it.node.text.endswith("files") and it.name != "length")
    )


class _Body:
    def __init__(self, application: Application, route: Route) -> None:
        self._application, self._route = application, route
        self._functions = set(route.functions)
        self._known: dict[Node, Keys | None] = {}
        self._parameters = {
            it.node: tuple(
                filter(None, (string(each.argument(0)) for each in it.node.decorators if isinstance(each, Call)))
            )
            for it in application.inputs(route)
            if it.place is Place.BODY and isinstance(it.node, Parameter)
        }
        nodes = (node for it in route.functions for node in it.body.find(Node))
        read = (it for it in nodes if isinstance(it, Attribute | Subscript | Call | Name))
        found: dict[Node, Keys] = {it: keys for it in read if (keys := self._keys_of(it)) is not None}
        overwritten = {
            keys
            for it, keys in found.items()
            if keys and isinstance(it.parent, Assignment) and it.parent.target is it and not isinstance(it, Name)
            if not any(found.get(each) == keys for each in it.parent.value.find(Node))
        }
        self._reads = {it: keys for it, keys in found.items() if keys not in overwritten}

    def validators(self) -> Iterator[tuple[Keys, Node]]:
        """What may declare the body, each with the keys of the part that it is given."""
        route, known = self._route, words().validators
        yield from ((keys, it.annotation) for it, keys in self._parameters.items() if it.annotation)
        for node, keys in self._reads.items():
            call = node.parent
            if isinstance(call, Call) and node is not call.callee and not call.target:
                others = (it for it in (call.callee, call.receiver, *call.arguments) if it and it is not node)
                yield from ((keys, it) for it in map(self._as_given, others) if not self._is_a_table(it))
        decorators = route.handler.decorators if route.handler else ()
        given = [it for it in decorators if isinstance(it, Call) and is_named(it.name, known.callers)]
        checks = (it.validator for it in self._application.inputs(route) if it.place is Place.BODY)
        yield from (((), it) for it in (*given, *checks) if it and (it in given or it not in route.middleware))
        deepest = max(self._reads.values(), key=len, default=())
        if route.view and (self._reads or not route.handler) and len(deepest) < 2:
            keys = deepest if deepest and self._application.table(deepest[0]) else ()
            yield from ((keys, it) for it in at(route.view, known.classes))

    def _as_given(self, node: Node) -> Node:
        """A helper that reads every route's body is given this route's validator."""
        given = self._arguments(node.origin) if isinstance(node.origin, Parameter) else []
        return given[0] if given else node

    def _arguments(self, parameter: Parameter) -> list[Node]:
        callers = (
            (it for it in parameter.function.callers if it.function in self._functions) if parameter.function else ()
        )
        return list(filter(None, map(parameter.argument_in, callers)))

    def _is_a_table(self, node: Node) -> bool:
        return any(it.node is not None and it.node in node.chain for it in self._application.tables)

    def fields(self) -> Fields:
        found: Fields = ()
        for keys in self._parameters.values():
            found = merged(found, nested(keys, ()))
        for node, keys in self._reads.items():
            if keys:
                found = merged(found, nested(keys[:-1], (_as_used(node, keys[-1]),)))
        return found

    def taken_whole(self, table: Table) -> set[Keys]:
        """Parts that are handed on as they are, so that their keys are not in the code."""
        handed = {
            keys
            for node, keys in self._reads.items()
            if isinstance(node.parent, Spread) or (isinstance(node.parent, Call) and node is not node.parent.callee)
            if self._keys_of(node.parent) != keys and not getattr(node.parent, "target", None)
        }
        outer = {it[:1] for it in (*self._reads.values(), *self._parameters.values()) if it}
        envelopes = {
            it
            for it in outer
            if len(outer) == 1 and noun_in(it[0]) == noun_in(table.name) and it[0] not in table.columns
            if not plain(it[0]).endswith("id")
        }
        inner = {it[:1] for it in self._reads.values() if len(it) > 1}
        if envelopes:
            return envelopes if envelopes & handed or not envelopes & inner else set()
        return {()} if () in handed or (not outer and (self._reads or self._parameters)) else set()

    def _keys_of(self, node: Node) -> Keys | None:
        """Where the value lies in the body, if it does."""
        if node not in self._known:
            self._known[node] = None  # against cycles
            self._known[node] = next((it for it in map(self._step, node.trail) if it is not None), None)
        return self._known[node]

    def _step(self, node: Node) -> Keys | None:
        if isinstance(node, Parameter):
            return self._parameters[node] if node in self._parameters else self._passed(node)
        if self._application.input_at(node) is Place.BODY:
            return ()
        if isinstance(node, Operation) and node.operator == "or":
            return self._keys_of(node.operands[0])
        if isinstance(node, Each):
            return self._below(node.collection, "*")
        if isinstance(node, Subscript):
            return self._below(node.owner, "*" if isinstance(constant(node.key), int) else string(node.key))
        if isinstance(node, Call):
            if node.name in ("get", "getlist", "pop") and node.receiver:
                return self._below(node.receiver, string(node.argument(0)))
            given = [*filter(None, (*node.arguments, node.receiver))] if node.name in _PARSERS else []
            given += node.target.results if node.target in self._functions and node.target else []
            return next((it for it in map(self._keys_of, given) if it == ()), None)
        if isinstance(node, Attribute) and not (isinstance(node.parent, Call) and node.parent.callee is node):
            is_parsed = isinstance(node.owner.origin, Call) and node.owner.origin.name.startswith("safeParse")
            return (
                self._keys_of(node.owner) if is_parsed and node.name == "data" else self._below(node.owner, node.name)
            )
        return None

    def _below(self, owner: Node, key: str | None) -> Keys | None:
        keys = self._keys_of(owner)
        return (*keys, key) if keys is not None and key and key not in _NO_KEYS and len(keys) < 4 else None

    def _passed(self, parameter: Parameter) -> Keys | None:
        function = parameter.parent if isinstance(parameter.parent, Function) else parameter.function
        call = function.parent if function else None
        if function and isinstance(call, Call) and call.name in _FOR_EACH and call.receiver:
            is_the_item = parameter.position == (call.name == "reduce")
            return self._below(call.receiver, "*") if is_the_item else None
        return next((it for it in map(self._keys_of, self._arguments(parameter)) if it is not None), None)


def _as_used(node: Node, name: str) -> Field:
    """`Number(price)` tells its type, and `["open", "shut"].includes(state)` its choices."""
    parent, allowed = node.parent, None
    if isinstance(parent, Operation) and parent.operator in ("in", "not in") and parent.operands[0] is node:
        allowed = constant(parent.operands[1])
    elif isinstance(parent, Call) and parent.name == "includes":
        allowed = constant(parent.receiver)
    choices = tuple(it for it in allowed if isinstance(it, str | int)) if isinstance(allowed, list | dict) else ()
    kind = type_of_call(parent.name) if isinstance(parent, Call | Attribute) and parent.name != "set" else ""
    return Field(name, "" if kind == "string" else kind, _is_demanded(node) or None, choices)


def _is_demanded(node: Node) -> bool:
    """As by `if (!name || !role) return`."""
    test = node.parent
    if not (isinstance(test, Operation) and test.operator == "not"):
        return False
    test = test.parent if isinstance(test.parent, Operation) and test.parent.operator == "or" else test
    guard = test.parent
    return isinstance(guard, If) and any(isinstance(it, Return | Raise) for it in (guard.then, *guard.then.find(Node)))
