"""Passwords, tokens and secrets, and safeguards that are switched off."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import CLASSES, around
from vetrepo.inspector.find_red_flags.secrets.values import asks_to_be_replaced, names_an_entry
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked
from vetrepo.masking.positions import ASSIGNS

_SECRET_NAME = r"\w*(?i:secret(?:_?key)?|password|passwd|_pass|api_?key|(?:admin|auth|api|access|bot)_?(?:token|key))"
_ASSIGNS_A_SECRET = re.compile(rf"""\b({_SECRET_NAME})(?:{ASSIGNS}|["']?\]? ?===? ?)["']([^"'\n]{{4,}})["']""")
_LOOKS_UP = r"(?i)(?:secret_?(?:id|name)|(?:get|read|fetch|load|access)\w*(?:secret|parameter)\w*\()[^\n]{0,80}?\b"
_SWITCHES = (
    (r"\bverify=False|\brejectUnauthorized: false|_create_unverified_context\(", "TLS certificates are not verified"),
    (r"[\"']verify_signature[\"']: False", "a token's signature is not verified"),
    (
        r"\bCORS\(app\)|\.use\(cors\(\)\)|allow_origins=\[[\"']\*"
        r"|[\"']Access-Control-Allow-Origin[\"']\]?(?:,| =|:) [\"']\*",
        "CORS lets any origin call the service",
    ),
    (r"ALLOWED_HOSTS = \[[\"']\*", "`ALLOWED_HOSTS` accepts any host"),
    (
        r"\b(?:print|console\.log|log(?:ger|ging)?\.(?:info|debug))\([^\n]*(?:\{|, ?|\+ ?)(?:\w+\.)*(?:password"
        r"|api_?[kK]ey|secret|card_?[nN]umber)\b[})\],]",
        "a password or key is written to the log",
    ),
)
_ONLY_A_NAME = re.compile(r"(?i)[a-z_./-]*(?:password|key|token)[a-z_./-]*|string|text|required|<.*|.*\{.*|.*\.\.\.")
_ABOUT_A_SECRET = re.compile(r"(?i)^(?:change|reset|forgot|update|confirm|invalid|wrong|missing|show)|expir|ttl|header")
_SHOWS_EXAMPLES = re.compile(r"seed|fixture|mock|swagger|openapi|docs?/|(?i:error|label|message)")
_DEPLOYED_FILE = re.compile(r"\.(?:sh|service)$|Dockerfile$|(?:config|settings|prod\w*)\.(?:json|ya?ml|ini|toml)$")
_SETS_A_SECRET = re.compile(rf"""\b({_SECRET_NAME})["']? ?[=:] ?["']?([\w!@#-]{{6,}})["']?(?=[\s,]|$)""")
_ASKS_WHO = re.compile(r"(?i)auth|login|require|token|key|\b40[13]\b|depends|session|user\b|is_?admin|secret|permi")
_GUARDS_MANY = re.compile(r"before_(?:app_)?request|dependencies=|\.use\([^\n]*(?i:auth|admin|require)|middleware\(")


def no_authentication(code: Review) -> Iterator[Seen]:
    live = (module.code for module in code.back_end if module not in code.dead)
    lines = (
        line for text in live for line in text.split("\n") if not re.search(r"(?i)smtp|db_|database|connect", line)
    )
    signs = (
        r"(?i)auth(?!or\b|ors\b|or_|or[A-Z])|login|jwt|api[-_]?key|password|\b40[13]\b|token"
        r"|session\[|req\.session|signature|hmac"
    )
    changing = [route for route in code.routes if route.method in ("POST", "PUT", "PATCH", "DELETE")]
    if (
        changing
        and code.is_whole
        and not code.files_with_open_routes
        and not any(re.search(signs, line) for line in lines)
    ):
        yield at(changing[0].module, changing[0].position, ticked((route.label for route in changing), 4))


def unguarded_admin_route(code: Review) -> Iterator[Seen]:
    for route in code.routes:
        is_private = re.search(r"/(?:admin|debug|internal)\b", route.path) and "login" not in route.path
        if not (route.handler and is_private) or route.method == "ANY" or _GUARDS_MANY.search(code.everything):
            continue
        wrappers = re.findall(r"@|, ?\w", route.guards.replace("methods", ""))
        is_bare = len(wrappers) <= 1 and re.fullmatch(r"(?s)@.*|\S+", route.guards)
        if is_bare and not _ASKS_WHO.search(f"{route.guards} {route.handler.parameters} {route.handler.code}"):
            yield at(route.module, route.position, route.label)


