"""Whether another user, or a stranger, can read, change or delete what is one person's alone."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import JsonValue

from vetrepo.application import Column
from vetrepo.records.assessment import Severity
from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.operations.asking import Asking
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.fields import leaves
from vetrepo.use.operations.lifecycle import another, follow, other_values, subjects
from vetrepo.use.operations.reading_back import hiding, is_of, read, shown_in
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.values import is_named, marks_in, plain
from vetrepo.use.words import noun_in, words


def try_intruding(tour: Tour, owner: str, intruders: Sequence[str]) -> None:
    """The stranger comes first, since whatever a stranger can do a user can too."""
    for made in [it for it in tour.items if it.made and it.readers and not it.account and it.owner != STRANGER]:
        _try_reading(tour, made, intruders)
    for deed in (Deed.UPDATE, Deed.ACT, Deed.DELETE, Deed.CREATE):
        for endpoint, item in list(subjects(tour, owner, deed)):
            if item and item.readers and item.owner not in intruders and _is_for_its_owner(tour, endpoint, item):
                any(_try_writing(tour, endpoint, item, it) for it in intruders)


def _is_for_its_owner(tour: Tour, endpoint: Endpoint, item: Item) -> bool:
    """Anyone may like or comment on what is public."""
    if not endpoint.parameters and not endpoint.takes_an_id:
        return False
    if endpoint.deed in (Deed.ACT, Deed.CREATE):
        return endpoint in tour.working and item.is_closed
    return not item.account or endpoint.deed is Deed.UPDATE


def _try_reading(tour: Tour, item: Item, intruders: Sequence[str]) -> None:
    readers = [it for it in item.readers[:6] if not it.is_for_administrators]
    reads = {who: {it: read(tour, it, item, who) for it in readers} for who in intruders}
    shown = {who: [it for it, sent in each.items() if hiding(sent, item)] for who, each in reads.items()}
    lists = [it for it in readers if not is_of(tour, it, item)]
    is_listed = any(it in lists for it in shown[intruders[-1]])
    is_personal = item.is_a(words().kinds.private) and _is_owned(tour, item, words().fields.holder)
    is_in_private = any(it.is_private for it in item.parents)
    is_behind_log_in = len(intruders) > 1 and not shown[STRANGER]
    is_unlisted = bool(lists) and not is_listed and is_behind_log_in and not item.is_a(words().kinds.public)
    is_refused = any(
        it.pieces[:-1] == each.pieces and not reads[intruders[-1]][it].is_done
        for it in readers
        for each in lists
        if len(intruders) > 1 and not item.is_a(words().kinds.public)
    )
    item.is_private = is_personal or is_in_private or is_unlisted or is_refused
    item.is_closed = item.is_private and (is_personal or not shown[intruders[-1]])
    for endpoint in readers if item.is_private else ():
        who = next((it for it in intruders if endpoint in shown[it]), None)
        is_shared_on_purpose = any(it in endpoint.path for it in ("public", "share")) or (
            who == STRANGER and not is_personal and not is_in_private
        )
        is_nobodys = not (is_in_private or _has_an_owner(tour, item))
        if who and not (is_shared_on_purpose or is_nobodys) and (expect := hiding(reads[who][endpoint], item)):
            accuse(tour, endpoint, item, "read", [reads[who][endpoint]], expect)
        elif not who and is_of(tour, endpoint, item):
            for each in intruders:
                tour.refute(_kind(each), endpoint)


def _try_writing(tour: Tour, endpoint: Endpoint, original: Item, who: str) -> bool:
    """On a record made for the purpose, which its owner reads before and after."""
    deed = endpoint.deed
    item = original if original.account else another(tour, original)
    if not item or (deed is not Deed.CREATE and not _is_protected(tour, endpoint, original, who)):
        return False
    reader = item.readers[0]
    before = read(tour, reader, item)
    if not hiding(before, item):
        return False
    verb = {Deed.DELETE: "delete", Deed.CREATE: "add to"}.get(deed, "change")
    given = _one_change(endpoint, item) if deed is Deed.UPDATE else {}
    why = f"tries to {verb} {item.owner}'s {item.noun}"
    sent = Asking(tour, endpoint, who, item, given, why=why, account=item.account).ask()
    old = replace(item)
    if deed is Deed.UPDATE and sent.is_done:
        follow(tour, item, sent)
    if deed is Deed.CREATE:
        reader = next(
            (it.readers[0] for it in tour.items if it.made and it.made.endpoint is endpoint and it.readers), reader
        )
    after = read(tour, reader, item)
    if expect := _as_before(old, before, sent, after):
        accuse(tour, endpoint, original, verb, [sent, after], expect)
    elif not sent.is_done and (sent.is_denied or sent.answer.status == 404):
        tour.refused.append((_kind(who), endpoint))
    item.values = item.values if expect else old.values
    return bool(expect)


def _one_change(endpoint: Endpoint, item: Item) -> dict[str, JsonValue]:
    """Its title stays if another text can change, since its address may follow the title."""
    texts = [
        it.name
        for _, it in leaves(endpoint.fields)
        if isinstance(value := item.values.get(it.name), str) and marks_in(value)
    ]
    return other_values(endpoint, item) | {plain(it): item.values[it] for it in texts[:1] if len(texts) > 1}


def _as_before(item: Item, before: Sent, sent: Sent, after: Sent) -> Expect | None:
    """If the owner now sees something else, what they should have seen."""
    if sent.endpoint and sent.endpoint.deed is Deed.DELETE:
        was = hiding(before, item)
        is_gone = after.answer.result in ("done", "refused") and not after.is_denied and not hiding(after, item)
        return Expect(shows=was.hides, has=was.has_not) if was and is_gone else None
    new = [it for it in marks_in(sent.entered) if not before.answer.holds(it) and after.answer.holds(it)]
    if new and after.is_done:
        return Expect(result="anything", hides=(new[0],))
    old, now = shown_in(before, item), shown_in(after, item)
    if not old or not now or after.answer.is_page or not sent.is_done:
        return None
    for key, value in old.values.items():
        if (
            isinstance(value, str | int)
            and now.values.get(key, value) != value
            and not is_named(key, words().fields.may_drift)
        ):
            after.about(item.marks)
            return Expect(has={now.place(key): value})
    return None


def _is_protected(tour: Tour, endpoint: Endpoint, item: Item, who: str) -> bool:
    """From a stranger is whatever only a user can make. From a user is what has an owner."""
    if item.account or item.is_private or endpoint.is_for_administrators:
        return True
    if _is_owned(tour, item, words().fields.owner) and not item.is_a(words().kinds.shared):
        return True
    creator = item.made.endpoint if item.made else None
    parent = item.parents[-1] if item.parents else None
    return creator is not None and Asking(tour, creator, who, parent).ask().is_denied


def _has_an_owner(tour: Tour, item: Item) -> bool:
    """A column that names a user, and that we did not fill in, names whoever made it: a trip's `driver`."""
    entered = {plain(name).removesuffix("id") for name in item.values}
    users = (it.name for it in _columns(tour, item) if it.refers_to_a_user)
    is_so_named = _is_owned(tour, item, (*words().fields.owner, *words().fields.holder))
    return is_so_named or any(plain(it).removesuffix("id") not in entered for it in users)


