"""The whole application, running: each part in its own sandbox, wired to the others at the ports that it expects."""

import itertools
import posixpath
import re
import socket
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, TypeVar

import httpx2

from vetrepo.application import Application
from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.executor import execute
from vetrepo.ecosystems.plan import Plan, Serve
from vetrepo.ecosystems.running_app import RunningApp, running_app
from vetrepo.ecosystems.services import compose_hosts
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.masking import Mask
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress, silent
from vetrepo.records.running import Project
from vetrepo.sandbox import Session, open_session
from vetrepo.sandbox.gate import PORTS
from vetrepo.sandbox.tunnels import join
from vetrepo.settings import Settings
from vetrepo.source import Snapshot
from vetrepo.use.transport import TunnelTransport

T = TypeVar("T")
_LOOPBACK = ("localhost", "127.0.0.1", "0.0.0.0", "::1")
_LOCAL_ADDRESS = re.compile(r"\b(?:https?|wss?)://[\w-]{1,63}(?:\.0\.0\.[01])?:(\d{4,5})\b")
_REPLY_SECONDS = 20
_FIRST_PAGE_SECONDS = 60


@dataclass(eq=False)
class Server:
    bench: Workbench
    step: Serve
    port: int = 0
    """In the whole system, which may differ from the app's own."""
    allowed_origin: str = ""  # where it turns others away
    app: RunningApp = field(init=False)
    _life: ExitStack = field(default_factory=ExitStack)

    @property
    def project(self) -> Project:
        return self.bench.project

    @property
    def url(self) -> str:
        return f"http://{self.app.address.host if self.app.address else 'localhost'}:{self.port}"

    @cached_property
    def code(self) -> str:
        """All of its own, with its settings, for a search of the words that it uses."""
        snapshot = self.bench.snapshot
        own = (it for it in snapshot.files if it.role in (Role.PRODUCT, Role.CONFIG) and self.project.holds(it.path))
        return "\n".join(snapshot.read_text(it.path) for it in own if "lock" not in posixpath.basename(it.path))

    def running(self) -> bool:
        return self.app.address is not None and self.app.process.running()

    def output(self) -> str:
        """What it has printed since it last started."""
        return self.app.process.output()

    def restart(self) -> bool:
        """Its databases keep their data."""
        self.stop()
        self.app = self._life.enter_context(running_app(self.bench, self.step))
        return self.running()

    def stop(self) -> None:
        self._life.close()

    def connect(self) -> socket.socket:
        return self.bench.session.connect(self.app.address.port if self.app.address else self.port)


