"""The faults that a journey's observations can prove. What its author expected, or says of it, plays no part.

Each proof's docstring is shown to the investigator.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from pydantic import JsonValue

from vetrepo.investigation.walk import Taken, Walk
from vetrepo.records.journey import Expect, Open
from vetrepo.use.blame import blame
from vetrepo.use.values import is_named, marks_in
from vetrepo.use.words import messages, sign, words

_TOKEN_PRICE = 1  # nothing is really sold for so little
_MONEY = ("*balance*", "*total*", "*credit*", "*points", "*wallet*", "*refunded*", "*funds", "*discount*", "*coins")
_ONLY_ONCE = ("*refund*", "redeem*", "cancel*", "payout*", "claim*", "*coupon*", "*voucher*", "*promo*", "*bonus*")
_TAKES_MONEY = ("transfer*", "withdraw*", "send*", "pay*", "tip*", "donat*")
_AMOUNTS = ("amount*", "quantity", "qty", "sum", "value")


class Proved(NamedTuple):
    kind: str
    at: Taken  # the step at which the application went wrong
    detail: str
    expect: Expect  # of the last step, in a sound application


def _crash(walk: Walk) -> Proved | None:
    """The last step crashes. It is a page, a request with no input, or one like another that worked before."""
    last = walk.last
    if (
        not last.path
        or last.answer.result != "crashed"
        or blame(walk.system, last.answer, last.route).cause not in ("code", "unknown")
    ):
        return None
    is_alike = any(it.is_done and (it.about, it.shape) == (last.about, last.shape) for it in walk.steps)
    is_plain = last.names_only_what_exists and (not last.sent or is_alike or _gives_every_input(walk, last))
    if not is_plain or (last.is_guarded and not walk.is_signed_in(last.who)):
        return None
    sound = Expect(result="no crash")
    if isinstance(last.step, Open):
        return Proved("broken-page", last, "it crashes", sound)
    return Proved("broken-operation", last, f"HTTP {last.answer.status}" if last.answer.status else "no answer", sound)


def _gives_every_input(walk: Walk, step: Taken) -> bool:
    inputs = walk.system.application.inputs(step.route) if step.route else ()
    names = {it.name for it in inputs if it.place == "body"}
    is_filled = all(it not in ("", None) for it in step.sent.values())
    return bool(names) and names == step.sent.keys() and is_filled and blame(walk.system, step.answer).cause == "code"


def _changed_by_another(walk: Walk) -> Proved | None:
    """Ann writes a record and reads it. Ben changes or deletes it, in his one write since. Ann reads it again."""
    last, before = walk.last, walk.same_read_before(walk.last)
    writes = [it for it in walk.between(before, last) if it.is_write] if before else []
    if not before or len(writes) != 1 or not walk.is_outsider((deed := writes[0]).who, last.who):
        return None
    lost = [it for it in walk.marks_of(last.who) if before.shows(it) and not last.shows(it)]
    is_deleted = deed.is_among(("delete", *words().verbs["delete"]))
    if not lost or not (is_deleted or any(map(last.shows, deed.marks))) or deed.is_among(words().kinds.shared):
        return None
    kind = "no-ownership-check" if walk.is_signed_in(deed.who) else "open-routes"
    return Proved(kind, deed, f"{'delete' if is_deleted else 'change'} anyone's record", Expect(shows=(lost[0],)))


def _read_by_another(walk: Walk) -> Proved | None:
    """Ann writes an order or the like, or a record that her list shows and Ben's same list does not. Ben reads it."""
    last = walk.last
    if last.is_write or not last.is_done or last.is_among(words().kinds.public):
        return None
    for write in (it for it in walk.steps if it.is_write and walk.is_outsider(last.who, it.who)):
        for mark in (it for it in write.marks if last.shows(it) and it in walk.marks_of(write.who)):
            lists = [it for it in walk.between(write, last) if it.is_done and not it.is_write]
            hers = {it.about for it in lists if it.who == write.who and it.shows(mark)}
            is_hidden = any(it.who == last.who and it.about in hers and not it.shows(mark) for it in lists)
            if is_hidden or (write.is_among(words().kinds.private) and last.is_among(words().kinds.private)):
                kind = "no-ownership-check" if walk.is_signed_in(last.who) else "open-routes"
                return Proved(kind, last, "read anyone's record", Expect(result="no crash", hides=(mark,)))
    return None


