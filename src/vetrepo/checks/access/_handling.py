"""What one route's own code does: what it is sent, what it stores, and what it gives back."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from vetrepo.application import Access, Application, Kind, Place, Query, Route, Table
from vetrepo.application.inputs import key_of
from vetrepo.application.names import class_of, has_word
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.access._words import words, words_in
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Call,
    Class,
    Flow,
    Function,
    Literal,
    Node,
    Object,
    Operation,
    Parameter,
    reached,
    string,
    upstream,
)
from vetrepo.records.assessment import Severity
from vetrepo.records.files import Role

_MOST_FIELDS = 60


class Sent(NamedTuple):
    name: str  # of the request's field, or empty for the whole body
    path: tuple[Node, ...]  # from the request to the value

    @property
    def place(self) -> Node:
        return self.path[-1]


class Handling:
    def __init__(self, app: Application, route: Route) -> None:
        self.app, self.route = app, route
        self._about = route.path if route in app.actions else f"{route.method} {route.template}"
        self.label = self._about.removeprefix("ANY ")
        self._sent: dict[Node, list[Sent]] = {}

    def seen(self, node: Node | None = None, detail: str = "", severity: Severity | None = None) -> Seen:
        """What lies in another file is shown at the handler's own call that leads there."""
        handler = self.route.handler
        if node and handler and node.file is not handler.file:
            leading = (it for it in handler.calls if leads_to(it, [node]))
            node = next(leading, node)
        return at(node or self.route.node, self.label, detail, severity, self._about)

    def is_named(self, patterns: tuple[str, ...]) -> bool:
        """By a step of its path, or by its handler. A server action in an `admin` folder is as a route below it."""
        steps = [it for it in self.route.template.split("/") if "{" not in it]
        steps += ["admin"] if self.route in self.app.actions and "/admin/" in self.route.node.file.path else []
        return any(has_word(it, patterns) for it in (*steps, self.route.handler.name if self.route.handler else ""))

    def calls_one(self, patterns: tuple[str, ...]) -> bool:
        return any(has_word(it.name, patterns) for it in self.calls)

    def writes_to(self, patterns: tuple[str, ...]) -> Table | None:
        return next((it for it in self.tables_written if has_word(it.name, patterns)), None)

    @cached_property
    def functions(self) -> list[Function]:
        """Without those that find out who is calling."""
        signing_in = (it for it in self.route.functions[1:] if has_word(it.name, words().signs_in))
        guarding = {it for each in signing_in if not each.owner for it in reached(each)}
        return [it for it in self.route.functions if it not in guarding]

    @cached_property
    def nodes(self) -> list[Node]:
        roots = self.functions if self.route.handler else [*filter(None, [self.route.view]), *self.functions]
        return list(dict.fromkeys(node for root in roots for node in root.find(Node)))

    @cached_property
    def calls(self) -> list[Call]:
        return [it for it in self.nodes if isinstance(it, Call)]

    @cached_property
    def queries(self) -> list[Query]:
        """Without those that the database's own row policies hold in check."""
        found = dict.fromkeys(filter(None, map(self.app.query_at, self.calls)))
        return [it for it in found if it.orm.name != "Supabase" or self._has_the_service_key(client_of(it))]

    @cached_property
    def pairs(self) -> list[tuple[str, Node]]:
        """Each value that it puts under a key, a keyword or a field."""
        found: list[tuple[str, Node]] = []
        for node in self.nodes:
            if isinstance(node, Object):
                found += [(str(key.value), value) for key, value in node.pairs if isinstance(key, Literal)]
            elif isinstance(node, Call):
                found += node.keywords.items()
            elif isinstance(node, Assignment) and (name := field_name(node.target)):
                found.append((name, node.value))
        return found

    def sent(self, value: Node) -> list[Sent]:
        """What of the request it is made from. A value that was looked up is not the key that found it."""
        if value not in self._sent:
            self._sent[value] = []  # it may be made from itself
            found = (it for it in self._sources(value) if it.name not in self._overwritten and not _is_of_a_row(it))
            self._sent[value] = list(found)[:_MOST_FIELDS]
        return self._sent[value]

    def sent_to(self, call: Call) -> list[Sent]:
        return [sent for value in given_to(call) for sent in self.sent(value)]

    def _sources(self, value: Node) -> Iterator[Sent]:
        own = "" if self.is_input(value) and self.route.framework.action_input else _field_of(value)
        for flow in upstream(value, self.is_elsewhere, until=lambda it: self._ends(it, is_first=it is value)):
            found = self.sent(flow.node) if flow.node is not value and _field_of(flow.node) else []
            found = [Sent(_name_of(flow.node), (flow.node,))] if self.is_input(flow.node) else found
            is_its_member = own and not any(isinstance(it, Object) for it in flow.path)
            yield from (Sent(own if is_its_member else it.name, (*it.path, *flow.path[1:])) for it in found)

    def _ends(self, node: Node, *, is_first: bool = False) -> bool:
        return (bool(_field_of(node)) and not is_first) or self.is_input(node) or self._is_made(node)

    @cached_property
    def stored(self) -> list[Sent]:
        """What of the request goes into a record."""
        values = (it.value for it in self.nodes if isinstance(it, Assignment) and self._is_a_column(it.target))
        given = [sent for call in self.calls if self._stores(call) for sent in self.sent_to(call)]
        given = [it._replace(name="") if _is_the_update(it.place) else it for it in given]
        given += [Sent("", (it,)) for it in self.forms]
        return given + [sent for value in values for sent in self.sent(value)]

    @cached_property
    def forms(self) -> dict[Node, Table]:
        """The serializers and model forms that save what it is sent, with their tables."""
        view = self.route.view if self.route.built_in in (Kind.CREATE, Kind.UPDATE) else None
        used = [view.member("serializer_class") or view.member("form_class")] if view else []
        used += [it.receiver.origin for it in self.calls if it.name == "save" and it.receiver]
        forms = (
            (it, form.member("Meta")) for it in used if it and (form := class_of(it)) and "create" not in form.methods
        )
        models = ((it, meta.member("model")) for it, meta in forms if meta)
        return {it: table for it, model in models for table in self.app.tables if model and _is_named_by(table, model)}

    @cached_property
    def replies(self) -> list[Flow]:
        """The parts of its responses, back to the queries and the fields that they come from."""
        values = list(self.route.handler.results if self.route.handler else ())
        sending = (it for it in self.calls if it.name in ("json", "send"))
        values += [it for call in sending if self.app.role_of(call).startswith("response") for it in call.arguments]
        values += [it for call in self.calls if call.name in words().encodes for it in call.arguments[-1:]]
        return self.parts_of(values)

    def parts_of(self, values: Iterable[Node]) -> list[Flow]:
        return [flow for value in values for flow in upstream(value, self.is_elsewhere, until=self._ends)]

    @cached_property
    def tables_written(self) -> list[Table]:
        made = (self._table_made_by(it) for it in self.calls)
        written = (it.table for it in self.queries if it.kind is not Kind.READ)
        return list(dict.fromkeys(filter(None, (*written, *made, *self.forms.values()))))

    def table_for(self, sent: Sent) -> Table | None:
        """Into which it is stored, where that can be told."""
        call = sent.place.around(Call)
        query = call and self.app.query_at(call)
        only = self.tables_written[0] if len(self.tables_written) == 1 else None
        return (query.table if query else call and self._table_made_by(call)) or only

    @cached_property
    def fields(self) -> list[str]:
        """The names of what it is sent."""
        inputs = [it.name for it in self.app.inputs(self.route)]
        return words_in(self._parameters) + inputs + [it.name for it in self.stored]

    @property
    def is_open(self) -> bool:
        return self.route.access is Access.OPEN

    def _has_the_service_key(self, client: Node) -> bool:
        made_from = (it.node for it in upstream(client, self.is_elsewhere))
        return any(
            has_word(it, ("*servicerole*", "*supabaseservicekey", "*supabasesecretkey")) for it in words_in(made_from)
        )

    def is_elsewhere(self, node: Node) -> bool:
        """In another route, which calls the same helper."""
        return bool(node.function) and node.function not in self._all_functions

    @cached_property
    def _all_functions(self) -> set[Function]:
        own = {it for function in self.route.functions for it in function.find(Function)}
        return own | {it for function in own for it in function.ancestors() if isinstance(it, Function)}

    def is_input(self, node: Node) -> bool:
        return node in self._parameters or self.app.input_at(node) in (Place.BODY, Place.QUERY, Place.PATH)

    @cached_property
    def _parameters(self) -> set[Node]:
        if self.route in self.app.actions:
            given = self.route.functions[0].parameters  # a wrapper may put the caller first
            position, _, key = self.route.framework.action_input.partition(".")
            if position:
                holder = given[int(position) :][:1]
                members = (it for it in self.route.node.file.all(Attribute) if it.name == key)
                return {it for it in members if it.owner.origin in holder} if key else {*holder}
            return {it for it in given if not (self.route.middleware and has_word(it.name, words().given_by_a_guard))}
        validated = {each for it in self.route.serializing for each in it.parameters[-1:] if not each.is_rest}
        return {*validated, *(it.node for it in self.app.inputs(self.route) if isinstance(it.node, Parameter))}

    def _is_made(self, node: Node) -> bool:
        if not isinstance(node, Call) or isinstance(node.callee.origin, Function):
            return False
        is_looked_up = node.name == "get" and node.receiver and isinstance(node.receiver.origin, Class)
        is_carried = not is_looked_up and (class_of(node) or has_word(node.name, words().carries))
        return bool(self.app.query_at(node)) or not is_carried

    @cached_property
    def _overwritten(self) -> set[str]:
        """Fields of the body that the server fills in itself, as a guard may the user's id."""
        functions = [*self.functions, *(it for each in self.route.middleware for it in code_of(each))]
        targets = (it.target for function in functions for it in function.find(Assignment))
        return {field_name(it) for it in targets if any(map(self.app.input_at, it.children))} - {""}

    def _stores(self, call: Call) -> bool:
        if query := self.app.query_at(call):
            return query.kind in (Kind.CREATE, Kind.UPDATE) and call.name not in ("where", "eq", "in", "filter")
        is_a_store = call.receiver and not call.target and has_word(call.name, words().stores)
        return bool(is_a_store or self._table_made_by(call))

    def _table_made_by(self, call: Call) -> Table | None:
        made = call.callee.origin
        choices = [it.origin for it in made.operands] if isinstance(made, Operation) else [made]
        return next((it for it in self.app.tables if it.node in choices), None)

    def _is_a_column(self, target: Node) -> bool:
        links = target.owner.chain if isinstance(target, Attribute) else ()
        return any(isinstance(it, Call) and (self.app.query_at(it) or self._table_made_by(it)) for it in links)


