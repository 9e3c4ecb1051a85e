"""What a Procfile says, and the files of hosts such as Render, Railway, Fly and Replit."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions.guide import Guide, Kind, Purpose
from vetrepo.ecosystems.instructions.own_files import folder_of, own_files
from vetrepo.ecosystems.instructions.purposes import purpose_by_name
from vetrepo.ecosystems.instructions.shell import Shell
from vetrepo.markup import dig, parse_toml, parse_yaml
from vetrepo.records.record import Location
from vetrepo.source import Snapshot

_FILES = Globs("procfile procfile.dev render.yaml railway.json railway.toml nixpacks.toml fly.toml .replit")
# Where those files keep a command, in the order in which a host runs them, and the process that each is.
_KEYS = {
    "buildCommand": "",
    "build.buildCommand": "",
    "preDeployCommand": "",
    "deploy.preDeployCommand": "",
    "deploy.release_command": "",
    "startCommand": "web",
    "deploy.startCommand": "web",
    "start.cmd": "web",
    "processes.app": "web",
    "run": "web",
}
_PORT = "8000"  # each host gives one


def read(snapshot: Snapshot) -> Iterator[Guide]:
    for path in own_files(snapshot, _FILES):
        shell = Shell(snapshot, folder_of(path))
        with suppress(ValueError, RecursionError):
            for process, folder, script, line in _processes(path, snapshot.read_text(path)):
                inner, before = replace(shell.child(), local={"PORT": _PORT}), len(shell.commands)
                inner.enter(folder)
                inner.read(script, Location(path=path, line=line))
                if len(shell.commands) > before and shell.commands[-1].purpose is Purpose.OTHER:
                    shell.commands[-1] = replace(shell.commands[-1], purpose=purpose_by_name(process))
        yield Guide(Kind.PLATFORM, path, folder=shell.folder, commands=tuple(shell.commands))


def _processes(path: str, text: str) -> Iterator[tuple[str, str, str, int | None]]:
    if "procfile" in path.lower():
        for number, line in enumerate(text.splitlines(), 1):
            name, _, script = line.partition(":")
            yield name.strip(), ".", "" if name.startswith("#") else script, number
        return
    document = (json.loads if path.endswith(".json") else parse_yaml if path.endswith(".yaml") else parse_toml)(text)
    for service in dig(document, "services", expect=list) or [document]:
        for key, process in _KEYS.items():
            process = process and (dig(service, "type", expect=str) or process)
            yield process, dig(service, "rootDir", expect=str), dig(service, *key.split("."), expect=str), None
