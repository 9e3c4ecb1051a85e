"""Writes that a server accepts and does not keep. Only reading back tells."""

from collections.abc import Mapping, Sequence
from datetime import date

from pydantic import JsonValue

from vetrepo.records.journey import Expect
from vetrepo.use.operations.endpoint import Endpoint
from vetrepo.use.operations.reading_back import Shown, hiding, is_of, readings, shown_in
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.places import is_same, walk
from vetrepo.use.stores import tables_of
from vetrepo.use.values import is_named, marks_in, plain
from vetrepo.use.words import messages, sign, words

KIND = "lost-write"
_SHORT_LIST = 5  # a longer one may go on to another page


def check_created(tour: Tour, item: Item, reads: Sequence[Sent]) -> None:
    sent = item.made
    if not sent or not (endpoint := sent.endpoint) or not item.marks or _may_have_failed(sent):
        return
    if not item.readers:
        places = [it for it in reads if _would_show(tour, it, item, endpoint)]
        is_missed = places and _certain(sent, endpoint) and not _may_be_held_back(tour, item, endpoint)
        if is_missed and not _is_stored(tour, sent.entered):
            expect = Expect(shows=tuple(item.marks[:1]))
            tour.suspect(KIND, endpoint, [sent, places[0]], expect, detail=f"the new {item.noun} is not there")
        return
    if not (found := next(((it, shown) for it in reads if (shown := shown_in(it, item))), None)):
        return
    read, shown = found
    for name, value in _certain(sent, endpoint).items():
        # If the answer spells the field otherwise, we may have sent it under a name that the server does not know.
        is_empty = (key := shown.key_of(name)) == name and shown.values[key] in (None, "")
        has_box = read.answer.is_page and any(
            it.name == name for form in read.answer.document.forms for it in form.fields
        )
        marks = marks_in(value) if isinstance(value, str) and " " in value else []
        if marks and (is_empty or has_box) and not any(it.answer.holds(marks[0]) for it in reads):
            tour.suspect(KIND, endpoint, [sent, read], Expect(shows=(marks[0],)), detail=f"its `{name}` is empty")


def check_updated(tour: Tour, item: Item, before: Item, sent: Sent) -> None:
    """`item.values` is left as what the record holds."""
    either = Item(
        item.kinds, ids=item.ids, values=item.values | {"": str(before.marks)}, shown=item.shown, made=item.made
    )
    reads = list(readings(tour, item))
    if not (endpoint := sent.endpoint) or not reads:
        return
    read, shown = next(((it, shown) for it in reads if (shown := shown_in(it, either))), (reads[0], None))
    changes = {name: it for name, it in sent.entered.items() if it != before.values.get(name)}
    lost = {name: it for name, it in changes.items() if _is_unchanged(name, it, before, shown, reads)}
    item.values |= {name: before.values.get(name) for name in lost}
    item.shown = shown.values if shown else item.shown
    is_all = len(lost) == len(changes)
    for name, value in _certain(sent, endpoint).items():
        is_in_the_token = item.account and before.shown.get(name) and sent.answer.holds(str(value))
        if (
            name in lost
            and not is_in_the_token
            and not _may_have_failed(sent)
            and (is_all or not isinstance(value, bool))
        ):
            if marks := marks_in(value):
                if _is_stored(tour, {name: value}):
                    continue
                expect = Expect(shows=(marks[0],))
            elif shown and not read.answer.is_page:
                expect = Expect(has={shown.place(shown.key_of(name) or name): value})
                read.about(item.marks)
            else:
                continue
            tour.suspect(KIND, endpoint, [sent, read], expect, detail=f"its `{name}` is as it was")


def check_deleted(tour: Tour, item: Item, sent: Sent) -> None:
    """One that is only marked as deleted leaves the lists, or changes."""
    is_only_asked = sent.answer.is_page and not sent.answer.is_redirected
    if not sent.endpoint or is_only_asked or _may_have_failed(sent):
        return
    if any(is_named(it.name, ("force*", "confirm*")) for it in (*sent.endpoint.query, *sent.endpoint.fields)):
        return  # it may have asked whether we are sure
    selections = words().kinds.selections
    if any(is_named(it, selections) for it in sent.endpoint.pieces) and not item.is_a(selections):
        return
    reads = list(readings(tour, item))
    shown = [it.values for read in reads if (it := shown_in(read, item)) and not read.answer.is_page]
    is_the_same = all(it.get(key, value) == value for it in shown for key, value in item.shown.items())
    if reads and is_the_same and all(hiding(it, item) for it in reads) and (expect := hiding(reads[0], item)):
        tour.suspect(KIND, sent.endpoint, [sent, reads[0]], expect, detail=f"the {item.noun} is still there")


