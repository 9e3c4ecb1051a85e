"""Which signatures are one person's, where no `.mailmap` says so."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from vetrepo.records.source import Commit

# Many people sign with these, so they join nobody.
_NOBODYS_NAME = re.compile(r"|root|admin|administrator|user|ubuntu|unknown|yourname|noauthor|dev|developer")
_NOBODYS_ADDRESS = re.compile(r"[^@]*|(no-?reply|none|unknown|devnull|root|you|user|git)@.*")
_FORGE_LOGIN = re.compile(r"(?:\d+[+-])?(.+)@users\.noreply\..+")


def people_of(commits: Sequence[Commit]) -> Callable[[Commit], str]:
    """Names each commit's author by that person's newest name. A shared name, address or login joins signatures."""
    joined: dict[str, str] = {}

    def root(key: str) -> str:
        while (parent := joined.setdefault(key, key)) != key:
            joined[key] = joined[parent]
            key = parent
        return key

    signatures = dict.fromkeys((commit.author, commit.email) for commit in commits)
    for name, email in signatures:
        for mark in _marks(name, email.casefold()):
            joined[root(mark)] = root(f"{name} <{email}>")
    names: dict[str, str] = {}
    namesakes: Counter[str] = Counter()
    for name, email in signatures:
        if (person := root(f"{name} <{email}>")) not in names:
            namesakes[name] += 1
            names[person] = name if namesakes[name] == 1 else f"{name} ({namesakes[name]})"
    by_signature = {(name, email): names[root(f"{name} <{email}>")] for name, email in signatures}
    return lambda commit: by_signature[commit.author, commit.email]


def _marks(name: str, email: str) -> Iterator[str]:
    login = _FORGE_LOGIN.fullmatch(email)
    for written in (name, login[1] if login else ""):
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", written).casefold()))
        if not _NOBODYS_NAME.fullmatch(letters):
            yield letters
    if not _NOBODYS_ADDRESS.fullmatch(email):
        yield email
