"""What the audit of dependencies records. Everywhere here, None means "not measured", and never "none found"."""

from datetime import date
from enum import StrEnum
from typing import Literal

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record
from vetrepo.records.running import Project

OUTDATED_DAYS = 730

Basis = Literal["locked", "pinned", "installed", "newest_allowed", "oldest_allowed"]
Obstacle = Literal["private", "jsr", "no_version", "no_answer", "scope_unclear"]
Rating = Literal["critical", "high", "medium", "low", "unrated"]
RATINGS: tuple[Rating, ...] = ("critical", "high", "medium", "unrated", "low")  # the worst first


class Scope(StrEnum):
    """Who gets a package. One that has several scopes counts under the first."""

    RUNTIME = "runtime"
    UNCLEAR = "unclear"  # it was installed, and no lock file says for what
    DEVELOPMENT = "development"  # a library's lock file too, since its users never see that
    EXAMPLE = "example"


class Mention(Record):
    name: str
    location: Location


class Package(Record):
    """One version of a third-party package."""

    name: str
    version: str
    basis: Basis
    scope: Scope
    direct: bool
    location: Location


class ReleaseStatus(Record):
    """What the registry says about the version in use of a direct runtime dependency."""

    package: Package
    latest: str
    last_release: date | None = None
    days_behind: int | None = None
    """From the release in use to the latest."""
    deprecated: str | None = None
    """The maintainer's notice, as is `yanked`."""
    yanked: str | None = None

    @property
    def outdated(self) -> bool:
        """A patch that came years later does not make it so."""
        same_series = self.package.version.split(".")[:2] == self.latest.split(".")[:2]
        return (self.days_behind or 0) > OUTDATED_DAYS and not same_series


class EndOfLife(Record):
    product: str
    series: str
    ended: date
    days_since: int
    location: Location


class Vulnerability(Record):
    """One flaw in one package, however many databases list it."""

    id: str
    aliases: tuple[str, ...] = ()
    summary: str = ""
    rating: Rating
    cvss: float | None = None
    package: Package
    fixed_in: str | None = None
    described: bool = True
    """False where only its id is known, because OSV did not give its record."""

    @property
    def malicious(self) -> bool:
        return any(name.startswith("MAL-") for name in (self.id, *self.aliases))


class Unchecked(Record):
    """A package that users get, or may get, and whose vulnerabilities are not known."""

    name: str
    obstacle: Obstacle


class License(Record):
    expression: str | None
    """In SPDX's notation where that can say it. None for a text that we do not recognise."""
    kind: Literal["permissive", "weak_copyleft", "strong_copyleft", "other"]
    location: Location
    further_terms: str | None = None
    """The first sentence that goes beyond the known licence."""


class Copyleft(Record):
    """A runtime dependency under strong copyleft, in a project that is not."""

    name: str
    license: str
    location: Location
    conflict: bool
    """Product code always loads it, and the project claims a permissive licence."""


class PartAudit(Record):
    project: Project
    license: License | None = None
    packages: int = 0
    """Distinct names and versions."""
    shipped: tuple[str, ...] = ()
    """The names of what its users get, as far as the manifest and the lock file tell."""
    unused: tuple[Mention, ...] | None = None
    undeclared: tuple[Mention, ...] | None = None
    standings: tuple[ReleaseStatus, ...] | None = None
    not_looked_up: tuple[str, ...] = ()
    """Direct runtime dependencies that are private, or that the registry did not describe."""
    end_of_life: tuple[EndOfLife, ...] = ()
    licenses: dict[str, tuple[str, ...]] = {}
    """The names of the runtime dependencies under each licence."""
    copyleft: tuple[Copyleft, ...] | None = None
    vulnerabilities: tuple[Vulnerability, ...] | None = None
    """The worst first."""
    critical_flaws: tuple[Vulnerability, ...] = ()
    """From our own small table, where OSV did not tell of them."""
    packages_checked: int = 0
    """For vulnerabilities."""
    unchecked: tuple[Unchecked, ...] = ()
    indirect_unknown: bool = False
    """Nothing told all that its runtime dependencies need in turn."""
    notices: tuple[Vulnerability, ...] = ()
    """Advisories that name no flaw, such as "unmaintained"."""

    @property
    def fully_searched(self) -> bool:
        return self.vulnerabilities is not None and not self.unchecked and not self.indirect_unknown


class AuditFacts(Facts):
    """The figures add up the sub-projects in which they were measured, and are of runtime dependencies alone."""

    TOOL = "audit_dependencies"

    has_license: bool
    license: License | None = None
    unused: int | None = None
    undeclared: int | None = None
    looked_up: int | None = None
    """Direct dependencies that the registry described. The next four figures are of these."""
    outdated: int | None = None
    """More than two years, and more than a patch, behind their latest release."""
    years_behind: float | None = None
    """The mean."""
    deprecated: int | None = None
    yanked: int | None = None
    end_of_life: int | None = None
    """Runtimes and frameworks."""
    license_conflicts: int | None = None
    vulnerabilities: int | None = None
    """None too where none was found, but a package or a manifest was passed over."""
    serious_vulnerabilities: int | None = None
    """Those rated high or critical."""
    gaps: tuple[str, ...] = ()
    """What was not looked up, and why. One sentence each."""
    parts: tuple[PartAudit, ...] = ()
    unread_manifests: tuple[str, ...] = ()
    """Those that are damaged, or of an ecosystem whose packages we do not look up."""

    @property
    def fully_searched(self) -> bool:
        """Only then may anything say that no vulnerability is known."""
        return bool(self.parts) and not self.unread_manifests and all(part.fully_searched for part in self.parts)

    @property
    def known_vulnerabilities(self) -> int | None:
        """The figure to show without a word of caution: 0 only after a full search."""
        return self.vulnerabilities if self.vulnerabilities or self.fully_searched else None
