"""The only way out of a sandbox: registry mirrors and a proxy, all of which only download."""

from vetrepo.sandbox.gate.ledger import Ledger
from vetrepo.sandbox.gate.ports import PORTS, PROXY_URL, Gate

__all__ = ["PORTS", "PROXY_URL", "Gate", "Ledger"]
