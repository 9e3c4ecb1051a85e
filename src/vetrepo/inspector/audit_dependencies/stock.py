"""Which version of each package a sub-project uses, and for whom."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from vetrepo.ecosystems import ECOSYSTEMS
from vetrepo.ecosystems.inventory import ITSELF, Inventory
from vetrepo.inspector.inspection import Inspection
from vetrepo.records.audit import Basis, Package, Scope
from vetrepo.records.build import BuildFacts
from vetrepo.records.dependencies import Dependency
from vetrepo.records.evidence import facts_in
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.listings import Listing, Release
from vetrepo.registries.osv import can_ask
from vetrepo.settings import Network


@dataclass
class Stock:
    project: Project
    inventory: Inventory
    library: bool
    installed: dict[str, str]
    needs: Mapping[str, Sequence[str]]  # of each installed package
    licenses: dict[tuple[str, str], tuple[str, ...]]  # by name and version, where a listing is not the source
    listings: dict[str, Listing] = field(default_factory=dict)  # filled in by `look_up_releases`

    @property
    def runtime(self) -> list[Dependency]:
        return [each for each in self.inventory.direct if each.runtime]

    @property
    def whole(self) -> bool:
        """Whether the indirect packages are known too."""
        return self.inventory.whole or bool(self.installed) or not self.runtime

    def packages(self) -> list[Package]:
        """Each name and version once, under its weightiest scope."""
        distinct: dict[tuple[str, str], Package] = {}
        for each in sorted(self._every_mention(), key=lambda each: (list(Scope).index(each.scope), not each.direct)):
            distinct.setdefault((each.name, each.version), each)
        return list(distinct.values())

    def release_of(self, package: Package) -> Release | None:
        key = self.inventory.scheme.key  # `2.10` and `2.10.0` are one version
        if not (listing := self.listings.get(package.name)):
            return None
        if listing.withheld:
            return Release(yanked=listing.withheld)
        releases = listing.releases
        same = (release for version, release in releases.items() if key(version) == key(package.version))
        return releases.get(package.version) or next(same, None)

    def _every_mention(self) -> Iterator[Package]:
        inventory = self.inventory
        unseen = self.library and not inventory.binds_users
        for each in inventory.locked:
            yield each.model_copy(update={"scope": Scope.DEVELOPMENT}) if unseen else each
        locked = {each.name for each in inventory.locked}
        for wanted in inventory.direct:
            if (wanted.name not in locked or (unseen and wanted.runtime)) and (chosen := self._version(wanted)):
                scope = Scope.RUNTIME if wanted.runtime else Scope.DEVELOPMENT
                version, basis = chosen
                yield Package(
                    name=wanted.name, version=version, basis=basis, scope=scope, direct=True, location=wanted.location
                )
        place = Location(path=self.project.manifest or self.project.path)
        indirect = self.installed.keys() - {each.name for each in inventory.direct}
        shipped = self._needed_by(self.runtime)
        tools = indirect if ITSELF in self.needs else self._needed_by(inventory.direct)
        for name in sorted(indirect & tools if inventory.nameless else indirect):
            scope = Scope.RUNTIME if name in shipped else Scope.DEVELOPMENT if name in tools else Scope.UNCLEAR
            version = self.installed[name]
            yield Package(name=name, version=version, basis="installed", scope=scope, direct=False, location=place)
        yield from inventory.examples

    def _needed_by(self, roots: Sequence[Dependency]) -> set[str]:
        found: set[str] = set()
        waiting = [ITSELF, *(each.name for each in roots)]
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self.needs.get(name, ())
        return found

    def _version(self, wanted: Dependency) -> tuple[str, Basis] | None:
        """What whoever installs it today gets, where no lock file decides that."""
        scheme, exact = self.inventory.scheme, wanted.constraint.lstrip("=v")
        if scheme.key(exact) is not None:
            return exact, "pinned"
        if wanted.name in self.installed and scheme.allows(wanted.constraint, self.installed[wanted.name]):
            return self.installed[wanted.name], "installed"
        if not (listing := self.listings.get(wanted.name)):
            return None
        standing = (version for version, release in listing.releases.items() if not release.yanked)
        newest = scheme.newest([listing.latest], wanted.constraint) or scheme.newest(standing, wanted.constraint)
        return (newest, "newest_allowed") if newest else None


def take_stock(inspection: Inspection, project: Project) -> Stock:
    declared = inspection.declared(project)
    ecosystem = ECOSYSTEMS[project.ecosystem]
    inventory = ecosystem.take_inventory(inspection.snapshot, project, inspection.files_of(project), declared)
    stock = Stock(project, inventory, declared.library, {}, {}, dict(inventory.licenses))
    for _, build in facts_in(inspection.evidence, BuildFacts):
        # Beside a lock file it adds nothing, and an install from a past day is not what anyone gets now.
        same = (build.project.path, build.project.ecosystem) == (project.path, project.ecosystem)
        if same and not (inventory.locked or inventory.binds_users or build.worked_as_of):
            stock.installed, stock.needs = build.packages, build.needs
    if (
        inventory.resolve
        and not stock.installed
        and (inspection.settings.network is not Network.NONE or can_ask(inspection.settings))
    ):
        resolved = inventory.resolve(inspection.settings, inspection.progress)
        stock.inventory = replace(inventory, locked=resolved.packages, whole=resolved.whole, binds_users=True)
    return stock
