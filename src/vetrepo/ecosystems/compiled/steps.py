"""Steps that every build tool takes in the same way."""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from vetrepo.ecosystems.compiled.tool import Selection
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.symptoms import Symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.files import NOT_THE_PRODUCT
from vetrepo.registries import Index, default_route
from vetrepo.registries.index import index_at
from vetrepo.sandbox import MIB, PROJECT, SCRATCH, Result
from vetrepo.source import Snapshot
from vetrepo.text import one_line, printable

_OUTPUT = f"{SCRATCH}/output"
_MOST_OUTPUT_BYTES = 256 * MIB
_LOG_CHARACTERS = 200_000


def manifests_named(snapshot: Snapshot, *names: str) -> list[str]:
    """The outermost first."""
    found = (f.path for f in snapshot.files if posixpath.basename(f.path) in names and f.role not in NOT_THE_PRODUCT)
    return sorted(found, key=lambda path: (path.count("/"), path))


def folder_of(path: str) -> str:
    return posixpath.dirname(path) or "."


def line_holding(text: str, words: str) -> int | None:
    return text.count("\n", 0, position) + 1 if (position := text.find(words)) >= 0 else None


def from_the_root(bench: Workbench, path: str) -> str:
    """Of a path that a tool printed."""
    return posixpath.normpath(posixpath.join(bench.folder, path)).removeprefix(f"{PROJECT}/")


def mirror_of(bench: Workbench, configured: Index | None, ask_the_client: Callable[[], str]) -> str | None:
    """Where the gate serves the user's registry, or else the client's own. None with the network off.

    Call it before any of the target's code has run: the address that the client prints is trusted.
    """
    if not (index := configured or index_at(ask_the_client(), default_route())):
        raise UnavailableError("The toolchain did not name its registry: set a mirror in that client's settings.")
    try:
        return bench.session.mirror(index)
    except UnavailableError:
        return None


def fetch(bench: Workbench, command: str, source: str | None, explain: Callable[[Result], Check]) -> Check:
    """Download the dependencies, with the user's own command if there is one."""
    line = bench.install_command or command
    result = bench.run("install", line, source=None if bench.install_command else source, downloads=True)
    return Check(True, f"`{line}`", result) if result.ok else explain(result)


def run_and_read(
    bench: Workbench,
    selection: Selection,
    line: str,
    env: Mapping[str, str] | None = None,
    readable: Callable[[str], str] = str,
) -> tuple[Result, str]:
    """With all that it printed, which may be more than a step keeps. The log gets it in `readable` form."""
    result = bench.run(
        selection.purpose,
        f"exec >{_OUTPUT} 2>&1; {line}",
        env=env,
        timeout=selection.seconds,
        recipe=line if selection.is_the_suite else False,
    )
    text = (bench.session.get(_OUTPUT, _MOST_OUTPUT_BYTES) or b"").decode(errors="replace")
    log = printable(readable(text)[-_LOG_CHARACTERS:])
    place = bench.log.steps[bench.stage][-1] - 1  # another sub-project may have added a step since
    bench.steps[place] = bench.steps[place].model_copy(update={"command": printable(line), "output": log})
    return replace(result, output=log), text


def first_match(sign: str | Symptom, output: str) -> str:
    """A compiler's first error is the cause, and the rest follow from it."""
    found = re.search(sign, output, re.MULTILINE) if isinstance(sign, str) else sign.search(output)
    return one_line(found[0].replace(f"{PROJECT}/", "")) if found else error_line(output)


def any_of(names: Iterable[str]) -> str:
    """A pattern that Go, Java and Rust all read as just these names."""
    return "|".join(re.sub(r"([^\w\s-])", r"\\\1", name) for name in dict.fromkeys(names))