def _is_unchanged(name: str, value: JsonValue, before: Item, shown: Shown | None, reads: Sequence[Sent]) -> bool:
    marks, old = marks_in(value), marks_in(before.values.get(name, ""))
    if marks and any(it.answer.holds(marks[0]) for it in reads):
        return False
    if shown and (key := shown.key_of(name)):
        now = shown.values[key]
        return not is_same(now, value) and key in before.shown and now == before.shown[key]
    return bool(marks and old) and any(old[0] in it.answer.document.text.lower() for it in reads)


def _certain(sent: Sent, endpoint: Endpoint) -> dict[str, JsonValue]:
    """What was entered in fields that the endpoint surely takes, and that a server has no reason to overrule."""
    if sent.answer.is_page and endpoint.source != "form":
        return {}
    known = words().fields
    overruled = (*known.set_by_server, *known.identity, *known.password, *known.role, *known.paid, *known.overruled)
    plain_values: dict[str, JsonValue] = {
        name: it
        for name, it in sent.entered.items()
        if isinstance(it, int | float) or (isinstance(it, str) and "/" not in it and marks_in(it))
    }
    certain = {
        name: it for name, it in plain_values.items() if name not in endpoint.guessed and not is_named(name, overruled)
    }
    echoed = {name: it for name, it in certain.items() if marks_in(it) and sent.answer.holds(marks_in(it)[0])}
    return certain if endpoint.source else echoed


def _is_stored(tour: Tour, entered: Mapping[str, JsonValue]) -> bool:
    """Then we have only looked for it in the wrong place."""
    marked = {plain(name): it for name, it in entered.items() if isinstance(it, str) and marks_in(it)}
    columns = ((table, it.name) for table in tables_of(tour.server) for it in table.columns if plain(it.name) in marked)
    return any(table.value(name, {name: marked[plain(name)]}) for table, name in columns)


def _may_have_failed(sent: Sent) -> bool:
    """A page may tell of a refusal after a redirect, and 202 promises only to do it later."""
    answer = sent.answer
    said = (
        answer.document.text
        if answer.is_page
        else " ".join(str(it) for _, it in walk(answer.data) if isinstance(it, str))
    )
    return answer.result != "done" or answer.status == 202 or bool(sign(messages().failure).search(said))


def _would_show(tour: Tour, read: Sent, item: Item, creator: Endpoint) -> bool:
    """Its own address, if that says that there is none, or a short list of its kind that takes no filter."""
    endpoint, answer = read.endpoint, read.answer
    if not endpoint or not any(map(item.answers_to, endpoint.nouns[-1:])):
        return False
    if is_of(tour, endpoint, item):
        return answer.status == 404 and endpoint.pieces[:-1] == creator.pieces
    is_filtered = any(not is_named(it.name, words().fields.paging) for it in endpoint.query)
    views = [
        it
        for it in tour.log[: tour.log.index(item.made or read)]
        if it.endpoint is endpoint and it.step.who == item.owner
    ]
    is_dated = any(
        str(it)[:10] > str(date.today()) and str(it)[:4].isdigit() and "-" in str(it) for it in item.values.values()
    )
    if not views or _size(views[-1]) != _size(read) or is_dated:  # a list may show only this month's
        return False
    if answer.is_page:
        is_led_here = bool(item.made and item.made.answer.is_redirected and item.made.answer.path == answer.path)
        return is_led_here and read.is_done and not any("page=" in it.path for it in answer.document.links)
    lists = [it for keys, it in walk(answer.data) if isinstance(it, list) and "*" not in keys]
    return (
        endpoint.pieces == creator.pieces
        and not is_filtered
        and bool(lists)
        and all(len(it) < _SHORT_LIST for it in lists)
    )


def _size(read: Sent) -> int:
    return len(read.answer.document.texts) + len(list(walk(read.answer.data)))


def _may_be_held_back(tour: Tour, item: Item, endpoint: Endpoint) -> bool:
    """A draft, or a comment that waits for approval."""
    tables = (
        it for it in tour.system.application.tables if any(kind and kind in it.name.lower() for kind in item.kinds)
    )
    names = (*item.shown, *item.values, *(name for it in tables for name in it.columns))
    is_mailed = item.is_a(words().kinds.mailed)
    return is_mailed or (
        item.is_a(words().kinds.public) and any(is_named(it, words().fields.held_back) for it in names)
    )
