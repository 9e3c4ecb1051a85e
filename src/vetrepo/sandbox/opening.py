"""Opening a session on the first back end that works here."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress, silent
from vetrepo.sandbox import cache
from vetrepo.sandbox.backends import BACKENDS
from vetrepo.sandbox.backends.backend import Backend, SessionSpec
from vetrepo.sandbox.command import Limits
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.gate import PORTS, Gate
from vetrepo.sandbox.session import Session
from vetrepo.sandbox.toolchains.conda import CondaForge
from vetrepo.settings import Settings

_DEFAULT_LIMITS = Limits()


class NoSandboxError(UnavailableError):
    """Its one argument tells why each back end failed."""

    def __str__(self) -> str:
        return f"No sandbox is available (see `vetrepo doctor`). {self.args[0]}"


@contextmanager
def open_session(
    settings: Settings,
    *,
    cache_key: str,
    limits: Limits = _DEFAULT_LIMITS,
    loopback_names: Sequence[str] = (),
    progress: Progress = silent,
) -> Iterator[Session]:
    """A fresh sandbox. Sessions with the same `cache_key` find `CACHE` as the last one left it.

    Inside, each of `loopback_names` is a host name for the sandbox itself. `progress` may be called from other
    threads. Raises `UnavailableError` when no back end works.
    """
    destinations = Destinations(progress)
    conda = CondaForge(settings, progress, destinations)
    gate = Gate(settings, destinations, conda)
    with cache.in_use(settings):
        name, backend = _start_a_backend(
            SessionSpec(settings, cache_key, limits, PORTS, conda, progress, destinations, loopback_names)
        )
        with closing(backend), closing(Session(name, backend, gate, limits)) as session:
            yield session


def _start_a_backend(spec: SessionSpec) -> tuple[str, Backend]:
    chosen, reasons = spec.settings.backend, []
    if chosen and chosen not in BACKENDS:
        raise UnavailableError(f"VETREPO_SANDBOX is {chosen}, which needs Linux: unset it.")
    for backend in [chosen] if chosen else BACKENDS:
        try:
            return backend.value, BACKENDS[backend](spec)
        except UnavailableError as error:
            reasons.append(str(error))
    raise NoSandboxError(" ".join(reasons))
