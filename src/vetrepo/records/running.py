"""What happened when a sub-project was installed, built, started and tested."""

from datetime import date
from enum import StrEnum
from typing import Literal, Self

from vetrepo.records.record import Location, Record


class PartRole(StrEnum):
    APPLICATION = "application"  # a server, a front end or the program: the product does not work without it
    UNUSED_LIBRARY = "unused_library"  # it lies beside an application that does not use it


class Project(Record):
    """One part of the target that is installed and tested by itself."""

    path: str
    """Its folder; `.` is the target's root."""
    ecosystem: str
    manifest: str | None = None
    """The file that defines it; None for bare scripts and static sites."""
    takes_in: tuple[str, ...] = ()
    """Languages besides its ecosystem's that it compiles or serves."""
    lines: int = 0
    """Lines of product code, which weigh it against the other sub-projects."""
    role: PartRole | None = None
    """None for any other library, documentation and tools."""

    @property
    def label(self) -> str:
        return f"{self.path} ({self.ecosystem})"

    def file(self, name: str) -> str:
        """The path from the target's root of a file in this folder."""
        return name if self.path == "." else f"{self.path}/{name}"

    def holds(self, path: str) -> bool:
        return self.path == "." or path.startswith(f"{self.path}/")

    def relative(self, path: str) -> str:
        return path if self.path == "." else path.removeprefix(f"{self.path}/")


def is_slow(seconds: float, project: Project) -> bool:
    """Whether a run took longer than so much code can account for. Then our time limit is no excuse."""
    return seconds > 10 + project.lines / 10


class Fault(StrEnum):
    PROJECT = "project"
    DRIFT = "drift"  # it worked with the dependencies of its day
    ENVIRONMENT = "environment"  # ours, on more proof than the project's output
    INCOMPLETE_COPY = "incomplete_copy"  # not in what we were given
    UNKNOWN = "unknown"  # an excuse without such proof: no accusation, but it costs as a failure does

    @property
    def is_the_projects(self) -> bool:
        """Whether it may count against the project."""
        return self in (Fault.PROJECT, Fault.DRIFT)


class Status(StrEnum):
    PASSES = "passes"
    PASSES_WITH_HELP = "passes_with_help"
    FAILS = "fails"
    NO_REAL_TESTS = "no_real_tests"
    UNDETERMINED = "could_not_determine"
    NOT_NEEDED = "not_needed"  # nothing to build, or nothing to start

    @property
    def passed(self) -> bool:
        return self in (Status.PASSES, Status.PASSES_WITH_HELP)


class StartedBy(StrEnum):
    """How far a start goes. None of them shows that an application does its job."""

    REQUEST = "request"  # a server was run, and sent one request
    HELP = "help"  # a command was run with `--help`
    IMPORT = "import"  # a module or a script was loaded
    PAGE_FILES = "page_files"  # a page and the files that it loads were looked for; nothing ran
    PARSING = "parsing"  # scripts were parsed; nothing ran


class Stage(Record):
    """What install, build, start or tests came to."""

    status: Status
    summary: str
    fault: Fault | None = None
    steps: tuple[int, ...] = ()
    """The numbers of its commands in the trajectory."""
    by: StartedBy | None = None
    """Only of a start."""
    unproven: bool = False
    """It crashed, and nothing but its own output says that the fault is not the project's."""
    location: Location | None = None
    """Of a failure: the line that its error names, or else the manifest."""


class HelpKind(StrEnum):
    DATED = "dated"  # the dependency versions of its day
    SERVICE = "service"  # a database
    SETTINGS = "settings"  # variables, or a file that holds them
    STEP = "step"  # one that every attempt takes if it gets so far, so none shows it to be needed
    OTHER = "other"


class Help(Record):
    """Something that was done beyond installing and running."""

    text: str
    """A noun phrase that follows "needed": "a PostgreSQL server"."""
    workaround: bool = False
    """False when the project's own files call for it. True when we had to find it out."""
    stage: Literal["install", "build", "start", "tests"] = "install"
    """The first stage that relied on it."""
    kind: HelpKind = HelpKind.OTHER


class Setup(Record):
    """What one attempt is given."""

    reason: str
    """Why it was chosen: "the versions in uv.lock"."""
    runtime: str = "*"
    """The interpreter's version, as a conda specifier."""
    locked: bool = False
    as_of: date | None = None
    """Only releases up to this day are installed."""
    services: tuple[str, ...] = ()
    ports: dict[str, int] = {}
    """Of the services that it looked for at another port than the usual one."""
    accounts: tuple[str, ...] = ()
    """Database users and names that it asked for and that its settings did not show."""
    stand_ins: bool = False
    """Variables that it reads and nothing sets get harmless values."""
    variables: tuple[str, ...] = ()
    """Those that only a failure showed it to need. They get stand-ins too."""
    options: tuple[str, ...] = ()
    """Switches that only the sub-project's ecosystem reads."""
    arguments: dict[str, tuple[str, ...]] = {}
    """The packages or folders that a switch applies to."""

    def changed(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Counts(Record):
    passed: int = 0
    failed: int = 0
    errors: int = 0
    """Tests whose set-up failed, and test files that did not load."""
    skipped: int = 0
    blocked: int = 0
    """Tests that our environment stopped. They are in neither `failed` nor `errors`."""


class AttemptSummary(Record):
    setup: Setup
    day: date
    """When it was made. Earlier than the assessment if it is recalled from a run on the same files."""
    runtime: str
    worked: bool
    summary: str
    tests: Counts | None = None
    lacked: tuple[str, ...] = ()
    """The help that the best attempt had, and that this one failed without."""


class CauseKind(StrEnum):
    ASSERTION = "assertion"
    ERROR = "error"
    CERTIFICATE = "certificate"
    MODULE = "module"
    HANG = "hang"
    EXIT = "exit"
    LIMIT = "limit"
    # What it needs:
    NETWORK = "network"
    DOWNLOAD = "download"
    SERVER = "server"
    TABLES = "tables"
    PROGRAM = "program"
    LIBRARY = "library"
    DISPLAY = "display"
    GPU = "gpu"
    BROWSER = "browser"
    DOCKER = "docker"
    KEY = "key"
    FILE = "file"


class FailureGroup(Record):
    cause: str
    kind: CauseKind | None = None
    fault: Fault
    count: int
    blocked: bool = False
    tests: tuple[str, ...]
    """The first few."""
    example: str
    """The end of one test's output."""


class HostRequest(Record):
    host: str
    count: int
    refused: str | None = None


class Step(Record):
    """One command, as the trajectory keeps it."""

    number: int
    project: str
    purpose: str
    command: str
    source: str | None = None
    """The project's file that the command came from."""
    exit_code: int | None
    stopped_by: str | None = None
    seconds: float
    hosts: tuple[HostRequest, ...] = ()
    output: str
