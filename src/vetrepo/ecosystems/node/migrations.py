"""The commands that may give an app's database its tables and its first rows, the likeliest first. Pure."""

import re
from collections.abc import Iterator

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Purpose
from vetrepo.ecosystems.instructions.purposes import purpose_of
from vetrepo.ecosystems.node import prisma
from vetrepo.ecosystems.node.known import DatabaseTool, Preparation, known
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.scripts import CLIENTS, program_of
from vetrepo.ecosystems.node.told import Told, told
from vetrepo.ecosystems.plan import Run
from vetrepo.records.running import Help
from vetrepo.source.manifest import Manifest

_PUSHES = re.compile(r"\b(db|drizzle-kit)[ :]push\b")
_NOT_RUN_ALONE = Globs("*seeders/* *seeds/* *migrations/* *route* *controller* *.d.ts public/* dist/*")
_MIGRATES = re.compile(r"(\bprisma |\bdrizzle-kit |:)migrate\b")


def table_steps(package: Package, manifest: Manifest, client: str) -> list[Run]:
    commands = _commands(package, manifest, client, known().tables, Purpose.SCHEMA)
    return [_step(manifest, "migrate the database", "its migrations", each) for each in commands]


def seed_steps(package: Package, manifest: Manifest, client: str) -> list[Run]:
    commands = _commands(package, manifest, client, known().seeds, Purpose.SEED)
    is_told = "seed" in manifest.table("prisma") or "seed" in package.snapshot.read_text(
        manifest.file("prisma.config.ts")
    )
    commands = [each for each in commands if each.command[0] != "prisma" or is_told]  # or it succeeds at nothing
    return [_step(manifest, "seed the database", "its seed data", each) for each in commands]


def _commands(package: Package, manifest: Manifest, client: str, how: Preparation, purpose: Purpose) -> list[Told]:
    """A tool that can push has commands that ask questions, or do nothing for want of migrations. They come last."""
    names = (name for name in manifest.scripts if re.fullmatch(how.script_names, name))
    own = [*told(package, manifest, client, purpose), *(Told((client, "run", it), manifest.path, it) for it in names)]
    doubtful = {tool.package for tool in how.tools if tool.pushes}
    last = [it for it in own if program_of(manifest.scripts.get(it.script, it.command[0])) in doubtful]
    said = "\n".join([*manifest.scripts.values(), *package.instructions.values()])
    only_pushes = bool(_PUSHES.search(said) and not _MIGRATES.search(said))  # so its migrations may be stale
    only_pushes |= bool(doubtful) and prisma.migrations_lag(package, manifest)
    tools = sorted(_in_use(package, manifest, how), key=lambda pair: pair[0].pushes != only_pushes)
    by_a_tool = (Told(command, last[0].source if last else manifest.path) for _, command in tools)
    found: dict[tuple[str, ...], Told] = {}
    for each in (*(it for it in own if it not in last), *by_a_tool, *last, *_files(package, manifest, client, purpose)):
        found.setdefault(each.command, each)
    return list(found.values())


def _files(package: Package, manifest: Manifest, client: str, purpose: Purpose) -> Iterator[Told]:
    """Those whose names say so, and that no script runs."""
    for_typescript = next((it for it in ("tsx", "ts-node") if it in manifest.dependencies), None)
    for name in (it for it in package.files_of(manifest) if it.count("/") < 3 and it not in _NOT_RUN_ALONE):
        program = "bun" if client == "bun" else for_typescript if name.endswith("ts") else "node"
        is_unnamed = not any(name in line for line in manifest.scripts.values())
        if program and is_unnamed and name.endswith(("js", "ts")) and purpose_of(["node", name]) is purpose:
            yield Told((program, f"./{name}"), manifest.file(name))


def _in_use(package: Package, manifest: Manifest, how: Preparation) -> Iterator[tuple[DatabaseTool, tuple[str, ...]]]:
    files = package.files_of(manifest)
    for tool in how.tools:
        if tool.package in manifest.dependencies and (signs := tool.sign.among(files)):
            options = prisma.schema_option(package, manifest) if tool.package == "prisma" else ()
            yield tool, (*(word.replace("<sign>", f"./{signs[0]}") for word in tool.command), *options)


def _step(manifest: Manifest, purpose: str, what: str, found: Told) -> Run:
    command = found.command
    return Run(
        purpose=purpose,
        command=command,
        source=found.source,
        folder=manifest.place,
        seconds=60,
        in_recipe="if it works",
        launcher=() if command[0] in (*CLIENTS, "node") else ("npx",),
        help=Help(text=f"{what} (`{' '.join(command)}`)", stage="start"),
    )
