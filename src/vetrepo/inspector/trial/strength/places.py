"""Where to break the code."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vetrepo.code.mutation import Mutant, Source
from vetrepo.ecosystems.ecosystem import Case, Reach

PLACES = 20


@dataclass(frozen=True)
class Place:
    source: Source
    mutant: Mutant
    tests: tuple[Case, ...]  # the passing tests that run it

    @property
    def label(self) -> str:
        return f"{self.source.path}:{self.mutant.line}"


def choose_places(sources: Sequence[Source], reach: Reach, passing: Mapping[str, Case]) -> list[Place]:
    """The mutants of lowest rank in code that passing tests run. Any start of the list is a fair sample too."""
    places: list[Place] = []
    source_at = {source.path: source for source in sources}
    for mutant in sorted(mutant for source in sources for mutant in source.mutants):
        ran_it = reach.tests_of.get(mutant.path, {}).get(mutant.statement, ())
        if ran_it and (tests := tuple(case for id_, case in passing.items() if id_ in ran_it)):
            places.append(Place(source_at[mutant.path], mutant, tests))
            if len(places) == PLACES:
                break
    return places
