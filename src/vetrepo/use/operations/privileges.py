"""Whether an ordinary account reaches what is the administrators', chooses its own role, or names its own price."""

from collections.abc import Iterator, Sequence

from pydantic import JsonValue

from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.operations.accounts import Doors
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.fields import leaves, named
from vetrepo.use.operations.ownership import anyone
from vetrepo.use.operations.reading_back import find_readers, hiding, locate, read, shown_in
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.operations.validators import Validators
from vetrepo.use.places import is_same, place_of, walk
from vetrepo.use.values import Field, is_named, plain
from vetrepo.use.words import words

_LOW_PRICE = 1.37


def try_admin_routes(tour: Tour, intruders: Sequence[str]) -> None:
    """A page counts only if it shows others' data, since a front end's shell is served to all."""
    for endpoint in [it for it in tour.endpoints if it.is_for_administrators and it.deed in (Deed.READ, Deed.CREATE)]:
        for who in intruders if Asking(tour, endpoint, STRANGER).bound is not None else ():
            sent = Asking(tour, endpoint, who, why="asks for what is the administrators'").ask()
            if sent.is_denied and who == intruders[-1] != STRANGER:
                tour.refute("unguarded-admin-route", endpoint)
            if is_taken(sent) and (found := _proof_of_reach(tour, sent, endpoint)):
                tour.suspect("unguarded-admin-route", endpoint, *found, detail=anyone(who))
                break


def _proof_of_reach(tour: Tour, sent: Sent, endpoint: Endpoint) -> tuple[list[Sent], Expect] | None:
    answer = sent.answer
    if endpoint.deed is Deed.CREATE:
        has_roles = any(is_named(key, words().fields.role) for it in tour.items if it.account for key in it.shown)
        if sent.step.who != STRANGER and not has_roles:  # each user may be the administrator of their own shop
            return None
        item = Item(set(endpoint.kinds), STRANGER, values=sent.entered)
        return next((([sent, it], expect) for it in find_readers(tour, item) if (expect := hiding(it, item))), None)
    others = (it for it in tour.items if it.owner not in (None, sent.step.who) and (it.account or it.is_private))
    if not answer.is_redirected and (expect := next(filter(None, (hiding(sent, it) for it in others)), None)):
        return [sent], expect
    figures = [it for _, it in walk(answer.data) if type(it) in (int, float)]
    is_about_all = any(
        is_named(it, ("stat*", "dashboard", "analytic*", "report*", "overview", "summary")) for it in endpoint.pieces
    )
    return ([sent], Expect(result="refused")) if is_about_all and len(figures) > 1 else None


def try_choosing_roles(tour: Tour, doors: Doors, ordinary: Item) -> Item | None:
    """Gives the administrator that it made, if it made one."""
    claims = dict(_claims(tour, doors, ordinary))
    if not claims or not ordinary.account:
        return None
    for endpoint in [
        *doors.sign_ups[:1],
        *(it for it in tour.working if it.deed is Deed.UPDATE and it.is_about_accounts),
    ][:3]:
        who = f"dave{len(tour.entries)}" if "dave" in tour.entries else "dave"
        given = {plain(name): it for name, it in claims.items()}
        extra = {name: it for name, it in claims.items() if not named(endpoint.fields, name)}
        is_at_sign_up = endpoint.deed is Deed.SIGN_UP
        item = doors.sign_up(who, given, extra) if is_at_sign_up else doors.sign_up(who)
        if not item:
            continue
        why = "calls themselves an administrator"
        path = [] if is_at_sign_up else [Asking(tour, endpoint, who, item, given, extra, why, item.account).ask()]
        for sent in (it for it in find_readers(tour, item) if not it.endpoint or not it.endpoint.is_for_administrators):
            shown = shown_in(sent, item)
            for name, key in ((name, key) for name in claims if shown and (key := shown.key_of(name))):
                if shown and shown.values[key] == claims[name] != ordinary.shown.get(key):
                    sent.step = sent.step.model_copy(update={"about": item.marks[0]})
                    expect = Expect(has_not={shown.place(key): claims[name]})
                    tour.suspect("role-chosen-by-caller", endpoint, [*path, sent], expect, detail=name)
                    return item
        closed = dict.fromkeys(it.endpoint for it in tour.log if it.is_denied and it.step.who == ordinary.owner)
        for each in [it for it in closed if it and it.deed is Deed.READ and not it.parameters][:3]:
            if (sent := Asking(tour, each, who, why="asks for what other users are refused").ask()).is_done:
                tour.suspect(
                    "role-chosen-by-caller",
                    endpoint,
                    [*path, sent],
                    Expect(result="refused"),
                    detail=next(iter(claims)),
                )
                return item
        if any(it in item.shown for it in claims):
            tour.refute("role-chosen-by-caller", endpoint)
    return None


