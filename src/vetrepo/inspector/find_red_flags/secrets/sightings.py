"""The secrets in one file's text, each with how much it weighs there."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from vetrepo.code.languages import suffix_of
from vetrepo.inspector.find_red_flags.secrets.tokens import find_private_keys, find_tokens
from vetrepo.masking.positions import ASSIGNS, BEFORE_A_STRING, lower_case, name_around
from vetrepo.masking.values import is_placeholder, looks_generated
from vetrepo.records.files import Role
from vetrepo.text import holds_any, positions_of

# Words of a path. What is made up is never a finding; in a file for development, the key to an outside service is one.
_MADE_UP = frozenset(
    "example examples sample samples demo dummy fake mock mocks fixture fixtures testdata snakeoil selfsigned".split()
)
_TEMPLATE = frozenset("template tpl dist".split())
_TESTING = frozenset("test tests testing spec e2e benchmark benchmarks bench".split())
_DEVELOPMENT = frozenset(
    "default defaults ci dev develop development devcontainer debug localhost seed seeds seeders".split()
)
_A_STORE_OF_KEYS = frozenset("key keys apikey apikeys token tokens secret secrets credentials creds passwords".split())
_BARE_VALUE_SUFFIXES = frozenset("yml yaml properties ini cfg conf sh".split())
_CREDENTIAL_WORDS = ("secret", "pass", "token", "key", "pw")
_CREDENTIAL = re.compile(
    r"(?:secret|pass(?:word|wd)?|(?:^|_)pwd?|token|(?:api|access|secret|private|signing|app)_?key)(?:_key)?$"
)
_ASSIGNED = re.compile(
    rf"""{ASSIGNS}(?:{BEFORE_A_STRING}(["'`])(?P<quoted>[^"'`\n]{{6,300}}+)\1"""
    r"""|(?P<bare>[^\s"'`]{6,300}+|[a-z]{4}(?: [a-z]{4}){3})[ \t\r]{0,8}$)""",
    re.MULTILINE,
)
_PUBLIC = re.compile(r"public|publishable|anon|site_?key|algolia|docsearch|search|posthog|csrf|hash|codecov|coveralls")
_SIGNING = re.compile(
    r"jwt|session|cookie|sign|(?:access|refresh|reset)_?token_?secret|^(?:\w+_)?secret(?:_?key)?$|app_key"
)
_SERVICE = re.compile(
    r"aws|s3_|azure|stripe|paypal|razorpay|braintree|twilio|sendgrid|mailgun|smtp|e?mail_(?:host_)?pass|cloudinary"
    r"|openai|anthropic|gemini|discord|telegram|slack|(?:github|google|facebook|linkedin|spotify|twitter|auth0)\w*secret"
)
# These clients take their secret under a name that does not say whose it is.
_CLIENT = re.compile(r"cloudinary|razorpay|gmail|smtp")
_CLIENT_SETTINGS = ("api_secret", "key_secret", "pass")
_MADE_TO_BE_SEEN = ("eyJ", "pk_", "pk.", "phc_", "$2")  # a sample JWT, publishable keys, a password's hash
_MAIL_PASSWORD = re.compile(r"[a-z]{16}|[a-z]{4}(?: [a-z]{4}){3}")  # as Google issues them to apps
_ADDRESS = re.compile(r"://(?P<user>[^\s:/@\"']{0,80}):(?P<password>[^\s/\"']{3,120})@(?P<host>[\w.-]{1,200})")
# Connection strings that are no URLs, or that give the password as a parameter. Each names its host on the same line.
_PASSWORD_SETTING = re.compile(
    r"""=(?:\{(?P<braced>[^}\n]{3,120})\}(?=;)|\\?['"](?P<quoted>[^'"\n]{3,120}?)\\?['"](?=[; "])"""
    r"""|(?P<bare>[^\s;,&'"<\\]{3,200}))"""
)
_HOST_SETTING = re.compile(
    r"""(?:\b(?:server|data source|host(?:name|addr)?|addr(?:ess)?|endpoint) ?= ?(?:tcp:|\w+://)?|://(?:\w+@)?"""
    r"""|["'=](?=[\w.-]{1,200}:\d+,))(?P<host>[\w.-]{1,200})"""
)
_HOST_OPTION = re.compile(r"""host(?:name)?["']? ?[:=] ?["']?(?P<host>[\w-]{1,80}(?:\.[\w-]{1,80}){2,6})["'\s]""")
_NEIGHBOURHOOD = 200  # characters
_ACCOUNT = re.compile(r"user|host|login|@")
_OUTSIDE = "the key to an outside service"
_DRIVER_ADDRESS = re.compile(
    r"""(?:(?P<user>\w{1,80}):(?P<password>[^\s"']{3,120})@tcp\(|"""
    r""":thin:(?P<login>\w{1,80})/(?P<word>[^\s@"']{3,120})@/{0,2})(?P<host>[\w.-]{1,200})"""
)
_DATABASE = re.compile(
    r"(?:mongo|postgres|mysql|mariadb|mssql|sqlserver|oracle|cockroach|clickhouse|snowflake|neo4j|redis|amqp|smtp|ftp|ldap)[\w+]{0,16}$"
)
_NEARBY_HOST = re.compile(
    r"^[\w-]+$|^(?:127|10|0)\.|^192\.168\.|^172\.(?:1[6-9]|2\d|3[01])\.|\.(?:local|localhost|internal|test|invalid|svc)$"
    r"|example|xxx|your|\b(?:my)?(?:host(?:name)?|domain|server|company)\."
)
_EXAMPLE_AHEAD = re.compile(r"\b[Ee]xamples?:|@example|>>> |code-block::|```")  # in a doc comment
_AZURITE_ACCOUNT = "devstoreaccount1"  # the emulator's, whose key is the same everywhere


@dataclass(frozen=True)
class Sighting:
    kind: str
    position: int
    values: tuple[str, ...]  # the first names it; a private key has one for each line
    doubt: str | None = None
    harmless: bool = False
    issued: bool = False  # it has the shape of one issuer's tokens


def is_env_file(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return name in (".env", ".envrc", ".flaskenv") or name.startswith((".env.", ".env-")) or name.endswith(".env")


def sightings_in(path: str, role: Role, text: str) -> Iterator[Sighting]:
    """The surest kinds come first, so that a token in an assignment is known as a token."""
    words, lowered = set(re.split(r"[^a-z0-9]+", path.lower())), lower_case(text)
    found = [*_tokens(text), *_private_keys(path, text), *_addresses(text), *_connection_strings(text, lowered)]
    if role in (Role.PRODUCT, Role.CONFIG) or is_env_file(path):
        found += _assignments(path, text, lowered)
    elif role is not Role.DOCS:
        found += (replace(each, harmless=True) for each in _assignments(path, text, lowered))
    found += _columns(text) if suffix_of(path) in ("csv", "tsv") else ()
    is_prose = role is Role.DOCS and (suffix_of(path) != "txt" or _A_STORE_OF_KEYS.isdisjoint(words))
    for sighting in found:
        at = sighting.position
        if not _counts_in(sighting, role, words, is_settings=role is Role.CONFIG or is_env_file(path)):
            yield replace(sighting, harmless=True)
        elif is_prose or (role is Role.PRODUCT and _EXAMPLE_AHEAD.search(text, max(0, at - 600), at)):
            yield replace(sighting, doubt=sighting.doubt or "documentation often shows made-up values")
        else:
            yield sighting


def _counts_in(sighting: Sighting, role: Role, words: set[str], *, is_settings: bool) -> bool:
    """A file's name can excuse a key that the project made for itself, and not one that a service issued."""
    if role in (Role.TEST, Role.EXAMPLE) or words & _MADE_UP or (words & _TESTING and not is_settings):
        return False
    if role is Role.GENERATED or words & _TEMPLATE:
        return sighting.issued and not sighting.doubt
    return not (sighting.doubt and words & (_DEVELOPMENT | _TESTING))


def _tokens(text: str) -> Iterator[Sighting]:
    for shape, position, value in find_tokens(text):
        emulated = _AZURITE_ACCOUNT in text[max(0, position - 200) : position + 300]
        made_up = is_placeholder(value) or len(set(value)) < 12
        yield Sighting(shape.kind, position, (value,), shape.doubt, harmless=made_up or emulated, issued=True)


def _private_keys(path: str, text: str) -> Iterator[Sighting]:
    if "PRIVATE KEY" not in text:
        return
    opens_an_account = "service_account" in text or is_env_file(path)
    named_so = re.search(r"id_(?:rsa|dsa|ecdsa|ed25519)|deploy|prod", path.rpartition("/")[2].lower())
    is_local = re.search(r"docker|vagrant", path.lower())
    doubt = None if opens_an_account or (named_so and not is_local) else "projects often keep one for a local server"
    for position, lines in find_private_keys(text):
        yield Sighting("a private key", position, tuple(lines), doubt)


def _addresses(text: str) -> Iterator[Sighting]:
    for match in _ADDRESS.finditer(text):
        password, at = match["password"], match.start()
        if _DATABASE.search(text[max(0, at - 30) : at]):
            yield from _server_password(password, match["host"], at, match["user"])
        elif _is_a_password(password):
            harmless = bool(_NEARBY_HOST.search(match["host"].lower())) or password.isalpha()
            yield Sighting("a password in a URL", at, (password,), "the address may be made up", harmless)


def _connection_strings(text: str, lowered: str) -> Iterator[Sighting]:
    """ADO.NET's, ODBC's, JDBC's, libpq's, Redis's and Azure's settings, and the addresses of Go's MySQL and Oracle."""
    if not holds_any(("password=", "pwd=", "accesskey=", "@tcp(", ":thin:"), lowered):
        return
    for word in ("password", "pwd", "accesskey"):
        for at in positions_of(f"{word}=", lowered):
            line = lowered[max(0, at - 300) : at].rpartition("\n")[2] + lowered[at : at + 300].partition("\n")[0]
            is_a_setting = text[at - 1 : at] in ";,&? \"'d" and not text.endswith(
                ", ", 0, at
            )  # not an argument in code
            host, given = _HOST_SETTING.search(line), _PASSWORD_SETTING.match(text, at + len(word))
            if is_a_setting and host and given:
                yield from _server_password(given[given.lastgroup or 0], host["host"], at)
    for at in (*positions_of("@tcp(", text), *positions_of(":thin:", text)):
        if match := _DRIVER_ADDRESS.search(text, max(0, at - 200), at + 400):
            password, user = match["password"] or match["word"], match["user"] or match["login"]
            yield from _server_password(password, match["host"], at, user)


def _server_password(password: str, host: str, position: int, user: str = "") -> Iterator[Sighting]:
    if _is_a_password(password):
        stock = bool(_NEARBY_HOST.search(host.lower())) or password == user
        yield Sighting("the password of a remote server", position, (password,), harmless=stock)


def _is_a_password(value: str) -> bool:
    return not (is_placeholder(value) or any(mark in value for mark in "{}<>") or value.isupper())


def _columns(text: str) -> Iterator[Sighting]:
    """A table's column of credentials is most often sample data, so it is only masked."""
    heading = text.partition("\n")[0]
    rows = csv.DictReader(text.split("\n"), delimiter=max(",;\t", key=heading.count))
    with suppress(csv.Error):
        names = [name for name in rows.fieldnames or () if re.search("(?i)pass|pwd|secret|token|key$", name)]
        for row in rows if names else ():
            yield from (Sighting("a password", 0, (row[name],), harmless=True) for name in names if row[name])


def _assignments(path: str, text: str, lowered: str) -> Iterator[Sighting]:
    takes_bare_values = is_env_file(path) or suffix_of(path) in _BARE_VALUE_SUFFIXES
    for word in _CREDENTIAL_WORDS:
        for position in positions_of(word, lowered):
            name, end = name_around(lowered, position)
            if _CREDENTIAL.search(name) and not _PUBLIC.search(name) and (match := _ASSIGNED.match(text, end)):
                value = match["quoted"] or (takes_bare_values and match["bare"])
                if value and not is_placeholder(value):
                    client = _CLIENT.search(lowered, max(0, position - 300), position)
                    name = f"{client[0]}_{name}" if client and name in _CLIENT_SETTINGS else name
                    found = [*_beside_its_host(name, value, position, lowered), *_weighed(name, value, position, path)]
                    is_alone = "pass" in name and not _ACCOUNT.search(lowered)
                    doubt = "nothing says whose it is" if is_alone else None
                    yield from (replace(it, doubt=it.doubt or doubt) if it.kind == _OUTSIDE else it for it in found)
                elif value and looks_generated(value):
                    yield Sighting("a key or password", position, (value,), harmless=True)


def _beside_its_host(name: str, value: str, position: int, lowered: str) -> Iterator[Sighting]:
    """As a connection's options give them: the same prefix, and a few lines apart."""
    prefix, is_a_password, _ = name.rpartition("pass")
    start = max(0, position - _NEIGHBOURHOOD)
    for host in _HOST_OPTION.finditer(lowered, start, position + _NEIGHBOURHOOD) if is_a_password else ():
        is_its_own = name_around(lowered, host.start())[0].removesuffix("name") == f"{prefix}host"
        is_in_one_block = "}" not in lowered[min(position, host.start()) : max(position, host.start())]
        if is_its_own and is_in_one_block and not value.isalpha():
            yield from (it for it in _server_password(value, host["host"], position) if not it.harmless)


def _weighed(name: str, value: str, position: int, path: str) -> Iterator[Sighting]:
    """A generated value that opens an outside service is sure. One that the app made for itself is not."""
    in_env, for_production = is_env_file(path), "prod" in path.rpartition("/")[2].lower()
    mail_password = "pass" in name and _MAIL_PASSWORD.fullmatch(value) and len(set(value)) > 9
    if mail_password and (in_env or _SERVICE.search(name)) and not re.search("pass|secret|admin|test", value):
        yield Sighting("a mail password", position, (value,), None if _SERVICE.search(name) else "it may be a phrase")
    elif not looks_generated(value):
        if in_env or (re.search("pass|pw|secret|api", name) and re.search(r"\d", value) and " " not in value):
            yield Sighting("a password", position, (value,), harmless=True)
    elif value.startswith(_MADE_TO_BE_SEEN):
        yield Sighting("a token", position, (value,), harmless=True)
    elif _SERVICE.search(name):
        yield Sighting(_OUTSIDE, position, (value,))
    elif in_env and for_production:
        yield Sighting("a production secret", position, (value,))
    elif _SIGNING.search(name):
        yield Sighting("a signing key", position, (value,), "it may serve only in development")
    else:
        yield Sighting("a key or password", position, (value,), "what it opens is not known")
