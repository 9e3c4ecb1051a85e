"""The words by which a route's code is understood."""

from collections.abc import Iterable

from vetrepo.code.facts import Call, Literal, Node, Object, entries
from vetrepo.knowledge import Schema, Words, load


class HandlingWords(Schema):
    carries: Words
    encodes: Words
    wrappers: Words
    stores: Words
    only_answers: Words
    totals: Words
    ids: Words
    own_ids: Words
    prices: Words
    signs_up: Words
    refusals: Words
    privilege: Words
    not_privilege: Words
    ordinary_roles: Words
    peer_roles: Words
    by_record: Words
    given_by_a_guard: Words
    callers: Words
    not_callers: Words
    one_time_codes: Words
    signs_in: Words
    checks_password: Words
    private_tables: Words
    money_moves: Words
    from_a_provider: Words
    public_reads: Words
    private_links: Words
    entrances: Words
    sales: Words
    staff_screens: Words
    passwords: Words
    not_passwords: Words
    browser_prefixes: Words
    balances: Words
    credits: Words
    paid_flags: Words
    paid: Words
    idle: Words
    notices: Words
    payment_providers: Words


def words() -> HandlingWords:
    return load(HandlingWords, "handling.yaml")


def words_in(nodes: Iterable[Node]) -> list[str]:
    """Their names, texts, keys and keywords."""
    found: list[object] = []
    for node in nodes:
        found += [node.value] if isinstance(node, Literal) else [getattr(node, "name", "")]
        found += node.keywords if isinstance(node, Call) else entries(node) if isinstance(node, Object) else ()
    return [str(it) for it in found if it]
