"""The secrets in one file's text, each with how much it weighs there."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from vetrepo.inspector.find_red_flags.lexing import positions_of, suffix_of
from vetrepo.inspector.find_red_flags.secrets.tokens import find_private_keys, find_tokens
from vetrepo.inspector.find_red_flags.secrets.values import is_placeholder, looks_generated
from vetrepo.records.files import Role

_NOT_FOR_REAL = frozenset(
    "example examples sample samples template tpl dist default defaults demo dummy fake mock mocks fixture fixtures "
    "test tests testing testdata spec e2e ci dev develop development devcontainer debug localhost snakeoil "
    "selfsigned benchmark benchmarks bench seed seeds seeders".split()
)
_BARE_VALUE_SUFFIXES = frozenset("yml yaml properties ini cfg conf sh".split())
_CREDENTIAL_WORDS = ("secret", "pass", "token", "key")
_CREDENTIAL = re.compile(r"(?:secret|pass(?:word|wd)?|token|(?:api|access|secret|private|signing|app)_?key)(?:_key)?$")
_ASSIGNED = re.compile(
    r"""\w{0,12}["']?\]?[ \t]{0,8}(?::[ \t]?str(?:ing)?[ \t]?)?(?::=|=>|=|:)[ \t]{0,8}"""
    r"""(?:(["'`])(?P<quoted>[^"'`\n]{6,300}+)\1|(?P<bare>[^\s"'`]{6,300}+)[ \t]{0,8}$)""",
    re.MULTILINE,
)
_NAME_BEFORE = re.compile(r"[\w.-]{0,60}")
_WORD = re.compile(r"\w*")
_PUBLIC = re.compile(r"public|publishable|anon|site_?key|algolia|docsearch|search|posthog|csrf|hash|codecov|coveralls")
_SIGNING = re.compile(
    r"jwt|session|cookie|sign|(?:access|refresh|reset)_?token_?secret|^(?:\w+_)?secret(?:_?key)?$|app_key"
)
_SERVICE = re.compile(
    r"aws|s3_|azure|stripe|paypal|razorpay|braintree|twilio|sendgrid|mailgun|smtp|e?mail_(?:host_)?pass|cloudinary"
    r"|openai|anthropic|gemini|discord|telegram|slack"
)
# These clients take their secret under a name that does not say whose it is.
_CLIENT = re.compile(r"cloudinary|razorpay|gmail|smtp")
_CLIENT_SETTINGS = ("api_secret", "key_secret", "pass")
_MADE_TO_BE_SEEN = ("eyJ", "pk_", "pk.", "phc_", "$2")  # a sample JWT, publishable keys, a password's hash
_MAIL_PASSWORD = re.compile(r"[a-z]{16}|[a-z]{4}(?: [a-z]{4}){3}")  # as Google issues them to apps
_ADDRESS = re.compile(r"://(?P<user>[^\s:/@\"']{0,80}):(?P<password>[^\s/\"']{3,120})@(?P<host>[\w.-]{1,200})")
_DATABASE = re.compile(r"(?:mongo|postgres|mysql|mariadb|mssql|redis|amqp|smtp|ftp)[\w+]{0,16}$")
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


