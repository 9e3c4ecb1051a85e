"""Let a database answer where the project looks for it."""

import re
import time
from contextlib import suppress

from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.node import probes
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.toolchain import fetch_packages
from vetrepo.ecosystems.plan import Comment
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError

_PUBLISHED = re.compile(r"\b(\d{4,5}):(\d{4,5})\b")  # as in a Compose file
_NAMED = re.compile(r"(?i)(?:port\W+|localhost:|127\.0\.0\.1:)(\d{4,5})\b")
_NEONS_DRIVERS = ("@neondatabase/serverless", "@vercel/postgres", "@prisma/adapter-neon")
_NEON_PORT = 15433
_NEAR = 10
_MOST_PORTS = 4


def forward_database_ports(bench: Workbench) -> None:
    """Projects often move one, to keep clear of another on the author's machine. A forwarder lasts the session."""
    running = [server for server in databases().values() if bench.session.listening(server.port)]
    text = "\n".join(settings_texts(bench.snapshot, bench.project)) if running else ""
    for server in running:
        ports = {int(outer) for outer, inner in _PUBLISHED.findall(text) if int(inner) == server.port}
        ports |= {port for port in map(int, _NAMED.findall(text)) if abs(port - server.port) <= _NEAR}
        for port in sorted(port for port in ports - {server.port} if port < 1 << 16)[:_MOST_PORTS]:
            bench.log.recipe.append(Comment(text=f"Let {server.title} answer on port {port} too."))
            _keep_listening(bench, port, "forward.js", str(server.port))


def stand_in_for_neon(bench: Workbench, package: Package) -> None:
    """Neon's driver speaks WebSocket and HTTP to a proxy of Neon's. Ours passes both on to the local PostgreSQL."""
    if package.dependencies.keys() & _NEONS_DRIVERS and bench.session.listening(databases()["postgresql"].port):
        with suppress(UnavailableError):
            _keep_listening(bench, _NEON_PORT, "neon.js", fetch_packages(bench, ["pg@8", "ws@8"]))
            bench.changed("pointed Neon's driver at a local PostgreSQL")


def _keep_listening(bench: Workbench, port: int, probe: str, argument: str) -> None:
    if not bench.session.listening(port):
        process = bench.start(["node", f"{probes.FOLDER}/{probe}", str(port), argument])
        while process.running() and bench.seconds_left > 0 and not bench.session.listening(port):
            time.sleep(0.05)
