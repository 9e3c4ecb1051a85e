"""What a request's schema lets through: a Pydantic model, a serializer, a DTO, or an object of Zod's."""

from vetrepo.application import Table
from vetrepo.application.names import class_of, has_word
from vetrepo.checks.access._exposure import fields_of
from vetrepo.checks.access._handling import Handling, Sent, is_validated
from vetrepo.checks.access._words import words, words_in
from vetrepo.checks.hazards._shapes import tests_in
from vetrepo.code.facts import (
    Binding,
    Call,
    Class,
    Each,
    Literal,
    Name,
    Node,
    Object,
    Operation,
    Subscript,
    entries,
    items,
)

_LOGIC = ("and", "or", "not")


def stored_fields(it: Handling) -> list[Sent]:
    """Those that it stores by name, and of a whole body, each column that nothing takes out or sets."""
    named = [sent for sent in it.stored if sent.name]
    handled = {
        *it.fields,
        *words_in(node for node in it.nodes if not isinstance(node, Name) and not _only_reports(it, node)),
    }
    whole = ((sent, table) for sent in it.stored if not sent.name and (table := it.table_for(sent)))
    whole = (each for each in whole if not is_taken_apart(each[0]))
    columns = ((sent, name) for sent, table in whole for name in _columns(it, sent, table) if name not in handled)
    return named + [sent._replace(name=name) for sent, name in columns if _admits(sent, name)]


def is_taken_apart(sent: Sent) -> bool:
    """A loop gives each of its keys another name, or picks those of a fixed list."""
    keys = (it.key.origin for it in sent.path if isinstance(it, Subscript))
    is_picked = any(isinstance(it, Each) and items(it.collection) for it in keys)
    return is_picked or (sent.place.file.is_compiled and any(isinstance(it, Each) for it in sent.path))


def _columns(it: Handling, sent: Sent, table: Table) -> list[str]:
    """A form also lists those that its model inherits from a library."""
    listed = fields_of(sent.place) if sent.place in it.forms else None
    return list(dict.fromkeys([*table.columns, *(listed or ())]))


def _only_reports(it: Handling, node: Node) -> bool:
    """It is part of an object that the request's body does not go into, such as a reply or a token's claims."""
    holder = node if isinstance(node, Object) else node.around(Object)
    is_elsewhere = holder and not any(
        holder.holds(each) or each.holds(holder)
        for sent in it.stored
        for each in (*sent.path, sent.place.around(Call) or sent.place)
    )
    return bool(is_elsewhere)


def rules_for(it: Handling, sent: Sent) -> list[Node]:
    """All the code in which a schema or a validating middleware speaks of the field."""
    found: list[Node] = []
    for schema in _schemas(sent):
        found += filter(None, [schema.member(sent.name)] if isinstance(schema, Class) else [])
        methods = schema.methods.values() if isinstance(schema, Class) else ()
        found += [each for each in methods if sent.name in each.name or _mentions(each, sent.name)]
        found += [value for link in _links(schema) for each in link.arguments if (value := each.member(sent.name))]
    around = (name.origin for each in it.route.middleware for name in (each, *each.find(Name)))
    found += [each for each in around if _mentions(each, sent.name)]
    found += [each.node for table in it.tables_written if (each := table.columns.get(sent.name)) and each.node]
    nodes = [node for each in found for node in each.find(Node)]
    return nodes + [node for each in nodes if isinstance(each, Name) and each.bindings for node in _enumerated(each)]


def _enumerated(name: Name) -> list[Node]:
    return list(name.origin.find(Node)) if isinstance(name.origin, Class) or not name.origin.function else []


def _mentions(code: Node, field: str) -> bool:
    return field in words_in(code.find(Node))


def _schemas(sent: Sent) -> list[Node]:
    calls = [it for it in sent.path if isinstance(it, Call)]
    parsers = (it.receiver.origin for it in calls if it.receiver and "parse" in it.name.lower())
    classes = [class_of(it) for it in (sent.path[0], *calls)] + read_into(sent)
    classes = [sent.path[0].around(Class)] if is_validated(sent.path[0]) else classes
    own = (each for it in classes if it for each in it.lineage if isinstance(each, Class) and not each.is_interface)
    return [*own, *(it for it in parsers if isinstance(it, Call))]


def read_into(sent: Sent) -> list[Class | None]:
    """In Go, the struct into which the body is decoded."""
    kinds = (it.annotation for it in sent.path if isinstance(it, Binding) and it.file.language == "go")
    return [class_of(it) for it in kinds if it][:1]


def _links(schema: Node) -> list[Call]:
    return [it for it in schema.chain if isinstance(it, Call)]


def _admits(sent: Sent, field: str) -> bool:
    for schema in _schemas(sent)[:1]:
        if isinstance(schema, Class):
            meta, listed = schema.member("Meta"), fields_of(schema)
            barred = [meta.member(key) for key in ("read_only_fields", "exclude", "extra_kwargs")] if meta else []
            is_barred = any(it and _mentions(it.origin, field) for it in barred) or (meta and field in schema.members)
            return (listed is None or field in listed) and not is_barred
        for link in _links(schema):
            is_listed = field in entries(link.argument(0))
            if link.name in ("pick", "object") or (is_listed and link.name in ("omit", "extend")):
                return is_listed and link.name != "omit"
    return True


def tests_of(it: Handling, field: str) -> list[Operation | Call]:
    """Where its own code compares the field with something, or asks something about it. A test for null is none."""
    tests = [each for test in tests_in(it.functions) for each in (*test.find(Node), *test.origin.find(Node))]
    asked: list[tuple[Operation | Call, list[Node]]] = []
    asked += [(each, each.operands) for each in tests if isinstance(each, Operation) and each.operator not in _LOGIC]
    asked = [each for each in asked if not any(isinstance(it, Literal) and it.value in (None, "") for it in each[1])]
    calls = (each for each in tests if isinstance(each, Call) and not has_word(each.name, words().carries))
    asked += [(call, call.arguments) for call in calls]
    return [each for each, values in asked if any(sent.name == field for value in values for sent in it.sent(value))]