def is_env_file(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return name in (".env", ".envrc", ".flaskenv") or name.startswith((".env.", ".env-")) or name.endswith(".env")


def sightings_in(path: str, role: Role, text: str) -> Iterator[Sighting]:
    """The surest kinds come first, so that a token in an assignment is known as a token."""
    words = re.split(r"[^a-z0-9]+", path.lower())
    for_show = role in (Role.TEST, Role.EXAMPLE) or not _NOT_FOR_REAL.isdisjoint(words)
    found = [*_tokens(text), *_private_keys(path, text), *_addresses(text)]
    if role in (Role.PRODUCT, Role.CONFIG) or is_env_file(path):
        found += _assignments(path, text)
    may_document = role is Role.PRODUCT
    for sighting in found:
        at = sighting.position
        if for_show:
            yield replace(sighting, harmless=True)
        elif role is Role.DOCS or (may_document and _EXAMPLE_AHEAD.search(text, max(0, at - 600), at)):
            yield replace(sighting, doubt=sighting.doubt or "documentation often shows made-up values")
        else:
            yield sighting


def _tokens(text: str) -> Iterator[Sighting]:
    for shape, position, value in find_tokens(text):
        emulated = _AZURITE_ACCOUNT in text[max(0, position - 200) : position + 300]
        made_up = is_placeholder(value) or len(set(value)) < 12
        yield Sighting(shape.kind, position, (value,), shape.doubt, harmless=made_up or emulated)


def _private_keys(path: str, text: str) -> Iterator[Sighting]:
    opens_an_account = "service_account" in text or is_env_file(path)
    named_so = re.search(r"id_(?:rsa|dsa|ecdsa|ed25519)|deploy|prod", path.rpartition("/")[2].lower())
    is_local = re.search(r"docker|vagrant", path.lower())
    doubt = None if opens_an_account or (named_so and not is_local) else "projects often keep one for a local server"
    for position, lines in find_private_keys(text):
        yield Sighting("a private key", position, tuple(lines), doubt)


def _addresses(text: str) -> Iterator[Sighting]:
    for match in _ADDRESS.finditer(text):
        password = match["password"]
        if is_placeholder(password) or any(mark in password for mark in "{}<>") or password.isupper():
            continue
        nearby = bool(_NEARBY_HOST.search(match["host"].lower()))
        if _DATABASE.search(text[max(0, match.start() - 30) : match.start()]):
            stock = nearby or password == match["user"]
            yield Sighting("the password of a remote server", match.start(), (password,), harmless=stock)
        else:
            doubt = "the address may be made up"
            yield Sighting("a password in a URL", match.start(), (password,), doubt, nearby or password.isalpha())


def _assignments(path: str, text: str) -> Iterator[Sighting]:
    in_env = is_env_file(path)
    takes_bare_values = in_env or suffix_of(path) in _BARE_VALUE_SUFFIXES
    lowered = text.lower() if text.isascii() else text.encode("ascii", "replace").decode().lower()
    for word in _CREDENTIAL_WORDS:
        for position in positions_of(word, lowered):
            match = _ASSIGNED.match(text, position + len(word))
            if match and (value := match["quoted"] or (takes_bare_values and match["bare"])):
                name = _name_around(lowered, position)
                if _CREDENTIAL.search(name) and not _PUBLIC.search(name) and not is_placeholder(value):
                    client = _CLIENT.search(lowered, max(0, position - 300), position)
                    name = f"{client[0]}_{name}" if client and name in _CLIENT_SETTINGS else name
                    yield from _weighed(name, value, position, path)


def _name_around(lowered: str, position: int) -> str:
    before = _NAME_BEFORE.match(lowered[max(0, position - 60) : position][::-1])
    after = _WORD.match(lowered, position, position + 20)
    return re.sub(r"[.-]", "_", (before[0][::-1] if before else "") + (after[0] if after else ""))


def _weighed(name: str, value: str, position: int, path: str) -> Iterator[Sighting]:
    """A generated value that opens an outside service is sure. One that the app made for itself is not."""
    in_env, for_production = is_env_file(path), "prod" in path.rpartition("/")[2].lower()
    mail_password = "pass" in name and _MAIL_PASSWORD.fullmatch(value) and len(set(value)) > 9
    if mail_password and (in_env or _SERVICE.search(name)) and not re.search("pass|secret|admin|test", value):
        yield Sighting("a mail password", position, (value,), None if _SERVICE.search(name) else "it may be a phrase")
    elif not looks_generated(value):
        if in_env or ("pass" in name and re.search(r"\d", value) and " " not in value):
            yield Sighting("a password", position, (value,), harmless=True)
    elif value.startswith(_MADE_TO_BE_SEEN):
        yield Sighting("a token", position, (value,), harmless=True)
    elif _SERVICE.search(name):
        yield Sighting("the key to an outside service", position, (value,))
    elif in_env and for_production:
        yield Sighting("a production secret", position, (value,))
    elif _SIGNING.search(name):
        yield Sighting("a signing key", position, (value,), "it may serve only in development")
    else:
        yield Sighting("a key or password", position, (value,), "what it opens is not known")
