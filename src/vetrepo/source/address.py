"""Read a repository's address as people paste it. Pure."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from vetrepo.errors import InputError

_SCHEME = re.compile(r"(?:git\+)?([a-z][a-z0-9+.-]+://.*)", re.IGNORECASE | re.DOTALL)
_SCP_LIKE = re.compile(r"\w[\w.+-]*@(\w[\w.-]*):\S+|(\w[\w-]*(?:\.[\w-]+)+):\S+/\S+")
# Only known hosts: a mistyped path such as `my.app/src/api` must not be sent anywhere.
_WITHOUT_SCHEME = re.compile(r"(www\.)?(github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)/\S+/\S+", re.IGNORECASE)
_SCHEMES = ("https", "http", "ssh", "git")
# The page of a ref, or of a folder at a ref: GitLab's, then GitHub's.
_PAGES = (
    re.compile(r"(/.+?)/-/(?:tree|commit|tags|releases)/(.+)"),
    re.compile(r"(/[^/]+/[^/]+)/(?:tree|commit|releases/tag)/(.+)"),
)
_FILE_PAGE = re.compile(r"/[^/]+/[^/]+/blob/.+|/.+/-/blob/.+")


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)  # for git alone: it may hold a password
    location: str  # the same without credentials
    host: str
    page: str = ""  # a ref, perhaps followed by a folder; only the repository knows where one ends

    @property
    def name(self) -> str:
        return unquote(self.location.replace(":", "/").rpartition("/")[2]).removesuffix(".git") or self.host


def parse_address(text: str) -> Address | None:
    """None when the text does not look like an address."""
    if scheme := _SCHEME.fullmatch(text):
        return _parse_url(scheme[1])
    if _WITHOUT_SCHEME.fullmatch(text):
        return _parse_url(f"https://{text}")
    if scp := _SCP_LIKE.fullmatch(text):
        return Address(text, text.rstrip("/"), (scp[1] or scp[2]).lower())
    return None


def without_credentials(text: str) -> str:
    """Without a URL's query too, which may hold a token and which git is never given."""
    return re.sub(r"(://)(?:\S*@)?([^\s?]*)(?:\?\S*)?", r"\1\2", text)


def _parse_url(text: str) -> Address:
    wrong = InputError(
        f"{without_credentials(text)} is not the URL of a git repository. "
        "Use the https or ssh address that you would give to git clone."
    )
    try:
        url = urlsplit(text)
        host, _ = url.hostname, url.port
    except ValueError:
        raise wrong from None
    path, page = url.path.rstrip("/"), ""
    if url.scheme not in _SCHEMES or not host or host.startswith("-") or not text.isprintable():
        raise wrong
    if url.scheme.startswith("http"):
        if _FILE_PAGE.fullmatch(path):
            raise InputError("That URL is the page of one file. Use the URL of its folder or of the repository.")
        if match := next(filter(None, (pattern.fullmatch(path) for pattern in _PAGES)), None):
            path, page = match[1], unquote(match[2])
    server = url.netloc.rpartition("@")[2]
    return Address(f"{url.scheme}://{url.netloc}{path}", f"{url.scheme}://{server}{path}", host, page)
