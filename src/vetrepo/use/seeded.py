"""The accounts that a project says it comes with: in its README, its seed data and its example settings."""

import re
from collections.abc import Iterator, Mapping

from vetrepo.ecosystems.accounts import FIRST_ACCOUNT
from vetrepo.source import Snapshot

_FILES = re.compile(r"(?i)readme|seed|fixture|demo|init_?db|data\.sql|\.env\.(?:example|sample)")
_EMAIL = r"[\w.+-]{1,40}@[\w-]{1,40}(?:\.\w{1,20}){0,3}"
_NAME = re.compile(rf"(?i)({_EMAIL})|(?:user(?:name)?|login)[*`'\"]*\s?[:=][\s*`'\"]{{0,5}}([\w.-]{{3,40}})(?![\w.]*@)")
_SECRET = r"([^\s`'\"*|,()<>]{4,40})"
_PASSWORD = re.compile(
    r"(?i)(?:pass(?:word)?|hash\w*)[*`'\"]*(?:\s?[:=(]|(?: is)? (?=[`*\"]))"
    rf"[\s*`'\"]{{0,5}}(?!await|bcrypt|process){_SECRET}(?![\w(])"
)
_PAIR = re.compile(
    rf"(?:({_EMAIL})|`(\w{{3,20}})`)[`*'\"]*\s{{0,30}}[/|,:]\s{{0,30}}[`*'\"]*{_SECRET}(?:[`*'\"]|\s*\||\s*$)",
    re.MULTILINE,
)
_NEAR = 400  # characters between a name and its password
_MOST = 8


def seeded_accounts(snapshot: Snapshot, variables: Mapping[str, str]) -> list[tuple[str, str]]:
    """Names or addresses, with their passwords. The server's variables come first, since it runs with them."""
    settings = "\n".join(
        f"{name}={it}" for name, it in variables.items() if re.search("ADMIN|DEMO|SEED|SUPERUSER", name)
    )
    paths = sorted((it.path for it in snapshot.files if _FILES.search(it.path)), key=lambda it: it.count("/"))
    texts = (settings, *(snapshot.read_text(it)[:100_000] for it in paths[:20]))
    own = list(dict.fromkeys(pair for text in texts for pair in accounts_in(text)))[:_MOST]
    name, password = (variables.get(it) for it in FIRST_ACCOUNT)
    return [*own, (name, password)] if name and password else own


def accounts_in(text: str) -> Iterator[tuple[str, str]]:
    text = re.sub(r"(?im)^.*(?:://\S+@|\b(?:DB|DATABASE|POSTGRES|MYSQL|MONGO|REDIS|SMTP|E?MAIL)\w*_).*$", "", text)
    passwords = list(_PASSWORD.finditer(text))
    for pair in _PAIR.finditer(text):
        if not re.search(r"(?i)^password:?$|@.*\.", pair[3]) and (
            pair[1] or "password" in text[max(pair.start() - _NEAR, 0) : pair.end()].lower()
        ):
            yield pair[1] or pair[2], pair[3]
    for name in _NAME.finditer(text):
        nearest = min(passwords, key=lambda it: abs(it.start() - name.end()), default=None)
        if nearest and abs(nearest.start() - name.end()) < _NEAR:
            yield name[1] or name[2], nearest[1].removesuffix(".")
