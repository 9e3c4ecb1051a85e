"""The tables that an ORM's models declare."""

from collections.abc import Iterator

from vetrepo.application.model import Column, Table
from vetrepo.application.names import at, class_of, decorated, is_among
from vetrepo.code.facts import (
    Assignment,
    Binding,
    Call,
    Class,
    CodeFacts,
    Function,
    Literal,
    Name,
    Node,
    Object,
    constant,
    entries,
    string,
)
from vetrepo.knowledge.schema import Declaration, Orm


def declared_tables(facts: CodeFacts, orm: Orm) -> Iterator[Table]:
    seen = set[Node]()
    for form in orm.tables:
        tagged = (it for it in facts.all(Class) if _tags(it).intersection(form.tags)) if form.tags else ()
        for node in (*(facts.classes(*form.extends) if form.extends else ()), *facts.calls(*form.calls), *tagged):
            definition = (
                decorated(node) or (isinstance(node, Call) and node.receiver and class_of(node.receiver)) or node
            )
            is_wanted = (not form.needs or at(node, form.needs)) and not any(
                constant(it) for it in at(node, form.unless) if node.holds(it)
            )
            if is_wanted and definition not in seen and (table := _table(orm, form, node, definition)):
                seen.add(definition)
                yield table


def _tags(definition: Class) -> set[str]:
    return {it.name for field in definition.fields.values() for it in field.decorators if isinstance(it, Call)}


def _table(orm: Orm, form: Declaration, node: Node, definition: Node) -> Table | None:
    names = [
        *([definition.name] if isinstance(definition, Class) else []),
        *filter(None, map(string, at(node, form.name))),
    ]
    fields: dict[str, Node] = {}
    for place in at(node, form.columns):
        calls = place.origin.calls if isinstance(place.origin, Function) else []  # `table => table.string("name")`
        builders = (it for it in calls if isinstance(it.receiver, Name) and string(it.argument(0)))
        fields |= entries(place) or {
            string(it.argument(0)) or "": outermost(it) for it in sorted(builders, key=lambda it: it.start)
        }
    if isinstance(definition, Class) and not form.columns:
        own = (it for it in reversed(definition.lineage) if isinstance(it, Class))
        fields = {name: it for each in own for name, it in each.fields.items() if _is_a_column(orm, it)}
    if not names or not fields:
        return None
    holder = definition.parent
    names += (
        [holder.target.name] if isinstance(holder, Assignment) and isinstance(holder.target, Name | Binding) else []
    )
    columns = {name: _column(orm, name, value) for name, value in fields.items()}
    spellings = {*map(str.lower, names), *([f"{names[0].lower()}s"] if definition.file.is_compiled else [])}
    return Table(names[0], orm.name, node.file.path, definition.line, definition, spellings, columns)


def outermost(call: Call) -> Call:
    """The last call of the chain that it is in, as written."""
    while call.parent and isinstance(outer := call.parent.parent, Call) and outer.receiver is call:
        call = outer
    return call


def _marks(field: Node) -> list[Node]:
    values = (field.value, *field.decorators) if isinstance(field, Binding) else (field,)
    return [it for value in values if value for it in value.find(Node) if isinstance(it, Call | Object)]


def _is_a_column(orm: Orm, field: Binding) -> bool:
    names = [it.callee.qualified for it in _marks(field) if isinstance(it, Call)]
    is_plain = (
        orm.annotated_fields
        and field.annotation
        and not (field.file.is_compiled and field.value and field.name.isupper())
    )
    return bool(is_plain) or any(is_among(name, orm.columns + orm.relations) for name in names)


def _column(orm: Orm, name: str, field: Node) -> Column:
    marks = _marks(field)
    calls = [it for it in marks if isinstance(it, Call)]
    flags = {
        flag: any(it.name in words for it in calls)
        or any(constant(it) is True for mark in marks for it in at(mark, words))
        for flag, words in orm.flags.items()
    }
    targets = [it.arguments[0] for it in calls if it.arguments and is_among(it.callee.qualified, orm.relations)]
    targets += [it for mark in marks for it in at(mark, tuple(it for it in orm.relations if "*" not in it))]
    if isinstance(field, Binding) and field.annotation and field.file.is_compiled:  # its type tells
        is_related = any(is_among(it.callee.qualified, orm.relations) for it in calls) or field.file.language == "go"
        targets = [it for it in field.annotation.find(Name) if is_related and isinstance(it.origin, Class)]
        calls = [field.annotation]  # type: ignore[list-item]
    kinds = [*(it for mark in marks for it in at(mark, ("type",))), *sorted(calls, key=lambda it: it.end), field]
    return Column(
        name,
        string(kinds[0]) or getattr(kinds[0], "name", ""),
        is_primary=flags.get("is_primary", False),
        is_unique=flags.get("is_unique", False),
        is_indexed=any(flags.values()),
        references=next((found for it in targets if (found := _target(it))), ""),
        node=field,
    )


def _target(value: Node) -> str:
    """Of `User`, `"users.id"` or `() => User`."""
    if value.matches("*.AUTH_USER_MODEL", "*.get_user_model()"):
        return "User"
    for node in value.body.find(Node) if isinstance(value, Function) else [value]:
        if text := string(node) if isinstance(node, Literal) else None:
            return next((it for it in text.split(".") if it[:1].isupper()), text.partition(".")[0])
        if isinstance(node, Name):
            return node.name
    return getattr(value, "name", "")