def handlings(code: Codebase) -> list[Handling]:
    """Asked for as `code.view(handlings)`."""
    served = (it for it in code.app.routes if it.is_served and code.snapshot.role(it.node.file.path) is Role.PRODUCT)
    dead = set(code.view(Reach).dead)
    in_use = (
        it
        for it in code.app.actions
        if it.framework.action_input or any(map(code.view(Screens).shows, _callers_of(code, it)))
    )
    return [Handling(code.app, route) for route in (*served, *in_use) if route.node.file not in dead]


def _callers_of(code: Codebase, action: Route) -> list[Node]:
    """Where its name is used. What wraps it may hide it from a call."""
    names = (name for file in code.facts.files.values() for name in file.names.get(action.path, ()))
    return [it for it in names if any(each.file is action.node.file for each in it.trail)]


def _is_named_by(table: Table, model: Node) -> bool:
    if model.matches("*.get_user_model()"):
        return isinstance(table.node, Class) and table.node.extends("django.*.Abstract*User")
    return table.node is model.origin


def client_of(query: Query) -> Node:
    """The call that made it, or else the nearest thing to that."""
    chain = query.node.chain
    makers = (it for it in reversed(chain) if isinstance(it, Call) and has_word(it.callee.qualified, ("*client",)))
    return next(makers, chain[-2])


