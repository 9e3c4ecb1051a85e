from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.dependencies import DependencyFacts


def find(facts: DependencyFacts, _: About) -> Iterator[Hit]:
    if 2 * (loose := facts.runtime - facts.pinned) >= facts.runtime:
        yield Hit((it.location for it in facts.declared if it.runtime and it.bound in ("open", "ranged")), loose=loose)
