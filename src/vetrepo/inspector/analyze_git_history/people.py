"""Which signatures are one person's, where no `.mailmap` says so."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from vetrepo.records.source import Commit

# Many people sign with these, so they join nobody.
_NOBODYS_NAMES = frozenset("root admin administrator user ubuntu unknown yourname noauthor dev developer".split())
_NOBODYS_MAILBOXES = frozenset("noreply no-reply none unknown devnull root you user git".split())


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
    mailbox, _, host = email.partition("@")
    number, _, rest = mailbox.replace("+", "-", 1).partition("-")
    login = (rest if number.isdigit() and rest else mailbox) if host.startswith("users.noreply.") else ""
    for written in (name, login):
        letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", written).casefold()))
        if letters and letters not in _NOBODYS_NAMES:
            yield letters
    if host and mailbox not in _NOBODYS_MAILBOXES:
        yield email
