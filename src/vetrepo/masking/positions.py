"""Secrets that show it by where they stand: after a credential's name, in a URL, a header, a command or a log-in."""

import re
from collections.abc import Iterator

from vetrepo.masking.shapes import Span, is_scrambled

# What lies between a name and its value, in code of any language, in settings and in logs.
ASSIGNS = (
    r"""\\?["'`]?\]?(?:\[\w{0,20}\])?"""
    r"(?:[?!]?[ \t]{0,8}+:(?:'static|[\w.&|?<> -]){1,60}+(?:[\[(][^\n]{0,120}?[\])][\w|?> ]{0,30}+)?"  # a type
    r"(?=(?:(?<= )=|=(?=[ \"']))(?![=>]))"
    r"| {1,20}(?:string|\[\]byte|As String|\{ ?get;[\w; ]{0,20}\})(?= ?=))?"  # Go's type, C#'s property
    r"[ \t]{0,40}(?::=|=>|=|:(?!:))[ \t]{0,40}"
)
# What may come before a value's opening quote: `SecretStr(`, `b`, a line break.
BEFORE_A_STRING = (
    r"(?:(?:new )?(?:Secret\w{0,6}(?:::new)?|String(?:::from)?|Buffer\.from|\[\]byte|Some|Field)?\((?:default=)?)?"
    r"""(?:(?<=[=(])\n[ \t]{1,40})?(?:[bruL@]|u8)?\\?(?=["'`])"""
)

_STRING = r"""(?P<quote>["'`])(?P<quoted>(?:\\.|(?!(?P=quote))[^\\\n]){1,2000}?)(?:\\?(?P=quote)|$)"""
_BARE = r"""(?P<bare>[^\s"'`]{1,300}+)"""
_NAME = re.compile(r"pass|pwd?|secret|token|key|auth|sig|cred|sess|sid|salt|jwt")
_NAME_ENDS = re.compile(r"[\w-]{0,40}")
_NAME_BEGINS = re.compile(r"[\w.-]{0,40}")
_QUALIFIER = r"(?:_?(?:\d+|value|str|string|raw|b64|base64|hex|plain|text|prod|live|dev|test|confirm\w*))?"
_SURE = re.compile(
    r"(?:passw(?:or)?d|passphrase|passcode|pwd|secret|(?:db|smtp|mail|user|admin|redis|store|key|_)_?(?:pass|pw)"
    r"|(?:api|access|secret|private|signing|encryption|master|account|licen[cs]e|auth)_?key(?:_base)?"
    rf"|(?:api|access|auth|refresh|bearer|bot|private|session|secret)_?token){_QUALIFIER}$"
)
_LIKELY = re.compile(
    r"(?:token|key|credentials?|signature|jwt|salt|sess(?:ion)?_?id|(?:passw(?:or)?d|secret|token)s"
    rf"|(?:^|_)(?:pass|pw|auth|sig|sid|session)){_QUALIFIER}$"
)
_NO_SECRET = re.compile(
    r"(?:public|publishable|primary|foreign|cache|sort|partition|idempotency|row|object)_?key|^oldpwd"
)
_ASSIGNED = re.compile(rf"(?:{ASSIGNS}|(?P<compared> [!=]==? ))(?:{BEFORE_A_STRING}{_STRING}|{_BARE})", re.MULTILINE)
_AS_AN_OPTION = re.compile(rf" (?![-<\[])(?:{_STRING}|{_BARE})")
_IN_MARKUP = re.compile(
    r""">(?P<bare>[^<\n]{1,300})</|["']?,?\s{1,40}["']?value["']?[=:] ?["']?(?P<quoted>[^\s"']{1,300})"""
)
_SPOKEN_OF = re.compile(
    r"""["']?(?::|,(?= ?["']))?(?: (?:is|was|to|of|now|set|for \S{1,40}):?){0,3}"""
    r"""[ \t]{1,8}[(\[]?["'`]?(?P<bare>[^\s"'`]{6,300}+)"""
)
_ENDS_A_BARE_VALUE = re.compile(r"[&;,][\w .-]{1,30}=|\\[nr]|[,;.:)\]}>\\]{0,8}$")
_PLAIN = re.compile(r"[A-Za-z_.-]+")
_NO_VALUE = re.compile(
    r"(?i:none|null|nil|undefined|true|false|yes|no|str|string|text|bytes|any|required|optional|missing|invalid|await"
    r"|new|function|lambda|async|not|include|omit|same-origin|write|read|inherit)|[\W_]*|[\^~=<>v]*\d+(?:\.[\dx*]+)+\S*"
    r"|[A-Z]+(?:_[A-Z]+)+|\$[{(].*|\$[A-Z_]+|\{\{.*|#?\{[\w.]*\}?|<.*|%(?:\(\w+\))?s|\w*(?:Error|Exception)"
    r"|(?:, |[);]| [+%] ).*|[.~]{0,2}/[a-z_.-]+(?:/[\w/.-]*)?"
    r"|[\w./-]+\.(?:py|[cm]?[jt]sx?|json|ya?ml|pem|key|txt|html|md|go|rs|java)\b.*|https?://.*"
)
_CODE = re.compile(
    r"[!*&]{0,2}[A-Za-z_$][\w$]*(?:(?:\??\.|->|::)[A-Za-z_]\w*)*[(\[<].*"
    r"|!{0,2}[A-Za-z_$\\]+(?:(?:\??\.|->|::)[A-Za-z_]\w*)+!?|\$[A-Za-z_]+|[(\[{].*"
)
_STOCK = re.compile(
    r"(?:my|db|the|some|super|top|new|test|dev|user|admin|root|strong|secure|[-_]){0,4}"
    r"(?:p[a@]ss(?:w[o0]r?d)?|pwd?|secret|token|key|admin|root|test|user|guest|postgres|mysql|mongo|redis|bar|tiger"
    r"|senha|vetrepo|stand-in-\w*)?[\d!]{0,6}",
    re.IGNORECASE,
)
_NO_PASSWORD = re.compile(
    r"[0-9a-f]{7,12}|[0-9a-f]{40}|[A-Za-z_-]+\d{0,4}(?:[A-Za-z_-]+\d{0,3})?|.*[/:].*"
)  # `base64url`, a path
_HEXADECIMAL = re.compile(r"\b(?:[0-9a-f]{32}|[0-9a-f]{48}|[0-9a-f]{64})\b")
_SUBJECT = re.compile(
    r"(?i)(token|secret|passw|key\b|credential|auth(?!or))|sha|md5|hash|digest|checksum|commit|uuid|\bid\b|[/\n]"
)

