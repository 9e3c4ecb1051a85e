"""Every request that leaves: checked against the policy, announced, given its credentials, and recorded."""

import ssl
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from urllib.parse import quote, urljoin, urlsplit

import httpcore

from vetrepo.registries import Index, Route, default_route
from vetrepo.sandbox.command import Outage
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.gate.connections import Connections, Resolver
from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.messages import Answer, Ask, RefusedError
from vetrepo.sandbox.gate.pauses import Pauses
from vetrepo.sandbox.gate.policy import Origin, Policy, address_refusal, host_refusal, method_refusal, origin_of
from vetrepo.settings import Settings

_TIMEOUTS = {"connect": 10.0, "read": 120.0, "write": 30.0}
_MAX_REDIRECTS = 8
_REDIRECTS = (301, 302, 303, 307, 308)
_TURNED_AWAY = (401, 403, 407, 429)
_COME_BACK_LATER = (429, 503)
_PATIENCE_SECONDS = 20  # in all for one request: Gradle and uv give up on a silent server after 30
_FAILURES = (httpcore.NetworkError, httpcore.TimeoutException, httpcore.ProtocolError, httpcore.ProxyError, OSError)
_PASSED_OUT = ("accept", "accept-encoding", "range", "user-agent", "content-type", "content-encoding", "git-protocol")


