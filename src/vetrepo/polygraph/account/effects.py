"""Effects and safeguards that have a name: it emails, it retries, it checks for a repeat."""

import re
from collections.abc import Iterator

from vetrepo.english.vocabulary import WORDS, pattern
from vetrepo.polygraph.account.code import Code
from vetrepo.polygraph.account.lexicon import Behaviour, is_among, named_in, stems, telling
from vetrepo.polygraph.claim import Ruling
from vetrepo.records.trust import ClaimStatus


def check_effects(statement: str, code: Code) -> Iterator[Ruling]:
    for behaviour, said in named_in(statement):
        denial = _denial(statement, said)
        yield from _denied(behaviour, statement[denial:], code) if denial else _affirmed(behaviour, statement, code)


def is_rightly_denied(statement: str, code: Code) -> bool:
    """Whether all that it does is to deny behaviours of which the code shows no sign. Small models doubt any denial."""
    named = named_in(statement)
    if not named or "," in statement or WORDS.supposing.search(statement) or WORDS.excepts.search(statement):
        return False
    return not WORDS.refuses.search(statement) and all(
        _denial(statement, said) and not it.refuted_by and not code.showing([*it.done_by, *it.shown_by])
        for it, said in named
    )


def _denial(statement: str, said: re.Match[str]) -> int | None:
    """Where the denial ends. The one in "checks that it was not already paid" denies no behaviour."""
    if statement.startswith((" nothing", " no "), said.end()):  # "deletes nothing"
        return said.end()
    before = statement[: said.start()]
    *_, denial = None, *WORDS.denies.finditer(before)
    if not denial or "," in before[denial.end() :]:
        return None
    lead = before[: denial.start()]
    return None if WORDS.safeguards.search(lead) or WORDS.supposing.search(lead) else denial.end()


def _affirmed(behaviour: Behaviour, statement: str, code: Code) -> Iterator[Ruling]:
    tested = [test for test in code.tests if behaviour.if_tested and not test.is_bare and test.about & stems(statement)]
    if shown := tested or code.showing([*behaviour.done_by, *behaviour.shown_by]):
        yield Ruling(ClaimStatus.SUPPORTED, behaviour.name, shown[0].place)
    elif refuted := code.showing(behaviour.refuted_by):
        yield Ruling(ClaimStatus.CONTRADICTED, "code", refuted[0].place)
    elif not behaviour.refuted_by:  # no contradiction, as a library or a trigger may do it
        yield Ruling(ClaimStatus.UNSUPPORTED, f"code, which shows no sign of {behaviour.name}")


def _denied(behaviour: Behaviour, denied: str, code: Code) -> Iterator[Ruling]:
    """To say that it does not validate the price is refuted only by a line that validates the price."""
    details = telling(pattern(behaviour.said).sub("", denied))
    for line in code.showing(behaviour.done_by):
        if all(is_among(word, line.stems) for word in details) and not WORDS.supposing.search(denied):
            yield Ruling(ClaimStatus.CONTRADICTED, f"code for {behaviour.name}", line.place)
