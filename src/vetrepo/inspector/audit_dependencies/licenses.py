"""The project's licence, those of what it ships, and where they clash."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from vetrepo.code.resolution.project import folders_above
from vetrepo.inspector.audit_dependencies.license_names import BY_DEMANDS, RESTRICTED, kind_of
from vetrepo.inspector.audit_dependencies.license_texts import read_license
from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.records.audit import Copyleft, License, Mention, Package, Scope
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.source import Snapshot
from vetrepo.source.roles import is_code

_LICENSE_FILE = re.compile(
    r"(?i)([\w-]+[-_.])?((un)?licen[cs](e|es|ing)|copying\d?|eula|commons[-_]clause)([-_.][\w.-]*)?"
)
_NOT_A_TEXT = (
    *".json .yaml .yml .toml .xml .ini .cfg .csv .key .lic .tmpl .tpl .svg .png .jpg .html .htm".split(),
    *(".js.license.txt", ".css.license.txt"),
)
_OF_OTHER_THINGS = re.compile(
    r"(?i)third|3rd|depend|bundle|vendor|header|template|docs?\b|logo|font|icon|image|asset|media"
)
_NO_GRANT = re.compile(r"(?i)unlicensed|none|private|see licen[cs]e in .*")
_RESTRICTS = re.compile("(?i)proprietary|commercial|enterprise|licenseref|" + "|".join(RESTRICTED.values()))
_MOST_FILES = 200


def own_license(
    snapshot: Snapshot, folder: str, claims: Sequence[Mention], inherited: License | None = None
) -> License | None:
    """A licence file comes before the manifest, whose field a generator may have filled in.

    The most demanding of them all holds, so that a project which keeps anything back is not taken for permissive.
    """
    prefix = "" if folder == "." else f"{folder}/"
    by_folder = _license_files(snapshot, prefix)
    named = [
        prefix + each.name.split()[-1].removeprefix("./") for each in claims if each.name.lower().startswith("see ")
    ]
    listed = [path for name in ("LICENSES", "licenses", "LICENCES") for path in by_folder.pop(prefix + name, ())]
    beside = [*by_folder.pop(prefix.rstrip("/"), ()), *filter(snapshot.has, named)]
    claims = [claim for claim in claims if not _NO_GRANT.fullmatch(claim.name)]
    claimed = _license(" OR ".join(dict.fromkeys(each.name for each in claims)), claims[0].location) if claims else None
    own = _in_files(snapshot, beside or listed) or inherited or claimed
    if own is None:
        return None
    # Beside a licence file, `LICENSES/` mostly holds those of bundled code.
    others = [
        each for each in (claimed, *(_in_files(snapshot, [path]) for path in listed)) if each and _restricts(each)
    ]
    worst = max([own, *others, *_in_folders(snapshot, by_folder)], key=lambda each: BY_DEMANDS.index(each.kind))
    if worst is own or not own.expression:
        return own
    return worst.model_copy(update={"expression": f"{own.expression}, and in part {worst.expression or 'other terms'}"})


def _license_files(snapshot: Snapshot, prefix: str) -> dict[str, list[str]]:
    """Those at or below a folder, by their own folder."""
    found: dict[str, list[str]] = {}
    for file in snapshot.files:
        folder, _, name = file.path.rpartition("/")
        is_listed = folder.removeprefix(prefix).lower() in ("licenses", "licences")
        is_named = file.size and file.path.startswith(prefix) and (is_listed or _LICENSE_FILE.fullmatch(name))
        if is_named and not (is_code(name) or name.lower().endswith(_NOT_A_TEXT) or _OF_OTHER_THINGS.search(name)):
            found.setdefault(folder, []).append(file.path)
    return found


def _in_files(snapshot: Snapshot, paths: Sequence[str]) -> License | None:
    found = []
    for path in paths[:_MOST_FILES]:
        reading = read_license(snapshot.read_text(path))
        found.append(License(**asdict(reading), location=Location(path=path)))
    # The LGPL 3 is a supplement to the GPL, whose text the FSF has people put beside it.
    if any((each.expression or "").startswith("LGPL-3") or "lesser" in each.location.path.lower() for each in found):
        found = [each for each in found if not (each.expression or "").startswith("GPL")] or found
    # A file that only points to the others says nothing of its own.
    telling = [each for each in found if each.expression or each.further_terms or _restricts(each)] or found
    return max(telling, key=lambda each: BY_DEMANDS.index(each.kind), default=None)


def _in_folders(snapshot: Snapshot, by_folder: Mapping[str, Sequence[str]]) -> Iterator[License]:
    """Of the parts of the product that have a licence of their own, such as `ee/`."""
    code = (file.path for file in snapshot.files if file.role is Role.PRODUCT and is_code(file.path))
    holders = {folder for path in (code if by_folder else ()) for folder in folders_above(path)}
    for folder in sorted(by_folder.keys() & holders)[:_MOST_FILES]:
        if (found := _in_files(snapshot, by_folder[folder])) and (found.expression or found.further_terms):
            yield found


def _restricts(license: License) -> bool:
    name = f"{license.expression} {posixpath.basename(license.location.path)}"
    return license.kind != "permissive" and bool(_RESTRICTS.search(name))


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