class Upstream:
    def __init__(self, settings: Settings, destinations: Destinations) -> None:
        self._destinations = destinations
        self._indexes: dict[Origin, Index] = {}
        self._routes: dict[Origin, Route] = {}  # of the indexes, and of wherever they have sent us
        self._registries: set[Origin] = set()  # those that are open as a whole
        self._policy = Policy(settings.network, settings.allowed_hosts, self._registries)
        self._pauses = Pauses(settings.cache_dir / "pauses")
        self._resolver = Resolver()
        self._connections = Connections(self._resolver, self._check_addresses)

    def add_indexes(self, indexes: Iterable[Index]) -> None:
        for index in indexes:
            if origin := origin_of(index.url):
                self._indexes[origin] = index
                self._routes[origin] = index.route
                self._registries.add(origin)

    def add_file_host(self, url: str, named_by: Index) -> None:
        if origin := origin_of(url):
            self._add_route(origin, named_by)
            self._registries.add(origin)

    def refusal(self, origin: Origin) -> str | None:
        return host_refusal(self._policy, origin)

    def fetch(self, ask: Ask, index: Index) -> Answer:
        """Follows redirects. The index vouches for the one address that it gives, since its host may be shared."""
        home = vouched = origin_of(index.url)
        for _ in range(_MAX_REDIRECTS):
            origin = origin_of(ask.target)
            if origin and origin == vouched:
                self._add_route(origin, index)
            answer = self.send(ask, index.authorization if origin == home else None, vouched)
            if answer.status not in _REDIRECTS or "location" not in answer.headers:
                return answer
            answer.close()
            ask = replace(ask, target=urljoin(ask.target, answer.headers["location"]))
            vouched = origin_of(ask.target) if origin == home else vouched
        raise self.failure(ask, "it redirects without end")

    def fetch_page(self, url: str, accept: str, index: Index, ledger: Ledger) -> Answer:
        return self.fetch(Ask("GET", url, {"accept": accept, "accept-encoding": "gzip"}, ledger), index)

    @contextmanager
    def reading(self, url: str, accept: str, index: Index, ledger: Ledger) -> Iterator[tuple[Answer, bytes]]:
        """An index's page. If the caller then trips over its shape, that is recorded as the index's failure."""
        answer = self.fetch_page(url, accept, index, ledger)
        try:
            yield answer, answer.read()
        except (ValueError, KeyError, TypeError, AttributeError):
            raise self.failure(Ask("GET", answer.url, {}, ledger), "its page could not be read") from None

    def send(self, ask: Ask, authorization: str | None = None, vouched: Origin | None = None) -> Answer:
        """One request to `ask.target`. Raises `RefusedError`, as its body may while it is read."""
        if not (origin := origin_of(ask.target)):
            raise RefusedError("that is not a web address", 400)
        ask.ledger.asked(origin.host, ask.target)
        policy = replace(self._policy, registries=[origin]) if origin == vouched else self._policy
        if reason := host_refusal(policy, origin) or method_refusal(ask.method, ask.target, ask.body):
            raise self.failure(ask, reason, 403)
        try:
            response = self._request_when_welcome(ask, origin, authorization)
        except RefusedError as refusal:
            raise self.failure(ask, str(refusal), refusal.status, refusal.retry_after) from None
        except _FAILURES as error:
            raise self.failure(ask, _explain(error)) from None
        if response.status in _TURNED_AWAY or response.status >= 500:
            self.failure(ask, f"it answered with status {response.status}")
        return Answer(response.status, _headers_of(response), self._stream(response, ask), response.close, ask.target)

    def failure(self, ask: Ask, reason: str, status: int = 502, retry_after: int = 0) -> RefusedError:
        """Record it, and give the error to raise."""
        host = origin.host if (origin := origin_of(ask.target)) else ""
        ask.ledger.refused(host, ask.target, reason)
        return RefusedError(f"{host}: {reason}", status, retry_after)

    def close(self) -> None:
        self._connections.close()

    def _add_route(self, origin: Origin, named_by: Index) -> None:
        self._routes.setdefault(origin, replace(named_by.route, client_certificate=None))

    def _request_when_welcome(self, ask: Ask, origin: Origin, authorization: str | None) -> httpcore.Response:
        """Sits out a short `Retry-After`. During a long one the host is not asked at all."""
        status, waited = _COME_BACK_LATER[0], 0
        while (waited := waited + (wait := self._pauses.seconds_left(origin))) <= _PATIENCE_SECONDS:
            time.sleep(wait)
            self._destinations.announce(origin.host, "packages" if origin in self._routes else "an install's download")
            response = self._request(ask, origin, authorization)
            if (status := response.status) in _COME_BACK_LATER:
                self._pauses.begin(origin, _headers_of(response).get("retry-after", ""))
            if status not in _COME_BACK_LATER or not self._pauses.seconds_left(origin):
                return response
            response.close()
        raise RefusedError(f"it asked for a pause, with status {status}", status, wait)

    def _request(self, ask: Ask, origin: Origin, authorization: str | None) -> httpcore.Response:
        parts = urlsplit(ask.target)
        target = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/:?=&@+,;!$'()*[]")
        request = httpcore.Request(
            ask.method,
            httpcore.URL(scheme=parts.scheme, host=origin.host, port=origin.port, target=target),
            headers=_headers(ask, parts.netloc.rpartition("@")[2], authorization),
            content=ask.body or b"",
            extensions={"timeout": _TIMEOUTS},
        )
        pool = self._connections.pool(self._routes.get(origin) or default_route(), parts.scheme, origin)
        try:
            return pool.handle_request(request)
        except (httpcore.RemoteProtocolError, httpcore.ReadError, httpcore.WriteError):
            return pool.handle_request(request)  # the host had closed a connection that we kept

    def _stream(self, response: httpcore.Response, ask: Ask) -> Iterator[bytes]:
        try:
            yield from response.iter_stream()
        except _FAILURES:
            raise self.failure(ask, Outage.BROKE_OFF) from None

    def _check_addresses(self, origin: Origin, addresses: list[str]) -> None:
        if origin in self._indexes or not any(map(address_refusal, addresses)):
            return
        # A company mirror often answers under several names. Only a name that an index gave may share its address.
        peers = [index for index in list(self._indexes) if index.port == origin.port and origin in self._routes]
        shared = {address for index in peers for address in self._resolver.addresses(index)}
        for address in addresses:
            if reason := address_refusal(address, shared):
                raise RefusedError(reason)


def _headers(ask: Ask, host: str, authorization: str | None) -> list[tuple[bytes, bytes]]:
    passed: Mapping[str, str | None] = {
        "host": host,
        "user-agent": "vetrepo",
        **{name: ask.headers[name] for name in _PASSED_OUT if name in ask.headers},
        "content-length": str(len(ask.body or b"")) if ask.method == "POST" else None,
        "authorization": authorization,
    }
    return [(name.encode(), value.encode("latin-1", "replace")) for name, value in passed.items() if value]


def _headers_of(response: httpcore.Response) -> dict[str, str]:
    return {name.decode("latin-1").lower(): value.decode("latin-1") for name, value in response.headers}


def _explain(error: Exception) -> str:
    """In our own words: a library's message may quote a header or a proxy's address."""
    if isinstance(error, httpcore.TimeoutException):
        return Outage.SILENT
    if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in error.args):
        return "its certificate is not trusted"
    return "your proxy refused the connection" if isinstance(error, httpcore.ProxyError) else Outage.UNREACHABLE
