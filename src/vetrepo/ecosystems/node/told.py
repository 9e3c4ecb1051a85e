"""The commands of a project's own instructions that are Node's, as we would type them."""

from collections.abc import Iterator
from typing import NamedTuple

from vetrepo.ecosystems.instructions import Purpose, instructions_for
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.scripts import CLIENTS
from vetrepo.records.running import Project
from vetrepo.source.manifest import Manifest


class Told(NamedTuple):
    command: tuple[str, ...]
    source: str
    script: str = ""


def told(package: Package, manifest: Manifest, client: str, purpose: Purpose) -> Iterator[Told]:
    project = Project(path=package.root.folder, ecosystem="node", manifest=package.root.path)
    tools = {tool.command[0] for tool in known().tables.tools if tool.package in manifest.dependencies}
    for each in instructions_for(package.snapshot, project).commands(purpose):
        program, *rest = each.bare
        if each.folder != manifest.folder:
            continue
        named = [word for word in rest if word not in ("run", "--")]
        if program in CLIENTS and named and (script := named[0]) in manifest.scripts:
            if not known().other_subcommands.among(named[1:2]):
                more = ["--"] * (client == "npm") + named[1:] if named[1:] else []
                yield Told((client, "run", script, *more), each.location.path, "" if more else script)
        elif program in tools or (program in known().starting.code_runners and (program != "bun" or "." in each.line)):
            yield Told(each.bare, each.location.path)
