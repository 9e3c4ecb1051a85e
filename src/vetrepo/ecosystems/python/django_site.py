"""Prepares a Django site and serves it, by what its settings really come to."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from vetrepo.code.facts import CodeFacts, string
from vetrepo.ecosystems.accounts import FIRST_ACCOUNT
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Kind, Purpose
from vetrepo.ecosystems.instructions.purposes import script_and_arguments
from vetrepo.ecosystems.plan import Export, Plan, Run, Serve, Write
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.own_commands import OwnCommands
from vetrepo.ecosystems.python.serving import PORT
from vetrepo.ecosystems.python.start_up import put_probe
from vetrepo.ecosystems.python.suite_plan import django_script
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.files import Role
from vetrepo.records.record import Record
from vetrepo.records.running import Help, HelpKind
from vetrepo.sandbox import SCRATCH

_SECONDS_TO_MIGRATE = 600
_FOR_DEVELOPMENT = Globs("*settings[/_]dev*.py *settings/local.py")
_SEED_FIXTURES = Globs("*initial* *seed* *demo* *sample*")
_OWN_ADDRESS = re.compile(r"http://([a-z][a-z0-9-]{0,60}(?:\.[a-z][a-z0-9-]{0,60}){1,3}):(8\d{3})\b")
_LOCAL_SETTINGS = """from {module} import *

