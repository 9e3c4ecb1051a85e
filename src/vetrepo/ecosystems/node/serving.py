"""Start a package's servers, each by the first way that works."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.node.building import past_old_openssl
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.pages import local_addresses
from vetrepo.ecosystems.node.servers import Launch, Servers, Way
from vetrepo.ecosystems.node.toolchain import fetch_packages
from vetrepo.ecosystems.plan import Export, Plan, Serve
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.running import Fault, HelpKind, StartedBy
from vetrepo.source.manifest import Manifest
from vetrepo.text import decode

_MOST_WAYS = 3
_LACKS = ("unset_variable", "may_lack_a_variable", "connection_refused", "no_network")
# Without CI, development servers end when their input closes. Laravel's refuses to start with it.
_UNATTENDED = {"CI": "true"}
_CREATE_REACT_APP = {"DANGEROUSLY_DISABLE_HOST_CHECK": "true"}  # its `proxy` fails where there is only a loopback
_TESTS_THE_MODE = re.compile(r"""NODE_ENV ===? ["'](development|production)""")
_FILE_SERVER = "sirv-cli@2"
_NAMES_A_LOCAL_SERVER = 'grep -rqE "//(localhost|127.0.0.1):[0-9]" "$1" && echo yes'


@dataclass(frozen=True)
class Serving:
    bench: Workbench
    servers: Servers
    stand_ins: Mapping[str, Mapping[str, str]]  # by manifest
    built: bool

    def start(self) -> Check | None:
        """Every server must answer. The others are started all the same, so that they can be used."""
        manifests = self.servers.manifests()
        checks = [
            replace(check, summary=f"{manifest.folder}: {check.summary}") if len(manifests) > 1 else check
            for manifest in manifests
            for check in self._first_that_works(manifest)
        ]
        check = min(checks, key=lambda check: check.ok, default=None)
        return check and replace(check, by=StartedBy.REQUEST)

    def _first_that_works(self, manifest: Manifest) -> list[Check]:
        first, *others = self.servers.ways(manifest, built=self.built)[:_MOST_WAYS]
        checks = list(self._try(manifest, first))
        failed = checks[0]
        if failed.ok or failed.fault is Fault.UNKNOWN or any(shows(it, failed.result.output) for it in _LACKS):
            return checks  # the app itself ran, so another command would only do the same
        is_broken = _names_a_missing_file(first[0].line, failed.result.output)
        for way in (way for way in others if way[0].line != f"{first[0].line} --watch"):
            if (again := list(self._try(manifest, way)))[0].ok:
                script = f"{'broken ' if is_broken else ''}`{first[0].script}` script"
                self.bench.needed(f"another way to start than its {script}", workaround=is_broken)
                return again
            if is_broken:
                return again
            if again[0].summary == failed.summary or again[0].fault is Fault.UNKNOWN:
                break
        return [replace(failed, fault=Fault.PROJECT)] if is_broken else checks

    def _try(self, manifest: Manifest, way: Way) -> Iterator[Check]:
        for launch in way:
            if launch.runs(known().starting.compile_again) and (step := self._file_server(manifest)):
                yield execute_step(self.bench, step)
            else:
                yield self._serve(manifest, launch)

    def _serve(self, manifest: Manifest, launch: Launch) -> Check:
        bench, stand_ins = self.bench, dict(self.stand_ins.get(manifest.path, {}))
        compiles = launch.serves_pages or "typescript" in manifest.dependencies
        env = stand_ins | ({} if "laravel-vite-plugin" in manifest.dependencies else _UNATTENDED)
        env |= _CREATE_REACT_APP if "react-scripts" in manifest.dependencies else {}
        step = Serve(
            command=launch.command,
            source=self.servers.source_of(manifest, launch),
            env=env if launch.serves_pages else self._mode(manifest),  # a back end shows at first what it needs
            folder=manifest.place,
            seconds=min(90 if compiles else 45, bench.seconds_left * 0.6),
        )
        check = past_old_openssl(bench, self.servers.package, lambda: execute_step(bench, step))
        if not check.ok and launch.serves_pages and (refused := [it for it in stand_ins if it in check.summary]):
            # A variable that it has retired is read only to be refused.
            kept = {name: value for name, value in step.env.items() if name not in refused}
            again = execute_step(bench, step.model_copy(update={"env": kept}))
            check = again if again.ok else check
        if not stand_ins or launch.serves_pages:
            return check
        bench.log.before_use += Plan.of(Export(variables=stand_ins))
        is_lacking = not check.ok and not shows("fails_whatever_the_settings", check.summary)
        if is_lacking and (again := execute_step(bench, step.model_copy(update={"env": step.env | stand_ins}))).ok:
            asked = [name for name in stand_ins if name in check.summary] or list(stand_ins)
            is_told = any(name in text for name in asked for text in self.servers.package.instructions.values())
            bench.needed(f"stand-in values for {', '.join(asked[:4])}", workaround=not is_told, kind=HelpKind.SETTINGS)
            return again
        return check

    def _mode(self, manifest: Manifest) -> dict[str, str]:
        """TypeORM is often told to make the tables only in development, and errors are answered only in some mode."""
        texts = [self.bench.snapshot.read_text(it.path) for it in self.servers.code_of(manifest)]
        lines = (line for text in texts if "synchronize" in text for line in text.split("\n"))
        modes = (set(_TESTS_THE_MODE.findall(it)) for it in texts if "(err, req, res, next)" in it)
        needs_one = any("synchronize" in it and "development" in it for it in lines) or any(len(it) > 1 for it in modes)
        return {"NODE_ENV": "development"} if needs_one else {}

    def _file_server(self, manifest: Manifest) -> Serve | None:
        """Serve what the build made, unless a development server would add a proxy or other addresses."""
        bench, snapshot = self.bench, self.bench.snapshot
        listing = bench.ask(["sh", "-c", 'cd "$1" && find build dist -type f; true', "sh", manifest.place])
        made = [file for file in listing.splitlines() if self.built and not snapshot.has(manifest.file(file))]
        page = min((file for file in made if file.endswith("/index.html")), key=len, default=None)
        proxies = known().starting.proxies.among(self.servers.package.files_of(manifest))
        if not page or proxies or "proxy" in manifest.fields:
            return None
        folder = posixpath.dirname(page)
        loaded = local_addresses(decode(bench.session.get(manifest.file(page)) or b""))
        if not any(posixpath.normpath(f"{folder}/{address}") in made for address in loaded if address.endswith(".js")):
            return None
        in_source, in_build = (
            bench.ask(["sh", "-c", _NAMES_A_LOCAL_SERVER, "sh", f"{manifest.place}/{each}"]) for each in ("src", folder)
        )
        if in_source and not in_build:
            return None
        step = file_server(bench, f"{manifest.place}/{folder}", "--single")
        return step and step.model_copy(update={"env": dict(self.stand_ins.get(manifest.path, {}))})


def file_server(bench: Workbench, folder: str, *options: str) -> Serve | None:
    try:
        bench.path.append(f"{fetch_packages(bench, [_FILE_SERVER])}/.bin")
    except UnavailableError:
        return None
    return Serve(command=("sirv", *options, "--port=3000", "--quiet"), folder=posixpath.normpath(folder))


def _names_a_missing_file(line: str, output: str) -> bool:
    """`node server.js` with no such file. One in a folder may be waiting for a build."""
    missing = symptom("missing_main_file").named_in(error_line(output))
    return any(line.strip() in (f"node {name}", f"node ./{name}") for name in missing)
