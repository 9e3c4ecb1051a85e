"""How much a query asks for."""

from vetrepo.application import Kind
from vetrepo.checks import Codebase, names_of
from vetrepo.code.facts import Call, Object, constant, parts

_PUNCTUATION = str.maketrans(dict.fromkeys('(),;=<>"`', " "))


def select_in(call: Call) -> list[str]:
    """The words of the SELECT that it is given, in lower case, with `{}` for what is put in as it runs."""
    text = "".join(it if isinstance(it, str) else " {} " for it in parts(call.argument(0)))
    words = text.lower().translate(_PUNCTUATION).split()
    return words if words[:1] == ["select"] and "from" in words[:-1] else []


def whole_table(code: Codebase, call: Call) -> str:
    """The table of which it loads every row, if it does."""
    names = names_of("no_paging")
    if words := select_in(call):
        return "" if {*words} & {"where", "{}", *names["bounds"]} else words[words.index("from") + 1]
    query = code.app.query_at(call)
    if not query or query.node is not call or query.kind is not Kind.READ or {*query.verbs} - {*names["plain_verbs"]}:
        return ""
    loads = [it for it in call.chain if isinstance(it, Call) and it.name in names["loads"]] or [call]
    arguments = (argument for it in loads for argument in it.arguments)
    given = (constant(it) if isinstance(it, Object) else None for it in arguments)  # a variable may be added to
    is_plain = not any(it.keywords for it in loads) and all(
        isinstance(it, dict) and {*it} <= {*names["plain_options"]} for it in given
    )
    return query.table_name if is_plain and {*query.verbs} & {*names["loads"]} else ""
