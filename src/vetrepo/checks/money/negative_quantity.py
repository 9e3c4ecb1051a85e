from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._handling import Handling, Sent, handlings
from vetrepo.checks.access._schemas import rules_for, stored_fields, tests_of
from vetrepo.checks.access._words import words_in
from vetrepo.checks.money._payments import is_to_a_provider
from vetrepo.code.facts import Call, Operation, constant


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    for it in code.view(handlings):
        wanted = (
            names["quantities"]
            if it.is_named(names["sales"])
            else ("amount",)
            if it.is_named(names["transfers"])
            else ()
        )
        if wanted and it.route.method != "GET" and not any(is_to_a_provider(it, call) for call in it.calls):
            sent = next((each for each in stored_fields(it) if has_word(each.name, wanted)), None)
            if sent and not _has_a_floor(it, sent) and not is_privileged(it):
                yield it.seen(sent.place, sent.name)


def _has_a_floor(it: Handling, sent: Sent) -> bool:
    rules, tests = rules_for(it, sent), tests_of(it, sent.name)
    tests += [each for each in rules if isinstance(each, Operation)]
    is_compared = any(
        isinstance(each, Call) or any(constant(value) in (0, 1) for value in each.operands) for each in tests
    )
    return is_compared or any(has_word(each, names_of(__name__)["floors"]) for each in words_in(rules))
