"""What we can see for ourselves about a failure. A test's own output can say anything."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise

from vetrepo.ecosystems.workbench import Workbench

# The kernel's counters for the sandbox's own network. A name look-up there ends at a port that nothing listens on.
_LEFT_THE_SANDBOX = ("IpOutNoRoutes", "Ip6OutNoRoutes", "UdpNoPorts", "Udp6NoPorts")
_WAS_REFUSED = ("TcpAttemptFails",)


@dataclass
class Proof:
    bench: Workbench
    installed: Collection[str]
    tried_the_network: bool = False
    was_refused_on_loopback: bool = False
    _programs: dict[str, bool] = field(default_factory=dict)

    def lacks_program(self, name: str) -> bool:
        if name not in self._programs:
            self._programs[name] = not self.bench.ask(["sh", "-c", 'command -v "$1"', "find", name])
        return self._programs[name]


@contextmanager
def watching(bench: Workbench, installed: Collection[str]) -> Iterator[Proof]:
    """The proof is complete once the block ends."""
    proof, before = Proof(bench, installed), _counters(bench)
    yield proof
    after = _counters(bench)
    risen = {name for name in after if after[name] > before.get(name, 0)}
    proof.tried_the_network = bool(risen.intersection(_LEFT_THE_SANDBOX))
    proof.was_refused_on_loopback = bool(risen.intersection(_WAS_REFUSED))


def _counters(bench: Workbench) -> dict[str, int]:
    """`snmp` has a row of names above each row of values, and `snmp6` a name and its value on each line."""
    rows = [line.split() for line in bench.ask("/bin/cat /proc/net/snmp /proc/net/snmp6; true").splitlines()]
    pairs = [(row[0], row[1]) for row in rows if len(row) == 2]
    for names, values in pairwise(rows):
        if names[:1] == values[:1] and names:
            pairs += [(names[0].rstrip(":") + name, value) for name, value in zip(names[1:], values[1:], strict=False)]
    return {name: int(value) for name, value in pairs if value.isdigit()}
