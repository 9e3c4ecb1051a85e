from collections.abc import Iterator

from vetrepo.application import Access, Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._passwords import is_a_password, passwords_asked_for, written_as
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Call, Class, Literal, Node, Operation, string
from vetrepo.records.assessment import Severity
from vetrepo.text import line_at

_CREATES = "creates an administrator with a password"


def find(code: Codebase) -> Iterator[Seen]:
    names, dead = names_of(__name__), code.view(Reach).dead
    for test in code.view(passwords_asked_for):
        if not code.view(Screens).shows(test) and _is_asked_of_visitors(code, test):
            is_fixed = any(map(string, test.operands))  # or it is a setting's default
            severity = Severity.MEDIUM if code.shape == "program" else None if is_fixed else Severity.HIGH
            yield at(test, detail="lets in whoever gives a password", severity=severity)
    for test in filter(lambda it: _admits_by_a_header(code, it), code.facts.all(Operation)):
        yield at(test, detail="lets in whoever sends a header")
    yield from _in_migrations(code)
    for call in code.facts.calls_named(*names["hashes"], *names["makes_accounts"]):
        routes = code.app.routes_through(call)
        is_by_hand = has_word(call.file.path, names["run_by_hand"]) and not has_word(
            call.file.path, names["run_anyway"]
        )
        if owner := call.around(Class) if call.file.language == "java" else None:  # Spring runs its seeders itself
            is_by_hand = any(isinstance(it, Call) and it.name == "Profile" for it in owner.decorators)
        is_the_first_account = is_by_hand and has_word(call.file.path.rpartition("/")[2], ("*admin*",))
        if is_the_first_account or (call.function and call.file not in dead and (routes or not is_by_hand)):
            given = call.option("password") or (call.argument(0) if call.name in names["hashes"] else None)
            if call.name == "encode" and not has_word(call.callee.text, ("*encoder*",)):
                continue
            for password in filter(is_a_password, written_as(given)):
                around = [*(call.function or call).find(Literal), *(password.parent or password).find(Literal)]
                is_an_administrator = "super" in call.name or any(has_word(str(it.value), ("admin*",)) for it in around)
                if is_an_administrator or is_the_first_account:
                    is_open = any(it.access is Access.OPEN for it in routes)
                    may_be_changed = is_the_first_account or _is_documented(code, password)
                    severity = Severity.MEDIUM if may_be_changed else None if is_open else Severity.HIGH
                    yield at(call, detail=_CREATES, severity=severity)
                    return


def _is_asked_of_visitors(code: Codebase, test: Node) -> bool:
    """By a route, or by what a sign-in library calls."""
    is_a_hook = test.function and has_word(test.function.name, names_of(__name__)["hooks"])
    return bool(is_a_hook or code.app.routes_through(test) or not code.app.routes)


def _admits_by_a_header(code: Codebase, test: Operation) -> bool:
    names = names_of(__name__)
    if test.operator not in EQUALITY or not any(
        has_word(field_name(it.origin), names["headers"]) for it in test.operands
    ):
        return False
    is_sent = any(code.app.input_at(link) is Place.HEADER for it in test.operands for link in it.chain)
    return is_sent and any(
        len(string(it) or "") > 3 and not has_word(string(it) or "", names["no_keys"]) for it in test.operands
    )


def _in_migrations(code: Codebase) -> Iterator[Seen]:
    """Supabase's accounts are rows, so a migration can make one on the live database."""
    for path in code.paths("*migrations/*.sql"):
        text = code.text(path).lower()
        if "auth.users" in text and "admin" in text and "crypt('" in text:
            yield Seen(path, line_at(text, text.index("crypt('")), detail=_CREATES, severity=Severity.HIGH)


def _is_documented(code: Codebase, password: Node) -> bool:
    """Whoever installs it is told of it, and may have changed it."""
    lines = (line for path in code.paths("readme*") for line in code.text(path).split("\n"))
    return any("password" in line.lower() and (string(password) or "") in line for line in lines)
