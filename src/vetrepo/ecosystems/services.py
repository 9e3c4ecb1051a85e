"""Databases that a project's files call for, started empty inside the sandbox."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict

from vetrepo.ecosystems.accounts import Accounts, accounts_in, connections_in
from vetrepo.ecosystems.database_server import DatabaseServer
from vetrepo.ecosystems.databases import Database, databases
from vetrepo.ecosystems.instructions import Purpose, instructions_for
from vetrepo.ecosystems.instructions.containers import COMPOSE_FILES, compose_services
from vetrepo.ecosystems.instructions.own_files import own_files
from vetrepo.ecosystems.plan import Plan, PlanStep, Service
from vetrepo.ecosystems.symptoms import symptom, symptoms
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.files import Role
from vetrepo.records.running import Help, HelpKind, Project, Setup
from vetrepo.source import Snapshot

_MOST_NAMES = 12
_MOST_HOSTS = 200
_MOST_PORTS = 4
_NEAR = 10
_PORT = re.compile(r"(?i)(?:port\W+|localhost:|127\.0\.0\.1:)(\d{4,5})\b")
_PRISMA_ON_SQLITE = re.compile(r'provider\s*=\s*"sqlite"')
_HOST = re.compile(r"[a-z][\w-]{0,62}", re.ASCII)


def compose_hosts(snapshot: Snapshot) -> list[str]:
    """The names by which its containers would reach each other. In the sandbox they all mean loopback."""
    names = [each.host for each in instructions_for(snapshot, Project(path=".", ecosystem="")).containers]
    for path in own_files(snapshot, COMPOSE_FILES):
        for name, service in compose_services(snapshot, path).items():
            names += [name, str(service.get("container_name", "")), str(service.get("hostname", ""))]
    return [name for name in dict.fromkeys(names) if _HOST.fullmatch(name) and name != "localhost"][:_MOST_HOSTS]


def called_for(
    snapshot: Snapshot, project: Project, dependencies: Collection[str], imported: Collection[str] = ()
) -> tuple[str, ...]:
    """The servers whose driver it depends on and its settings name, or whose driver it has `imported`.

    Without one, a suite may hang and not fail, and an application may start and then fail at every request.
    """
    loaded = [module.partition(".")[0].lower().replace("_", "-") for module in imported]
    dependencies = [*dependencies, *loaded]
    choices = ([each.name for each in databases().values() if module in each.drivers] for module in loaded)
    named = (names[0] for names in choices if len(names) == 1)  # Prisma's client speaks to several
    settings = "\n".join([*settings_texts(snapshot, project), *_told(snapshot, project), *named]).lower()
    driven = [each for each in databases().values() if each.drivers.among(dependencies)]
    sql = max((each for each in driven if each.accounts), key=lambda each: each.mentioned_in(settings), default=None)
    leaves_it_open = re.search(r":port/|dialect: *process\.env", settings)  # as `engine://user@host:port/name` does
    usable = (each for each in driven if each is sql or not each.accounts)  # it needs only one that speaks SQL
    return tuple(each.name for each in usable if each.mentioned_in(settings) or not each.mentions or leaves_it_open)


def _told(snapshot: Snapshot, project: Project) -> Iterator[str]:
    """An application's instructions, as settings. A library's CI starts servers that few of its tests need."""
    told = instructions_for(snapshot, project)
    if any(command.purpose is Purpose.START for guide in told.guides for command in guide.commands):
        for guide in told.guides:
            yield "\n".join(f"{name}={value}" for name, value in guide.variables.items())
        for each in told.containers:
            yield "\n".join([each.database or "", *(f"{name}={value}" for name, value in each.variables.items())])


def with_one_for_its_driver(bench: Workbench, setup: Setup, installed: Collection[str]) -> Setup:
    """For a project that leaves the address of its database to a variable, and names no kind."""
    if any(map(_PRISMA_ON_SQLITE.search, settings_texts(bench.snapshot, bench.project))):
        return setup  # Prisma brings every driver along
    sql = [each for each in databases().values() if each.accounts]
    driven = [each.name for each in sql if each.drivers.among(installed)]
    has_one = any(each.name in setup.services for each in sql)
    return setup if has_one else setup.changed(services=(*setup.services, *driven[:1]))


def with_what_it_missed(setup: Setup, trouble: str, installed: Collection[str]) -> Setup:
    """With the servers, ports and accounts that a failed run looked for. Its driver must really be installed."""
    services, ports = list(setup.services), dict(setup.ports)
    for each in symptoms().values():
        database = databases()[each.remedy.service] if each.remedy.service else None
        if database and (refusal := each.search(trouble)) and database.drivers.among(installed):
            services.append(database.name)
            if refusal.lastindex and database.port != (port := int(refusal[1])) and 1024 <= port < 65536:
                ports.setdefault(database.name, port)
    asked = symptom("unknown_account").named_in(trouble) if services else []
    accounts = tuple(dict.fromkeys([*setup.accounts, *asked]))[:_MOST_NAMES]
    return setup.changed(services=tuple(dict.fromkeys(services)), ports=ports, accounts=accounts)


def plan(snapshot: Snapshot, project: Project, setup: Setup, installed: Mapping[str, str]) -> Plan:
    steps: list[PlanStep] = []
    containers = instructions_for(snapshot, project).containers if setup.services else []
    scripts = (snapshot.read_text(it.path) for it in snapshot.files if setup.services and it.path.endswith(".sql"))
    texts = (*scripts, *(settings_texts(snapshot, project) if setup.services else ()))
    sql = "".join("".join(texts).lower().replace("'", "").replace('"', "").split())
    for database in map(databases().__getitem__, setup.services):
        ours = (each for each in containers if each.database == database.name and "mariadb" not in each.image)
        named = next((each.version for each in ours if each.version), "")
        release = next((each for each in database.releases if each.fits(named, installed, sql)), None)
        step = Service(
            name=database.name,
            title=database.title,
            port=(port := setup.ports.get(database.name, database.port)),
            other_ports=tuple(sorted(_moved_ports(snapshot, project, database) - {port})[:_MOST_PORTS]),
            versions=release.versions.format(major=named.partition(".")[0]) if release else "*",
            options=release.options if release else "",
            extensions=tuple(
                name
                for name, words in database.extensions.items()
                if name in installed or any(it in sql for it in words)
            ),
            help=Help(text=f"a {database.title} server", stage="start", kind=HelpKind.SERVICE),
            **asdict(_accounts(snapshot, project, database, setup)),
        )
        steps.append(step)
    return Plan.of(*steps)


def _moved_ports(snapshot: Snapshot, project: Project, database: Database) -> set[int]:
    """Projects often move a database, to keep clear of another on the author's machine."""
    containers = instructions_for(snapshot, project).containers
    published = {each.ports.get(database.port, database.port) for each in containers if each.database == database.name}
    named = (int(port) for text in settings_texts(snapshot, project) for port in _PORT.findall(text))
    near = {port for port in named if abs(port - database.port) <= _NEAR}
    return {port for port in published | near if 1024 <= port < 1 << 16}


