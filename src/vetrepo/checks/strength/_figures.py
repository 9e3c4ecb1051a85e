from vetrepo.checks.evidence import About, Changes
from vetrepo.records.strength import StrengthFacts
from vetrepo.rules.suite import attempted

ENOUGH_PLACES = 5  # fewer say too little
NEXT_TO_NOTHING = 0.15  # noticed by a check, of the places that did not crash or hang
MANY_ABSENT = 0.1  # of the tests; then what did not run may be our doing


def checks_next_to_nothing(facts: StrengthFacts) -> bool:
    """A crash comes before any check, so only the places that did not crash can show that there is none."""
    could_be_checked = facts.tried - facts.crashed - facts.hung
    return could_be_checked >= ENOUGH_PLACES and facts.noticed_by_a_check < NEXT_TO_NOTHING * could_be_checked


def ran_in_full(facts: StrengthFacts, about: About) -> bool:
    suite = about.part and about.part.suite
    return facts.absent_tests <= MANY_ABSENT * (attempted(suite.facts.counts) if suite else 0)


def sharp(facts: StrengthFacts, _: About) -> Changes:
    return {"strength": {"noticed": facts.tried, "noticed_by_a_check": facts.tried - facts.crashed - facts.hung}}
