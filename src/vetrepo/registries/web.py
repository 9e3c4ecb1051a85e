"""Requests by the user's route: announced, side by side, and tried again after a passing failure."""

import json
import ssl
import threading
import time
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import date
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import Any, TypeVar
from urllib import request
from urllib.parse import urljoin, urlsplit

import certifi

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress, Update
from vetrepo.registries.index import Index, Route

K = TypeVar("K")
V = TypeVar("V")

SECONDS = 120  # for all requests. It is only a backstop: a budget that bites makes findings vary from run to run.
_SILENCE = 15  # seconds
_PAUSES = (0.25, 1, 3)  # before each further try
_PASSING = (429, 500, 502, 503, 504)
_AT_ONCE = 8
_MOST_BYTES = 128 << 20
_MOST_REDIRECTS = 3
_GZIP = 31


class _PassingError(UnavailableError):
    def __init__(self, message: str, retry_after: str = "") -> None:
        super().__init__(message)
        self.pause = int(retry_after) if retry_after.isdecimal() else 0


class Web:
    def __init__(self, purpose: str, seconds: float, progress: Progress) -> None:
        self._purpose, self._progress = purpose, progress
        self._deadline = time.monotonic() + seconds
        self._heard: set[str] = set()  # the indexes that have answered
        self._silent: set[str] = set()  # those that never did, and are not waited for again
        self._hosts: set[str] = set()
        self._modified: dict[str, str] = {}  # by address
        self._openers: dict[Route, request.OpenerDirector] = {}
        self._lock = threading.Lock()

    def json(self, index: Index, url: str, *, accept: str = "application/json", body: object = None) -> Any:
        """The answer, or None if there is no such document. A `body` is posted. Raises `UnavailableError`."""
        page = self.read(index, url, accept=accept, body=body)
        try:
            return None if page is None else json.loads(page)
        except (ValueError, RecursionError):
            raise UnavailableError("its answer is not JSON") from None

    def read(
        self, index: Index, url: str, *, accept: str = "*/*", body: object = None, most_bytes: int = _MOST_BYTES
    ) -> bytes | None:
        headers = {"accept": accept, "accept-encoding": "gzip", "user-agent": "vetrepo"}
        headers |= {"authorization": index.authorization} if index.authorization else {}
        headers |= {"content-type": "application/json"} if body else {}
        data = json.dumps(body).encode() if body else None
        for pause in _PAUSES:
            try:
                return self._once(index, url, data, headers, most_bytes)
            except _PassingError as error:
                if time.monotonic() + max(pause, error.pause) >= self._deadline:
                    raise
                time.sleep(max(pause, error.pause))
        return self._once(index, url, data, headers, most_bytes)

    def last_modified(self, index: Index, url: str) -> date | None:
        """None if the server does not say."""
        if url in self._modified or self.read(index, url) is not None:
            with suppress(ValueError):
                return parsedate_to_datetime(self._modified[url]).date()
        return None

    def _once(
        self, index: Index, url: str, data: bytes | None, headers: dict[str, str], most_bytes: int
    ) -> bytes | None:
        asked_for = url
        try:
            if index.url in self._silent:
                raise TimeoutError
            for _ in range(_MOST_REDIRECTS):
                if urlsplit(url)[:2] != urlsplit(index.url)[:2]:  # neither a name nor a password goes elsewhere
                    break
                asked = request.Request(url, data, headers)
                with self._opener(index).open(asked, timeout=min(_SILENCE, self._left())) as response:
                    self._heard.add(index.url)
                    if not (location := response.headers["location"]):
                        self._modified[asked_for] = response.headers["last-modified"] or ""
                        return self._page(response, most_bytes)
                url = urljoin(url, location)
        except (OSError, HTTPException, ValueError, zlib.error) as error:
            # A library's message may quote a header or a proxy's address.
            if index.url in self._heard or isinstance(error, ConnectionError):
                raise _PassingError("its answer broke off") from None
            self._silent.add(index.url)
            raise UnavailableError("it could not be reached") from None
        raise UnavailableError("it sent us elsewhere")

    def each(self, ask: Callable[[K], V], subjects: Iterable[K]) -> dict[K, V]:
        """The answers that came in time."""
        answers: dict[K, V] = {}

        def note(subject: K) -> None:
            with suppress(UnavailableError):
                answers[subject] = ask(subject)

        pool = ThreadPoolExecutor(_AT_ONCE)
        try:
            asked = [pool.submit(note, subject) for subject in subjects]
            for future in wait(asked, max(1, self._deadline - time.monotonic())).done:
                future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return dict(answers)

    def _left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def _opener(self, index: Index) -> request.OpenerDirector:
        host = urlsplit(index.url).hostname or ""
        with self._lock:
            self._left()
            if host not in self._hosts:
                self._progress(Update(f"Contacting {host} for {self._purpose}", lasting=True, destination=host))
                self._hosts.add(host)
            if index.route not in self._openers:
                self._openers[index.route] = _opener(index.route)
            return self._openers[index.route]

    def _page(self, response: HTTPResponse, most_bytes: int) -> bytes | None:
        if response.status in (404, 410):
            return None
        if response.status in _PASSING:
            raise _PassingError(f"it answered with status {response.status}", response.headers["retry-after"] or "")
        if response.status != 200:
            raise UnavailableError(f"it answered with status {response.status}")
        unpacker = zlib.decompressobj(_GZIP) if response.headers["content-encoding"] == "gzip" else None
        page = bytearray()
        while self._left() and (chunk := response.read1(1 << 18)):
            page += unpacker.decompress(chunk, most_bytes) if unpacker else chunk
            if len(page) >= most_bytes:
                raise UnavailableError("its answer is too large")
        if response.length:  # fewer bytes came than it promised
            raise ConnectionError
        return bytes(page)


def _opener(route: Route) -> request.OpenerDirector:
    """It speaks only HTTP, follows no redirect, and raises for no status."""
    opener = request.OpenerDirector()
    opener.add_handler(request.ProxyHandler(dict.fromkeys(("http", "https"), route.proxy) if route.proxy else None))
    opener.add_handler(request.HTTPHandler())
    opener.add_handler(request.HTTPSHandler(context=tls_context(route)))
    opener.add_handler(request.UnknownHandler())
    return opener


def tls_context(route: Route) -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # many company authorities fail it, and npm and uv accept them
    # Some Pythons come with no authorities. A bundle takes tens of milliseconds to load, so none is loaded twice.
    system = ssl.get_default_verify_paths().cafile
    for path in {*route.ca_files, system or certifi.where()} - {system}:
        with suppress(OSError):
            context.load_verify_locations(*((None, path) if Path(str(path)).is_dir() else (path,)))
    if route.ca_text:
        context.load_verify_locations(cadata=route.ca_text)
    if route.client_certificate:
        context.load_cert_chain(route.client_certificate)
    if not route.verify:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context
