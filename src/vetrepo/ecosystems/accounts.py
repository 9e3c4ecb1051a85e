"""The users, passwords and database names with which a project will connect. One too many costs nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from vetrepo.code.facts import Call, CodeFacts, Node, Object, entries, string
from vetrepo.ecosystems.databases import ACCOUNT

# Of an application's administrator, where we make one.
FIRST_ACCOUNT = {"VETREPO_ACCOUNT": "administrator@example.com", "VETREPO_ACCOUNT_PASSWORD": "Sample7@Walk"}

_MOST_NAMES = 12
_WORD = r"[A-Za-z_][\w-]{0,50}"
_URL = re.compile(rf"(?:postgres|mysql|mariadb)[\w+]*://(?:({_WORD})(?::(\S*))?@)?[^/\s]*/({_WORD})")
_LOOKED_UP_NAME = re.compile(r"""(?<=[\w>][(\[])\s*['"][A-Z][A-Z0-9_]*['"]""")  # `env("DB_USER")` gives no value
_DEFAULT = re.compile(r"\$\{[\w.]+:-?([^{}]*)\}")  # as Spring and Compose write it
_KEYS = {
    "user": ("user", "username"),
    "password": ("password", "passwd"),
    "database": ("database", "dbname", "db", "name"),
}


@dataclass(frozen=True)
class Accounts:
    users: Sequence[str]
    databases: Sequence[str]
    password: str


def accounts_in(texts: Iterable[str], asked: Sequence[str] = ()) -> Accounts:
    """The first password counts, so the texts that it will really use come first."""
    users, databases, passwords = [ACCOUNT, *asked], [ACCOUNT, *asked], list[str]()
    for text in (_DEFAULT.sub(r"\1", text) for text in texts):
        for user, password, database in _URL.findall(text):
            users, databases = [*users, user], [*databases, database]
            passwords += [unquote(password)] * bool(user)
        prefix = r"(?:(?:\w*_)?(?:DB|DATABASE|POSTGRES\w*|PG|\w*SQL|MARIADB|TYPEORM)\w*_?|[\w.]*datasource\.)?"
        users += _values(rf"{prefix}USER(?:NAME)?(?:_DB)?", text)
        databases += _values(r"NAME|\w*(?:DB|DATABASE)(?:_?NAME)?", text)
        for stem in re.findall(rf"(?i)database: `({_WORD})\$\{{", text):  # one for each NODE_ENV
            databases += [f"{stem}test", f"{stem}development"]
        passwords += _values(rf"{prefix}(?:PASS(?:WORD|WD)?|(?<=_)PWD)", text, r"[^'\"\\\s(]*")
    password = next((word for word in passwords if not any(each in "'\"\\{" for each in word)), ACCOUNT)
    return Accounts(_first_few(users), _first_few(databases + users), password)


def connections_in(texts: Mapping[str, str]) -> Iterator[str]:
    """Each call or object in the code that spells out a user and a database, as the lines of a settings file."""
    facts = CodeFacts(
        {path: text for path, text in texts.items() if "passw" in text.lower() and "host" in text.lower()}
    )
    tables = (*(call.keywords for call in facts.all(Call)), *map(entries, facts.all(Object)))
    for table in ({key.lower(): value for key, value in each.items()} for each in tables):
        if "host" in table and not table.keys().isdisjoint(_KEYS["database"]):
            given = ((name, _spelled(table.get(key))) for name, keys in _KEYS.items() for key in keys)
            yield "\n".join(f"{name}='{value}'" for name, value in given if value is not None)


def _spelled(value: Node | None) -> str | None:
    """Also where it is the default of a variable."""
    origin = value.origin if value else None
    if isinstance(origin, Call) and (default := origin.option("default") or origin.argument(1)):
        return string(default)
    return string(value)


def _values(key: str, text: str, shape: str = _WORD) -> list[str]:
    """What follows the key on its line: the last quoted word, which is the default of a look-up, or a bare one."""
    found = []
    for rest in re.findall(rf"(?im)^[ \t\-'\"]*(?:export |app\.config\[['\"])?(?:{key})['\"\]]*\s*[:=](.*)", text):
        rest = _LOOKED_UP_NAME.sub("", rest)
        words = re.findall(rf"['\"]({shape})['\"]", rest) or re.findall(rf"^\s*({shape})\s*$", rest)
        found += words[-2:] if " ? " in rest else words[-1:]  # `testing ? "shop_test" : "shop"`
    return found


def _first_few(names: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if name and name != "postgres"][:_MOST_NAMES]
