"""The bus factor, by degree of authorship.

Avelino, Passos, Hora and Valente, "A Novel Approach for Estimating Truck Factors", ICPC 2016.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from math import log

from vetrepo.records.source import Commit

_BASE, _CREATING, _OWN_CHANGE, _OTHERS_CHANGES = 3.293, 1.098, 0.164, 0.321
_NEAR_THE_TOP = 0.75


def authors_of_files(
    commits: Sequence[Commit], person: Callable[[Commit], str], paths: Container[str]
) -> dict[str, set[str]]:
    """Who could maintain each file. One that no person wrote is left out. `commits` come newest first."""
    creators: dict[str, str] = {}
    changes: dict[str, Counter[str]] = defaultdict(Counter)
    editors: set[tuple[str, str]] = set()
    for commit in commits:
        who = person(commit)
        editors.update((change.path, who) for change in commit.edits)
        for path, before, after in commit.changes:
            if after and before != after and path in paths:  # moving a file teaches nothing about it
                changes[path][who] += 1
                if not before:
                    creators[path] = who
    # The formula was fitted to all changes. Still, someone who only reformatted a file is no author of it.
    found = {
        path: {who for who in _authors(counts, creators.get(path)) if (path, who) in editors}
        for path, counts in changes.items()
    }
    return {path: people for path, people in found.items() if people}


def _authors(changes: Counter[str], creator: str | None) -> set[str]:
    total = changes.total()
    degrees = {
        who: _BASE + _CREATING * (who == creator) + _OWN_CHANGE * own - _OTHERS_CHANGES * log(1 + total - own)
        for who, own in changes.items()
    }
    top = max(degrees.values())
    return {who for who, degree in degrees.items() if degree >= _BASE and degree > _NEAR_THE_TOP * top}


def key_people(authors: Mapping[str, set[str]], bots: Container[str]) -> dict[str, float]:
    """Those whose leaving would leave most files with no author, each with the share of files that they author.

    What a bot wrote counts among the files, and a bot is nobody who could stay.
    """
    files_of: dict[str, set[str]] = defaultdict(set)
    for path, people in authors.items():
        for who in people:
            if who not in bots:
                files_of[who].add(path)
    remaining = Counter(path for paths in files_of.values() for path in paths)
    key: dict[str, float] = {}
    for who in sorted(files_of, key=lambda who: (-len(files_of[who]), who)):
        key[who] = len(files_of[who]) / len(authors)
        for path in files_of[who]:
            remaining[path] -= 1
        if 2 * sum(map(bool, remaining.values())) < len(authors):
            break
    return key