def _columns(tour: Tour, item: Item) -> list[Column]:
    tables = (it for it in tour.system.application.tables if noun_in(it.name) in item.kinds)
    return [column for it in tables for column in it.columns.values()]


def _is_owned(tour: Tour, item: Item, roles: tuple[str, ...]) -> bool:
    """It or its table has a field for one of these."""
    owners = tuple(f"{it}{end}" for it in roles for end in ("", "id"))
    names = {*item.shown, *(it.name for it in _columns(tour, item))}
    entered = {plain(name).removesuffix("id") for name in item.values}
    return any(is_named(it, owners) and not _is_chosen(tour, it, entered) for it in names)


def _is_chosen(tour: Tour, name: str, entered: set[str]) -> bool:
    """A book's author is typed in, and an order's customer may be a record of its own."""
    kind = plain(name).removesuffix("id")
    return kind in entered or any(kind in it.kinds and not it.account for it in tour.items)


def _kind(who: str) -> str:
    return "open-routes" if who == STRANGER else "no-ownership-check"


def accuse(tour: Tour, endpoint: Endpoint, item: Item, verb: str, path: list[Sent], expect: Expect) -> None:
    who = path[0].step.who
    if endpoint.is_for_administrators:
        tour.suspect("unguarded-admin-route", endpoint, path, expect, detail=anyone(who))
        return
    is_grave = who == STRANGER and (item.account or item.is_a(words().kinds.private))
    severity = Severity.CRITICAL if is_grave else None
    tables = (it for it in tour.system.application.tables if noun_in(it.name) == item.noun)
    what = next((f"`{it.name}` records" for it in tables), item.noun)
    tour.suspect(_kind(who), endpoint, path, expect, detail=f"{verb} anyone's {what}", severity=severity)


def anyone(who: str) -> str:
    return "anyone" if who == STRANGER else "any signed-in user"
