from collections.abc import Iterator

from vetrepo.checks.evidence import About, Hit
from vetrepo.records.audit import PartAudit

_THE_OWNERS = ("UNLICENSED", "proprietary")  # usual for what is for sale


def find(_: PartAudit, about: About) -> Iterator[Hit]:
    results = about.results
    license = results.audit.facts.license if results.audit else None
    if not (license and license.expression and results.parts and about.part is results.parts[0]):
        return
    name = license.expression
    if license.kind == "strong_copyleft":
        yield Hit([license.location], variant="network" if name.startswith(("AGPL", "SSPL")) else "", name=name)
    elif license.kind == "other" and not any(each.lower() in name.lower() for each in _THE_OWNERS):
        yield Hit([license.location], variant="restricted", name=name)
