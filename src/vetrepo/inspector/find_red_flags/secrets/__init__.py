"""Search a target's files, and the versions of them that only its history holds, for secrets."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from posixpath import dirname
from weakref import WeakKeyDictionary

from vetrepo.code.languages import suffix_of
from vetrepo.errors import UnavailableError
from vetrepo.inspector.find_red_flags.secrets.sightings import Sighting, is_env_file, sightings_in
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import Secret
from vetrepo.source import Snapshot
from vetrepo.source.old_versions import OldVersion, list_old_versions, read_old_versions
from vetrepo.source.roles import assign_roles
from vetrepo.text import line_at

_MOST_IN_A_FILE = 200
_CATALOGUE_FILES = 8
_HISTORY_COMMITS = 2000
_HISTORY_VERSIONS = 4000
_HISTORY_BYTES = 6_000_000
_LARGEST_OLD_VERSION = 200_000
_LONG_AGO = timedelta(days=2 * 365)  # before the last commit

_NOT_OWN = (Role.VENDORED, Role.BINARY)
_NEVER_SECRET_SUFFIXES = frozenset("po pot svg css scss less map lock sum".split())
_A_PATTERN = re.compile(r"\[[\w\\+/=-]{3,40}\]\{\d")  # `[0-9a-z]{36}`
_LIKELY_HOME = re.compile(r"env|secret|credential|config|settings|key|\.pem$|id_rsa|database|db\.|npmrc|pypirc", re.I)


@dataclass
class Haul:
    values: dict[str, tuple[str, ...]] = field(default_factory=dict, repr=False)  # for masking, harmless ones too
    old_versions_read: int = 0
    whole_history: bool = False
    _with_patterns: set[str] = field(default_factory=set, repr=False)  # files that also describe tokens' shapes
    _reported: dict[str, Secret] = field(default_factory=dict, repr=False)

    @property
    def secrets(self) -> tuple[Secret, ...]:
        """Those that are not harmless, each once, the surest first."""
        found = list(self._reported.values())
        folders = _catalogues([each for each in found if each.location.path in self._with_patterns])
        specimen = {"doubt": "the project seems to collect specimens"}
        found = [it.model_copy(update=specimen) if dirname(it.location.path) in folders else it for it in found]
        return tuple(sorted(found, key=lambda each: (bool(each.doubt), bool(each.removed_in))))

    def add(self, sighting: Sighting, path: str, text: str, old: OldVersion | None = None) -> None:
        name = sighting.values[0]
        self.values.setdefault(name, sighting.values)
        known = self._reported.get(name)
        surer = known is not None and known.doubt and not sighting.doubt and old is None
        if not sighting.harmless and (known is None or surer):
            if _A_PATTERN.search(text, max(0, sighting.position - 2000), sighting.position + 2000):
                self._with_patterns.add(path)
            self._reported[name] = Secret(
                kind=sighting.kind,
                location=Location(path=path, line=line_at(text, sighting.position)),
                removed_in=old.replaced_in if old else None,
                removed_on=old.replaced_on.date() if old and old.replaced_on else None,
                doubt=sighting.doubt,
            )


_HAULS: WeakKeyDictionary[Snapshot, Haul] = WeakKeyDictionary()


def find_secrets(snapshot: Snapshot) -> Haul:
    """The search is made once for a snapshot: the tool and the masker both need it."""
    if snapshot not in _HAULS:
        haul = Haul()
        _search_files(snapshot, haul)
        _search_history(snapshot, haul)
        _HAULS[snapshot] = haul
    return _HAULS[snapshot]


def _search_files(snapshot: Snapshot, haul: Haul) -> None:
    for file in snapshot.files:
        if _is_searched(file.path, file.role):
            text = snapshot.read_text(file.path)
            found = list(_first_sightings(file.path, file.role, text))
            if any(not each.harmless for each in found) and _is_private_copy(snapshot, file.path):
                found = [replace(each, doubt="the file is in this copy, and may never have left it") for each in found]
            for sighting in found:
                haul.add(sighting, file.path, text)


def _search_history(snapshot: Snapshot, haul: Haul) -> None:
    if snapshot.tracking is None:
        return
    versions, complete = list_old_versions(snapshot.tracking, _HISTORY_COMMITS)
    roles = assign_roles({*(version.path for version in versions), *(file.path for file in snapshot.files)})
    newest: dict[str, OldVersion] = {}
    for version in versions:
        role = roles[version.path]
        if (
            role not in (Role.TEST, Role.GENERATED)
            and _is_searched(version.path, role)
            and "node_modules/" not in version.path
        ):
            newest.setdefault(version.blob, version)
    wanted = sorted(newest.values(), key=lambda version: not _LIKELY_HOME.search(version.path.rpartition("/")[2]))
    last = snapshot.origin.dated
    for version, text in read_old_versions(
        snapshot.tracking, wanted[:_HISTORY_VERSIONS], budget=_HISTORY_BYTES, largest=_LARGEST_OLD_VERSION
    ):
        haul.old_versions_read += 1
        stale = last and version.replaced_on and last - version.replaced_on > _LONG_AGO
        for sighting in _first_sightings(version.path, roles[version.path], text):
            doubt = sighting.doubt or ("it was taken out years before the last commit" if stale else None)
            haul.add(replace(sighting, doubt=doubt), version.path, text, version)
    haul.whole_history = complete and haul.old_versions_read == len(wanted)


def _catalogues(secrets: list[Secret]) -> set[str]:
    """A secret scanner keeps a file for each kind of token, with a specimen beside the pattern that finds it."""
    first_of_kind = {each.kind: each.location.path for each in reversed(secrets) if not each.removed_in}
    files = set(first_of_kind.values())
    return set(map(dirname, files)) if len(files) >= _CATALOGUE_FILES else set()


def _is_searched(path: str, role: Role) -> bool:
    return role not in _NOT_OWN and suffix_of(path) not in _NEVER_SECRET_SUFFIXES


def _first_sightings(path: str, role: Role, text: str) -> Iterator[Sighting]:
    seen: set[str] = set()
    for sighting in sightings_in(path, role, text):
        if sighting.values[0] not in seen and len(seen) < _MOST_IN_A_FILE:
            seen.add(sighting.values[0])
            yield sighting


def _is_private_copy(snapshot: Snapshot, path: str) -> bool:
    """The file lies on the user's disk and is not committed: the user may have just written it."""
    if snapshot.origin.kind != "folder":
        return False
    if not (tracking := snapshot.tracking):
        return is_env_file(path) and ".env" in snapshot.read_text(".gitignore")
    with suppress(UnavailableError):
        return not tracking.repository.run("ls-files", "--", f"{tracking.folder}/{path}".lstrip("/"))
    return False
