from collections.abc import Iterator

from vetrepo.application import Application
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.checks.hazards._user_input import input_name, inputs_in
from vetrepo.code.facts import Call, Class, Node, Object, Operation, entries, string, upstream
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    yield from (
        it._replace(detail="kept as plain text")
        for it in code.lines_with(names_of(__name__)["plain_encoders"], "*.java", "*.kt")
    )
    for call in app.facts.calls("localStorage.setItem"):
        given = [it.node for it in upstream(call.argument(1), until=lambda node: isinstance(node, Object))]
        keys = [string(call.argument(0)), *(key for it in given if call.holds(it) for key in entries(it))]
        if "password" in keys:
            yield at(call, detail="saved as plain text in the user's browser", severity=Severity.MEDIUM)
    if not app.routes:
        return
    slow = app.facts.calls_named("hashpw", "hash", "hashSync", "pbkdf2_hmac", "pbkdf2", "pbkdf2Sync", "scrypt")
    for call in app.facts.calls(*library().fast_hash) if not slow else ():
        owner = call.around(Class)
        if _is_sent_password(app, call.argument(0)) or (owner and owner.extends("*.BasePasswordHasher")):
            yield at(call, detail="hashed with a fast hash, which is quick to crack")
    for test in (it for it in app.facts.all(Operation) if it.operator in EQUALITY and len(it.operands) == 2):
        for kept, sent in (test.operands, test.operands[::-1]):
            is_kept = has_word(field_name(kept.origin), ("password", "passwordhash")) and not inputs_in(app, kept)
            if is_kept and _is_sent_password(app, sent) and not _is_configured(app, kept):
                yield at(test, detail="kept and compared as plain text")
    if not any(has_word(it.callee.qualified, names_of(__name__)["hashes"]) for it in app.facts.all(Call)):
        for it in code.view(handlings):
            if it.tables_written and (stored := [each for each in it.stored if each.name.lower() == "password"]):
                yield at(stored[0].place, detail="kept as plain text")


def _is_sent_password(app: Application, value: Node | None) -> bool:
    return any("password" in input_name(it).lower() for it in inputs_in(app, value))


def _is_configured(app: Application, value: Node) -> bool:
    made = {it.node for it in upstream(value)}
    return any(it.node in made for it in app.settings)
