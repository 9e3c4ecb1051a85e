"""Where the code reads and writes its tables."""

from collections.abc import Iterator, Sequence

from vetrepo.application.model import Query, Table
from vetrepo.application.names import at, class_of, is_among, is_unknown
from vetrepo.application.paths import HOLE, text_of
from vetrepo.application.tables import outermost
from vetrepo.code.facts import (
    Array,
    Attribute,
    Binding,
    Call,
    Class,
    CodeFacts,
    Function,
    Instance,
    Name,
    Node,
    Object,
    Operation,
    Subscript,
    entries,
    string,
    upstream,
)
from vetrepo.knowledge.schema import Kind, Orm, vocabulary

_STATEMENTS = ("select", "insert", "update", "delete", "with", "replace", "create", "alter", "drop")


def sql_calls(facts: CodeFacts, orms: Sequence[Orm]) -> list[tuple[Orm, Call]]:
    found = {it: orm for orm in orms for it in facts.calls(*orm.sql) if it.arguments and _is_in(orm, it)}
    return [(orm, call) for call, orm in found.items()]


def statement_of(call: Call) -> Node:
    """In Go a context may come first."""
    first, *rest = call.arguments
    may_be_a_context = rest and call.file.language == "go"
    return rest[0] if may_be_a_context and (first.text == "ctx" or "context" in first.qualified.lower()) else first


def written_sql(facts: CodeFacts, orms: Sequence[Orm]) -> Iterator[tuple[Orm, Call, str]]:
    """With a parameter for each piece that is not known."""
    for orm, call in sql_calls(facts, orms):
        if (text := text_of(statement_of(call)).strip()).lower().startswith(_STATEMENTS):
            yield orm, call, text.replace(HOLE, "?").replace("%s", "?")


def seeming_kind(call: Call) -> Kind | None:
    """What a call on the project's own class, or on something with a class's name, seems to do to a store."""
    kind = next((kind for kind, verbs in vocabulary().writes.items() if call.name in verbs), None)
    root = call.callee.chain[-1] if kind and call.receiver and not call.target else None
    is_a_model = isinstance(root, Class) or (isinstance(root, Name) and root.name.istitle() and root.name != "Object")
    return kind if is_a_model else None


