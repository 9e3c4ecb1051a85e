"""Secrets that show it by their looks, wherever they stand."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

# Scrambled text needs no entry. These are the issuers whose tokens are short or hexadecimal, or are often seen cut.
_ISSUED = re.compile(
    r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%[0-9A-F]{2}))(?:"
    r"(?:gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt|sa)[-_]|xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|sq0[a-z]{3}-"
    r"|sk-(?:ant|proj|or|svcacct|admin)-|GOCSPX-|AIza|ya29\.|pypi-Ag|sb_secret_|dckr_pat_|PMAK-|NRAK-|hv[sb]\.)"
    r"(?=[\w-]{0,40}?[A-Z\d])[\w-]{8,}+"
    r"|(?:shp(?:at|ca|pa|ss)_|do[por]_v1_|xkeysib-|sbp_|sntry[su]_|rubygems_|pul-|dapi|key-|sk[-_]|SK)"
    r"[0-9a-f]{32}[\w-]*+"
    r"|[0-9a-f]{32}-us\d\d?|(?:AKIA|ASIA)[A-Z0-9]{16}|SG\.[\w-]{16,32}\.[\w-]++|(?:bot)?\d{8,10}:AA[\w-]{30,}+"
    r"|eyJ[\w-]{8,}+(?:\.[\w-]++){0,4}|\$(?:2[abxy]|argon2i?d?)\$[\w$./+=,]{30,}+)"
)
_PRIVATE_KEY = re.compile(
    r"PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn])*+((?:[A-Za-z0-9+/=]{16,}+(?:\s|\\[rn])*+)++\w*+=*+)"
)
_RUN = re.compile(r"(?!(?<=\\)[nrt])[A-Za-z0-9+/_-]{20,}+={0,2}")
_SEGMENT = re.compile(r"[A-Za-z0-9]+")
_NUMBER = re.compile(r"[a-zA-Z]{0,2}(?:[0-9a-f]+|[0-9A-F]+)|[\dTZ]+")
_FIGURE = re.compile(r"\d{5,}")  # `Ed25519PrivateKey`, `AddUsers1593645407875`
_PAIR = re.compile(r"(?=([A-Za-z][a-z]|[A-Z]{2}))")
_FOLLOWERS = (  # the 200 commonest pairs of letters in the words of Python's standard library, which make up 92%
    "a:bcdgiklmnprstuvy b:aeilou c:aehiklortu d:adeiosu e:acdefglmnprstvx f:aefioru g:eisu h:aeio i:abcdefglmnoprstvz "
    "k:e l:adeilostuy m:aeiopu n:acdegiostuv o:bcdlmnoprstuvw p:aeiloprtu q:u r:acdegimnorstuy s:acehiopstuy "
    "t:aehilorstuy u:bceilmnprst v:aei w:aehior x:ct y:pst z:e"
)
_COMMON_PAIRS = frozenset(group[0] + second for group in _FOLLOWERS.split() for second in group[2:])
_DIGEST = re.compile(r"(?i)(?:sha\d{1,3}|md5|\bh1|base64)[-:=,]")
_SUFFIX = re.compile(r"\.[a-z][a-z0-9]{0,4}\b")
_FOLDER = re.compile(r"(?:^|/)[a-z_-]{3,}/|/[a-z_-]{3,}$")
_URL_AHEAD = re.compile(r"https?://\S*$")
_QUOTED = re.compile(r"""(["'])([\w!#$%&*+@^?~.-]{8,64})\\?\1""")
_ORDINARY = re.compile(r"[\w.+-]*@[\w.^~-]+|[#$%&@?^~*].*|.*(?:%[sdY]|%\w\w.*%|\.[*+]).*")  # address, selector, format


def tokens_in(text: str) -> Iterator[Span]:
    yield from (match.span() for match in _ISSUED.finditer(text))
    yield from (match.span(1) for match in _PRIVATE_KEY.finditer(text))
    for match in _RUN.finditer(text):
        if (span := _scrambled_part(match)) and not _is_digest_or_path(match, span):
            yield span
    yield from (match.span(2) for match in _QUOTED.finditer(text) if _looks_like_a_password(match[2]))


def is_scrambled(text: str) -> bool:
    """Few of its neighbouring characters would stand together in a word: about 13% by chance, and 65% in a name."""
    text = _FIGURE.sub("", text)
    return sum(pair.lower() in _COMMON_PAIRS for pair in _PAIR.findall(text)) < 0.37 * len(text) and len(set(text)) > 5


def _looks_like_a_password(text: str) -> bool:
    """As sign-up forms demand them, or as a manager makes them."""
    if not all(re.search(kind, text) for kind in ("[a-z]", "[A-Z]", r"\d")) or _ORDINARY.fullmatch(text):
        return False
    return bool(re.search("[!#$%&*@^?~]", text)) or (len(text) >= 12 and text.isalnum() and is_scrambled(text))


def _scrambled_part(run: re.Match[str]) -> Span | None:
    """Without the words before and after it. Hexadecimal is left alone, for commits, checksums and UUIDs."""
    segments = list(_SEGMENT.finditer(run.string, *run.span()))
    letters = [each for each in segments if len(each[0]) > 5 and not _NUMBER.fullmatch(each[0])]
    scrambled = [each for each in letters if is_scrambled(each[0])]
    if sum(len(each[0]) for each in scrambled) < 18 or max(len(each[0]) for each in scrambled) < 10:
        return None
    words = [each for each in segments if len(each[0]) > 2 and each[0].isalpha() and each[0][1:].islower()]
    start = max((each.end() + 1 for each in words if each.end() < scrambled[0].start()), default=run.start())
    return start, min((each.start() - 1 for each in words if each.start() > scrambled[-1].end()), default=run.end())


def _is_digest_or_path(run: re.Match[str], span: Span) -> bool:
    text, (start, end) = run.string, run.span()
    if _DIGEST.search(text, max(0, start - 8), min(start + 8, span[0] + 8)):
        return True
    around = f"{text[start : span[0]]}?{text[span[1] : end]}"
    in_a_url = _URL_AHEAD.search(text, max(0, start - 200), start)
    return bool(_SUFFIX.match(text, end) or (_FOLDER.search(around) and not in_a_url))