_TALK_OF_A_PASSWORD = re.compile(
    r"(?i)\b(?:passwor[dt]|cred(?:ential)?s|kennwort|senha|contraseña|mot de passe"
    r"|log(?:ged|s)? ?in|signs? ?in)\b.{0,100}"
)
_CHOSEN = re.compile(  # by a person: `OtterCreek!1984`
    r"(?<![\w./#$@-])(?=[A-Za-z-]{0,20}[a-z]{4})[A-Za-z-]{6,30}+(?<!sha|utf|int)(?<!base)"
    r"[!#$%&*@]?\d{2,6}[A-Za-z]?[!#$%&*@]?(?![\w(/:-]|\.\w)"
)

# In each, the group that matched is the secret.
_PLACES = [
    re.compile(pattern)
    for pattern in (
        r"""://[^\s:/"']{0,200}+:(?!\d{1,5}(?:[/?#,]|$))([^\s"']{1,200}?)@(?=[\w\[$%{][^\s@/"']{0,200}+(?!@))""",
        r"""://((?=[^\s:/@]{0,200}\d)[^\s:/@"']{12,300}+)(?::[^\s/@]{0,40})?@""",  # a token in place of the user
        r""":([^\s:"']{1,100})@(?:tcp|unix)\(|:(?:thin|oci):\w{1,40}/([^\s@]{1,100})@""",  # Go's MySQL, Oracle
        r"""(?i:authorization)\\?["']?\]?(?::|=| =|,) ?b?\\?["'`]?"""
        r"(?:(?i:bearer|token|basic) |(?:[A-Za-z-]{3,12} )?(?=[\w.~+/=:-]{0,40}[\dA-Z=]))([\w.~+/=:-]{8,}+)(?![(\[])",
        r"[?&]code=([\w%.~/-]{20,}+)",
        r"""(?:PASSWORD|PASS|SECRET|_KEY|TOKEN)["'], ?(?:default=)?["'](?![A-Z_]+["'])([^"'\n]{6,200})["']\)""",
        # A later argument of any call, if it has what sign-up forms demand.
        r""", ?["'](?=[^"']{0,40}[A-Z])(?=[^"']{0,40}[a-z])(?=[^"']{0,40}\d)([A-Za-z][A-Za-z\d-]{9,40})["'][,)]""",
        r"\b(?:[Bb]earer|Basic) (?=[\w.~+/-]{1,40}[\dA-Z=])([\w.~+/=-]{8,}+)",
        r"""\b(?i:cookie)["']?: \[?["']?[\w.-]{1,60}=([^\s;"']{8,}+)""",
        r"""(?:IDENTIFIED BY|PASSWORD) '([^'\n]{1,200})'|[; ](?i:pwd|password)=\{([^}\n]{1,200})\}(?=;)""",
        r"""\bcurl\b[^\n]{0,200}? (?:-u ?|--user[ =])["']?[^\s:]{0,100}:([^\s"']{1,200})""",
        r"""\b(?:mysql|mariadb)\w{0,8} [^\n]{0,200}?(?<= )-p["']?([^\s"']{1,200})""",
        r"""\b(?:sshpass|login|mongo\w{0,8}|sqlcmd|redis-cli) [^\n]{0,200}?(?<= )-[pPa] """
        r"""["']?(?!\d+\b)([^\s"']{1,200})""",
        r"""\bldap\w{1,8} [^\n]{0,200}?(?<= )-w ["']?([^\s"']{1,200})""",
        r"""(?i:mnemonic|seed.?phrase)\W{1,5}((?:[a-z]{3,8} ){11,23}[a-z]{3,8})""",
        r"\blogin \S{1,100}\s{1,8}password (\S{1,200})",  # .netrc
    )
]
_LOG_IN = re.compile(
    r"(?i)(?:log_?[io]n|sign_?(?:in|up)|auth(?:enticate|entication)?|cred(?:ential)?s?|connect(?:ion)?|bind_s|sequelize"
    r"|jwt\.(?:sign|verify|encode|decode)|createHmac"
    r"|create_?(?:super)?user|(?P<any>password|(?:check|hash)pw|bcrypt\.\w{1,12}))(?:as|with|_?user|async|sync)?"
    r"(?: ?= ?)?\((?P<arguments>(?:[^()\"']|\"[^\"\n]{0,200}\"|'[^'\n]{0,200}'){1,200}+)"
)
_ARGUMENT = re.compile(r"""(?:^|,)\s*b?(["'])([^"'\n]{4,200})\1(?!\s*:)""")
_ADDRESS = re.compile(r".*://.*|/.*|[\w.+-]+@[\w-]+\.[a-z.]+|[\w-]+(?:\.[a-z\d-]+)+(?::\d+)?|localhost.*|[HRE]S\d+")


