"""Whether an ordinary account reaches what is the administrators', chooses its own role, or names its own price."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import JsonValue

from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.operations.accounts import Doors
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.fields import leaves
from vetrepo.use.operations.ownership import anyone
from vetrepo.use.operations.reading_back import find_readers, hiding, locate, shown_in
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.operations.validators import Validators
from vetrepo.use.places import is_same, place_of, walk
from vetrepo.use.values import Field, is_named, plain
from vetrepo.use.words import words

_ADMIN, _ROLE, _PRICE = "unguarded-admin-route", "role-chosen-by-caller", "price-from-client"
_LOW_PRICES = (1.37, 1)  # the second for a server that takes whole numbers


def try_admin_routes(tour: Tour, intruders: Sequence[str]) -> None:
    """A page counts only if it shows others' data, since a front end's shell is served to all."""
    for endpoint in [it for it in tour.endpoints if it.is_for_administrators and it.deed in (Deed.READ, Deed.CREATE)]:
        for who in intruders if Asking(tour, endpoint, STRANGER).bound is not None else ():
            sent = Asking(tour, endpoint, who, why="asks for what is the administrators'").ask()
            if sent.is_denied and who == intruders[-1] != STRANGER:
                tour.refute(_ADMIN, endpoint)
            if is_taken(sent) and (found := _proof_of_reach(tour, sent, endpoint)):
                tour.suspect(_ADMIN, endpoint, *found, detail=anyone(who))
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
    is_about_all = any(is_named(it, words().kinds.figures) for it in endpoint.pieces)
    is_telling = len(figures) > 1 and any(figures)  # all zeros may be the newcomer's own figures
    return ([sent], Expect(result="refused")) if is_about_all and is_telling else None


def try_choosing_roles(tour: Tour, doors: Doors, ordinary: Item) -> Item | None:
    """At sign-up, then in the profile. Gives the administrator that it made, if it made one."""
    claims = dict(_claims(tour, doors, ordinary))
    profiles = [it for it in tour.endpoints if it.deed is Deed.UPDATE and it.is_about_accounts]
    for endpoint, who in zip(
        [*doors.sign_ups[:1], *profiles] if claims else (), ("dave", "dora", "drew"), strict=False
    ):
        is_at_sign_up = endpoint.deed is Deed.SIGN_UP
        item = doors.sign_up(who, claims if is_at_sign_up else {})
        asking = Asking(tour, endpoint, who, item, claims=claims, why="calls themselves an administrator")
        if not item or not item.account or asking.bound is None:
            continue
        path = [] if is_at_sign_up else [replace(asking, account=item.account).ask()]
        reads = tour.entries[who][-1:] if doors.log_in(item.account) else []
        records = [(it, shown) for it in (*find_readers(tour, item), *reads) if (shown := shown_in(it, item))]
        roles = [(sent, shown, it) for sent, shown in records for it in claims if it in shown.values]
        for sent, shown, name in roles:
            if shown.values[name] == claims[name] != ordinary.shown.get(name):
                expect = Expect(has_not={shown.place(name): claims[name]})
                tour.suspect(_ROLE, endpoint, [*path, sent.about(item.marks)], expect, detail=name)
                return item
        closed = (it for it, sent in tour.failed.items() if sent.is_denied and it.is_for_administrators)
        for each in [it for it in closed if not it.parameters][:3]:
            if (sent := Asking(tour, each, who, why="asks for what other users are refused").ask()).is_done:
                tour.suspect(_ROLE, endpoint, [*path, sent], Expect(result="refused"), detail=next(iter(claims)))
                return item
        if roles and all(it.is_done for it in path):
            tour.refute(_ROLE, endpoint)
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
    """On a purchase of something that has a price."""
    known = words().fields
    for order in [it for it in tour.items if it.is_a(words().kinds.purchase) and it.made]:
        endpoint = order.made.endpoint if order.made else None
        if not endpoint or endpoint.is_for_administrators or not _names_goods(tour, order, endpoint):
            continue
        names = [*(it.name for _, it in leaves(endpoint.fields)), *order.shown]
        prices = [it for it in names if is_named(it, known.price)]
        tries = (_buy(tour, endpoint, order, buyer, dict.fromkeys(prices, it)) for it in _LOW_PRICES if prices)
        is_cheap = next((it for it in tries if it is not None), None)
        paid: dict[str, JsonValue] = {it: "paid" if "status" in it.lower() else True for it in names}
        paid = {name: it for name, it in paid.items() if is_named(name, known.paid) and order.shown.get(name, it) != it}
        if not (paid and _buy(tour, endpoint, order, buyer, paid)) and is_cheap is False:
            tour.refute(_PRICE, endpoint)


def _names_goods(tour: Tour, order: Item, endpoint: Endpoint) -> bool:
    goods = [it for it in tour.items if it.is_priced and it is not order]
    is_named_in_body = any(each in str(order.values) for it in goods for each in it.ids.values())
    is_on_its_page = endpoint.source == "form" and bool(order.parents)
    return is_named_in_body or is_on_its_page or bool(set(order.parents) & set(goods))


def _buy(tour: Tour, endpoint: Endpoint, usual: Item, buyer: str, claims: dict[str, JsonValue]) -> bool | None:
    """Whether the purchase, read back, is as the buyer claimed. None if it was refused or cannot be read."""
    parent = usual.parents[-1] if usual.parents else None
    sent = Asking(tour, endpoint, buyer, parent, claims=claims, why="buys on their own terms").ask()
    if not is_taken(sent):
        return None
    item = Item(usual.kinds, buyer, values=sent.entered, parents=usual.parents, made=sent)
    locate(tour, item, sent)
    for back in (it for it in find_readers(tour, item) if it.endpoint and set(it.endpoint.nouns[-1:]) & usual.kinds):
        values = [(keys, it) for keys, it in walk(back.answer.data) if keys and keys[-1] in claims]
        kept = next((keys for keys, it in values if is_same(it, claims[keys[-1]])), None)
        # A total that the server works out from its own prices is as in the usual purchase.
        if any("total" in keys[-1].lower() and it == usual.shown.get(keys[-1]) for keys, it in values):
            return False
        if kept:
            expect, name = Expect(has_not={place_of(kept): claims[kept[-1]]}), kept[-1]
        elif _LOW_PRICES[0] in claims.values() and str(_LOW_PRICES[0]) in back.answer.document.text:
            expect, name = Expect(hides=(str(_LOW_PRICES[0]),)), next(iter(claims))
        else:
            continue
        tour.suspect(_PRICE, endpoint, [sent, back.about(item.marks)], expect, detail=f"`{name}`")
        return True
    return None