def _claims(tour: Tour, doors: Doors, ordinary: Item) -> Iterator[tuple[str, JsonValue]]:
    """Each field that holds a role, with its value for an administrator, if the application has such a role."""
    application = tour.system.application
    tables = (it for it in application.tables if is_named(it.name, words().kinds.account))
    fields = [*map(Field, ordinary.shown), *filter(None, [doors.role])]
    fields += (it for table in tables for it in Validators(application).of_table(table))
    has_one = any(it.is_for_administrators for it in tour.endpoints) or any(
        word in file.source.lower() for file in application.facts.files.values() for word in (b'"admin"', b"'admin'")
    )
    for field in (it for it in fields if is_named(it.name, words().fields.role) and not it.refers_to):
        role = next((it for it in field.choices if is_named(str(it), words().administrators)), None)
        usual = ordinary.shown.get(field.name)
        if plain(field.name).startswith(("is", "admin")):
            yield field.name, True
        elif role or has_one:
            role = role or ("ADMIN" if str(usual).isupper() else "admin")
            yield field.name, [role] if isinstance(usual, list) or field.type == "array" else role


def try_own_prices(tour: Tour, buyer: str) -> None:
    """On a purchase of something that another has priced."""
    prices = [
        it
        for item in tour.items
        if item.owner != buyer
        for name, it in (item.values | item.shown).items()
        if _is_price(name)
    ]
    for order in [it for it in tour.items if it.is_a(words().kinds.purchase) and it.made]:
        endpoint = order.made.endpoint if order.made else None
        if not endpoint or endpoint.is_for_administrators or not prices:
            continue
        names = [*(it.name for _, it in leaves(endpoint.fields)), *order.shown]
        if (
            not order.parents
            and "{{" not in str(order.values)
            and not any(it.type == "select" for it in endpoint.fields)
        ):
            continue  # it names nothing that has a price
        low = [dict.fromkeys(filter(_is_price, names), it) for it in (_LOW_PRICE, 1)]
        paid = {it: "paid" if "status" in it.lower() else True for it in names if is_named(it, words().fields.paid)}
        unpaid = {name: it for name, it in paid.items() if order.shown.get(name, it) != it}
        tries = (_buy(tour, endpoint, order, buyer, it) for it in low if it)
        if next((it for it in tries if it is not None), None) is False and not unpaid:
            tour.refute("price-from-client", endpoint)
        if unpaid:
            _buy(tour, endpoint, order, buyer, unpaid)


def _buy(tour: Tour, endpoint: Endpoint, usual: Item, buyer: str, claims: dict[str, JsonValue]) -> bool | None:
    """Whether the purchase, read back, is as the buyer claimed. None if it was refused or cannot be read."""
    extra = {name: it for name, it in claims.items() if not named(endpoint.fields, name)}
    given = {plain(name): it for name, it in claims.items()}
    parent = usual.parents[-1] if usual.parents else None
    sent = Asking(tour, endpoint, buyer, parent, given, extra, why="buys on their own terms").ask()
    if not is_taken(sent):
        return None
    item = Item(usual.kinds, buyer, values=sent.entered, parents=usual.parents, made=sent)
    locate(tour, item, sent)
    lists = (
        it for it in tour.working if it.deed is Deed.READ and set(it.nouns[-1:]) & usual.kinds and not it.parameters
    )
    readers = [it for it in (*usual.readers, *lists) if Asking(tour, it, buyer, item).bound is not None]
    for back in (it for it in (read(tour, each, item) for each in readers[:4]) if it.is_done):
        values = [(keys, it) for keys, it in walk(back.answer.data) if keys and plain(keys[-1]) in given]
        totals = [pair for pair in values if "total" in plain(pair[0][-1])]
        kept = [(keys, it) for keys, it in totals or values if is_same(it, given[plain(keys[-1])])]
        if kept and (claims.get(kept[0][0][-1]) != 1 or "*" not in kept[0][0][:2]):
            keys, value = kept[0]
            back.step = back.step.model_copy(update={"about": next(iter(item.marks), str(value))})
            expect = Expect(has_not={place_of(keys): given[plain(keys[-1])]})
            tour.suspect("price-from-client", endpoint, [sent, back], expect, detail=f"`{keys[-1]}`")
            return True
        if back.answer.is_page and _LOW_PRICE in claims.values() and str(_LOW_PRICE) in back.answer.document.text:
            expect = Expect(hides=(str(_LOW_PRICE),))
            tour.suspect("price-from-client", endpoint, [sent, back], expect, detail=f"`{next(iter(claims))}`")
            return True
        if values:
            return False
    return None


def _is_price(name: str) -> bool:
    return is_named(name, words().fields.price)
