"""The few flaws that we know of without asking OSV, from `knowledge/critical_flaws.yaml`."""

import posixpath
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.knowledge import Schema, Words, load_all
from vetrepo.records.audit import Scope, Vulnerability


class CriticalFlaw(Schema):
    id: str
    aliases: Words = ()
    package: str
    versions: tuple[Words, ...]
    needs: Words = ()
    lets: str


def critical_flaws(stock: Stock, paths: Sequence[str], known: Sequence[Vulnerability]) -> Iterator[Vulnerability]:
    """Without those that OSV has told of."""
    key, told = stock.inventory.scheme.key, {name for each in known for name in (each.id, *each.aliases)}
    shipped = [each for each in stock.packages() if each.scope is Scope.RUNTIME and key(each.version) is not None]
    for flaw in load_all(CriticalFlaw, "critical_flaws.yaml"):
        needed = [posixpath.normpath(f"{stock.project.path}/{each}") for each in flaw.needs]
        for package in (each for each in shipped if each.name == flaw.package):
            fixed = next((end for start, end in flaw.versions if key(start) <= key(package.version) < key(end)), None)
            applies = not needed or any(fnmatchcase(path, each) for each in needed for path in paths)
            if fixed and applies and told.isdisjoint((flaw.id, *flaw.aliases)):
                yield Vulnerability(id=flaw.id, summary=flaw.lets, rating="critical", package=package, fixed_in=fixed)
