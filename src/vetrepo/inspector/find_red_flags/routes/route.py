"""A route that may change data, and the signs by which every framework's routes are read.

A doubt always counts for the app: whatever might check the caller is taken to check the caller.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

CHANGING_METHODS = ("POST", "PUT", "PATCH", "DELETE")

_GUARD_NAME = re.compile(
    r"auth(?!or(?!i[sz]))|login|logged|signed_?in|jwt|token|passport|protect|guard|permi|secur|admin|role|verif|acl\b"
    r"|api_?key|current_?user|require_?user|access|clerk|keycloak|oidc|session_?check|owner|restrict|staff",
    re.IGNORECASE,
)
_KNOWS_CALLER = re.compile(
    r"\b(?:req|request|ctx|g|locals|state)\??\.(?:user|auth|session|current|token|account|admin|signedCookies|cookies)"
    r"|auth(?!or(?!i[sz]))|current_?user|jwt|token|api[-_]?key|permission|secret|signature|hmac|\b40[13]\b|forbidden"
    r"|session(?:\[|\.get\([\"'])|in session\b|get\w{0,12}(?:session|user)\(\)|get\w{0,12}Session\("
    r"|logged_?in|is_?admin"
    r"|(?:check|verify|compare)_?(?:password|access|user|owner|admin)|\.compare(?:Sync)?\("
    r"|\b(?:require|ensure)_?[A-Za-z]{3}|headers(?:\[|\.get\()|\breq\.(?:get|header)\(",
    re.IGNORECASE,
)
_TURNS_AWAY = re.compile(
    r"\b40[13]\b|unauthori[sz]ed|forbidden|redirect|denied|\bthrow\b|\braise\b|abort\(|next\(\s?(?:new|err)|required"
    r"|return res\b|verify",
    re.IGNORECASE,
)
_ALTERS = re.compile(
    r"\.(?:destroy|delete|remove|(?:delete|update)(?:One|Many|_one|_many)|find\w{1,8}And(?:Update|Delete|Remove))\("
    r"|\bDELETE FROM\b|\bUPDATE \w{1,60} SET\b"
)
_WRITES = re.compile(r"\.(?:save|create|commit|insert(?:One|Many|_one|_many)?|upsert|bulkCreate)\(|\bINSERT INTO\b")
_CALL = re.compile(r"(?<!def )(?<!function )\b(\w{1,60})\(")
_ONLY_ANSWERS = frozenset(
    "async function json jsonify send sendStatus status end log print Response HTTPException".split()
)
_NOT_THE_DATA = re.compile(
    r"os\.remove\(|\b(?:cache|cookies|headers|searchParams|completions|messages|sessions)\.\w{1,12}\("
)
_OPEN_BY_DESIGN = re.compile(
    r"log[-_ ]?(?:in|out|on|off)|sign[-_ ]?(?:in|up|out)|regist|auth(?!or)|token|session|password|forgot|reset|recover"
    r"|verif|confirm|activat|otp|invit|hook|callback|\bipn\b|contact|subscri|newsletter|waitlist|feedback|inquir|enquir"
    r"|cart|checkout|like|vote|\bviews?\b|visit|click|track|analytic|telemetry|public|guest|anonym|cadastr|\bsetup\b"
    r"|create[-_]?(?:user|account)|(?:user|account)[-_]?create|\btest(?:ing|s)?\b",
    re.IGNORECASE,
)
MAKES_AN_APP = re.compile(r"\b(?:express|Flask|FastAPI)\(")
_NEW_ACCOUNT = re.compile(r"(?:user|account|usuario|customer)s?(?:/(?:new|create|add|open))?/?$", re.IGNORECASE)


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    file: str
    line: int
    guarded: bool
    handler: str  # its code, as far as that was found
    name: str = ""  # of its handler

    @property
    def alters(self) -> bool:
        is_a_stub = _ONLY_ANSWERS.issuperset(_CALL.findall(self.handler)) and not re.search(
            r"\bdel |\] = ", self.handler
        )
        by_method = self.method in ("PUT", "PATCH", "DELETE") and not is_a_stub
        return by_method or bool(_ALTERS.search(_NOT_THE_DATA.sub("", self.handler)))

    @property
    def changes_data(self) -> bool:
        """A POST may only search or calculate, so it must be seen to write."""
        return self.alters or bool(_WRITES.search(_NOT_THE_DATA.sub("", self.handler)))

    @property
    def open_by_design(self) -> bool:
        signs_up = self.method == "POST" and _NEW_ACCOUNT.search(self.path)
        module = PurePosixPath(self.file).stem.replace("views", "")  # stands in for a prefix that was not followed
        return bool(signs_up or _OPEN_BY_DESIGN.search(f"{self.path} {self.name} {module}"))

    @property
    def open(self) -> bool:
        return not self.guarded and not _KNOWS_CALLER.search(self.handler)


def is_loaded(file: str, code: Mapping[str, str]) -> bool:
    """It makes the app, or another file names it. Routes in a file that nothing loads are never served."""
    path = PurePosixPath(file)
    name = path.parent.name if path.stem in ("index", "__init__") else path.stem
    return bool(MAKES_AN_APP.search(code[file])) or any(name in text for other, text in code.items() if other != file)


def named_like_a_guard(name: str) -> bool:
    return bool(_GUARD_NAME.search(name))


def acts_like_a_guard(code: str) -> bool:
    """Middleware that only notes who is calling, or only sets CORS headers, keeps nobody out."""
    return bool(_KNOWS_CALLER.search(code) and _TURNS_AWAY.search(code))
