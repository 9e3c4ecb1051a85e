"""The tasks whose names say what they are for, and the variables of direnv's `.envrc`."""

import posixpath
from collections.abc import Iterator

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.guide import Guide, Kind, Purpose
from vetrepo.ecosystems.instructions.own_files import folder_of, own_files
from vetrepo.ecosystems.instructions.purposes import purpose_by_name
from vetrepo.ecosystems.instructions.shell import Shell
from vetrepo.ecosystems.instructions.task_files import TASK_FILES, tasks_in
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

_ALSO_READ = Globs("install setup init bootstrap deps test[_-]* run[_-]* db* *static* migrate*")


def read(snapshot: Snapshot) -> Iterator[Guide]:
    for program, names in TASK_FILES.items():
        for path in own_files(snapshot, Globs(" ".join(names).lower())):
            wanted = [name for name in tasks_in(snapshot, path) if _rank(name) < 2]
            for name in sorted(wanted, key=_rank)[:30]:
                shell = Shell(snapshot, folder_of(path))
                shell.call([program, name], Location(path=path))
                started = (each.env for each in shell.commands if each.purpose in (Purpose.START, Purpose.SCHEMA))
                yield Guide(Kind.TASKS, path, name, shell.folder, tuple(shell.commands), next(started, {}))
    for path in own_files(snapshot, Globs(".envrc .envrc[._-]*")):
        shell = Shell(snapshot, folder_of(path))
        shell.read(snapshot.read_text(path), Location(path=path, line=1))
        yield Guide(Kind.TASKS, path, posixpath.basename(path), folder_of(path), variables=shell.env)


def _rank(name: str) -> int:
    return 0 if purpose_by_name(name) is not Purpose.OTHER else 1 if name in _ALSO_READ else 2
