"""Creates, reads back, lists, changes and deletes each kind of record, and notices the writes that are lost."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pydantic import JsonValue

from vetrepo.records.journey import STRANGER
from vetrepo.use.blame import blame
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.complaints import mended
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.fields import leaves
from vetrepo.use.operations.lost_writes import check_created, check_deleted, check_updated
from vetrepo.use.operations.reading_back import adopt_listed, find_readers, locate
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.values import marks_in, plain

_MOST_PAGES = 60  # in one survey


def survey(tour: Tour, who: str, *, counts: bool = True, passed_over: Iterable[Endpoint] = ()) -> None:
    """Read all that can be named, following the links that turn up."""
    most = len(seen := {*passed_over, *tour.stuck & tour.failed.keys()}) + _MOST_PAGES
    while len(seen) < most and (endpoint := next(_waiting(tour, seen, Deed.READ), None)):
        seen.add(endpoint)
        sent = Asking(tour, endpoint, who, why="reads").ask()
        if not sent.is_done and not sent.is_denied:
            sent = _with_a_fuller_query(tour, endpoint, sent)
        if counts or sent.is_done:
            tour.note(sent, is_good=sent.is_done)
        if sent.is_done and not endpoint.parameters:
            adopt_listed(tour, sent)


def _with_a_fuller_query(tour: Tour, endpoint: Endpoint, refused: Sent) -> Sent:
    """With all that it may take, and what its refusal asks for."""
    usual = endpoint.query
    wanted = mended(usual, refused.answer, []) if refused.answer.status in (400, 422) else usual
    endpoint.query = tuple(replace(it, is_required=True) for it in wanted)
    if endpoint.query != usual and (again := Asking(tour, endpoint, refused.step.who, why="reads").ask()).is_done:
        return again
    endpoint.query = usual
    return refused


def create_all(tour: Tour, people: Sequence[str]) -> None:
    """What names another record waits for that one."""
    tried: set[Endpoint] = set()
    while waiting := list(_waiting(tour, tried, Deed.CREATE)):
        for page in {it.form_on for it in waiting if it.form_on and not Asking(tour, it, people[0]).is_ready}:
            if (asking := Asking(tour, page, people[0])).bound is not None:
                asking.ask()  # its choices may have come since
        endpoint = min(waiting, key=lambda it: (not Asking(tour, it, people[0]).is_ready, len(it.parameters)))
        tried.add(endpoint)
        if is_taken(sent := _by_anyone(tour, endpoint, people, why=f"creates a new {endpoint.kinds[0] or 'record'}")):
            item = _made(tour, sent, None)
            tour.items.insert(0, item)
            check_created(tour, item, find_readers(tour, item))
            if any(isinstance(it, list) and marks_in(it) for it in item.values.values()):
                another(tour, item, {plain(name): it for name, it in item.values.items() if isinstance(it, list)})


def another(tour: Tour, item: Item, given: Mapping[str, JsonValue] = {}) -> Item | None:
    """One more like it, by the same person and in the same place."""
    if item.account or not item.made or not (endpoint := item.made.endpoint) or not item.owner:
        return None
    parent = item.parents[-1] if item.parents else None
    sent = Asking(tour, endpoint, item.owner, parent, given, why=f"creates a new {item.noun}").ask()
    if given:
        tour.note(sent, is_good=is_taken(sent))
    copy = _made(tour, sent, item) if is_taken(sent) else None
    return copy if copy and copy.ids else None


def update_all(tour: Tour, people: Sequence[str]) -> None:
    for endpoint, item in subjects(tour, people[0], Deed.UPDATE):
        before = replace(item) if item else None
        if not endpoint.fields and item and not item.account and item.made and (creator := item.made.endpoint):
            endpoint.fields, endpoint.encoding = creator.fields, creator.encoding
        given = other_values(endpoint, item) if item else {}
        sent = _by_anyone(tour, endpoint, people, item, given, f"changes the {item.noun if item else 'settings'}")
        if item and before and is_taken(sent):
            follow(tour, item, sent)
            check_updated(tour, item, before, sent)


def act_on_all(tour: Tour, people: Sequence[str]) -> None:
    """Each is undone, where it can be, only after the lists have been read with it done."""
    acts = list(subjects(tour, people[0], Deed.ACT))
    for endpoint, item in (it for it in acts if it[0].method != "DELETE"):
        is_final = item and any(it in endpoint.path for it in ("cancel", "archive"))
        _by_anyone(tour, endpoint, people, (is_final and item and another(tour, item)) or item)
    survey(tour, people[0])
    for endpoint, item in (it for it in acts if it[0].method == "DELETE"):
        _by_anyone(tour, endpoint, people, item)


def delete_all(tour: Tour, people: Sequence[str]) -> None:
    """A record of each kind is left, if a second can be made, for the pages to show."""
    for endpoint, item in sorted(subjects(tour, people[0], Deed.DELETE), key=lambda it: -len(it[0].parameters)):
        if item and not item.account:
            victim = another(tour, item) or item
            sent = _by_anyone(tour, endpoint, people, victim, why=f"deletes the {item.noun}")
            if is_taken(sent):
                check_deleted(tour, victim, sent)


def subjects(tour: Tour, who: str, deed: Deed) -> Iterator[tuple[Endpoint, Item | None]]:
    """Each endpoint with the record that it is about. What the application came with is not changed or deleted."""
    tried: set[Endpoint] = set()
    while endpoint := next(_waiting(tour, tried, deed), None):
        tried.add(endpoint)
        item = Asking(tour, endpoint, who).subject or (tour.account_of(who) if endpoint.is_about_accounts else None)
        item = item or (Asking(tour, endpoint, who).find(endpoint.kinds) if endpoint.takes_an_id else None)
        if deed is Deed.ACT or not item or (item.owner and (not item.account or item.account.is_ours)):
            yield endpoint, item


def other_values(endpoint: Endpoint, item: Item) -> dict[str, JsonValue]:
    """For the fields that are no texts, values that differ from the record's."""
    now = {plain(name): it for name, it in (item.values | item.shown).items()}
    given: dict[str, JsonValue] = {}
    for name, field in ((plain(it.name), it) for _, it in leaves(endpoint.fields) if plain(it.name) in now):
        value = now[name]
        if field.type in ("select", "checkbox") or field.refers_to or name.endswith("id") or item.account:
            continue
        if field.choices:
            given[name] = next((it for it in field.choices if it != value), value)
        elif isinstance(value, bool) or field.type == "boolean":
            given[name] = not value
        elif isinstance(entered := item.values.get(field.name), int | float):
            given[name] = entered + 1 if field.maximum is None or entered < field.maximum else entered - 1
    return given


