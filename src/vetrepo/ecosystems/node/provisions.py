"""What an installed application is given in one attempt: its tables, its variables, and stand-ins for the outside."""

import posixpath
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from vetrepo.code import language_of
from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.local_files import ignore_rules
from vetrepo.ecosystems.node import prisma, probes
from vetrepo.ecosystems.node.app_variables import BACK_END, AppVariables
from vetrepo.ecosystems.node.fonts import leave_fonts_outside, use_system_fonts
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.letter_case import respell_imports
from vetrepo.ecosystems.node.migrations import seed_steps, table_steps
from vetrepo.ecosystems.node.neon import stand_in_for_neon
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.servers import Servers
from vetrepo.ecosystems.node.setups import major_of
from vetrepo.ecosystems.node.toolchain import fetch_packages
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.plan import Plan, Run
from vetrepo.ecosystems.stand_ins import stand_in
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.knowledge.schema import packages_of
from vetrepo.markup import parse_env
from vetrepo.records.files import Role
from vetrepo.records.running import HelpKind, Setup
from vetrepo.sandbox import PROJECT
from vetrepo.source.manifest import Manifest
from vetrepo.text import decode

_BACK_END_LANGUAGES = ("python", "java", "kotlin", "go", "rust")
_MOST_TRIES = 3
_OLDEST_NODE_FOR_WHOLE_RELEASES = 18
_ENV_FILES = (".env", ".env.local", ".env.development", ".env.production")  # the later wins


