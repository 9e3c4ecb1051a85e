"""What each developer keeps out of git, such as `local_settings.py`, `config/keys.js` or a folder for data."""

import posixpath
import re
from functools import lru_cache

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Command, instructions_for
from vetrepo.ecosystems.plan import Plan, Run, Write
from vetrepo.records.running import Help, HelpKind, Project
from vetrepo.source import Snapshot

_ENDING = r"\.(?:py|[cm]?[jt]sx?|json|ya?ml|toml|ini|cfg)"
_MARK = r"(?:example|sample|template|dist|default)"
_EXAMPLE = re.compile(rf"(?i)[._-]{_MARK}(?={_ENDING}$|$)|^{_MARK}[._-]")
_IGNORED_BY_NAME = re.compile(rf"(?m)^(?:\*\*/|\*|\.?/)?((?:[\w.-]+/)*[\w.-]+{_ENDING})[ \t]*$")
_MADE_BY_A_BUILD = Globs("*/dist/* */build/* */lib/* */out/* *version* *.min.* *.d.ts *bundle* *_pb2* *generated*")


def ignore_rules(snapshot: Snapshot) -> list[str]:
    return [snapshot.read_text(file.path) for file in snapshot.files if posixpath.basename(file.path) == ".gitignore"]


@lru_cache(maxsize=4)
def ignored(snapshot: Snapshot) -> list[str]:
    """The settings and source files that a `.gitignore` names one by one, as it spells them, in lower case."""
    return [
        name.lower()
        for text in ignore_rules(snapshot)
        for name in _IGNORED_BY_NAME.findall(text)
        if f"/{name.lower()}" not in _MADE_BY_A_BUILD
    ]


def plan(snapshot: Snapshot, project: Project) -> Plan:
    """Make each one that is missing from the example beside it, or from the file that its instructions copy."""
    endings, steps = tuple(f"/{name}" for name in ignored(snapshot)), []
    for path, example in (_copies(snapshot, project) | _examples(snapshot)).items() if endings else ():
        if project.holds(path) and not snapshot.has(path) and f"/{path}".lower().endswith(endings):
            text, change = snapshot.read_text(example), f"copied {example} to {path}"
            given = Help(
                text=f"a `{posixpath.basename(path)}` copied from {example}", stage="start", kind=HelpKind.SETTINGS
            )
            steps.append(Write(path=project.relative(path), text=text, change=change, help=given))
    return Plan.of(*steps)


def _examples(snapshot: Snapshot) -> dict[str, str]:
    """Each by the path that it is an example of."""
    places = (posixpath.split(file.path) for file in snapshot.files)
    return {
        posixpath.join(folder, _EXAMPLE.sub("", name, count=1)): posixpath.join(folder, name)
        for folder, name in places
        if _EXAMPLE.search(name)
    }


def _copies(snapshot: Snapshot, project: Project) -> dict[str, str]:
    pairs = (
        [posixpath.normpath(posixpath.join(it.folder, name)) for name in it.bare[-2:]]
        for it in _told(snapshot, project, "cp")
    )
    return {copy: source for source, copy in reversed(list(pairs)) if snapshot.has(source)}


def _told(snapshot: Snapshot, project: Project, program: str) -> list[Command]:
    commands = (it for guide in instructions_for(snapshot, project).guides for it in guide.commands)
    return [it for it in commands if it.bare[:1] == (program,) and it.bare[1:] and it.complete]


def folders(snapshot: Snapshot, project: Project) -> Plan:
    """Those within the project that its instructions make."""
    paths = {
        posixpath.normpath(posixpath.join(it.folder, name))
        for it in _told(snapshot, project, "mkdir")
        for name in it.bare[1:]
        if name.removeprefix("./").lstrip(".")[:1].isalpha()
    }
    own = sorted(project.relative(it) for it in paths if project.holds(it) and not it.startswith(".."))
    wanted = [it for it in own if f"/{it}/" not in _MADE_BY_A_BUILD]
    return Plan.of(Run(purpose="make its folders", command=("mkdir", "-p", "--", *wanted))) if wanted else Plan()
