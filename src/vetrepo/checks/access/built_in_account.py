from collections.abc import Iterator
from itertools import islice

from vetrepo.application import Access, Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._passwords import is_a_password, passwords_asked_for, written_as
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import EQUALITY, field_name
from vetrepo.checks.operations._start_up import runs_at_start
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Call, Class, Literal, Node, Operation, Parameter, string
from vetrepo.records.assessment import Severity
from vetrepo.text import line_at

_CREATES = "creates an administrator with a password"


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for test in code.view(passwords_asked_for):
        if not code.view(Screens).shows(test) and _is_asked_of_visitors(code, test):
            is_fixed = any(map(string, test.operands))  # or it is a setting's default
            severity = Severity.MEDIUM if code.shape == "program" else None if is_fixed else Severity.HIGH
            yield at(test, detail="lets in whoever gives a password", severity=severity)
    for test in filter(lambda it: _admits_by_a_header(code, it), code.facts.all(Operation)):
        yield at(test, detail="lets in whoever sends a header")
    yield from _in_migrations(code)
    making = code.facts.calls_named(*names["hashes"], *names["makes_accounts"])
    yield from islice(filter(None, (_made_by(code, *it) for call in making for it in _passwords_for(call))), 1)


def _made_by(code: Codebase, call: Call, given: Node | None) -> Seen | None:
    is_by_hand, routes = _is_run_by_hand(call), code.app.routes_through(call)
    is_the_first_account = is_by_hand and has_word(call.file.path.rpartition("/")[2], ("*admin*",))
    is_in_use = call.function and call.file not in code.view(Reach).dead and (routes or not is_by_hand)
    if not (is_the_first_account or is_in_use or runs_at_start(code, call)):
        return None
    for password in filter(is_a_password, written_as(given)):
        if is_the_first_account or _is_an_administrators(call, password):
            is_open = any(it.access is Access.OPEN for it in routes)
            may_be_changed = is_the_first_account or _is_documented(code, password)
            severity = Severity.MEDIUM if may_be_changed else None if is_open else Severity.HIGH
            return at(call, detail=_CREATES, severity=severity)
    return None


def _is_run_by_hand(call: Call) -> bool:
    names = names_of(__name__)
    if call.file.language == "java" and (owner := call.around(Class)):  # Spring runs its seeders itself
        return any(isinstance(it, Call) and it.name == "Profile" for it in owner.decorators)
    return has_word(call.file.path, names["run_by_hand"]) and not has_word(call.file.path, names["run_anyway"])


def _passwords_for(call: Call) -> list[tuple[Call, Node | None]]:
    """What it is given, or where that is a helper's parameter, what each of the helper's callers gives."""
    if call.name == "encode" and not has_word(call.callee.text, ("*encoder*",)):
        return []
    given = call.option("password") or (call.argument(0) if call.name in names_of(__name__)["hashes"] else None)
    if isinstance(made := given and given.origin, Parameter) and made.function:
        return [(it, made.argument_in(it)) for it in made.function.callers]
    return [(call, given)]


def _is_an_administrators(call: Call, password: Node) -> bool:
    around = (call.function or call.around(Call) or call, password.parent or password)
    texts = (str(it.value) for each in around for it in each.find(Literal))
    return "super" in call.name or any(has_word(it, ("admin*",)) for it in texts)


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
        makes_one = ("auth.users" in text and "admin" in text) or "into admin" in text.replace("public.", "")
        if makes_one and (hashing := next((it for it in ("crypt('", "hash_password('") if it in text), None)):
            yield Seen(path, line_at(text, text.index(hashing)), detail=_CREATES, severity=Severity.HIGH)


def _is_documented(code: Codebase, password: Node) -> bool:
    """Whoever installs it is told of it, and may have changed it."""
    lines = (line for path in code.paths("readme*") for line in code.text(path).split("\n"))
    return any("password" in line.lower() and (string(password) or "") in line for line in lines)
