"""Requirements in pip's notation: lines, files that include files, and `pip install` commands."""

import posixpath
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from vetrepo.ecosystems.globs import Globs
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

_OPTION = re.compile(r"(-[a-zA-Z]|--[a-z-]+)[\s=]*(.*)")
_LOCAL = re.compile(r"(?:file:)?(?P<path>\.[^\[#;\s]*|[\w.-]+/[^\[#;\s:]*)(?:\[(?P<extras>[^\]]*)\])?(?:#.*)?")
_URL = re.compile(r"[a-z+]+://\S*?(?P<last>[\w.-]+?)(?:\.git)?/?(?:@[^/#]+)?(?:#.*?egg=(?P<egg>[\w.-]+).*|#.*)?")
_OPTIONS_WITH_A_VALUE = """
-r -c -e -i -f -t -p --requirement --constraint --editable --group --extra --index-url --extra-index-url --find-links
--target --python --upgrade-strategy --only-binary --no-binary --timeout --resolution
""".split()


@dataclass(frozen=True)
class Wanted:
    """One requirement, and where it was written."""

    requirement: Requirement
    location: Location

    @property
    def name(self) -> str:
        return canonicalize_name(self.requirement.name)


@dataclass
class Wants:
    """Everything that some files or commands ask to have installed."""

    packages: list[Wanted] = field(default_factory=list)
    constraints: list[Wanted] = field(default_factory=list)
    extras: list[str] = field(default_factory=list)  # of the project itself
    groups: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)  # other packages in the target, from its root

    def __bool__(self) -> bool:
        return bool(self.packages or self.extras or self.groups)

    def add(self, other: "Wants") -> None:
        self.packages += other.packages
        self.constraints += other.constraints
        self.extras += other.extras
        self.groups += other.groups
        self.folders += other.folders


def parse(text: str, location: Location) -> Wanted | None:
    if url := _URL.fullmatch(text):
        name = url["egg"] or (url["last"] if text.startswith("git+") else None)
        text = f"{name} @ {text.partition('#egg=')[0]}" if name else ""
    # `pip freeze` under conda records the folder that each package was built in.
    text = re.sub(r"\s*@\s*file:///\S+", "", text)
    try:
        return Wanted(Requirement(text), location)
    except InvalidRequirement:
        return None


class RequirementsReader:
    """Reads requirements for the project in `folder`."""

    def __init__(self, snapshot: Snapshot, folder: str) -> None:
        self._snapshot, self._folder = snapshot, folder

    def file(self, path: str, _including: tuple[str, ...] = ()) -> Wants:
        wants = Wants()
        if path not in _including:
            for number, line in _logical_lines(self._snapshot.read_text(path)):
                self._line(wants, line, Location(path=path, line=number), posixpath.dirname(path), (*_including, path))
        return wants

    def lines(self, lines: Iterable[object], path: str) -> Wants:
        """Requirements that another kind of file lists."""
        wants, text = Wants(), self._snapshot.read_text(path)
        for line in (item.strip() for item in lines if isinstance(item, str)):
            self._line(wants, _without_comment(line), locate(line, text, path), self._folder, ())
        return wants

    def install_command(self, arguments: Sequence[str], path: str) -> Wants:
        """What follows `pip install` or `uv sync`."""
        lines, words = [], iter(arguments)
        for word in words:
            lines.append(f"{word} {next(words, '')}" if word in _OPTIONS_WITH_A_VALUE else word)
        return self.lines([line for line in lines if line.partition("=")[0] not in Globs("*[${}*]* *.whl *.gz")], path)

    def _line(self, wants: Wants, line: str, location: Location, base: str, including: tuple[str, ...]) -> None:
        option, value = match.groups() if (match := _OPTION.fullmatch(line)) else ("", line)
        value = value.strip().strip("'\"") if option else re.split(r"\s--[a-z]", value)[0].strip()
        named_file = posixpath.normpath(posixpath.join(base, value.replace("\\", "/")))
        if option in ("-r", "--requirement"):
            wants.add(self.file(named_file, including))
        elif option in ("-c", "--constraint"):
            wants.constraints += self.file(named_file, including).packages
        elif option == "--group":
            wants.groups.append(value.rpartition(":")[2])
        elif option == "--extra":
            wants.extras.append(value)
        elif option not in ("", "-e", "--editable"):
            return
        elif local := _LOCAL.fullmatch(value):
            self._local(wants, local["path"], local["extras"] or "")
        elif wanted := parse(value, location):
            wants.packages.append(wanted)

    def _local(self, wants: Wants, path: str, extras: str) -> None:
        folder = posixpath.normpath(posixpath.join(self._folder, path))
        if folder == self._folder:
            wants.extras += extras.replace(",", " ").split()
        elif any(self._snapshot.has(posixpath.normpath(f"{folder}/{name}")) for name in ("pyproject.toml", "setup.py")):
            wants.folders.append(folder)


def locate(needle: str, text: str, path: str) -> Location:
    at = text.find(needle)
    return Location(path=path, line=text.count("\n", 0, at) + 1 if at >= 0 else None)


def words_of(command: str) -> list[str]:
    try:
        return shlex.split(command, comments=True)
    except ValueError:
        return command.split()


def _logical_lines(text: str) -> Iterable[tuple[int, str]]:
    pending, first = "", 0
    for number, line in enumerate(text.split("\n"), 1):
        line, first = _without_comment(line), first if pending else number
        pending += line.removesuffix("\\") + " "
        if not line.endswith("\\"):
            if pending.strip():
                yield first, pending.strip()
            pending = ""


def _without_comment(line: str) -> str:
    return re.sub(r"(^|\s)#.*", "", line).strip()