def credentials_in(text: str) -> Iterator[Span]:
    yield from _named(text)
    for pattern in _PLACES:
        yield from (it.span(it.lastindex or 0) for it in pattern.finditer(text) if _is_a_value(it[it.lastindex or 0]))
    for call in _LOG_IN.finditer(text):
        yield from _passed_to(call)
    for talk in _TALK_OF_A_PASSWORD.finditer(text):
        yield from (
            it.span() for it in _CHOSEN.finditer(text, talk.start(), talk.end() + 40) if it.start() < talk.end()
        )
    for match in _HEXADECIMAL.finditer(text):
        subjects = _SUBJECT.findall(text, max(0, match.start() - 60), match.start())
        if subjects and subjects[-1]:
            yield match.span()


def is_stock(value: str) -> bool:
    """A password that every tutorial uses, or one of our own stand-ins."""
    return bool(_STOCK.fullmatch(value))


def lower_case(text: str) -> str:
    """With every character where it was."""
    return text.lower() if text.isascii() else text.encode("ascii", "replace").decode().lower()


def name_around(lowered: str, position: int) -> tuple[str, int]:
    """The name that has a letter there, with `_` between its parts, and where it ends."""
    before = _NAME_BEGINS.match(lowered[max(0, position - 40) : position][::-1])
    after = _NAME_ENDS.match(lowered, position)
    assert before and after
    return (before[0][::-1] + after[0]).replace(".", "_").replace("-", "_"), after.end()


