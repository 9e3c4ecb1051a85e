"""What `composer.json` and `composer.lock` declare, and which WordPress a site holds."""

import json
from collections.abc import Iterator
from contextlib import suppress

from vetrepo.code.outline import outline
from vetrepo.ecosystems.compiled.steps import folder_of, line_holding, manifests_named
from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.inventory import Locked, RuntimeRange
from vetrepo.ecosystems.other.read_only import Reading, ReadOnly
from vetrepo.markup import dig
from vetrepo.records.audit import Mention
from vetrepo.records.dependencies import Dependency
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries.versions import PACKAGIST
from vetrepo.source import Snapshot

_WORDPRESS = "wp-includes/version.php"


def _manifests(snapshot: Snapshot) -> dict[str, str]:
    cores = (it.path for it in snapshot.files if f"/{it.path}".endswith(f"/{_WORDPRESS}"))
    sites = {folder_of(folder_of(path)): path for path in cores}
    own = (it for it in manifests_named(snapshot, "composer.json") if "wp-content/" not in it or not sites)
    return sites | {folder_of(path): path for path in own}


def _read(snapshot: Snapshot, project: Project) -> Reading:
    path, lock_file = project.file("composer.json"), project.file("composer.lock")
    text, lock = snapshot.read_text(path), _parsed(snapshot.read_text(lock_file))
    manifest, locked = _parsed(text), list(_locked(lock))

    def place(name: str) -> Location:
        return Location(path=path, line=line_holding(text, f'"{name}"'))

    wanted = [
        Dependency(
            name=name.lower(),
            constraint=str(constraint),
            runtime=section == "require",
            bound="open" if constraint == "*" else "pinned" if PACKAGIST.key(str(constraint)) else "ranged",
            location=place(name),
        )
        for section in ("require", "require-dev")
        for name, constraint in dig(manifest, section, expect=dict).items()
        if "/" in name  # the others are PHP itself and its extensions
    ]
    wordpress = list(_wordpress(snapshot, project.file(_WORDPRESS)))
    name, kind, license = (dig(manifest, key, expect=str) for key in ("name", "type", "license"))
    is_run = (
        kind == "project"
        or wordpress
        or any(map(snapshot.has, map(project.file, ("artisan", "public/index.php", "index.php"))))
    )
    php = dig(manifest, "require", "php", expect=str)
    return Reading(
        Declared(
            (*wanted, *wordpress),
            library=bool(name) and not is_run,
            lock_file=lock_file if snapshot.has(lock_file) else None,
            unreadable=(path,) if text and manifest is None else (),
            name=name,
        ),
        locked,
        runtimes=(RuntimeRange("PHP", php, place("php")),) if php else (),
        claimed_licenses=(Mention(name=license, location=place("license")),) if license else (),
        private=frozenset(it.name for it in wanted if not locked and '"repositories"' in text),
    )


def _locked(lock: object) -> Iterator[Locked]:
    for section in ("packages", "packages-dev"):
        for entry in dig(lock, section, expect=list):
            yield Locked(
                dig(entry, "name", expect=str).lower(),
                dig(entry, "version", expect=str).removeprefix("v"),
                runtime=section == "packages",
                licenses=tuple(map(str, dig(entry, "license", expect=list))),
                public="//packagist." in dig(entry, "notification-url", expect=str),
            )


def _wordpress(snapshot: Snapshot, path: str) -> Iterator[Dependency]:
    for variable in outline(path, snapshot.read_text(path)[:20_000]).find("variable"):
        if variable.name == "$wp_version" and (version := next(variable.find("text"), None)):
            place = Location(path=path, line=variable.line)
            yield Dependency(name="wordpress", constraint=version.name, runtime=True, bound="local", location=place)


def _parsed(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


PHP = ReadOnly("php", frozenset({"php"}), PACKAGIST, "Composer's registry", _manifests, _read)
