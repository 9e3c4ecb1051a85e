"""Projects often move a database off its usual port, to keep clear of one on the author's machine."""

import re
import time

from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.node import probes
from vetrepo.ecosystems.plan import Comment
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.ecosystems.workbench import Workbench

_PUBLISHED = re.compile(r"\b(\d{4,5}):(\d{4,5})\b")  # as in a Compose file
_NAMED = re.compile(r"(?i)(?:port\W+|localhost:|127\.0\.0\.1:)(\d{4,5})\b")
_NEAR = 10
_MOST_PORTS = 4


def forward_database_ports(bench: Workbench) -> None:
    """Each forwarder lasts as long as the session."""
    running = [server for server in databases().values() if bench.session.listening(server.port)]
    text = "\n".join(settings_texts(bench.snapshot, bench.project)) if running else ""
    for server in running:
        ports = {int(outer) for outer, inner in _PUBLISHED.findall(text) if int(inner) == server.port}
        ports |= {port for port in map(int, _NAMED.findall(text)) if abs(port - server.port) <= _NEAR}
        for port in sorted(port for port in ports - {server.port} if port < 1 << 16)[:_MOST_PORTS]:
            bench.log.recipe.append(Comment(text=f"Let {server.title} answer on port {port} too."))
            if not bench.session.listening(port):
                forwarder = bench.start(["node", f"{probes.FOLDER}/forward.js", str(port), str(server.port)])
                while forwarder.running() and bench.seconds_left > 0 and not bench.session.listening(port):
                    time.sleep(0.05)
