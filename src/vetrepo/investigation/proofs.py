"""The faults that a journey's observations can prove. What its author expected, or says of it, plays no part.

Each proof's docstring is shown to the investigator.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from pydantic import JsonValue

from vetrepo.application import Access
from vetrepo.investigation.walk import Taken, Walk, is_an_id
from vetrepo.records.journey import Expect, Open
from vetrepo.use.blame import blame
from vetrepo.use.operations.leaks import knows_its_mode
from vetrepo.use.places import is_same
from vetrepo.use.values import is_named, marks_in, plain
from vetrepo.use.words import messages, sign, words

_TOKEN_PRICE = 1  # nothing is really sold for so little
_NEVER_CUT_SHORT = 60  # characters
_MONEY = ("*balance*", "*credit*", "*points", "*wallet*", "*refunded*", "*funds", "*discount*", "*coins")
_ONLY_ONCE = ("*refund*", "redeem*", "cancel*", "payout*", "claim*", "*coupon*", "*voucher*", "*promo*", "*bonus*")
_TAKES_MONEY = ("transfer*", "withdraw*", "send*", "pay*", "tip*", "donat*")
_AMOUNTS = ("amount*", "quantity", "qty", "sum", "value")
_PERSONAL = ("my*", "mine", "me", "own*", "user", "profile", "dashboard", "account", "favo*", "saved", "feed")
_HANDED_OUT = ("share*", "public", "invit*", "track*")


class Proved(NamedTuple):
    kind: str
    at: Taken  # the step at which the application went wrong
    detail: str
    expect: Expect  # of the last step, in a sound application
    about: str = ""  # the mark of the record that it is expected of


def _changed_by_another(walk: Walk) -> Proved | None:
    """Ann writes a record and reads it. Ben changes, cancels or deletes it. Ann reads it in the same way again."""
    last, before = walk.last, walk.same_before(walk.last)
    since = walk.between(before, last) if before and not last.is_write else []
    if not (before and (deed := next((it for it in since[::-1] if it.is_write), None))):
        return None
    is_his_alone = all(it.who == deed.who for it in since) and deed.answer.result != "refused"
    if not is_his_alone or deed.is_among(words().kinds.shared) or walk.why_no_outsider(deed.who, last.who, deed):
        return None
    ends = "cancel" if deed.is_among(("cancel*",)) else "delete" if deed.is_among(words().verbs["delete"]) else None
    is_an_edit = deed.is_among(words().verbs["update"]) or (deed.is_among(("put", "patch")) and deed.path[-1] == "}")
    for mark in filter(before.shows, walk.marks_of(last.who)):
        if not last.shows(mark) and (ends or (is_an_edit and any(map(last.shows, deed.marks)))):
            return _reached(walk, deed, ends or "change", Expect(shows=(mark,)))
        for name, sent in {"status": None}.items() if ends else deed.sent.items() if is_an_edit else ():
            was, now = (it.received((plain(name),), mark) for it in (before, last))
            for place in (it for it in was if it in now and was[it] != now[it] and (ends or is_same(now[it], sent))):
                return _reached(walk, deed, ends or "change", Expect(has={place: was[place]}), mark)
    return None


def _read_by_another(walk: Walk) -> Proved | None:
    """Ann writes a record, and Ben reads it. It is of a private kind, such as an order, a booking or a note; or the
    plain list of its kind shows it to her and not to him; or he reads it, or her name, in the administrators' route."""
    last, kinds = walk.last, words().kinds
    if last.is_write or not last.is_done or last.is_among(_HANDED_OUT):
        return None
    anyone = "any signed-in user" if walk.is_signed_in(last.who) else "anyone"
    for write in (it for it in walk.steps if it.is_write and not walk.why_no_outsider(last.who, it.who)):
        is_private = write.is_among(kinds.private) and last.is_among(kinds.private)
        for mark in filter(last.shows, write.marks):
            hidden = Expect(result="no crash", hides=(mark,))
            if last.is_among(words().for_administrators) and mark == walk.name_of(write.who) and mark not in last.asked:
                return Proved("unguarded-admin-route", last, anyone, hidden)
            lists = [it for it in walk.between(write, last) if _is_a_plain_list(it)]
            hers = {it.path for it in lists if it.who == write.who and it.shows(mark)}
            is_hidden = any(it.who == last.who and it.path in hers and not it.shows(mark) for it in lists)
            if mark in walk.marks_of(write.who) and (is_hidden or is_private) and not last.is_among(kinds.public):
                return _reached(walk, last, "read", hidden)
    return None


def _reached(walk: Walk, deed: Taken, verb: str, sound: Expect, about: str = "") -> Proved:
    kind = "no-ownership-check" if walk.is_signed_in(deed.who) else "open-routes"
    return Proved(kind, deed, f"{verb} anyone's record", sound, about)