def _accounts(snapshot: Snapshot, project: Project, database: Database, setup: Setup) -> Accounts:
    if not database.accounts:
        return Accounts((), (), "")
    code = (
        file.path for file in snapshot.files if file.role in (Role.PRODUCT, Role.CONFIG) and project.holds(file.path)
    )
    texts = {path: snapshot.read_text(path) for path in code if path.endswith((".py", "js", ".ts"))}
    settings = [*settings_texts(snapshot, project), *_told(snapshot, project)]
    named = (text for text in settings if database.mentioned_in(text) or "DB_" in text)
    addresses = (line for text in texts.values() if "://" in text for line in text.split("\n") if "://" in line)
    return accounts_in([*named, *connections_in(texts), "\n".join(addresses)], setup.accounts)


@contextmanager
def running(bench: Workbench, step: Service) -> Iterator[None]:
    """Raises `UnavailableError`."""
    bench.databases.append(server := DatabaseServer(bench, step))
    try:
        server.create()
        variables, refused_in = server.database.variables, server.database.refused_in
        bench.export({name: it for name, it in variables.items() if refused_in.get(name) != bench.project.ecosystem})
        with ExitStack() as forwarding:
            for port in step.other_ports:
                with suppress(UnavailableError):  # something else has it
                    forwarding.enter_context(bench.session.forward(port, step.port))
            yield
    finally:
        bench.databases.remove(server)
        server.stop()
