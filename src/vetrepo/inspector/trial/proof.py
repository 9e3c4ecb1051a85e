"""What we can see for ourselves about a failure. A project's own output can say anything."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.symptoms import Symptom, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Setup

# The kernel's counters for the sandbox's own network. A name look-up there ends at a port that nothing listens on.
_LEFT_THE_SANDBOX = ("IpOutNoRoutes", "Ip6OutNoRoutes", "UdpNoPorts", "Udp6NoPorts")
_WAS_REFUSED = ("TcpAttemptFails",)
_FIND_PROGRAM = 'command -v "$1"'
_FIND_IN_PACKAGES = 'grep -rlF -m 1 -e "$1" "$VIRTUAL_ENV/lib" node_modules --exclude-dir=pip 2>/dev/null | head -n 1'


@dataclass
class Proof:
    bench: Workbench
    code: Sequence[CodeFile]
    declared: Declared
    setup: Setup
    installed: Collection[str]
    tried_the_network: bool = False
    was_refused_on_loopback: bool = False
    _answers: dict[tuple[str, str], bool] = field(default_factory=dict)

    def lacks_program(self, name: str) -> bool:
        return not self._finds(_FIND_PROGRAM, name)

    def packages_name(self, word: str) -> bool:
        """Whether some installed package's files hold it, as a binary holds the names of the libraries it links to."""
        return self._finds(_FIND_IN_PACKAGES, word)

    def has_installed(self, packages: Globs) -> bool:
        installed = self.installed or [each.name for each in self.declared.dependencies]  # Maven lists none
        return any(name in packages for name in installed)

    def product_uses(self, packages: Globs) -> bool:
        """Product code imports one of them, or the manifest gives one to its users."""
        return any(name in packages for name in self._used)

    def product_says(self, pattern: str, *, besides: Symptom | None = None) -> bool:
        """`besides` is the error's own wording, which shows nothing by being there."""
        return any(re.search(pattern, besides.erased_from(text) if besides else text) for text in self._product_text)

    @property
    def has_dependencies(self) -> bool:
        return any(each.runtime for each in self.declared.dependencies)

    @property
    def makes_with_packages(self) -> bool:
        """Installing and building run other people's scripts and compilers, which may need anything."""
        compiles = self.bench.project.ecosystem not in ("python", "node") or self.bench.project.takes_in
        return self.bench.stage in ("install", "build") and bool(self.declared.dependencies or compiles)

    @cached_property
    def product_connects(self) -> bool:
        """Only Python's packages come with a client that we can see. Elsewhere they use the language's own."""
        clients = symptom("no_network").packages
        through_packages = self.bench.project.ecosystem != "python" or self.has_installed(clients)
        directly = self.product_uses(clients) or self.product_says(r"\bfetch\(\S")
        return directly or (self.has_dependencies and through_packages)

    @cached_property
    def _used(self) -> set[str]:
        imported = (each.module for file in self.code if file.role is Role.PRODUCT for each in file.imports)
        modules = {module.removeprefix("node:").lower() for module in imported}
        packages = {each.name.lower() for each in self.declared.dependencies if each.runtime}
        return modules | {module.replace("/", ".").partition(".")[0] for module in modules} | packages

    @cached_property
    def _product_text(self) -> list[str]:
        return [self.bench.snapshot.read_text(file.path) for file in self.code if file.role is Role.PRODUCT]

    def _finds(self, script: str, word: str) -> bool:
        if (script, word) not in self._answers:
            self._answers[script, word] = bool(self.bench.ask(["sh", "-c", script, "find", word]))
        return self._answers[script, word]


@contextmanager
def watching(proof: Proof) -> Iterator[Proof]:
    """The proof is complete once the block ends."""
    before = _counters(proof.bench)
    yield proof
    after = _counters(proof.bench)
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