def _is_a_plain_list(read: Taken) -> bool:
    """Her own things may be public, and still not among his own."""
    return read.is_done and not (read.is_write or read.takes_an_id or "?" in read.path or read.is_among(_PERSONAL))


def _taken_over(walk: Walk) -> Proved | None:
    """Ann signs up. Ben logs in by her name with another password, and is refused. Without her mail or her password,
    he gets hers changed. The same log-in then works."""
    last, before, fields = walk.last, walk.same_before(walk.last), words().fields
    if not (before and before.answer.result == "refused" and last.is_done and last.is_among(words().deeds["log_in"])):
        return None
    his, since = walk.of_person(last.who), walk.between(before, last)
    deeds = [it for it in since if it.has_password and it.is_done]
    owner = next((it.who for it in walk.steps[: walk.steps.index(before)] if walk.name_of(it.who) in last.marks), None)
    if (
        not (deeds and owner)
        or walk.appointments
        or walk.why_favoured(last.who, owner)
        or any(it not in his for it in since)
    ):
        return None
    hers = [password for it in walk.of_person(owner) for password in it.given(fields.password)]
    for it in his:
        is_seeded = it.has_password and it.given(fields.identity) and not marks_in(it.given(fields.identity))
        if it.step.do == "mail" or is_seeded or any(map(hers.count, it.sent.values())) or knows_its_mode(it.route):
            return None
    return Proved("identity-not-proved", deeds[-1], "set the password of", Expect(result="refused"))


def _role_chosen(walk: Walk) -> Proved | None:
    """Ann signs up as usual, and reads her account or logs in. Ben asks for an administrator's role, at sign-up or in
    his profile, and then reads or logs in as she did. He has the role, and she does not."""
    last, roles = walk.last, words().fields.role
    if not (walk.has_signed_up(last.who) and last.shows(mark := walk.name_of(last.who))):
        return None
    others = (it for it in walk.steps if it.who != last.who and it.about == last.about and walk.has_signed_up(it.who))
    usual = [it.received(roles, walk.name_of(it.who)) for it in others]
    for write in (it for it in walk.of_person(last.who)[:-1] if it.has_password or it.is_among(words().kinds.account)):
        for place, role in last.received(roles, mark).items():
            is_high = role is True or is_named(str(role), words().administrators)
            name = next((name for name, it in write.sent.items() if is_named(name, roles) and it == role), None)
            if name and is_high and not last.given(roles) and any(it and it.get(place) != role for it in usual):
                return Proved("role-chosen-by-caller", write, name, _never(place, role), mark)
    return None


def _price_chosen(walk: Walk) -> Proved | None:
    """Someone orders or books at a price of 0.37, or of 1 where it must be whole, and reads the purchase back."""
    last, prices, purchase = walk.last, words().fields.price, (*words().kinds.purchase, "appointment")
    is_seeded = walk.is_signed_in(last.who) and not walk.has_signed_up(last.who)
    if last.is_write or is_seeded or not last.is_among(purchase):
        return None
    orders = (it for it in walk.of_person(last.who) if it.is_write and it.is_done and it.is_among(purchase))
    for write in (it for it in orders if walk.kept_for(it) or it.given(("*id",))):  # it names what is bought
        listed = [price for it in walk.steps[: walk.steps.index(write)] for price in it.received(prices).values()]
        mark = next(filter(last.shows, write.marks), "")
        for name, price in write.sent.items() if mark or last.takes_an_id else ():
            is_token = 0 < _number(price) < _TOKEN_PRICE or (price == _TOKEN_PRICE and not is_named(name, _AMOUNTS))
            place = next((at for at, it in last.received((plain(name),), mark).items() if is_same(it, price)), None)
            if place and is_token and is_named(name, prices) and price not in listed:
                return Proved("price-from-client", write, f"`{name}`", _never(place, price), mark)
    return None


def _never(place: str, value: JsonValue) -> Expect:
    return Expect(result="no crash", has_not={place: value})


def _paid_twice(walk: Walk) -> Proved | None:
    """Read a balance, ask for a refund or a reward, read it, ask the same again, and read it: it rises both times."""
    if len(walk.steps) < 5:
        return None
    first, once, second, twice, third = walk.steps[-5:]
    is_whole = not once.given(_AMOUNTS)  # two part refunds are no fault
    if once.asked == twice.asked and is_whole and walk.has_signed_up(once.who) and once.is_among(_ONLY_ONCE):
        for place, (one, other) in _rises(first, second, third).items():
            if one == other:
                return Proved("repeatable-payout", twice, "", Expect(has={place: second.received(_MONEY)[place]}))
    return None


