"""Finds a record again: in an answer, by its ids, and at the endpoints that show it."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import JsonValue

from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.operations.asking import Asking
from vetrepo.use.operations.endpoint import PARAMETER, Deed, Endpoint
from vetrepo.use.operations.fields import envelope, leaves
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.places import Keys, place_of, value_at, walk
from vetrepo.use.values import marks_in, plain
from vetrepo.use.words import noun_in, words, words_in

_MOST_READERS = 25  # that are tried for one record


@dataclass(frozen=True)
class Shown:
    """A record in an answer. A page shows one by the values of its form."""

    keys: Keys
    values: dict[str, JsonValue]

    def key_of(self, name: str) -> str | None:
        return next((it for it in self.values if plain(it) == plain(name)), None)

    def place(self, key: str) -> str:
        return place_of((*self.keys, key))


def shown_in(sent: Sent, item: Item) -> Shown | None:
    if sent.answer.result != "done":
        return None
    if sent.answer.is_page:
        forms = (it for it in sent.answer.document.forms if set(marks_in(it.values)) & set(item.marks))
        return next((Shown((), dict(it.values)) for it in forms), None)
    made_by = item.made.endpoint if item.made else None
    parts = (
        {key for keys, _ in leaves(made_by.fields) for key in keys[len(envelope(made_by.fields)) : -1]}
        if made_by
        else set()
    )
    objects = [Shown(keys, it) for keys, it in walk(sent.answer.data) if isinstance(it, dict) and not parts & set(keys)]

    def fit(it: Shown) -> tuple[int, bool, int]:
        own = [each for key, each in it.values.items() if isinstance(each, str) or key in parts]
        return len(set(marks_in(own)) & set(item.marks)), bool(_ids_in(it, item)), -len(it.keys)

    if (best := max(objects, key=fit, default=None)) and fit(best)[0]:
        return best
    known = {key: it for key, it in item.shown.items() if key in item.ids}
    same = (it for it in objects if known and "*" not in it.keys and known.items() <= it.values.items())
    return next(same, None) if sent.endpoint and sent.endpoint.parameters and not item.marks else None


def hiding(sent: Sent, item: Item) -> Expect | None:
    """If the answer shows the record, what one that did not would be like."""
    if sent.answer.result != "done":
        return None
    if marks := [it for it in item.marks if sent.answer.holds(it)]:
        return Expect(result="anything", hides=tuple(marks[-1:]))
    if not item.marks and item.ids and (shown := shown_in(sent, item)):
        key = next(it for it in item.ids if it in shown.values)
        return Expect(result="anything", has_not={shown.place(key): item.ids[key]})
    return None


def locate(tour: Tour, item: Item, sent: Sent) -> None:
    """Learn its ids from the answer to a write, or else from a list."""
    if not _learn_ids(tour, item, sent, sent) and item.marks and not item.ids:
        lists = (it for it in _candidates(tour, item) if not is_of(tour, it, item))
        any(_learn_ids(tour, item, read(tour, it, item), sent) for it in lists)


def find_readers(tour: Tour, item: Item) -> list[Sent]:
    """What its owner gets from each endpoint that may show it."""
    reads: dict[Endpoint, Sent] = {}
    while endpoint := next((it for it in _candidates(tour, item) if it not in reads), None):  # pages link to more
        reads[endpoint] = sent = read(tour, endpoint, item)
        if hiding(sent, item):
            item.readers.append(endpoint)
            item.shown = item.shown if len(item.readers) > 1 or not (it := shown_in(sent, item)) else it.values
    return list(reads.values())


def read(tour: Tour, endpoint: Endpoint, item: Item, who: str | None = None) -> Sent:
    """As its owner, unless another is named."""
    reader = who or item.owner or STRANGER
    sent = Asking(tour, endpoint, reader, item, why=f"looks for the {item.noun}").ask()
    if reader == item.owner:
        tour.note(sent, is_good=sent.is_done)
    return sent


def is_of(tour: Tour, endpoint: Endpoint, item: Item) -> bool:
    """Whether its path ends with this record's id, or with more below that."""
    return Asking(tour, endpoint, STRANGER, item).subject is item


def adopt_listed(tour: Tour, sent: Sent) -> None:
    """The first record of a list that the application came with, for those that we cannot make."""
    answer, endpoint = sent.answer, sent.endpoint
    for keys, value in walk(answer.data):
        if endpoint and isinstance(value, dict) and keys.count("*") == 1 and keys[-1] == "*" and not marks_in(value):
            item = Item({*endpoint.nouns[-1:], *(noun_in(it) for it in keys[-2:-1])} - {"data", "result"}, shown=value)
            if not item.is_a(words().kinds.account) and not any(it.kinds & item.kinds for it in tour.items):
                _keep_ids(tour, item, sent, Shown((*keys[:-1], "0"), value), "")
                tour.items.append(item)
            return
    for link in answer.document.links:
        if (target := _target(tour, link.path)) and Asking(tour, target, STRANGER).bound is None:
            item = Item(set(target.kinds_at(target.parameters[-1])[:1]))
            if len(target.parameters) == 1 and _keep_link(tour, item, sent, link.path, ""):
                tour.items.append(item)


