from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._passwords import is_a_password, passwords_asked_for
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Literal, Operation, string
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names, dead = names_of(__name__), code.view(Reach).dead
    for test in code.view(passwords_asked_for):
        if not code.view(Screens).shows(test) and (code.app.routes_through(test) or not code.app.routes):
            is_fixed = any(map(string, test.operands))  # or it is a setting's default
            severity = Severity.MEDIUM if code.shape == "program" else None if is_fixed else Severity.HIGH
            yield at(test, detail="lets in whoever gives a password", severity=severity)
    for call in code.facts.calls_named(*names["hashes"]):
        if (
            call.function
            and call.arguments
            and call.file not in dead
            and not has_word(call.file.path, names["run_by_hand"])
        ):
            given = call.arguments[0].origin
            is_for_an_administrator = any(has_word(str(it.value), ("admin*",)) for it in call.function.find(Literal))
            if is_for_an_administrator and is_a_password(given.operands[-1] if isinstance(given, Operation) else given):
                yield at(call, detail="creates an administrator with a password", severity=Severity.HIGH)
                return