def _negative_amount(walk: Walk) -> Proved | None:
    """Read one's balance, send or order a negative amount, and read it: it has risen."""
    if len(walk.steps) < 3:
        return None
    first, write, last = walk.steps[-3:]
    negative = next((name for name, it in write.sent.items() if is_named(name, _AMOUNTS) and _number(it) < 0), None)
    is_a_customer = write.who == last.who and walk.has_signed_up(write.who)
    if negative and is_a_customer and write.is_among((*_TAKES_MONEY, *words().kinds.purchase)):
        for place in _rises(first, last):
            return Proved("negative-amount", write, negative, Expect(has={place: first.received(_MONEY)[place]}))
    return None


def _rises(*reads: Taken) -> dict[str, list[float]]:
    """Each sum of money that rose from every one of these reads to the next. They must be one and the same read."""
    if any(it.is_write or not it.is_done or it.asked != reads[0].asked for it in reads):
        return {}
    sums = [it.received(_MONEY) for it in reads]
    changes = {it: [round(_number(b.get(it)) - _number(a.get(it)), 6) for a, b in pairwise(sums)] for it in sums[0]}
    return {place: it for place, it in changes.items() if min(it) > 0}


def _hash_returned(walk: Walk) -> Proved | None:
    """The last answer holds a password's hash."""
    found = sign(messages().password_hash).search(walk.last.answer.text)
    if not found or not walk.last.is_done or any(found[0] in it.asked for it in walk.steps):
        return None
    return Proved("private-data-returned", walk.last, "password hashes", Expect(result="no crash", hides=(found[0],)))


def _lost_write(walk: Walk) -> Proved | None:
    """Ann writes a record, then reads it as JSON. It has the field, without the short text that she wrote there."""
    last = walk.last
    write = next((it for it in reversed(walk.steps) if it.is_write), None)
    if not (write and write.is_done and last.is_done and write.who == last.who) or write is last or write.has_password:
        return None
    is_the_record = any(map(last.shows, write.marks)) or (write.path == last.path and write.takes_an_id)
    about = next(filter(last.shows, write.marks), "")
    for name, value in write.sent.items() if is_the_record else ():
        is_text = is_named(name, words().fields.prose) and len(str(value)) <= _NEVER_CUT_SHORT
        own = [it for it in last.received((plain(name),), about) if it.count(".") <= 1 + ("*" in it)]
        if is_text and own and (marks := marks_in(value)) and not last.shows(marks[0]):
            return Proved("lost-write", write, f"its `{name}` is not what was sent", Expect(shows=(marks[0],)))
    return None


def _crash(walk: Walk) -> Proved | None:
    """The last step crashes, on input that is known to be valid: it needs none; or it differs only in marks and digits
    from one that worked; or it gives just the route's own fields, and the error is plainly in the code."""
    last = walk.last
    if last.answer.result != "crashed" or not last.names_only_what_exists or last.has_made_up_headers:
        return None
    if any(it.hashed_by or not is_named(it.role, words().administrators) for it in walk.appointments):
        return None  # such an account may lack what the application's own would have
    cause = blame(walk.system, last.answer, last.route).cause
    inputs = walk.system.application.inputs(last.route) if last.route else ()
    wanted = {it.name for it in inputs if it.place == "body"}
    needs_none = not (wanted or last.sent) and (last.is_among(("get", "delete")) or cause == "code")
    is_alike = any(it.is_done and it.shape == last.shape for it in walk.steps)
    is_whole = wanted and wanted == last.sent.keys() and all(it not in ("", None) for it in last.sent.values())
    is_valid = needs_none or is_alike or (is_whole and cause == "code")
    is_misnamed = not (last.sent or all(is_an_id(it) for _, it in walk.kept_for(last)))
    is_uninvited = last.route and last.route.access is not Access.OPEN and not walk.is_signed_in(last.who)
    if cause not in ("code", "unknown") or not is_valid or is_misnamed or is_uninvited:
        return None
    sound = Expect(result="no crash")
    if isinstance(last.step, Open):
        return Proved("broken-page", last, "it crashes", sound)
    return Proved("broken-operation", last, f"HTTP {last.answer.status}" if last.answer.status else "no answer", sound)


def _number(value: JsonValue) -> float:
    try:
        return float(str(value))
    except ValueError:
        return 0


PROOFS: tuple[Callable[[Walk], Proved | None], ...] = (
    _taken_over,
    _changed_by_another,
    _read_by_another,
    _role_chosen,
    _price_chosen,
    _paid_twice,
    _negative_amount,
    _lost_write,
    _crash,
    _hash_returned,
)


def proved_by(walk: Walk) -> Proved | None:
    return next(filter(None, (proof(walk) for proof in PROOFS)), None) if not walk.why_no_proof() else None