def leads_to(call: Call, nodes: Collection[Node]) -> bool:
    return any(each.holds(node) for each in reached(call.target) for node in nodes) if call.target else False


def given_to(call: Call) -> list[Node]:
    return [*call.arguments, *call.keywords.values()]


def _field_of(node: Node) -> str:
    return "" if has_word(name := field_name(node), words().wrappers) else name


def _name_of(source: Node) -> str:
    """A framework may hand over one field as a parameter."""
    if isinstance(source, Call) and source.file.is_compiled:  # `c.Param("id")`
        return string(source.argument(-1)) or ""
    return key_of(source) if isinstance(source, Parameter) and not (class_of(source) or is_validated(source)) else ""


def is_validated(source: Node) -> bool:
    owner = source.function and source.function.owner
    return bool(isinstance(source, Parameter) and owner and owner.extends("*Serializer"))


def _is_of_a_row(sent: Sent) -> bool:
    """A serializer has turned the id into its row, as in `data["room"].price`."""
    return is_validated(sent.path[0]) and any(isinstance(it, Attribute) and field_name(it) for it in sent.path)


def _is_the_update(value: Node) -> bool:
    """Given as it came, one field of the body holds all that is changed."""
    if not isinstance(call := value.parent, Call) or isinstance(value.origin, Object):
        return False
    return has_word(call.name, ("find*andupdate", "updateone")) and value is call.argument(1)


def code_of(guard: Node) -> Iterator[Node]:
    origin = guard.callee.origin if isinstance(guard, Call) else guard.origin
    yield from [origin] if isinstance(origin, Class) else reached(origin, 1) if isinstance(origin, Function) else ()
