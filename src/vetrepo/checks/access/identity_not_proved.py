from collections.abc import Iterator

from vetrepo.application import Kind, Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, given_to, handlings
from vetrepo.checks.access._words import words
from vetrepo.checks.hazards._shapes import EQUALITY, field_name, tests_in
from vetrepo.code.facts import Attribute, Call, Literal, Node, Operation, upstream


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        is_guarded = any(guard.is_certain or guard.node is not it.route.handler for guard in it.route.guards)
        if is_guarded or it.route.method in ("GET", "DELETE"):
            continue
        if it.is_named(names["resets"]) and _sets_a_password(it) and not _asks_for_proof(it, names["proofs"]):
            yield it.seen(it.route.handler, "set a new password for")
        elif _signs_in(it) and not _asks_for_proof(it, names["proofs"] + names["passwords"]):
            yield it.seen(it.route.handler, "sign in to")


def _sets_a_password(it: Handling) -> bool:
    passwords = names_of(__name__)["passwords"]
    read = (each for each in it.nodes if has_word(field_name(each), passwords) and it.sent(each))
    is_given_one = any(has_word(each, passwords) for each in it.fields) or any(read)
    return is_given_one and bool(it.app.writes(it.route)) and any(_is_chosen(it, each.node) for each in it.queries)


def _signs_in(it: Handling) -> bool:
    """It hands out a token or a session for an account that the request names. One that is mailed proves an address."""
    given_out = (
        it.calls if it.calls_one(("cookie", "setcookie", "login", "loginuser")) else [each.node for each in it.replies]
    )
    issued = (call for call in it.calls if call in given_out and call.callee.matches(*names_of(__name__)["issues"]))
    made_from = {flow.node for call in issued for value in given_to(call) for flow in upstream(value, it.is_elsewhere)}
    return any(each.kind is Kind.READ and each.node in made_from and _is_chosen(it, each.node) for each in it.queries)


def _is_chosen(it: Handling, query: Call) -> bool:
    values = (each for link in query.find(Node) for each in it.sent(link))
    return any(has_word(each.name, names_of(__name__)["accounts"]) for each in values)


def _asks_for_proof(it: Handling, proofs: tuple[str, ...]) -> bool:
    """It looks a secret up, compares it or hands it on. That one was sent, or has four digits, proves nothing."""
    if any(each.place in (Place.HEADER, Place.COOKIE) for each in it.app.inputs(it.route)):
        return True
    calls = [call for function in it.route.functions for call in function.calls]
    calls = [call for call in calls if not call.name.endswith("Validator")]  # of a new password's strength
    calls = [call for call in calls if not (call.name == "is_valid" and it.route.serializing)]  # we see what that does
    if any(has_word(call.name, (*words().checks_password, *names_of(__name__)["verifies"])) for call in calls):
        return True
    if any(isinstance(each, Attribute) and each.name == "session" and it.app.role_of(each) for each in it.nodes):
        return True
    tests = [each for test in tests_in(it.route.functions) for each in test.find(Node)]
    kept = (each for each in tests if has_word(field_name(each), (*proofs, "*verified*")) and not it.sent(each))
    compared = (
        each.operands for each in tests if isinstance(each, Operation) and each.operator in (*EQUALITY, "in", "not in")
    )
    values = [each for pair in compared if not any(isinstance(side, Literal) for side in pair) for each in pair]
    values += [each for call in calls if not has_word(call.name, words().only_answers) for each in given_to(call)]
    return any(kept) or any(has_word(sent.name, proofs) for value in values for sent in it.sent(value))