class Queries:
    def __init__(self, orm: Orm, tables: Sequence[Table]) -> None:
        self._orm = orm
        self._kinds = {verb: kind for kind, verbs in orm.verbs.items() for verb in verbs}
        self._by_node = {table.node: table for table in tables if table.orm == orm.name}
        self._by_name = {name: table for table in reversed(tables) for name in table.names}

    def find(self, facts: CodeFacts) -> Iterator[Query]:
        calls = [it for it in facts.calls_named(*self._kinds) if _is_in(self._orm, it)]
        for outer in dict.fromkeys(map(outermost, calls)):
            chain = [outer]
            while isinstance(inner := chain[-1].receiver or chain[-1].callee, Call):
                chain.append(inner)
            verbs = [it for it in chain if self._kind(it) and not _has_a_callback(it)]
            if verbs and (name := self._table_name(verbs[-1], chain)) is not None:
                kind = max(filter(None, map(self._kind, verbs)), key=list(Kind).index)
                if kind is Kind.CREATE and verbs[0].name.lower() == "save" and self._was_read(verbs[0]):
                    kind = Kind.UPDATE
                names, table = tuple(it.name for it in reversed(chain)), self._by_name.get(name.lower())
                yield Query(self._orm, kind, outer, names, table.name if table else name, table, self._columns(chain))

    def _table_name(self, verb: Call, chain: list[Call]) -> str | None:
        """Empty for a query whose table is not told, and None for what is no query."""
        orm, links = self._orm, verb.callee.chain
        if isinstance(links[0], Function):
            return table.name if (table := self._by_node.get(links[0].owner)) and verb.name in orm.anywhere else None
        calls = [*reversed(chain), *(it for it in links if isinstance(it, Call))]
        for call in calls:
            is_told = is_among(call.callee.qualified, orm.table_calls) or call.name in orm.table_calls
            if (
                is_told
                and (name := string(call.argument(0)))
                and not call.callee.matches("*.storage.*", "Array.*", "Buffer.*")
            ):
                return name.partition(" ")[0]
        if verb.file.language == "java" and not is_among(
            verb.callee.qualified, orm.clients
        ):  # its verbs are any getter's
            return None
        for place, link in enumerate(links):
            if table := self._table(link) or (self._member(link) if place == 1 else None):
                return self._through(table, links[1:place], verb)
        if isinstance(manager := chain[-1].receiver, Attribute) and (table := self._table(manager.owner)):
            return table.name
        is_client = is_among(verb.callee.qualified, orm.clients)
        if is_client and orm.tables_are_keys and (name := _key_of(links[1])):
            return name
        if not is_client and (not is_unknown(verb.callee) or isinstance(links[-1], Array | Object)):
            return None
        given = [each for call in calls for each in _type_arguments(call.receiver)]
        given += [each for call in calls for it in call.arguments[:1] for each in it.chain[:2]]
        given += [each for call in calls if call.file.is_compiled for each in _declared_types(call.argument(0))]
        holder = getattr(chain[-1].receiver, "name", "").lower()
        named = self._by_name.get(holder.removesuffix("collection")) if holder.endswith("collection") else None
        if table := next(filter(None, map(self._table, given)), named):
            return table.name
        return "" if is_client or verb.name in orm.anywhere else None

    def _was_read(self, save: Call) -> bool:
        """The row itself, or in Java and Go what it is made from, came from the same store."""
        given = save.argument(0) if save.file.is_compiled else None
        if any(self._reads(it) for row in (save.callee, given) if row for it in row.chain):
            return True
        store = save.receiver and save.receiver.qualified
        made_from = (it.node for it in upstream(given, lambda node: isinstance(node, Call) and node.is_new))
        reads = (it for it in made_from if isinstance(it, Call) and self._reads(it) and it.receiver)
        return save.file.language == "java" and any(it.callee.qualified == f"{store}.{it.name}" for it in reads)

    def _reads(self, node: Node) -> bool:
        return isinstance(node, Call) and self._kind(node) is Kind.READ

    def _kind(self, call: Call) -> Kind | None:
        begun = (kind for verb, kind in self._kinds.items() if verb.endswith("*") and call.name.startswith(verb[:-1]))
        return self._kinds.get(call.name) or next(begun, None)

    def _table(self, value: Node) -> Table | None:
        choices = value.operands if isinstance(value, Operation) else [value]  # `models.User || model("User", …)`
        return next((self._by_node[it.origin] for it in choices if it.origin in self._by_node), None)

    def _member(self, link: Node) -> Table | None:
        if self._orm.tables_are_members and isinstance(link, Attribute):
            return self._by_name.get(link.name.lower())
        return None

    def _through(self, table: Table, links: list[Node], verb: Call) -> str | None:
        """A member of a row is a value, or leads to another table. `links` lie between the verb and the table."""
        called = {it.callee.origin for it in links if isinstance(it, Call)}
        last_row = max((place for place, it in enumerate(links) if isinstance(it, Call | Instance)), default=0)
        member = next((it for it in links[:last_row] if isinstance(it, Attribute) and it not in called), None)
        if not member:
            return table.name
        if column := table.columns.get(member.name):
            return column.references or None
        return None if verb.name == "get" else ""

    def _columns(self, chain: list[Call]) -> tuple[str, ...]:
        found: list[str] = []
        for call in (it for it in reversed(chain) if it.name in self._kinds or it.name in self._orm.column_calls):
            found += [name.partition("__")[0] for name in call.keywords if name not in ("**", "defaults")]
            found += [key for it in at(call, self._orm.column_keys) for key in entries(it)]
            text = string(call.argument(0)) if call.name in self._orm.column_calls else None
            found += [it.strip(" \n-") for it in text.split(",")] if text and "(" not in text else []
        return tuple(dict.fromkeys(it for it in found if it.isidentifier()))


def _key_of(collection: Node) -> str | None:
    """Of `db.orders`, `db["orders"]` or `db.get_collection("orders")`."""
    if isinstance(collection, Call):
        return string(collection.argument(0))
    return collection.name if isinstance(collection, Attribute) else string(getattr(collection, "key", None))


def _is_in(orm: Orm, call: Call) -> bool:
    return call.file.language == orm.language


def _has_a_callback(call: Call) -> bool:
    """As `rows.find(row => …)` has."""
    return call.name in ("find", "filter") and isinstance(call.argument(0), Function)


def _type_arguments(receiver: Node | None) -> Iterator[Node]:
    """`User`, where the receiver is a `Repository<User>`, inherits from one or is marked with it."""
    if receiver:
        types = [it.annotation for it in receiver.trail if isinstance(it, Binding)]
        if own := class_of(receiver):
            types += own.bases
            yield from (it for decorator in own.decorators for it in at(decorator, ("0",)))
        yield from (it.key for it in types if isinstance(it, Subscript))


def _declared_types(value: Node | None) -> Iterator[Node]:
    """`User`, where the value is one or a list of them."""
    for kind in (it.annotation for it in (value.trail if value else ()) if isinstance(it, Binding) and it.annotation):
        yield kind.key if isinstance(kind, Subscript) else kind


def takes_sql_text(call: Call) -> bool:
    """A tagged template, a helper within one and a prepared statement all bind what they are given."""
    made_by = call.receiver.chain if call.receiver else ()
    if call.is_tagged or any(isinstance(it, Call) and it.name == "prepare" for it in made_by):
        return False
    return call.name == "unsafe" or not any(isinstance(it, Call) and it.is_tagged for it in call.ancestors())