ALLOWED_HOSTS = ["*"]
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = False
"""


class Described(Record):
    """What `vetrepo_django.py` prints."""

    settings: str = ""
    commands: tuple[str, ...] = ()
    unmigrated: tuple[str, ...] = ()
    hashes_static_files: bool = False
    serves_static_files: bool = False
    caches_in_a_table: bool = False
    refuses_localhost: bool = False
    has_accounts: bool = False
    has_social_log_in: bool = False


@dataclass
class DjangoSite:
    manifests: Manifests
    manage: str
    described: Described = Described()  # noqa: RUF009

    @classmethod
    def of(cls, manifests: Manifests) -> "DjangoSite | None":
        """A reusable app's `manage.py` serves only its tests."""
        manage = django_script(manifests)
        if not manage or manifests.snapshot.role(manifests.project.file(manage)) is Role.TEST:
            return None
        is_reusable = manifests.is_package and not Globs("*wsgi.py *asgi.py").among(manifests.files)
        return None if is_reusable else cls(manifests, manage)

    @cached_property
    def commands(self) -> OwnCommands:
        env = {"DJANGO_SETTINGS_MODULE": module} if (module := self._settings_for_development()) else {}
        told = self.manifests.instructions.commands(Purpose.START)
        is_run_from_above = any(script_and_arguments(it.bare)[0] == self.manage for it in told)  # its paths count on it
        return OwnCommands(self.manifests, env, "." if is_run_from_above else posixpath.dirname(self.manage) or ".")

    @property
    def _program(self) -> tuple[str, str]:
        return "python", posixpath.relpath(self.manage, self.commands.folder)

    def build(self, bench: Workbench) -> Check | None:
        put_probe(bench, "vetrepo_django")
        asking = self._probe("read its settings", "describe")
        output = execute_step(bench, asking.model_copy(update={"in_recipe": "never"})).result.output
        with suppress(ValueError):  # then `migrate` fails too, and says why
            self.described = Described.model_validate_json(output.rpartition("vetrepo: ")[2].partition("\n")[0])
        execute(bench, Plan.of(*self.making_migrations()))
        check = execute(bench, self.migrating())
        if check and not check.ok and shows("missing_table", check.result.output):
            check = self._migrate_unchecked(bench) or check
        for step in self.finishing() if check and check.ok else ():
            execute_step(bench, step)
        return check

    def _migrate_unchecked(self, bench: Workbench) -> Check | None:
        """Django's checks load every view and form, and some of those query as they load."""
        steps = [*self.making_migrations(), self._step("migrate the database", "migrate", "--noinput")]
        unchecked = (
            it.model_copy(update={"command": (*it.command[:3], "--skip-checks", *it.command[3:])}) for it in steps
        )
        if not (check := execute(bench, Plan.of(*unchecked))) or not check.ok:
            return None
        bench.needed("migrating without Django's checks, since its code queries tables as it loads", workaround=True)
        return check

    def making_migrations(self) -> Iterator[Run]:
        """Many projects keep their migrations out of git. An app with no `migrations` folder has to be named."""
        if labels := self.described.unmigrated:
            given = Help(
                text="`makemigrations`, since its migrations are not committed", stage="start", kind=HelpKind.STEP
            )
            step = self._step("make its migrations", "makemigrations", "--noinput", "--", *labels)
            yield step.model_copy(update={"help": given})

    def migrating(self) -> Plan:
        step = self._step("migrate the database", "migrate", "--noinput")
        changes = {"seconds": _SECONDS_TO_MIGRATE, "success": "its migrations apply", "in_recipe": "always"}
        return Plan.of(step.model_copy(update=changes))

    def finishing(self) -> Iterator[Run]:
        """None of these decides whether it builds."""
        if self.described.caches_in_a_table:
            yield self._step("make its cache's table", "createcachetable")
        if self.described.hashes_static_files:  # every page fails until they have been collected
            given = Help(text="`collectstatic`", stage="start", kind=HelpKind.STEP)
            yield self._step("collect static files", "collectstatic", "--noinput").model_copy(update={"help": given})
        yield from (step for step in self.commands.told(Purpose.BUILD) if "collectstatic" not in step.command)

    def serving(self) -> Plan:
        site, own = self.described, self._step("", "runserver", "--noreload")
        host, port = self._own_address()
        command = (*own.command, *["--insecure"] * site.serves_static_files, port)
        source = self.manifests.project.file(self.manage)
        serve = Serve(command=command, folder=own.folder, env=own.env, source=source, host=host)
        if not (site.refuses_localhost and site.settings):
            return Plan.of(serve)
        given = Help(text="settings that let in localhost over plain HTTP", stage="start", kind=HelpKind.STEP)
        local = Write(path=f"{SCRATCH}/local/vetrepo_settings.py", text=_LOCAL_SETTINGS.format(module=site.settings))
        command += ("--settings=vetrepo_settings", f"--pythonpath={SCRATCH}/local")
        return Plan.of(local, serve.model_copy(update={"command": command, "help": given}))

    def seed(self) -> Plan:
        own = self.commands.named(Purpose.SEED, self._program, self.described.commands)
        fixtures = [
            posixpath.relpath(name, self.commands.folder)
            for name in Globs("*fixtures/*.json *fixtures/*.yaml").among(self.manifests.files)
            if posixpath.basename(name) in _SEED_FIXTURES and "test" not in name
        ]
        data = self.commands.seed(own, [self._step("load its seed data", "loaddata", *fixtures)] * bool(fixtures))
        providers = self._probe("give its outside log-ins stand-in keys", "register_providers")
        return data + self._first_account() + Plan.of(*[providers] * self.described.has_social_log_in)

    def _first_account(self) -> Plan:
        """A site with no sign-up begins with `createsuperuser`, which cannot run unattended on every user model."""
        steps = Export(variables=FIRST_ACCOUNT), self._probe("make its first account", "make_administrator")
        return Plan.of(*steps) if self.described.has_accounts else Plan()

    def _own_address(self) -> tuple[str, str]:
        """Where its README has developers open it, if that is not at localhost."""
        readmes = (
            self.manifests.snapshot.read_text(it.path) for it in self.manifests.instructions.of(Kind.README).guides
        )
        return next((found for text in readmes for found in _OWN_ADDRESS.findall(text)), ("", PORT))

    def _probe(self, purpose: str, function: str) -> Run:
        return self._step(purpose, "shell", "-c", f"import vetrepo_django; vetrepo_django.{function}()")

    def _step(self, purpose: str, *arguments: str) -> Run:
        step = self.commands.step(Purpose.OTHER, (*self._program, *arguments))
        return step.model_copy(update={"purpose": purpose})

    def _settings_for_development(self) -> str:
        """Those that its instructions name; else its own for development, if `manage.py` has no usable default."""
        told = self.manifests.instructions.of(Kind.README, Kind.TASKS).variables.get("DJANGO_SETTINGS_MODULE", "")
        folder = posixpath.dirname(self.manage)
        calls = CodeFacts({"manage.py": self.manifests.text(self.manage)}).calls_named("setdefault")
        default = next((string(call.argument(1)) or "" for call in calls), "")
        for module in (told, default):
            path = posixpath.join(folder, module.replace(".", "/"))
            text = self.manifests.text(f"{path}.py") or self.manifests.text(f"{path}/__init__.py")
            if text.strip() and "prod" not in module.rpartition(".")[2]:
                return "" if module == default else module
        found = (posixpath.relpath(name, folder or ".") for name in _FOR_DEVELOPMENT.among(self.manifests.files))
        return next(found, "").removesuffix(".py").replace("/", ".")