@dataclass
class System:
    snapshot: Snapshot
    application: Application
    settings: Settings
    mask: Mask
    progress: Progress = silent
    deadline: float = float("inf")  # on the monotonic clock
    servers: list[Server] = field(default_factory=list)  # the one with the most routes first
    ports: dict[int, Server] = field(default_factory=dict)  # each server's own, and those at which a part expects it
    _held: dict[Hashable, Any] = field(default_factory=dict)
    _life: ExitStack = field(default_factory=ExitStack)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    @contextmanager
    def within(self, seconds: float) -> Iterator[None]:
        """A share of the time, so that one way of using it leaves some for the next."""
        whole, self.deadline = self.deadline, min(self.deadline, time.monotonic() + seconds)
        try:
            yield
        finally:
            self.deadline = whole

    def server_of(self, path: str) -> Server | None:
        """The one that runs this file."""
        around = [server for server in self.servers if server.project.holds(path)]
        return max(around, key=lambda server: len(server.project.path.strip(".")), default=None)

    def holds(self, host: str, port: int | None) -> bool:
        return port in self.ports and host in (*_LOOPBACK, self.ports[port].step.host or None)

    def client(self, server: Server) -> httpx2.Client:
        """With its own cookies. It follows no redirect by itself, and any address outside the system is refused."""
        transport = TunnelTransport(self._connect)
        return httpx2.Client(base_url=server.url, transport=transport, timeout=_REPLY_SECONDS, trust_env=False)

    def held(self, key: Hashable, opened: Callable[[], AbstractContextManager[T]]) -> T:
        """What journeys share, such as the browser: opened at first use, and closed before the servers stop."""
        if key not in self._held:
            self._held[key] = self._life.enter_context(opened())
        found: T = self._held[key]
        return found

    def clean_session(self, purpose: str) -> AbstractContextManager[Session]:
        """A sandbox that holds nothing of the target's, so that its code cannot tamper with what we see there."""
        key = f"{self.snapshot.cache_key} {purpose}"
        names = [*compose_hosts(self.snapshot), *filter(None, (server.step.host for server in self.servers))]
        return open_session(self.settings, cache_key=key, loopback_names=names, progress=self.progress)

    @contextmanager
    def wire(self, session: Session) -> Iterator[None]:
        """Make the system's ports appear on this session's loopback."""
        with ExitStack() as stack:
            for port, server in self.ports.items():
                if server.bench.session is not session:
                    with suppress(UnavailableError):  # something of its own has that port
                        stack.enter_context(session.listen(port, partial(_pass_on, server)))
            yield

    @contextmanager
    def listen(self, port: int, serve: Callable[[socket.socket], None]) -> Iterator[None]:
        """Answer whichever part connects to this port of its loopback."""
        with ExitStack() as stack:
            for session in dict.fromkeys(server.bench.session for server in self.servers):
                with suppress(UnavailableError):
                    stack.enter_context(session.listen(port, serve))
            yield

    @contextmanager
    def started(self, parts: Sequence[tuple[Workbench, Plan]]) -> Iterator[None]:
        """Each part, by the plan that started it in its trial."""
        with ExitStack() as stack:
            for bench, plan in sorted(parts, key=lambda part: -self._routes_of(part[0].project, parts)):
                for step in plan.steps:
                    if isinstance(step, Serve):
                        stack.callback((server := Server(bench, step)).stop)
                        self._add(server)
                        if self.servers[1:] and self._routes_of(self.servers[0].project, parts):
                            self.ports = dict.fromkeys(self.expected_by(bench), self.servers[0]) | self.ports
                    else:
                        execute(bench, Plan.of(step))
            for session in dict.fromkeys(server.bench.session for server in self.servers):
                stack.enter_context(self.wire(session))
            for server in self.servers:
                self._warm_up(server)
            with self._life:
                yield

    def _warm_up(self, server: Server) -> None:
        """A development server compiles its first page when it is asked for, and that is part of its start."""
        with self.client(server) as client, suppress(httpx2.HTTPError, httpx2.InvalidURL):
            client.get("/", follow_redirects=True, timeout=_FIRST_PAGE_SECONDS)

    def _add(self, server: Server) -> None:
        if server.restart() and server.app.address:
            server.port = self._free_port(server.bench, server.app.address.port)
            self.servers.append(server)
            self.ports[server.port] = server

    def _free_port(self, bench: Workbench, own: int) -> int:
        """A back end may let in only the front end at the address that it names, so that is where we put it."""
        taken = {server.port for server in self.servers}
        back_end = self.servers[0].bench if self.servers else bench
        named = sorted(self.expected_by(back_end) - taken) if back_end is not bench else []
        return next(
            port for port in itertools.count(own if own in named or not named else named[0]) if port not in taken
        )

    def _routes_of(self, project: Project, parts: Sequence[tuple[Workbench, Plan]]) -> int:
        inner = [it.project for it, _ in parts if it.project.path != project.path and project.holds(it.project.path)]
        paths = [route.node.file.path for route in self.application.routes]
        paths += [it.location.path for it in self.application.endpoints]
        return sum(project.holds(path) and not any(part.holds(path) for part in inner) for path in paths)

    def expected_by(self, bench: Workbench) -> set[int]:
        """The local ports that a part's code and settings name."""
        files = self.application.facts.files
        code = [self.snapshot.read_text(path) for path in files if bench.project.holds(path)]
        manifest = self.snapshot.read_text(f"{bench.project.path}/package.json".removeprefix("./"))
        given = [value for server in self.servers if server.bench is bench for value in server.step.env.values()]
        texts = [*code, manifest, *settings_texts(self.snapshot, bench.project), *bench.env.values(), *given]
        named = {int(port) for text in texts for port in _LOCAL_ADDRESS.findall(text)}
        others = {*PORTS, *(each.port for each in databases().values())}
        return {port for port in named if 1024 <= port < 65536} - others

    def _connect(self, host: str, port: int) -> socket.socket:
        if not self.holds(host, port):
            raise ConnectionRefusedError(f"{host}:{port} is no part of the application.")
        return self.ports[port].connect()


def _pass_on(server: Server, visitor: socket.socket) -> None:
    with server.connect() as connection:
        join(visitor, connection)
