from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._passwords import is_a_password, passwords_asked_for
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Call, Literal, Operation
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    names, screens = names_of(__name__), code.view(Screens)
    for test in code.view(passwords_asked_for):
        if not screens.shows(test) and (code.app.routes_through(test) or not code.app.routes):
            is_a_default = any(
                isinstance(it.origin, Operation | Call)
                for it in test.operands
                if it.origin.function is not test.function
            )
            yield at(test, detail="lets in whoever gives a password", severity=Severity.HIGH if is_a_default else None)
    for call in code.facts.calls_named(*names["hashes"]):
        given = call.argument(0)
        default = given.origin.operands[-1] if given and isinstance(given.origin, Operation) else given
        around = call.function.find(Literal) if call.function else ()
        is_for_an_administrator = any(has_word(str(it.value), ("admin*",)) for it in around)
        if (
            is_a_password(default)
            and is_for_an_administrator
            and not has_word(call.file.path, names["run_by_hand"])
            and call.file not in code.view(Reach).dead
        ):
            yield at(call, detail="creates an administrator with a password", severity=Severity.HIGH)
            return
