from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.red_flags import RedFlagFacts


def find(facts: RedFlagFacts, _: About) -> Iterator[Hit]:
    return (Hit([script.location], script=script) for script in facts.install_scripts)
