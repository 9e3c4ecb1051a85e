"""What replies give away: password hashes, codes that reset a password, and other people's personal data."""

import re
from collections.abc import Iterator

from vetrepo.application import Route
from vetrepo.application.columns import is_personal
from vetrepo.code.facts import Attribute, Name, Node
from vetrepo.records.assessment import Severity
from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.account import Account
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.endpoint import Deed
from vetrepo.use.operations.tour import Sent, Tour
from vetrepo.use.places import walk
from vetrepo.use.values import is_named
from vetrepo.use.words import messages, sign, words

KIND = "private-data-returned"
_CODE = re.compile(r"^\d{5,8}$|(?=[\w-]*\d)[\w-]{16,}")


def look_for_leaks(tour: Tour, onlookers: list[str]) -> None:
    """In all that these people were told, and all that anyone was told of themselves. The gravest comes first."""
    accounts = [it.account for it in tour.items if it.account]
    found = [
        (severity, sent.endpoint, sent, detail, text)
        for sent in tour.log
        if sent.endpoint and sent.answer.result == "done" and not sent.endpoint.is_for_administrators
        for severity, detail, text in _leaks_in(sent, accounts, sent.step.who in onlookers)
    ]
    order = [Severity.CRITICAL, Severity.HIGH, Severity.MEDIUM]
    for severity, endpoint, sent, detail, text in sorted(found, key=lambda it: order.index(it[0])):
        tour.suspect(KIND, endpoint, [sent], Expect(hides=(text,)), detail=detail, severity=severity)


def _leaks_in(sent: Sent, accounts: list[Account], is_onlooker: bool) -> Iterator[tuple[Severity, str, str]]:
    """Each with the text that shows it. An address that was asked for is no news to whoever asked."""
    is_stranger, asked = sent.step.who == STRANGER, sent.step.model_dump_json(exclude={"seen"})
    others = [it for it in accounts if is_onlooker and it.who != sent.step.who and it.email not in asked]
    for record in (it for _, it in walk(sent.answer.data) if isinstance(it, dict)):
        texts = {key: it for key, it in record.items() if isinstance(it, str)}
        holder = next((it for it in accounts if {it.email, it.username} & set(texts.values())), None)
        for key, value in (it for it in texts.items() if is_named(it[0], (*words().fields.password, "*hash"))):
            is_a_digest = holder and "pass" in key.lower() and len(value) in (32, 40, 64, 128)
            if is_a_digest or sign(messages().password_hash).match(value) or (holder and value == holder.password):
                one, many = ("password", "passwords") if len(value) < 32 else ("password hash", "password hashes")
                if holder in others:
                    yield Severity.CRITICAL if is_stranger else Severity.HIGH, f"other users' {many}", f'"{key}"'
                else:
                    yield Severity.MEDIUM, f"a user's {one}", f'"{key}"'
        if holder and holder in others and holder.email in texts.values():
            more = next(
                (key for key, it in texts.items() if it and it != holder.email and is_personal(key, "users")), ""
            )
            if is_stranger:  # an address alone may be a directory's, and meant to be found
                yield Severity.HIGH if more else Severity.MEDIUM, "users' email addresses to strangers", holder.email
            elif more:
                yield Severity.MEDIUM, f"other users' email addresses and `{more}`", holder.email


def try_recovery(tour: Tour, account: Account) -> None:
    """A stranger says that this person forgot their password."""
    for endpoint in [it for it in tour.endpoints if it.deed is Deed.RECOVER and not it.parameters]:
        sent = Asking(tour, endpoint, STRANGER, why=f"asks to reset {account.who}'s password", account=account).ask()
        if tour.note(sent, is_good=is_taken(sent)) and not knows_its_mode(endpoint.route):
            for keys, value in walk(sent.answer.data):
                if (
                    keys
                    and isinstance(value, str | int)
                    and _CODE.search(str(value))
                    and is_named(keys[-1], words().fields.reset_code)
                ):
                    detail = "the code that resets anyone's password"
                    expect = Expect(hides=(f'"{keys[-1]}"',))
                    tour.suspect(KIND, endpoint, [sent], expect, detail=detail, severity=Severity.CRITICAL)


def knows_its_mode(route: Route | None) -> bool:
    """It may hand out a code only in development, which is how we run it."""
    functions = route.functions if route else []
    names = (it.name for function in functions for it in function.find(Node) if isinstance(it, Name | Attribute))
    return any(is_named(it, words().development) for it in names)
