"""Neon's driver speaks WebSocket and HTTP to a proxy of Neon's. Ours passes both on to the local PostgreSQL."""

import time
from contextlib import suppress

from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.node import probes
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.toolchain import fetch_packages
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError

_DRIVERS = ("@neondatabase/serverless", "@vercel/postgres", "@prisma/adapter-neon")
_PORT = 15433


def stand_in_for_neon(bench: Workbench, package: Package) -> None:
    """The proxy lasts the session."""
    if package.dependencies.keys() & _DRIVERS and bench.session.listening(databases()["postgresql"].port):
        with suppress(UnavailableError):
            modules = fetch_packages(bench, ["pg@8", "ws@8"])
            if not bench.session.listening(_PORT):
                proxy = bench.start(["node", f"{probes.FOLDER}/neon.js", str(_PORT), modules])
                while proxy.running() and bench.seconds_left > 0 and not bench.session.listening(_PORT):
                    time.sleep(0.05)
            bench.changed("pointed Neon's driver at a local PostgreSQL")