def follow(tour: Tour, item: Item, change: Sent) -> None:
    """A record's slug may change with its title."""
    old, item.values = item.ids, item.values | change.entered
    if not item.account and any(marks_in(tour.visit.filled(it)) for it in old.values()):
        item.ids = {}
        locate(tour, item, change)
        item.ids = old | item.ids


def _made(tour: Tour, sent: Sent, like: Item | None) -> Item:
    endpoint, who = sent.endpoint, sent.step.who
    assert endpoint
    parents = like.parents if like else tuple(Asking(tour, endpoint, who).bound or ())
    taken = {it.kinds[0] for it in tour.endpoints if not it.parameters}
    kinds = {*endpoint.kinds, *(it for it in endpoint.tables[:1] if it not in taken)}  # a reference may name its table
    item = Item(set(like.kinds) if like else kinds, who, values=sent.entered, parents=parents, made=sent)
    locate(tour, item, sent)
    if like:
        item.readers, item.ids = like.readers, {key: item.ids[key] for key in like.ids if key in item.ids}
    return item


def _by_anyone(
    tour: Tour,
    endpoint: Endpoint,
    people: Sequence[str],
    item: Item | None = None,
    given: Mapping[str, JsonValue] = {},
    why: str = "",
) -> Sent:
    """The record's owner first. Some things are for another role, or cannot be done to what is one's own."""
    is_anyones = endpoint.deed in (Deed.CREATE, Deed.ACT) or not item
    owner = item.owner if item and item.owner and not (item.account and is_anyones) else people[0]
    others = [it for it in people if it != owner]
    tries: list[Sent] = []
    account = item.account if item and endpoint.deed is Deed.UPDATE else None
    order = dict.fromkeys((owner, *others[: 1 if is_anyones else 0], *others[-1:]))  # an administrator comes last
    askings = [Asking(tour, endpoint, who, item, given, why=why, account=account) for who in order]
    # With this record in its path, none may be left for another parameter.
    for asking in [it for it in askings if it.bound is not None] or [replace(askings[0], who=people[0], item=None)]:
        if tries and not (is_anyones or tries[0].is_denied):
            break
        tries.append(sent := asking.ask())
        if is_taken(sent) or (sent.answer.result == "crashed" and not _is_a_refusal(tour, sent)):
            break
    sent = sent if is_taken(sent) or tries[0].is_denied else tries[0]
    is_only_asked = endpoint.method == "GET" and not sent.answer.is_redirected and sent.answer.is_page
    if not is_only_asked:  # whether one is sure
        tour.note(sent, is_good=is_taken(sent))
    return sent


def _is_a_refusal(tour: Tour, sent: Sent) -> bool:
    """Many refuse by throwing."""
    return blame(tour.system, sent.answer, sent.endpoint.route if sent.endpoint else None).cause == "input"


def _waiting(tour: Tour, tried: set[Endpoint], deed: Deed) -> Iterator[Endpoint]:
    """In an application of forms, a route that takes one waits until a page has shown it."""
    for it in tour.endpoints:
        if it not in tried and it.deed is deed and tour.system.seconds_left > 0:
            is_unseen = not it.is_certain and it.method != "GET" and tour.endpoints.has_forms
            if not is_unseen and Asking(tour, it, STRANGER).bound is not None:
                yield it
