"""What replies give away: password hashes, codes that reset a password, and other people's personal data."""

from collections.abc import Iterator

from pydantic import JsonValue

from vetrepo.application.columns import is_personal
from vetrepo.records.assessment import Severity
from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.account import Account
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.tour import Sent, Tour
from vetrepo.use.places import walk
from vetrepo.use.values import is_named
from vetrepo.use.words import messages, sign, words

KIND = "private-data-returned"
_SWITCHES = ("NODE_ENV", "DEBUG", "ENV", "APP_ENV", "ENVIRONMENT", "FLASK_ENV")


def look_for_leaks(tour: Tour, onlookers: list[str]) -> None:
    """In all that these people were told, and all that anyone was told of themselves. The gravest comes first."""
    accounts = [it.account for it in tour.items if it.account]
    found = [
        (severity, sent, detail, text)
        for sent in tour.log
        if sent.endpoint and sent.answer.result == "done" and not sent.endpoint.is_for_administrators
        for severity, detail, text in _leaks_in(sent, accounts, sent.step.who in onlookers)
    ]
    order = [Severity.CRITICAL, Severity.HIGH, Severity.MEDIUM]
    for severity, sent, detail, text in sorted(found, key=lambda it: order.index(it[0])):
        assert sent.endpoint
        tour.suspect(KIND, sent.endpoint, [sent], Expect(hides=(text,)), detail=detail, severity=severity)


def _leaks_in(sent: Sent, accounts: list[Account], is_onlooker: bool) -> Iterator[tuple[Severity, str, str]]:
    """Each with the text that shows it."""
    is_stranger = sent.step.who == STRANGER
    others = [
        it
        for it in accounts
        if it.who != sent.step.who and it.is_ours and it.email not in sent.step.model_dump_json(exclude={"seen"})
    ]
    for record in (it for _, it in walk(sent.answer.data) if isinstance(it, dict)):
        theirs = next(
            (it for it in others if is_onlooker and {it.email, it.username} & set(map(str, record.values()))), None
        )
        if key := next((key for key, it in record.items() if _is_a_password(key, it, sent)), None):
            what = "password hash" if record[key] not in [it.password for it in accounts] else "password"
            if theirs:
                yield (
                    Severity.CRITICAL if is_stranger else Severity.HIGH,
                    f"other users' {what}es".replace("ordes", "ords"),
                    f'"{key}"',
                )
            else:
                yield Severity.MEDIUM, f"the user's {what}", f'"{key}"'
        if (
            theirs
            and theirs.email in record.values()
            and not is_named(next(key for key, it in record.items() if it == theirs.email), ("contact*", "support*"))
        ):
            more = [key for key, it in record.items() if it and it != theirs.email and is_personal(key, "users")]
            if is_stranger or more:
                detail = "other users' email addresses" + "".join(f" and `{it}`" for it in more[:1])
                yield (
                    Severity.HIGH if is_stranger else Severity.MEDIUM,
                    detail + " to strangers" * is_stranger,
                    theirs.email,
                )


def _is_a_password(key: str, value: JsonValue, sent: Sent) -> bool:
    """One that a link or a room is given, and that comes back as it was typed, is no account's."""
    if not isinstance(value, str) or len(value) < 8 or not is_named(key, (*words().fields.password, "*hash")):
        return False
    is_typed = value == Account.new("").password and bool(sent.endpoint) and sent.step.who != STRANGER
    is_a_digest = (
        len(value) in (32, 40, 64, 128)
        and value.isalnum()
        and is_named(key, ("password", "*passwordhash", "hashedpassword"))
    )
    return (
        bool(sign(messages().password_hash).match(value))
        or is_a_digest
        or (is_typed and "@example.com" in sent.answer.text)
    )


def try_recovery(tour: Tour, account: Account) -> None:
    """A stranger says that this person forgot their password."""
    for endpoint in [it for it in tour.endpoints if it.deed is Deed.RECOVER and not it.parameters]:
        sent = Asking(tour, endpoint, STRANGER, why=f"asks to reset {account.who}'s password", account=account).ask()
        if tour.note(sent, is_good=is_taken(sent)) and not _is_only_in_development(tour, endpoint):
            for keys, value in walk(sent.answer.data):
                is_a_code = isinstance(value, str | int) and len(str(value)) >= 4 and any(map(str.isdigit, str(value)))
                if keys and is_a_code and " " not in str(value) and is_named(keys[-1], words().fields.reset_code):
                    detail = "the code that resets anyone's password"
                    expect = Expect(hides=(f'"{keys[-1]}"',))
                    tour.suspect(KIND, endpoint, [sent], expect, detail=detail, severity=Severity.CRITICAL)


def _is_only_in_development(tour: Tour, endpoint: Endpoint) -> bool:
    reads = [it.node for it in tour.system.application.settings if it.name in _SWITCHES]
    functions = endpoint.route.functions if endpoint.route else []
    return any(function.holds(it) for function in functions for it in reads) or any(
        "DEBUG" in it.text for it in functions
    )
