from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.audit import PartAudit


def find(_: PartAudit, about: About) -> Iterator[Hit]:
    part, audit = about.part, about.results.audit
    is_the_library = part and part is about.results.parts[0] and part.dependencies and not part.application
    if is_the_library and audit and not audit.facts.has_license:
        yield Hit()
