"""Search a target's files, and the versions of them that only its history holds, for secrets."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from posixpath import basename, dirname
from weakref import WeakKeyDictionary

from vetrepo.code.languages import suffix_of
from vetrepo.errors import UnavailableError
from vetrepo.inspector.find_red_flags.secrets.sightings import Sighting, is_env_file, sightings_in
from vetrepo.records.files import Role
from vetrepo.records.record import Location
from vetrepo.records.red_flags import Secret
from vetrepo.records.source import Commit
from vetrepo.source import Snapshot
from vetrepo.source.history import read_log
from vetrepo.source.roles import assign_roles
from vetrepo.text import decode, line_at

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
class SecretSearch:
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

    def add(self, sighting: Sighting, path: str, text: str, removal: Commit | None = None) -> None:
        name = sighting.values[0]
        self.values.setdefault(name, sighting.values)
        known = self._reported.get(name)
        surer = known is not None and known.doubt and not sighting.doubt and removal is None
        if not sighting.harmless and (known is None or surer):
            if _A_PATTERN.search(text, max(0, sighting.position - 2000), sighting.position + 2000):
                self._with_patterns.add(path)
            self._reported[name] = Secret(
                kind=sighting.kind,
                location=Location(path=path, line=line_at(text, sighting.position)),
                removed_in=removal.id if removal else None,
                removed_on=removal.date.date() if removal else None,
                doubt=sighting.doubt,
            )


_SEARCHES: WeakKeyDictionary[Snapshot, SecretSearch] = WeakKeyDictionary()


def find_secrets(snapshot: Snapshot) -> SecretSearch:
    """The search is made once for a snapshot: the tool and the masker both need it."""
    if snapshot not in _SEARCHES:
        search = SecretSearch()
        _search_files(snapshot, search)
        _search_history(snapshot, search)
        _SEARCHES[snapshot] = search
    return _SEARCHES[snapshot]


def _search_files(snapshot: Snapshot, search: SecretSearch) -> None:
    for file in snapshot.files:
        if _is_searched(file.path, file.role):
            text = snapshot.read_text(file.path)
            found = list(_first_sightings(file.path, file.role, text))
            if any(not each.harmless for each in found) and _is_private_copy(snapshot, file.path):
                found = [replace(each, doubt="the file is in this copy, and may never have left it") for each in found]
            for sighting in found:
                search.add(sighting, file.path, text)


def _search_history(snapshot: Snapshot, search: SecretSearch) -> None:
    if snapshot.tracking is None:
        return
    repository, last = snapshot.tracking.repository, snapshot.origin.dated
    commits, whole = read_log(snapshot.tracking, _HISTORY_COMMITS)
    roles = assign_roles({*(path for it in commits for path in it.paths), *(file.path for file in snapshot.files)})
    replaced: dict[str, tuple[str, Commit]] = {}  # by blob, each with its last path and the commit that replaced it
    for commit in commits:
        for path, blob, _ in commit.changes:
            is_own = roles[path] not in (Role.TEST, Role.GENERATED) and "node_modules/" not in path
            if blob and is_own and _is_searched(path, roles[path]):
                replaced.setdefault(blob, (path, commit))
    wanted = sorted(replaced, key=lambda blob: not _LIKELY_HOME.search(basename(replaced[blob][0])))
    with suppress(UnavailableError):
        sizes = repository.sizes(wanted[:_HISTORY_VERSIONS])
        small = [blob for blob, size in sizes.items() if size <= _LARGEST_OLD_VERSION]
        contents = repository.contents(small, _HISTORY_BYTES)
        for blob, content in contents.items():
            (path, commit), text = replaced[blob], decode(content)
            stale = "it was taken out years before the last commit" if last and last - commit.date > _LONG_AGO else None
            for sighting in _first_sightings(path, roles[path], text) if "\0" not in text[:8000] else ():
                search.add(replace(sighting, doubt=sighting.doubt or stale), path, text, commit)
        search.old_versions_read = len(contents) + len(sizes) - len(small)
    has_every_commit = whole and len(commits) < _HISTORY_COMMITS and not repository.shallow
    search.whole_history = has_every_commit and search.old_versions_read == len(wanted)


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
