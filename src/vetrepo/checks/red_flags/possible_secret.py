from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.checks.red_flags._found import kinds
from vetrepo.records.red_flags import RedFlagFacts


def find(facts: RedFlagFacts, about: About) -> Iterator[Hit]:
    manual = (".md", ".rst") if about.results.only_libraries else ()
    if found := [it for it in facts.secrets if it.doubt and not (it.removed_in or it.location.path.endswith(manual))]:
        yield Hit((it.location for it in found), kinds=kinds(found))