def _candidates(tour: Tour, item: Item) -> list[Endpoint]:
    def distance(endpoint: Endpoint) -> tuple[bool, bool, int]:
        is_related = any(map(item.answers_to, (*endpoint.nouns[-1:], *endpoint.tables)))
        return not is_of(tour, endpoint, item), not is_related, len(endpoint.pieces)

    def may_show(endpoint: Endpoint) -> bool:
        bound = Asking(tour, endpoint, item.owner or STRANGER, item).bound
        is_dead = endpoint in tour.failed and endpoint not in tour.working and not endpoint.parameters
        return bound is not None and not is_dead and (not item.account or distance(endpoint)[:2] != (True, True))

    return sorted((it for it in tour.endpoints if it.deed is Deed.READ and may_show(it)), key=distance)[:_MOST_READERS]


def _learn_ids(tour: Tour, item: Item, sent: Sent, write: Sent) -> bool:
    if sent.answer.data is None:
        earlier = [it.answer for it in tour.log[: tour.log.index(write)] if it.answer.is_page]
        old = {*(it.path for it in earlier), *(link.path for it in earlier for link in it.document.links)}
        mark = next((it for it in item.marks if it in sent.answer.document.text.lower()), "")
        links = sent.answer.document.links_near(mark) if mark else [it.path for it in sent.answer.document.links]
        fresh = [it for it in (sent.answer.path, *links * (bool(mark) or not item.marks)) if it not in old]
        return sum(_keep_link(tour, item, sent, it, mark) for it in fresh[:6]) > 0
    shown = shown_in(sent, item)
    if sent is write and not item.ids and not (shown and _ids_in(shown, item)):  # the reply may hold only the id
        objects = (Shown(keys, it) for keys, it in walk(sent.answer.data) if isinstance(it, dict) and len(keys) < 3)
        shown = next(
            (it for it in objects if "*" not in it.keys and _ids_in(it, item) and not _is_a_parent(it, item)), None
        )
    if not shown:
        return False
    item.shown = shown.values
    return _keep_ids(tour, item, sent, shown, next((it for it in item.marks if it in str(shown.values).lower()), ""))


def _is_a_parent(shown: Shown, item: Item) -> bool:
    """A reply may be the record that holds the new one."""
    own = marks_in([it for it in shown.values.values() if isinstance(it, str)])
    return any(set(own) & set(it.marks) for it in item.parents)


def _ids_in(shown: Shown, item: Item) -> list[str]:
    names = [
        *(f"{it}id" for it in (*item.kinds, "insert", "inserted")),
        *["userid"] * bool(item.account),
        *words().fields.id,
    ]
    given = {plain(key): key for key, it in shown.values.items() if type(it) in (int, str) and it != ""}
    found = [given[it] for it in sorted(names, key=lambda it: it != "id") if it in given]
    return [it for it in found if " " not in str(shown.values[it]) and (item.account or it != "username")]


def _keep_ids(tour: Tour, item: Item, sent: Sent, shown: Shown, mark: str) -> bool:
    owner = item.owner if item.account else item.noun
    about = mark if "*" in shown.keys else ""
    kept = {key: tour.keep(sent, f"{owner}_{plain(key)}", shown.place(key), about) for key in _ids_in(shown, item)}
    item.ids |= {key: it for key, it in kept.items() if it}
    return any(kept.values())


def _target(tour: Tour, path: str) -> Endpoint | None:
    found = tour.endpoints.at("GET", path) or tour.endpoints.at("POST", path)
    return found if found and found.parameters else None


def _keep_link(tour: Tour, item: Item, sent: Sent, path: str, mark: str) -> bool:
    if not (target := _target(tour, path)):
        return False
    name, place = target.parameters[-1], "link:" + PARAMETER.sub("{}", target.path)
    kinds = target.kinds_at(name)
    is_anothers = any(it.answers_to(kinds[0]) and not it.kinds & item.kinds and it.owner for it in tour.items)
    value = value_at(sent.answer, place, mark)
    if (is_anothers and not any(map(item.answers_to, kinds[:1]))) or f"/{value}" not in path:
        return False
    if kept := tour.keep(sent, f"{item.noun}_{words_in(name or 'id')[-1]}", place, mark):
        item.kinds.add(kinds[0])
        item.ids[name] = kept
    return bool(kept)


def readings(tour: Tour, item: Item) -> Iterator[Sent]:
    return (read(tour, it, item) for it in item.readers[:4])
