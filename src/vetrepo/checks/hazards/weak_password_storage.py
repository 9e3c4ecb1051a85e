from collections.abc import Iterator

from vetrepo.application import Application
from vetrepo.checks import Codebase, Seen, at
from vetrepo.checks.hazards._library_calls import library
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.checks.hazards._user_input import input_name, inputs_in
from vetrepo.code.facts import Node, Operation, upstream


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    if not app.routes:
        return
    slow = app.facts.calls_named("hashpw", "hash", "hashSync", "pbkdf2_hmac", "pbkdf2", "pbkdf2Sync", "scrypt")
    for call in app.facts.calls(*library().fast_hash) if not slow else ():
        if _is_sent_password(app, call.argument(0)):
            yield at(call, detail="hashed with a fast hash, which is quick to crack")
    for test in (it for it in app.facts.all(Operation) if it.operator in EQUALITY and len(it.operands) == 2):
        for kept, sent in (test.operands, test.operands[::-1]):
            is_kept = field_name(kept.origin) == "password" and not inputs_in(app, kept)
            if is_kept and _is_sent_password(app, sent) and not _is_configured(app, kept):
                yield at(test, detail="kept and compared as plain text")


def _is_sent_password(app: Application, value: Node | None) -> bool:
    return any("password" in input_name(it).lower() for it in inputs_in(app, value))


def _is_configured(app: Application, value: Node) -> bool:
    made = {it.node for it in upstream(value)}
    return any(it.node in made for it in app.settings)
