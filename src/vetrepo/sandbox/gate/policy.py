"""What may pass the gate. Each function is pure, and gives the reason for a refusal or None."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from vetrepo.settings import Network

# What installs commonly fetch besides packages.
PUBLIC_HOSTS = {
    "github.com": "git dependencies and release files",
    "codeload.github.com": "source archives",
    "objects.githubusercontent.com": "release files",
    "release-assets.githubusercontent.com": "release files",
    "raw.githubusercontent.com": "single files",
    "gitlab.com": "git dependencies",
    "bitbucket.org": "git dependencies",
    "codeberg.org": "git dependencies",
    "nodejs.org": "headers for native Node modules",
    "binaries.prisma.sh": "Prisma's engines",
    "fastdl.mongodb.org": "the server that mongodb-memory-server starts",
}

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|[0-9a-f:.]+")
_NAT64 = ip_network("64:ff9b::/96")


class Origin(NamedTuple):
    host: str
    port: int


@dataclass(frozen=True)
class Policy:
    network: Network
    allowed_hosts: Collection[str] = ()
    registries: Collection[Origin] = ()  # the configured indexes, and the file hosts that they have named


def origin_of(url: str) -> Origin | None:
    """None for all but a plain web address."""
    try:
        parts = urlsplit(url)
        origin = Origin((parts.hostname or "").removesuffix("."), parts.port or _DEFAULT_PORTS[parts.scheme])
    except (ValueError, KeyError):
        return None
    return (
        origin if parts.scheme in _DEFAULT_PORTS and len(origin.host) < 254 and _HOST.fullmatch(origin.host) else None
    )


def host_refusal(policy: Policy, origin: Origin) -> str | None:
    """Decided by name alone, since a DNS query could itself carry data out."""
    if policy.network is Network.NONE:
        return "the network is switched off"
    if origin in policy.registries or _listed(origin, policy.allowed_hosts):
        return None
    if not _listed(origin, PUBLIC_HOSTS):
        return "not an allowed host; --allow-host adds it"
    return None if policy.network is Network.PUBLIC else "not a package registry; --network public allows it"


def method_refusal(method: str, url: str, body: bytes | None) -> str | None:
    """`body` is None if it was too long to read."""
    if method in ("GET", "HEAD") and body == b"":
        return None
    if method == "POST" and body is not None and is_plain_path(url) and re.fullmatch(r"[^?#;]+/git-upload-pack", url):
        return None  # git's name for a fetch
    return "the gate only downloads"


def address_refusal(address: str, index_addresses: Collection[str] = ()) -> str | None:
    """`index_addresses` are those of the configured indexes on the same port, which may well be private."""
    if address in index_addresses:
        return None
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        carried = IPv4Address(parsed.packed[-4:]) if parsed in _NAT64 else parsed.ipv4_mapped or parsed.sixtofour
        parsed = carried or parsed
    special = parsed.is_multicast or parsed.is_reserved or getattr(parsed, "is_site_local", False)
    return None if parsed.is_global and not special else "it has a private address"


def is_plain_path(url: str) -> bool:
    """Whether no server could read the path as leading somewhere else than it seems to."""
    path = unquote(urlsplit(url).path)
    return not re.search(r"[\\;%\x00-\x1f]|/\.\.?(/|$)", path)


def _listed(origin: Origin, patterns: Iterable[str]) -> bool:
    """A pattern is `host` or `*.domain`, with `:port` for any but the two usual ports."""
    names = [f"{origin.host}:{origin.port}", *([origin.host] if origin.port in _DEFAULT_PORTS.values() else [])]
    return any(
        name.endswith(pattern[1:]) if pattern.startswith("*.") else name == pattern
        for pattern in patterns
        for name in names
    )