def weak_password_storage(code: Review) -> Iterator[Seen]:
    pattern = (
        r"hashlib\.(md5|sha1|sha256)\([^\n]*(?i:passw|\bpw)|createHash\([\"'](md5|sha1"
        r"|sha256)[\"']\)\s*\.update\([^\n]*(?i:passw)"
    )
    for module, match in code.search(pattern) if code.reachability.is_program else ():
        yield at(module, match.start(), f"hashed with {(match[1] or match[2]).upper()}, which is fast to crack")
    if code.handlers and code.lacks(r"bcrypt|argon|scrypt|pbkdf|hash|passlib|set_password"):
        for module, match in code.search(
            r"""[.\[]["']?password["']?\]? [=!]==? [\w.]*(?i:password)|\bpassword [=!]==? \w+[.\[]["']?password""",
            code.back_end,
        ):
            yield at(module, match.start(), "kept and compared as plain text")


def guessable_token(code: Review) -> Iterator[Seen]:
    for call in code.calls("random", "choice", "choices", "randint", "getrandbits"):
        routine = call.module.routine_at(call.start)
        line = call.module.code[call.module.code.rfind("\n", 0, call.start) + 1 : call.start]
        target = line.partition("=")[0] if "=" in line and "(" not in line.partition("=")[0] else ""
        purpose = re.search(
            r"(?i)token|secret|session|password|otp|api_?key|nonce|salt", f"{target} {routine.name if routine else ''}"
        )
        if (
            purpose
            and call.callee.startswith(("random.", "Math."))
            and "SystemRandom" not in call.module.code
            and "length" not in line
        ):
            yield at(call.module, call.start, call.callee, purpose[0].lower().replace("otp", "one-time code"))


def hardcoded_secret(code: Review) -> Iterator[Seen]:
    if not code.reachability.is_program:
        return
    for each in code.variables:
        is_a_secret = re.fullmatch(_SECRET_NAME, each.name) and not _ABOUT_A_SECRET.search(each.name)
        is_written_out = re.fullmatch(r"[\"'][^\"']{3,}[\"']", each.default)
        if is_a_secret and is_written_out and not _names_a_secret(code, each.name, each.default[1:-1]):
            yield at(each.module, each.position, each.name, "falls back to a default that is written in the code")
    for module in code.back_end:
        for match in _ASSIGNS_A_SECRET.finditer(module.code) if not _SHOWS_EXAMPLES.search(module.path) else ():
            is_for_tests = "Test" in module.field(around(module.node_at(match.start()), *CLASSES), "name")
            is_a_check = module.code.startswith(" in ", match.end()) or (
                "==" in match[0] and asks_to_be_replaced(match[2])
            )
            if _is_a_secret(match[1], match[2]) and not (
                is_for_tests or is_a_check or _names_a_secret(code, match[1], match[2])
            ):
                yield at(module, match.start(), match[1], "is hard-coded in the source")
    for path, text in code.others.items() if code.service else ():
        if _DEPLOYED_FILE.search(path) and not re.search(r"(?i)example|sample|test|dev|local|^\.", path):
            for match in _SETS_A_SECRET.finditer(text):
                if not (re.search(r"(?i)your|change|xxx|example", match[2]) or names_an_entry(match[2])):
                    yield in_text(path, text, match.start(), match[1], "is committed in plain text")


def _names_a_secret(code: Review, name: str, value: str) -> bool:
    """The value is an entry's name in a secret store: it is spelt like one, or the code looks a secret up by it."""
    return names_an_entry(value) or bool(re.search(rf"{_LOOKS_UP}(?-i:{re.escape(name)})\b", code.everything))


def _is_a_secret(name: str, value: str) -> bool:
    is_a_name = _ONLY_A_NAME.fullmatch(value) and not re.search(r"(?i)secret|dev|change|admin", value)
    is_a_message = " " in value and "secret" not in name.lower()
    return not (is_a_name or is_a_message or _ABOUT_A_SECRET.search(name))


def safeguard_off(code: Review) -> Iterator[Seen]:
    for pattern, what in _SWITCHES if code.is_self_contained else ():
        for module, match in code.search(pattern, code.back_end):
            yield at(module, match.start(), what)
    for call in code.calls("sign", "encode"):
        if call.callee.startswith("jwt.") and not re.search(r"(?i)\bexp\b|expir|options", call.module.code):
            yield at(call.module, call.start, "a JWT is issued with no expiry")
