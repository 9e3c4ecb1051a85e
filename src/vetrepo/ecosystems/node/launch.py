"""Build a package, and find out whether it starts."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from vetrepo.ecosystems import applications
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.node import npm_errors
from vetrepo.ecosystems.node.manifest import Manifest
from vetrepo.ecosystems.node.package import Package, is_published
from vetrepo.ecosystems.node.pages import local_addresses
from vetrepo.ecosystems.node.scripts import enters, program_of
from vetrepo.ecosystems.plan import Export, Plan, Run, Serve
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.knowledge.schema import packages_of
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, StartedBy
from vetrepo.sandbox import PROJECT, Result
from vetrepo.text import decode, one_line

_DEV_SERVERS = re.compile(
    r"\b(react-scripts|craco|react-app-rewired|vite|next|nuxt|nuxi|ng|vue-cli-service|webpack-dev-server|webpack serve|"
    r"parcel|gatsby|astro|remix|react-router|docusaurus|eleventy|sirv|serve|http-server|live-server|lite-server)(\s|$)"
)
# These development servers take as long to answer as the build took.
_COMPILES_AGAIN = re.compile(r"\b(react-scripts|craco|react-app-rewired|ng|vue-cli-service|webpack|parcel)\b")
# It ends when its input closes, unless CI is set, and with `proxy` it fails on a machine that has only a loopback.
_CREATE_REACT_APP = {"CI": "true", "DANGEROUSLY_DISABLE_HOST_CHECK": "true"}
_NEEDS_A_SCREEN = ("electron", "expo", "react-native")
_START_SCRIPTS = ("start", "dev", "serve", "server", "develop", "start:dev", "dev:server")
_BACK_END_SCRIPTS = ("server", "dev:server", "start:server", "server:dev", "api", "dev:api", "backend", "dev:backend")
_MOST_SERVERS = 6
_SERVER_FILES = ("server.js", "app.js", "index.js", "src/server.js", "src/app.js", "src/index.js")
_RESOLVE = "require.resolve(process.argv[1])"
# Node 10 has no `import()`, and `require` alone cannot load an ES module.
_LOAD = (
    "const file = require('path').resolve(process.argv[1]), end = (error) => {"
    " if (error) console.error(error); process.exit(error ? 1 : 0) };"
    " try { require(file); end() } catch (error) {"
    " /^ERR_REQUIRE_(ESM|ASYNC)/.test(error.code) ? eval('import(file)').then(() => end(), end) : end(error) }"
)


@dataclass
class Launcher:
    bench: Workbench
    package: Package
    client: str
    code: Sequence[CodeFile]

    def build(self) -> Check | None:
        checks = []
        for manifest in self._owners_of("build"):
            checks.append(self._past_old_openssl(partial(self._build, manifest)))
            if not checks[-1].ok:
                break
        return checks[-1] if checks else None

    def start(self) -> Check | None:
        """Every server must answer. With none, the first member that has a command or loads speaks for all."""
        answered: list[Check] = []
        for check in self._servers():
            if not check.ok:
                return replace(check, by=StartedBy.REQUEST)
            answered.append(check)
        if answered:
            return min(answered, key=lambda check: check.by is StartedBy.REQUEST)  # the one that showed least
        manifests = self.package.product_members or [self.package.root]
        checks = (way(manifest) for way in (self._ask_for_help, self._load) for manifest in manifests)
        return next(filter(None, checks), None)

    def _servers(self) -> Iterator[Check]:
        package = self.package
        members = [
            each
            for each in package.product_members
            if self._server_command(each) and not _is_an_aside(each, of_a_library=package.is_library)
        ]
        # A root's script only runs those of its members, and the first port to answer would hide the others.
        for manifest in members[:_MOST_SERVERS] or [package.root]:
            if command := self._server_command(manifest):
                check = self._serve(manifest, command)
                yield replace(check, summary=f"{manifest.folder}: {check.summary}") if len(members) > 1 else check
                if back_end := self._back_end_beside(manifest, command):
                    yield self._serve(manifest, back_end)

    def _owners_of(self, script: str) -> list[Manifest]:
        root = self.package.root
        if script in root.scripts:
            return [] if self._hands_over(root.scripts[script]) or _only_watches(root.scripts[script]) else [root]
        return _in_dependency_order([each for each in self.package.product_members if script in each.scripts])

    def _hands_over(self, line: str) -> bool:
        """Whether a root's script runs a package in another folder, which gets its own verdict."""
        scripts = self.package.root.scripts
        called = [scripts[name] for name in re.findall(r"[\w:-]+", line) if name in scripts]
        elsewhere = [self.package.relative(each.folder) for each in self.package.neighbours]
        return any(enters(each, elsewhere) for each in (line, *called))

    def _build(self, manifest: Manifest) -> Check:
        share = 0.6 if any(file.test_cases for file in self.code) else 0.9  # the tests must still get their turn
        step = Run(
            purpose="build",
            command=(self.client, "run", "build"),
            source=manifest.path,
            folder=_folder(manifest),
            seconds=self.bench.seconds_left * share,
            downloads=True,
            in_recipe="if it works",
        )
        if (check := execute_step(self.bench, step)).ok:
            return check
        fault = Fault.ENVIRONMENT if shows("script_cannot_run_here", check.result.output) else None
        return replace(check, summary=npm_errors.reason(check.result.output), fault=fault)

    def _past_old_openssl(self, attempt: Callable[[], Check]) -> Check:
        """One variable cures it, with no new install."""
        check = attempt()
        if check.ok or not shows("old_openssl", check.result.output) or "NODE_OPTIONS" in self.bench.env:
            return check
        execute(self.bench, Plan.of(Export(variables=symptom("old_openssl").remedy.variables)))
        is_told = any("openssl-legacy-provider" in text for text in self.package.instructions.values())
        self.bench.needed("Node's --openssl-legacy-provider, for an old webpack", workaround=not is_told)
        return attempt()

    def _back_end_beside(self, manifest: Manifest, started: Sequence[str]) -> list[str] | None:
        """A package whose first script serves the pages may keep its API under another."""
        if not _DEV_SERVERS.search(manifest.scripts.get(started[-1], "")):
            return None
        if _web_servers().isdisjoint(manifest.table("dependencies")):
            return None
        lines = ((name, manifest.scripts.get(name, "")) for name in _BACK_END_SCRIPTS)
        own = (name for name, line in lines if line and not (_DEV_SERVERS.search(line) or self._hands_over(line)))
        return next(filter(None, (self._running(manifest, name) for name in own)), None)

    def _serve(self, manifest: Manifest, command: list[str]) -> Check:
        if _COMPILES_AGAIN.search(manifest.scripts.get(command[-1], "")) and (check := self._built_page(manifest)):
            return check
        env = _CREATE_REACT_APP if "react-scripts" in manifest.dependencies else {}
        compiles = "typescript" in manifest.dependencies or any(map(_DEV_SERVERS.search, manifest.scripts.values()))
        patience = min(90 if compiles else 45, self.bench.seconds_left / 3)

        def attempt(words: list[str]) -> Check:
            step = Serve(
                command=tuple(words), source=manifest.path, env=env, folder=_folder(manifest), seconds=patience
            )
            return execute_step(self.bench, step)

        check = self._past_old_openssl(partial(attempt, command))
        if (
            not check.ok
            and shows("wrapper_lacks_a_program", check.result.output)
            and (main := self._listening_file(manifest))
        ):
            direct = attempt(["node", f"./{main}"])  # past a wrapper that is meant for its container
            return direct if direct.ok else check
        if not check.ok and _names_a_missing_file(manifest.scripts.get(command[-1], ""), check.result.output):
            if not (other := self._server_command(manifest, without=command[-1])):
                return replace(check, fault=Fault.PROJECT)
            self.bench.needed(f"another way to start than its broken `{command[-1]}` script", workaround=True)
            check = attempt(other)
        if not check.ok and check.fault is Fault.UNKNOWN and "app crashed" in check.result.output:  # nodemon lives on
            return Check(False, error_line(check.result.output.rpartition("[nodemon] app crashed")[0]), check.result)
        return check

    def _built_page(self, manifest: Manifest) -> Check | None:
        """What the build made is what gets deployed, so a page that finds its scripts there counts as a start."""
        made = self.bench.ask(["sh", "-c", 'cd "$1" && find build dist -type f; true', "sh", _folder(manifest)])
        files = [file for file in made.splitlines() if not self.package.snapshot.has(manifest.file(file))]
        page = min((file for file in files if file.endswith("/index.html")), key=len, default=None)
        html = decode(self.bench.session.get(manifest.file(page)) or b"") if page else ""
        loaded = {posixpath.basename(address) for address in local_addresses(html)}
        if not any(name.endswith(".js") for name in loaded & set(map(posixpath.basename, files))):
            return None
        summary = f"the build made {one_line(page or '')} and the scripts that it loads"
        return Check(True, summary, Result(0, summary, 0), by=StartedBy.PAGE_FILES)

    def _server_command(self, manifest: Manifest, without: str = "") -> list[str] | None:
        if is_published(manifest) or any(name in manifest.dependencies for name in _NEEDS_A_SCREEN):
            return None
        inside = f"{manifest.folder}/" if self.package.members else ""  # a workspace's root has no code of its own
        own = (file for file in self.code if file.role is Role.PRODUCT and file.path.startswith(inside))
        names = [*manifest.table("dependencies"), *(each.module for file in own for each in file.imports)]
        has_server = any(name.removeprefix("node:") in _web_servers() for name in names)
        for script in (name for name in _START_SCRIPTS if name != without):
            line = manifest.scripts.get(script, "")
            if not line or self._hands_over(line) or not (has_server or _DEV_SERVERS.search(line)):
                continue
            if command := self._running(manifest, script):
                return command
        main = self._listening_file(manifest)
        return ["node", f"./{main}"] if has_server and main else None

    def _running(self, manifest: Manifest, script: str) -> list[str] | None:
        """None if the script needs a program that its authors had installed globally."""
        line = manifest.scripts[script]
        if watched := re.fullmatch(r"(?:npx )?nodemon ([\w./][\w./-]*(?<!\.ts))", line.strip()):
            return ["node", watched[1]]  # nodemon outlives a crash
        if program_of(line) not in ("nodemon", "pm2", "serve") or program_of(line) in self.package.dependencies:
            return [self.client, "run", script]
        return None

    def _listening_file(self, manifest: Manifest) -> str | None:
        files = (name for name in (manifest.string("main"), *_SERVER_FILES) if name.endswith("js"))
        main = next((name for name in files if self.package.snapshot.has(manifest.file(name))), None)
        return main if main and ".listen(" in self.package.snapshot.read_text(manifest.file(main)) else None

    def _ask_for_help(self, manifest: Manifest) -> Check | None:
        for name, file in manifest.commands.items():
            command = ("node", f"./{file.removeprefix('./')}", "--help")
            opening = self.bench.session.get(manifest.file(file)) if ".." not in file else None
            if opening is None or (opening.startswith(b"#!") and b"node" not in opening.partition(b"\n")[0]):
                continue
            step = Run(
                purpose="ask its command for help",
                command=command,
                folder=_folder(manifest),
                seconds=20,
                in_recipe="never",
            )
            result = (check := execute_step(self.bench, step)).result
            if result.ok or (not result.stopped_by and shows("usage_text", result.output)):
                return Check(True, f"`{name} --help` answered", result, by=StartedBy.HELP)
            return check if shows("command_did_not_load", result.output) else replace(check, fault=Fault.UNKNOWN)
        return None

    def _load(self, manifest: Manifest) -> Check | None:
        entry = manifest.main_file or "index.js"
        if not is_published(manifest) or not self.bench.ask(["node", "-p", _RESOLVE, f"{_folder(manifest)}/{entry}"]):
            return None  # an entry that only a release step makes is no fault
        command = ("node", "-e", _LOAD, f"./{entry}")
        step = Run(purpose="load the library", command=command, folder=_folder(manifest), seconds=30, in_recipe="never")
        if (result := execute_step(self.bench, step).result).ok:
            return Check(True, f"{entry.removeprefix('./')} loads", result, by=StartedBy.IMPORT)
        lacks_peer = any(f"'{name}" in result.output for name in manifest.table("peerDependencies"))
        if lacks_peer or shows("not_for_node", result.output):
            return None  # it is made for a browser, a bundler or a host program
        return Check(False, error_line(result.output), result)


def _is_an_aside(member: Manifest, *, of_a_library: bool) -> bool:
    documents = not packages_of("documentation").isdisjoint(member.dependencies)
    shows_off = of_a_library and applications.is_a_showcase(member.folder)
    return documents or shows_off or applications.is_tooling(member.folder)


def _web_servers() -> frozenset[str]:
    return packages_of("server") | {"http", "https", "http2", "ws"}


def _folder(manifest: Manifest) -> str:
    return f"{PROJECT}/{manifest.folder}"


def _names_a_missing_file(line: str, output: str) -> bool:
    """`node server.js` with no such file. One in a folder may be waiting for a build."""
    missing = symptom("missing_main_file").named_in(error_line(output))
    return any(line.strip() in (f"node {name}", f"node ./{name}") for name in missing)


def _only_watches(line: str) -> bool:
    return line.endswith((" --watch", " -w"))


def _in_dependency_order(manifests: list[Manifest]) -> list[Manifest]:
    ordered: list[Manifest] = []
    while manifests:
        waiting = {each.name for each in manifests}
        ready = next((each for each in manifests if waiting.isdisjoint(each.dependencies)), manifests[0])
        ordered.append(ready)
        manifests = [each for each in manifests if each is not ready]
    return ordered
