"""Line coverage from JaCoCo's agent. It joins every JVM through a variable, so no build file changes."""

from collections import defaultdict
from collections.abc import Iterable
from importlib.resources import files

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import MIB, SCRATCH

_FOLDER = f"{SCRATCH}/jacoco"
_JARS = {
    "org/jacoco": ("0.8.14", ("org.jacoco.agent", "org.jacoco.core")),
    "org/ow2/asm": ("9.9", ("asm", "asm-commons", "asm-tree")),
}


def agent_option(bench: Workbench, mirror: str | None, packages: Iterable[str]) -> str:
    """The JVM's option that records what runs in these packages. Raises `UnavailableError`."""
    if mirror is None:
        raise UnavailableError("JaCoCo, which measures coverage, cannot be downloaded with the network off.")
    for name in ("Fetch.java", "LinesRun.java"):
        bench.session.put(f"{_FOLDER}/{name}", files(__package__).joinpath(name).read_bytes())
    urls = [f"{mirror}{group}/{name}/{v}/{name}-{v}.jar" for group, (v, names) in _JARS.items() for name in names]
    line = (
        f"javac Fetch.java && java Fetch {' '.join(urls)} && javac -cp '*' LinesRun.java && jar xf org.jacoco.agent-*"
    )
    if not (result := bench.run("fetch JaCoCo", line, cwd=_FOLDER, downloads=True, recipe=False)).ok:
        raise UnavailableError(f"JaCoCo, which measures coverage, could not be had: {error_line(result.output)}")
    includes = ":".join(sorted({f"{package}.*" if package else "*" for package in packages}))
    options = f"destfile={_FOLDER}/record,includes={includes},excludes=java.*:jdk.*:sun.*"
    return f"-javaagent:{_FOLDER}/jacocoagent.jar={options}"


def lines_run(bench: Workbench) -> dict[str, set[int]]:
    """By a file's path within its package's root. Raises `UnavailableError`."""
    classes = "find . -path '*/classes/*' -name '*.class' ! -path '*/META-INF/*'"
    line = (
        f"{classes} >{_FOLDER}/classes && java -cp '{_FOLDER}:{_FOLDER}/*' LinesRun {_FOLDER}/record {_FOLDER}/classes"
    )
    result = bench.run("read the coverage", f"{line} >{_FOLDER}/lines", recipe=False)
    if not result.ok:
        raise UnavailableError(f"JaCoCo gave no coverage: {error_line(result.output)}")
    lines: dict[str, set[int]] = defaultdict(set)
    for row in (bench.session.get(f"{_FOLDER}/lines", 256 * MIB) or b"").decode(errors="replace").splitlines():
        path, *numbers = row.split("\t")
        lines[path.lstrip("/")].update(int(number) for number in numbers if number.isdecimal() and len(number) < 8)
    return lines
