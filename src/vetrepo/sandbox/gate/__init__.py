"""The only way out of a sandbox: registry mirrors and a proxy, all of which only download."""

from vetrepo.sandbox.gate.doors import PORTS, PROXY_URL, Gate
from vetrepo.sandbox.gate.ledger import Ledger

__all__ = ["PORTS", "PROXY_URL", "Gate", "Ledger"]