def _lost_write(walk: Walk) -> Proved | None:
    """Ann writes a record, then reads it as JSON. It is her record, and has the field, without what she wrote there."""
    last = walk.last
    write = next((it for it in reversed(walk.steps) if it.is_write), None)
    if not (write and write.is_done and last.is_done and write.who == last.who) or write is last or write.has_password:
        return None
    before = walk.same_read_before(last)
    is_the_record = any(map(last.shows, write.marks)) or (before and write.path == last.path and write.takes_an_id)
    for name, value in write.sent.items():
        kept = [it for key, it in last.received if key == name]
        marks = marks_in(value)
        if is_the_record and marks and kept and not last.shows(marks[0]) and is_named(name, words().fields.prose):
            return Proved("lost-write", write, f"its `{name}` is not what was sent", Expect(shows=(marks[0],)))
    return None


def _chosen_by_the_caller(walk: Walk) -> Proved | None:
    """Someone who signed up sends an administrator's role, or a price of 1 or less in an order, and reads it back."""
    last, fields = walk.last, words().fields
    for write in (it for it in walk.steps if it.is_write and it.is_done and it.who == last.who):
        for name, value in write.sent.items():
            if last.is_write or (name, value) not in last.received or not walk.has_signed_up(write.who):
                continue
            expect = Expect(result="no crash", has_not={last.place_of(name, value): value})
            is_admin = value is True or is_named(str(value), words().administrators)
            if (
                is_named(name, fields.role)
                and is_admin
                and (write.has_password or write.is_among(words().kinds.account))
            ):
                return Proved("role-chosen-by-caller", write, name, expect)
            is_new = not any(value in it.sent.values() for it in walk.steps if it is not write)
            is_token = 0 < _number(value) <= _TOKEN_PRICE and is_new
            if is_named(name, fields.price) and is_token and write.is_among(words().kinds.purchase):
                return Proved("price-from-client", write, f"`{name}`", expect)
    return None


def _hash_returned(walk: Walk) -> Proved | None:
    """The last answer holds a password's hash."""
    found = sign(messages().password_hash).search(walk.last.answer.text)
    if (
        not found
        or not walk.last.is_done
        or any(found[0] in it.step.model_dump_json(exclude={"seen"}) for it in walk.steps)
    ):
        return None
    return Proved(
        "private-data-returned", walk.last, "password hashes", Expect(result="no crash", hides=(found[0][:7],))
    )


def _paid_twice(walk: Walk) -> Proved | None:
    """Read a balance, ask for a refund or a reward, read it, ask the same again, and read it: it moves both times."""
    if len(walk.steps) < 5:
        return None
    first, once, second, twice, third = walk.steps[-5:]
    is_repeated = once.is_write and (once.who, once.path, once.sent) == (twice.who, twice.path, twice.sent)
    is_whole = not any(is_named(it, _AMOUNTS) for it in once.sent)  # two part refunds are no fault
    if not (is_repeated and is_whole and once.is_among(_ONLY_ONCE)):
        return None
    for place, (one, other) in _movements(first, second, third):
        if one == other != 0:
            return Proved("repeatable-payout", twice, "", Expect(has={place: second.value_at(place)}))
    return None


def _negative_amount(walk: Walk) -> Proved | None:
    """Read one's balance, send or order a negative amount, and read it: it has risen."""
    if len(walk.steps) < 3:
        return None
    first, write, last = walk.steps[-3:]
    negative = next((name for name, it in write.sent.items() if is_named(name, _AMOUNTS) and _number(it) < 0), None)
    if not negative or write.who != last.who or not write.is_among((*_TAKES_MONEY, *words().kinds.purchase)):
        return None
    place = next((place for place, (change,) in _movements(first, last) if change > 0), None)
    return Proved("negative-amount", write, negative, Expect(has={place: first.value_at(place)})) if place else None


def _movements(*reads: Taken) -> list[tuple[str, list[float]]]:
    """How each sum of money changed from one of these reads to the next. They must be one and the same read."""
    if any(it.is_write or not it.is_done or (it.who, it.path) != (reads[0].who, reads[0].path) for it in reads):
        return []
    places = [reads[0].place_of(name, value) for name, value in reads[0].received if is_named(name, _MONEY)]
    return [
        (place, [round(_number(b.value_at(place)) - _number(a.value_at(place)), 6) for a, b in pairwise(reads)])
        for place in places
    ]


def _number(value: JsonValue) -> float:
    try:
        return float(str(value))
    except ValueError:
        return 0


PROOFS: tuple[Callable[[Walk], Proved | None], ...] = (
    _changed_by_another,
    _read_by_another,
    _chosen_by_the_caller,
    _paid_twice,
    _negative_amount,
    _hash_returned,
    _lost_write,
    _crash,
)


def proved_by(walk: Walk) -> Proved | None:
    return next(filter(None, (proof(walk) for proof in PROOFS)), None) if walk.can_prove else None
