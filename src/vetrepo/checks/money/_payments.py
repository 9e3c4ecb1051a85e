"""Where the code talks to a payment provider, and where it records that something was paid."""

from collections.abc import Iterator
from functools import lru_cache

from vetrepo.application import Kind, Query
from vetrepo.application.names import flat, has_word
from vetrepo.application.paths import text_of
from vetrepo.checks import Codebase
from vetrepo.checks.access._handling import Handling
from vetrepo.checks.access._words import words
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._library_calls import library
from vetrepo.code.facts import Call, Import, Node, Operation, constant, entries, string
from vetrepo.knowledge import schema


@lru_cache(maxsize=10_000)
def names_a_provider(text: str) -> bool:
    return has_word(text, tuple(f"*{it}*" for it in words().payment_providers))


def has_a_provider(code: Codebase) -> bool:
    """A library, an address or a setting. Its name on a screen is none."""
    named = [it.module for it in code.facts.all(Import)] + [it.name for it in code.app.settings]
    named += [it.url.partition("://")[2].partition("/")[0] for it in code.app.requests]
    unread = (it for part, it in code.declared.items() if part.ecosystem != "node")  # or it would be imported
    named += [it.name for part in unread for it in part.dependencies]
    scripts = (code.text(path) for path in code.paths("*.html"))
    hosts = (each.partition("/")[0] for text in scripts for each in text.split("https://")[1:])
    is_known = any(it.service.kind == "payments" for it in code.app.services)
    return is_known or any(map(names_a_provider, (*named, *hosts)))


def is_to_a_provider(it: Handling, call: Call) -> bool:
    if call.target:
        return False
    is_a_request = any(each.node is call for each in it.app.requests)
    return names_a_provider(text_of(call.arguments[0]) if is_a_request and call.arguments else call.callee.qualified)


def takes_notices(it: Handling) -> bool:
    """From a payment provider or another service. `POST /webhooks` more likely adds one."""
    steps = [each for each in it.route.template.split("/") if each]
    services = tuple(each.name.lower() for each in schema.services())
    has_a_sender = any(names_a_provider(each) or has_word(each, (*services, "*pay*", "github")) for each in steps)
    is_so_named = any(has_word(each, words().notices) for each in steps)
    is_a_webhook = any(has_word(each, ("*webhook", "webhook?*")) and each != "webhooks" for each in steps[-1:])
    return (
        it.route.method in ("POST", "ANY")
        and bool(it.route.handler)
        and (is_a_webhook or (has_a_sender and is_so_named))
    )


def is_idle(it: Handling) -> bool:
    """It reads what it is sent, logs it and answers."""
    idle = (*words().only_answers, *words().carries, *words().idle)
    is_logged = any(call.callee.matches(*library().log) for call in it.calls)
    return (
        is_logged and all(call.target or has_word(call.name, idle) for call in it.calls) and not it.app.writes(it.route)
    )


def says_paid(key: str, value: Node) -> bool:
    found = constant(value)
    if has_word(key, words().paid_flags):
        return found is True
    wanted = words().paid if has_word(key, ("paymentstatus",)) else ("paid",) if has_word(key, ("*status",)) else ()
    return isinstance(found, str) and has_word(found, wanted)


def credit_in(it: Handling) -> tuple[str, Node] | None:
    """What it adds to, such as a balance, and where."""
    for key, value in it.pairs:
        is_a_sum = isinstance(value.origin, Operation) and value.origin.operator == "+"
        if value.member("increment") or (is_a_sum and has_word(key, words().balances)):
            return key, value
    called = ((string(call.argument(0)) or "", call) for call in it.calls if call.name == "rpc")
    return next((each for each in called if has_word(each[0], words().credits)), None)


def sales_written_by_customers(code: Codebase) -> Iterator[tuple[Query, dict[str, Node]]]:
    """Rows that a page writes straight to the database, with their values."""
    for query in (it for it in code.app.queries if it.kind is not Kind.READ and has_word(it.table_name, words().sales)):
        is_by_staff = has_word(query.node.file.path, words().staff_screens)
        if code.view(Screens).shows(query.node) and not (is_by_staff or _is_refused(query)):
            given = (row for call in query.node.find(Call) for value in call.arguments for row in flat([value]))
            yield query, {key: value for row in given for key, value in entries(row).items()}


def _is_refused(query: Query) -> bool:
    from vetrepo.application.policies import is_refused  # sqlglot is slow to import

    return bool(query.table and is_refused(query.table, "INSERT" if query.kind is Kind.CREATE else "UPDATE"))
