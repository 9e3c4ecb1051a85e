"""A package index, with what it takes to reach it."""

import base64
import netrc
import os
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

_CA_VARIABLES = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS")


@dataclass(frozen=True)
class Route:
    """The user's proxy and TLS settings, beyond what the system's already say."""

    proxy: str | None = field(default=None, repr=False)
    ca_files: tuple[str, ...] = ()
    ca_text: str | None = None
    client_certificate: str | None = None
    verify: bool = True


@dataclass(frozen=True)
class Index:
    url: str  # ends with a slash, and holds no user name or password
    authorization: str | None = field(default=None, repr=False)  # the value of the HTTP header
    route: Route = Route()


def default_route() -> Route:
    return Route(ca_files=tuple(filter(None, map(os.environ.get, _CA_VARIABLES))))


def index_at(url: str, route: Route, authorization: str | None = None) -> Index | None:
    """None unless the URL is a web address. Credentials in the URL come after `authorization`, and before netrc."""
    try:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            return None
    except ValueError:
        return None
    if parts.username and not authorization:
        authorization = basic(unquote(parts.username), unquote(parts.password or ""))
    bare = f"{parts.scheme}://{parts.netloc.rpartition('@')[2].lower()}{parts.path.rstrip('/')}/"
    return Index(bare, authorization or _from_netrc(parts.hostname), route)


def basic(user: str, password: str) -> str:
    return "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()


def _from_netrc(host: str) -> str | None:
    with suppress(OSError, ValueError, netrc.NetrcParseError):
        if entry := netrc.netrc(os.environ.get("NETRC")).hosts.get(host):
            return basic(entry[0], entry[2] or "")
    return None