def _named(text: str) -> Iterator[Span]:
    lowered, end = lower_case(text), 0
    while word := _NAME.search(lowered, end):
        name, end = name_around(lowered, word.start())
        sure = bool(_SURE.search(name))
        if (sure or _LIKELY.search(name)) and not _NO_SECRET.search(name):
            for span in _value_after(text, name, end, sure=sure):
                yield span
                end = span[1]


def _value_after(text: str, name: str, end: int, *, sure: bool) -> Iterator[Span]:
    """After a name that is not `sure`, such as `token`, a value must also look the part."""
    is_option = name.startswith("__") and text.startswith("--", end - len(name))
    in_a_query = text.endswith(("?", "&"), 0, end - len(name))
    given = _ASSIGNED.match(text, end) or _IN_MARKUP.match(text, end) or (is_option and _AS_AN_OPTION.match(text, end))
    if not (match := given or _SPOKEN_OF.match(text, end)):
        return
    start, stop = match.span(match.lastgroup or 0)
    if match["bare"] and (cut := _ENDS_A_BARE_VALUE.search(match["bare"])):
        stop = start + cut.start()
    value = text[start:stop]
    sure = sure or (name in ("pass", "pw") and not match["bare"])
    is_a_setting = text[end:start] == "=" and text[end - 1].isupper() and not re.search(r"[(\[]", value)
    if not _is_a_value(value) or (match["bare"] and not is_a_setting and _CODE.fullmatch(value)):
        return
    if not given:
        is_secret = _is_opaque(value) and (
            not _NO_PASSWORD.fullmatch(value) or (sure and bool(_CHOSEN.fullmatch(value)))
        )
    elif not (sure or in_a_query):
        is_secret = _is_opaque(value) and (name != "key" or (is_scrambled(value.replace("-", "")) and "-" not in value))
    elif match["bare"] and match.re is _ASSIGNED and not (in_a_query or is_option):
        is_secret = not _is_a_variable(text, end - len(name), end, (start, stop))
    else:
        is_secret = not (name.endswith("key") and not sure and _PLAIN.fullmatch(value))
    if is_secret:
        yield start, stop


def _is_a_variable(text: str, name_start: int, name_end: int, value: Span) -> bool:
    """Whether a value with no quotes is a name in code, or the next word of a sentence."""
    word, sign = text[value[0] : value[1]], text[name_end : value[0]]
    if not (word.isidentifier() or _PLAIN.fullmatch(word)) or _is_opaque(word):
        return False
    after = text[value[1] : value[1] + 1]
    if (_SURE.search(word.lower()) or _LIKELY.search(word.lower())) and after not in (";", "&", " "):
        return not text[name_end - 1].isupper()
    if sign == "=":
        is_an_argument = after in (",", ")") or text.endswith(("(", ", "), 0, name_start)
        return is_an_argument and (len(word) < 10 or not word.isalpha() or not word.islower())
    return not (sign == ": " and after in ("", "\n") and len(word) > 5)


def _passed_to(call: re.Match[str]) -> Iterator[Span]:
    """The first argument of a log-in names the user. Of the others, the last that is no address is the password."""
    offset = call.start("arguments")
    found = [
        each
        for each in _ARGUMENT.finditer(call["arguments"])
        if (call["any"] or each[0].startswith(",")) and _is_a_value(each[2]) and not _ADDRESS.fullmatch(each[2])
    ]
    yield from ((offset + it.start(2), offset + it.end(2)) for it in found if it is found[-1] or _is_opaque(it[2]))


def _is_a_value(text: str) -> bool:
    return not _NO_VALUE.fullmatch(text)


def _is_opaque(text: str) -> bool:
    """It is neither a word nor a number."""
    mixed = re.search(r"\d", text) and re.search("[A-Za-z]", text)
    return len(text) >= 8 and " " not in text and bool(mixed or (len(text) >= 16 and is_scrambled(text)))
