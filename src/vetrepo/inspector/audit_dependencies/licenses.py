"""The project's licence, those of what it ships, and where they clash."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from vetrepo.inspector.audit_dependencies.license_names import BY_DEMANDS, kind_of, license_in
from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.records.audit import Copyleft, License, Mention, Package, Scope
from vetrepo.records.record import Location
from vetrepo.source import Snapshot
from vetrepo.source.roles import is_code

_LICENSE_FILE = re.compile(r"(?i)(\w+-)?(un)?(licen[cs]e|copying)([-_.][\w.-]*)?|licen[cs]es/[^/]+")
_NO_GRANT = re.compile(r"(?i)unlicensed|none|private|see licen[cs]e in .*")


def own_license(
    snapshot: Snapshot, folder: str, claims: Sequence[Mention], inherited: License | None = None
) -> License | None:
    """A licence file comes before the manifest, whose field a generator may have filled in.

    Of several files the most demanding holds, so that a project which offers the GPL is not taken for permissive.
    """
    prefix = "" if folder == "." else f"{folder}/"
    paths = [file.path for file in snapshot.files if file.path.startswith(prefix) and file.size]
    paths = [path for path in paths if _LICENSE_FILE.fullmatch(path.removeprefix(prefix)) and not is_code(path)]
    main = [path for path in paths if posixpath.dirname(path) == prefix.rstrip("/")] or paths
    in_files = [_license(license_in(snapshot.read_text(path)), Location(path=path)) for path in main]
    if known := [each for each in in_files if each.expression]:
        return max(known, key=lambda each: BY_DEMANDS.index(each.kind))
    claims = [claim for claim in claims if not _NO_GRANT.fullmatch(claim.name)]
    claimed = " OR ".join(dict.fromkeys(claim.name for claim in claims))
    return next(iter(in_files), inherited) or (_license(claimed, claims[0].location) if claims else None)


def licenses_of(stock: Stock) -> dict[Package, License]:
    """Of each runtime package that the lock file or the registry names one for."""
    found = {}
    for package in stock.packages():
        release = stock.release_of(package) if package.scope is Scope.RUNTIME else None
        in_lock = stock.licenses.get((package.name, package.version), ())
        if package.scope is Scope.RUNTIME and (names := in_lock or (release.licenses if release else ())):
            found[package] = _license(" OR ".join(names), package.location)
    return found


def copyleft_in(stock: Stock, licenses: Mapping[Package, License], own: License | None) -> tuple[Copyleft, ...] | None:
    """A command or an optional driver under the GPL is no plain conflict, nor is a licence that nobody chose."""
    if stock.runtime and not licenses:
        return None
    if own and own.kind == "strong_copyleft":
        return ()
    chosen = own is not None and (stock.library or own.location.path != stock.project.manifest)
    permissive = chosen and own is not None and own.kind == "permissive"
    return tuple(
        Copyleft(
            name=package.name,
            license=each.expression or "",
            location=package.location,
            conflict=permissive and package.direct and package.name in stock.inventory.usage.always_loaded,
        )
        for package, each in licenses.items()
        if each.kind == "strong_copyleft"
    )


def _license(expression: str | None, location: Location) -> License:
    return License(expression=expression, kind=kind_of(expression or ""), location=location)