@dataclass
class Provisions:
    bench: Workbench
    servers: Servers
    setup: Setup
    _has_tables: bool = False

    @property
    def package(self) -> Package:
        return self.servers.package

    @property
    def _queries_while_building(self) -> bool:
        return bool(known().starting.render_while_building.among(self.package.dependencies))

    def before_the_build(self) -> None:
        bench = self.bench
        self._fetch_global_programs()
        self._replace_incomplete_packages()
        respell_imports(bench, self.servers.code)
        self._touch_env_files()
        stand_in_for_neon(bench, self.package)
        self._point_at_the_database()
        prisma.generate(bench, self.package)
        self._generate_code()
        for each in self._variables.values():
            for path, text in each.with_a_local_back_end():
                bench.env["VETREPO_BACK_END"] = BACK_END  # the running system looks for such addresses here
                change = f"pointed {path} at the local back end, in place of the deployed one"
                bench.write(f"{PROJECT}/{path}", text, change=change, recipe=False)
        self._stand_in_for_replit()
        use_system_fonts(bench, self.servers.code)
        leave_fonts_outside(bench, self.package)
        if any(self.stand_ins.values()):
            bench.supplied("stand-ins for the keys and addresses that it reads", stage="start", kind=HelpKind.SETTINGS)
        if self._queries_while_building:
            self.make_tables()
            self._run_first_that_works(self._seeds())

    def before_the_start(self) -> None:
        """Tests may count on empty tables, so its seed data and workers wait until it is used."""
        log, manifests = self.bench.log, self.servers.manifests()
        if manifests and not (self._queries_while_building or self._has_tables):
            self.make_tables()
            self._has_tables, log.seed = True, Plan.of(*self._seeds()[:1])
        log.workers = Plan.of(*(step for each in manifests for step in self.servers.workers(each)))

    def _seeds(self) -> list[Run]:
        """Seeds are often run by a `tsx` that only their author has installed."""
        steps, package = self._steps(seed_steps), self.package
        lines = [
            line for each in package.manifests for line in (*each.scripts.values(), *each.table("prisma").values())
        ]
        if steps and "tsx" not in package.dependencies and any("tsx " in line and "seed" in line for line in lines):
            with suppress(UnavailableError):
                self.bench.path.append(f"{fetch_packages(self.bench, known().global_programs['tsx'])}/.bin")
        return steps

    @cached_property
    def stand_ins(self) -> dict[str, dict[str, str]]:
        """By manifest. They are for the build and the servers: tests may count on their absence."""
        values = {path: each.stand_ins() for path, each in self._variables.items()}
        return {path: {n: v for n, v in each.items() if v != self.bench.env.get(n)} for path, each in values.items()}

    def make_tables(self, env: Mapping[str, str] | None = None) -> None:
        self._run_first_that_works(self._steps(table_steps, env))

    def _steps(
        self, steps_of: Callable[[Package, Manifest, str], list[Run]], env: Mapping[str, str] | None = None
    ) -> list[Run]:
        return [
            step.model_copy(update={"env": env or self.stand_ins.get(manifest.path, {})})
            for manifest in (*self.package.product_members, self.package.root)
            for step in steps_of(self.package, manifest, self.servers.client)
            if step.command[0] not in self.bench.log.withheld
        ]

    def _run_first_that_works(self, steps: Sequence[Run]) -> None:
        """A failure is no verdict: if it matters, the start or the tests will say so."""
        for step in steps[:_MOST_TRIES]:
            if (check := execute_step(self.bench, step)).ok or check.result.stopped_by:  # the next would hang too
                return

    def _fetch_global_programs(self) -> None:
        for name in Option.GLOBAL_PROGRAMS.values(self.setup):
            with suppress(UnavailableError):
                self.bench.path.append(f"{fetch_packages(self.bench, known().global_programs[name])}/.bin")
                lines = (line for text in self.package.instructions.values() for line in text.splitlines())
                is_told = any(name in line and (" -g" in line or "global" in line) for line in lines)
                self.bench.supplied(f"{name}, which it runs and does not declare", workaround=not is_told)

    def _replace_incomplete_packages(self) -> None:
        bench = self.bench
        for name, release in known().whole_releases.items():
            if name in bench.log.withheld and major_of(self.setup) >= _OLDEST_NODE_FOR_WHOLE_RELEASES:
                with suppress(UnavailableError):
                    whole, own = f"{fetch_packages(bench, release)}/{name}", f"node_modules/{name}"
                    bench.ask(["sh", "-c", 'rm -rf "$2" && ln -s "$1" "$2"', "replace", whole, own])
                    bench.log.withheld.remove(name)
                    bench.changed(f"used {release[0]}, since its own {name} downloads a binary from elsewhere")

    def _generate_code(self) -> None:
        """Types and clients that are made from a schema, where git is told to ignore them."""
        rules = ignore_rules(self.bench.snapshot)
        for manifest in self.package.manifests if any("generated" in it for it in rules) else ():
            for name in [name for name, line in manifest.scripts.items() if line in known().code_generators][:1]:
                step = Run(
                    purpose="generate code",
                    command=(self.servers.client, "run", name),
                    folder=manifest.place,
                    seconds=60,
                    in_recipe="if it works",
                )
                execute_step(self.bench, step)

    def _touch_env_files(self) -> None:
        """Node refuses to start without the file that `--env-file` names, though the variables come from elsewhere."""
        for manifest in self.package.manifests:
            for before, name in pairwise(" ".join(manifest.scripts.values()).replace("=", " ").split()):
                path = posixpath.normpath(f"{manifest.place}/{name}")
                if before == "--env-file" and path.startswith(f"{PROJECT}/") and self.bench.session.get(path) is None:
                    self.bench.write(path, "", change=f"made an empty {name}, which its scripts load")

    def _stand_in_for_replit(self) -> None:
        if any("replit.com/oidc" in text for each in self._variables.values() for text in each.sources.values()):
            self.bench.export({"REPL_ID": "stand-in", "REPLIT_DOMAINS": "localhost"})
            probes.preload(self.bench, "openid.js")
            self.bench.changed("stood in for Replit's sign-in service, so far that the app starts")

    def _point_at_the_database(self) -> None:
        """Its address belongs with the server that the project's files call for."""
        addresses = {databases()[name].url for name in self.setup.services}
        wanted = (pair for each in self._variables.values() for pair in each.stand_ins().items())
        values = {name: value for name, value in wanted if value in addresses}
        address = stand_in("DATABASE_URL", self.setup.services) if addresses else "file:./vetrepo.db"
        for manifest in self.package.manifests:
            given = self._provided(manifest)
            values |= {name: address for name in prisma.address_names(self.package, manifest) if not given.get(name)}
        if values:
            self.bench.export(values)

    def _provided(self, manifest: Manifest) -> dict[str, str]:
        folders = dict.fromkeys((self.package.root.place, manifest.place))
        texts = (self.bench.session.get(f"{folder}/{name}") or b"" for folder in folders for name in _ENV_FILES)
        values = parse_env("\n".join(map(decode, texts)))
        return {name: value or "" for name, value in values.items()} | self.bench.env

    @cached_property
    def _variables(self) -> dict[str, AppVariables]:
        read = self.bench.snapshot.read_text
        return {
            manifest.path: AppVariables(
                sources={file.path: read(file.path) for file in self.servers.code_of(manifest)},
                dependencies=manifest.dependencies,
                provided=self._provided(manifest),
                services=self.setup.services,
                back_end=self._back_end_of(manifest),
            )
            for manifest in self.servers.manifests()
        }

    def _back_end_of(self, pages: Manifest) -> str | None:
        """The code beside the pages, if some of it is a server's or in another language."""
        package, snapshot = self.package, self.bench.snapshot
        if not any(launch.serves_pages for way in self.servers.ways(pages) for launch in way):
            return None
        own = f"{pages.folder}/src/".removeprefix("./")
        paths = [file.path for file in snapshot.files if file.role is Role.PRODUCT and not file.path.startswith(own)]
        declared = {name for each in (*package.manifests, *package.neighbours) for name in each.table("dependencies")}
        if declared & packages_of("server") or any(language_of(path) in _BACK_END_LANGUAGES for path in paths):
            return "\n".join(map(snapshot.read_text, paths))
        return None
