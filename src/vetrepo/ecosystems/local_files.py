"""What each developer keeps out of git, such as `local_settings.py`, `config/keys.js` or a folder for data."""

import posixpath
import re

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import instructions_for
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


def ignored(snapshot: Snapshot) -> list[str]:
    """The settings and source files that a `.gitignore` names one by one, as it spells them, in lower case."""
    return [
        name.lower()
        for text in ignore_rules(snapshot)
        for name in _IGNORED_BY_NAME.findall(text)
        if f"/{name.lower()}" not in _MADE_BY_A_BUILD
    ]


def plan(snapshot: Snapshot, project: Project) -> Plan:
    """Make each one that is missing from the example beside it."""
    endings, steps = tuple(f"/{name}" for name in ignored(snapshot)), []
    for example in (file.path for file in snapshot.files if endings and project.holds(file.path)):
        folder, name = posixpath.split(example)
        path = posixpath.join(folder, _EXAMPLE.sub("", name, count=1))
        if not snapshot.has(path) and f"/{path}".lower().endswith(endings):
            text, change = snapshot.read_text(example), f"copied {example} to {path}"
            given = Help(
                text=f"a `{posixpath.basename(path)}` copied from {example}", stage="start", kind=HelpKind.SETTINGS
            )
            steps.append(Write(path=project.relative(path), text=text, change=change, help=given))
    return Plan.of(*steps)


def folders(snapshot: Snapshot, project: Project) -> Plan:
    """Those within the project that its instructions make."""
    commands = (it for guide in instructions_for(snapshot, project).guides for it in guide.commands)
    making = (it for it in commands if it.bare[:1] == ("mkdir",) and it.complete)
    paths = {
        posixpath.normpath(posixpath.join(it.folder, name))
        for it in making
        for name in it.bare[1:]
        if name[:1].isalpha()
    }
    own = sorted(project.relative(it) for it in paths if project.holds(it) and not it.startswith(".."))
    wanted = [it for it in own if f"/{it}/" not in _MADE_BY_A_BUILD]
    return Plan.of(Run(purpose="make its folders", command=("mkdir", "-p", "--", *wanted))) if wanted else Plan()
