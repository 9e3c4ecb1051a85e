"""Which commands may start a package's servers. Pure."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vetrepo.code.facts import CodeFacts
from vetrepo.ecosystems import applications
from vetrepo.ecosystems.instructions import Purpose
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import Package, is_published
from vetrepo.ecosystems.node.scripts import commands_in, enters, invocation, program_of, side_by_side, words
from vetrepo.ecosystems.node.told import Told, told
from vetrepo.ecosystems.plan import Worker
from vetrepo.knowledge.schema import packages_of
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.source.manifest import Manifest

_MOST_MEMBERS = 6
_SERVE_AN_EXPORT = "import(process.argv[1]).then((it) => require(`http`).createServer(it.default).listen(3000))"


@dataclass(frozen=True)
class Launch:
    """One process to keep running."""

    command: tuple[str, ...]
    line: str = ""  # what the command comes down to, if it runs a script
    script: str = ""

    def runs(self, programs: Sequence[str]) -> bool:
        """Whether a command in it begins as one of these does, such as `next` or `next start`."""
        return any(
            program == first and set(rest) <= set(arguments) and arguments[:1] != ["build"]
            for program, *arguments in map(invocation, commands_in(self.line))
            for first, *rest in map(str.split, programs)
        )

    @property
    def serves_pages(self) -> bool:
        return self.runs(known().starting.page_servers)


Way = tuple[Launch, ...]  # processes that run side by side, the back end first


@dataclass(frozen=True)
class Servers:
    package: Package
    client: str
    code: Sequence[CodeFile]

    def manifests(self) -> list[Manifest]:
        """Those that have a server. A root's script only runs its members', and one port would hide the others."""
        members = [each for each in self.package.product_members if self.ways(each) and not self._is_an_aside(each)]
        return members[:_MOST_MEMBERS] or [each for each in (self.package.root,) if self.ways(each)]

    def ways(self, manifest: Manifest, *, built: bool = True) -> list[Way]:
        """The likeliest first. What would only serve the output of a failed build comes last."""
        starting = known().starting
        if starting.need_a_screen.among(manifest.dependencies):
            return []
        said = list(told(self.package, manifest, self.client, Purpose.START))
        previews = (name for name, line in manifest.scripts.items() if Launch((), line).runs(starting.whole_previews))
        names = dict.fromkeys((*previews, *starting.scripts, *(each.script for each in said)))
        found = [way for name in names if (way := self._way(manifest, name))]
        if is_published(manifest):
            return [way for way in found if self._listening_file(manifest, words(way[0].line))]
        if self.has_back_end(manifest):
            found += [(Launch(each.command, shlex.join(each.command)),) for each in said if not each.script]
        files = (manifest.string("main"), *starting.files)
        if self.has_back_end(manifest) and (main := self._listening_file(manifest, files)) and main.endswith("js"):
            found.append((Launch(("node", f"./{main}")),))
        if exported := self._exported_app(manifest, files):
            found.insert(0, (Launch(("node", "-e", _SERVE_AN_EXPORT, f"./{exported}")),))
        ways: dict[object, Way] = {}
        for way in found:
            ways.setdefault(tuple(each.line or each.command for each in way), way)
        return sorted(ways.values(), key=lambda way: (not built and _needs_a_build(way), _is_for_production(way)))

    def workers(self, manifest: Manifest) -> list[Worker]:
        scripts = (name for name in known().starting.worker_scripts if name in manifest.scripts)
        own = (Told((self.client, "run", name), manifest.path) for name in scripts)
        found = [*told(self.package, manifest, self.client, Purpose.WORKER), *own][:1]
        return [Worker(command=each.command, source=each.source, folder=manifest.place) for each in found]

    def source_of(self, manifest: Manifest, launch: Launch) -> str:
        """The instructions that say to start it so, or else the manifest."""
        said = told(self.package, manifest, self.client, Purpose.START)
        same = (it for it in said if it.command == launch.command or (it.script and it.script == launch.script))
        return next((it.source for it in same), manifest.path)

    def code_of(self, manifest: Manifest) -> list[CodeFile]:
        inside = f"{manifest.folder}/" if self.package.members else ""  # a workspace's root has no code of its own
        return [file for file in self.code if file.role in (Role.PRODUCT, Role.CONFIG) and file.path.startswith(inside)]

    def has_back_end(self, manifest: Manifest) -> bool:
        own = (file for file in self.code_of(manifest) if file.role is Role.PRODUCT)
        names = [*manifest.table("dependencies"), *(each.module for file in own for each in file.imports)]
        return any(name.removeprefix("node:") in _web_servers() for name in names)

    def hands_over(self, line: str) -> bool:
        """Whether a root's script runs a package in another folder, which gets its own verdict."""
        scripts = self.package.root.scripts
        called = [scripts[name] for name in re.findall(r"[\w:-]+", line) if name in scripts]
        elsewhere = [self.package.relative(each.folder) for each in self.package.neighbours]
        return any(enters(each, elsewhere) for each in (line, *called))

    def _way(self, manifest: Manifest, script: str) -> Way:
        if script not in manifest.scripts:
            return ()
        launches = list(self._launches(manifest, script))
        pages = [each for each in launches if each.serves_pages][:1]
        others = [each for each in launches if not each.serves_pages]
        if len(launches) > 1:  # beside the servers there may be a compiler or a style sheet's watcher
            others = [each for each in others if each.runs(known().starting.code_runners)]
        elif others and not (self.has_back_end(manifest) or self._listening_file(manifest, words(others[0].line))):
            others = []
        if pages and not others and not _web_servers().isdisjoint(manifest.table("dependencies")):
            named = (name for name in known().starting.back_end_scripts if name in manifest.scripts)
            others = [each for name in named for each in self._launches(manifest, name) if not each.serves_pages][:1]
        return (*others, *pages)

    def _launches(self, manifest: Manifest, script: str) -> Iterator[Launch]:
        for name, line in side_by_side(manifest, script):
            program = program_of(line)
            if self.hands_over(line):
                continue
            if watched := re.fullmatch(r"(?:npx )?nodemon ([\w./][\w./-]*(?<!\.ts))", line.strip()):
                yield Launch(("node", watched[1]), line, script)  # nodemon outlives a crash
            elif program not in known().starting.often_global or program in self.package.dependencies:
                yield Launch((self.client, "run", name) if name else tuple(_as_words(line)), line, script)

    def _listening_file(self, manifest: Manifest, names: Sequence[str]) -> str | None:
        snapshot, own = self.package.snapshot, {file.path for file in self.code if file.role is Role.PRODUCT}
        for name in (name for name in names if manifest.file(name) in own):
            if CodeFacts({name: snapshot.read_text(manifest.file(name))}).calls_named("listen", "serve"):
                return name
        return None

    def _exported_app(self, manifest: Manifest, names: Sequence[str]) -> str | None:
        """Vercel takes the app that a file exports, and does the listening itself."""
        snapshot = self.package.snapshot
        if not (snapshot.has(manifest.file("vercel.json")) and self.has_back_end(manifest)):
            return None
        if (
            any(".listen(" in snapshot.read_text(it.path) for it in self.code_of(manifest))
            or "next" in manifest.dependencies
        ):
            return None
        return next(
            (it for it in ("api/index.js", *names) if it.endswith("js") and snapshot.has(manifest.file(it))), None
        )

    def _is_an_aside(self, member: Manifest) -> bool:
        documents = not packages_of("documentation").isdisjoint(member.dependencies)
        shows_off = self.package.is_library and applications.is_a_showcase(member.folder)
        return documents or shows_off or applications.is_tooling(member.folder)


def _as_words(line: str) -> list[str]:
    is_plain = shlex.join(words(line)) == line and "=" not in words(line)[0]
    return words(line) if is_plain else ["sh", "-c", line]


def _needs_a_build(way: Way) -> bool:
    folders = {word.removeprefix("./").partition("/")[0] for each in way for word in words(each.line)}
    starting = known().starting
    return bool(starting.build_folders.among(folders)) or any(each.runs(starting.serve_a_build) for each in way)


def _is_for_production(way: Way) -> bool:
    """There an app insists on HTTPS for its cookies, and on its host's database."""
    return any("NODE_ENV=production" in words(each.line) for each in way)


def _web_servers() -> frozenset[str]:
    return packages_of("server") | {"http", "https", "http2", "ws"}
