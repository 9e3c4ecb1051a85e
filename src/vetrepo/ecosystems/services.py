"""Databases that a project's files call for, started empty inside the sandbox."""

import posixpath
import re
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass

from vetrepo.ecosystems.databases import ACCOUNT, AccountStatements, databases
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.plan import Plan, PlanStep, Service
from vetrepo.ecosystems.symptoms import symptom, symptoms
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.running import Help, HelpKind, Project, Setup
from vetrepo.sandbox import SCRATCH
from vetrepo.source import Snapshot

_DATA = f"{SCRATCH}/databases"
_SECONDS_TO_START = 90
_MOST_NAMES = 12
_MOST_HOSTS = 200
_COMPOSE_HOST = re.compile(
    r"""(?m)^(?: {2}| {4})([a-z][\w-]{0,62}): *$|^ +(?:container_name|hostname): *['"]?([a-z][\w-]{0,62})['"]? *$""",
    re.ASCII,
)
_WORD = r"[A-Za-z_][\w-]{0,50}"
_URL = re.compile(rf"(?:postgres|mysql)[\w+]*://(?:({_WORD})(?::([^@\s]*))?@)?[^/\s]*/({_WORD})")
_LOOKED_UP_NAME = re.compile(r"""(?<=[\w>][(\[])\s*['"][A-Z][A-Z0-9_]*['"]""")  # `env("DB_USER")` gives no value


@dataclass(frozen=True)
class Accounts:
    """The names that the project's settings will connect with."""

    users: Sequence[str]
    databases: Sequence[str]
    password: str


def compose_hosts(snapshot: Snapshot) -> list[str]:
    """The names by which its containers would reach each other. In the sandbox they all mean loopback."""
    files = (
        file.path for file in snapshot.files if posixpath.basename(file.path) in Globs("*compose*.yml *compose*.yaml")
    )
    names = ("".join(groups) for path in files for groups in _COMPOSE_HOST.findall(snapshot.read_text(path)))
    return list(dict.fromkeys(names))[:_MOST_HOSTS]


def called_for(snapshot: Snapshot, project: Project, dependencies: Collection[str]) -> tuple[str, ...]:
    """The servers whose driver it depends on, and that its settings name. Without one a suite may hang, not fail."""
    settings = "\n".join(settings_texts(snapshot, project)).lower()
    driven = [each for each in databases().values() if each.drivers.among(dependencies)]
    sql = max((each for each in driven if each.accounts), key=lambda each: each.mentioned_in(settings), default=None)
    leaves_it_open = re.search(r":port/|dialect: *process\.env", settings)  # as `engine://user@host:port/name` does
    usable = (each for each in driven if each is sql or not each.accounts)  # it needs only one that speaks SQL
    return tuple(each.name for each in usable if each.mentioned_in(settings) or not each.mentions or leaves_it_open)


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


def plan(snapshot: Snapshot, project: Project, setup: Setup, installed: Collection[str]) -> Plan:
    steps: list[PlanStep] = []
    for database in map(databases().__getitem__, setup.services):
        accounts = Accounts((), (), "")
        if database.accounts:
            accounts = accounts_in(filter(database.mentioned_in, settings_texts(snapshot, project)), setup.accounts)
        step = Service(
            name=database.name,
            title=database.title,
            port=setup.ports.get(database.name, database.port),
            extensions=tuple(each for each in database.extensions if each in installed),
            help=Help(text=f"a {database.title} server", stage="start", kind=HelpKind.SERVICE),
            **asdict(accounts),
        )
        steps.append(step)
    return Plan.of(*steps)


@contextmanager
def running(bench: Workbench, step: Service) -> Iterator[None]:
    """Raises `UnavailableError`."""
    database, data = databases()[step.name], f"{_DATA}/{step.name}"
    bench.use(database.package, extras=[*database.helpers, *step.extensions])
    bench.ask(f"rm -rf {data}; mkdir -p {data}")
    initialise = database.initialise.format(data=data)
    if initialise and not (result := bench.run(f"set up {database.title}", initialise, recipe=False)).ok:
        raise UnavailableError(f"{database.title} could not be set up: {error_line(result.output)}")
    server = bench.start(f"exec {database.serve.format(data=data, port=step.port)}")
    try:
        give_up = time.monotonic() + _SECONDS_TO_START
        while not bench.session.listening(step.port):
            if not server.running() or time.monotonic() > give_up:
                raise UnavailableError(f"{database.title} did not start: {error_line(server.stop().output)}")
            time.sleep(0.1)
        if database.accounts:
            _make_accounts(bench, database.accounts, step)
        bench.export(database.variables)
        yield
    finally:
        server.stop()


def _make_accounts(bench: Workbench, sql: AccountStatements, step: Service) -> None:
    wanted = [(line, user) for user in step.users if user != sql.administrator for line in sql.for_a_user]
    wanted += [(line, name) for name in step.databases for line in sql.for_a_database]
    wanted += [(line, "") for line in sql.last]
    words = [word for line, name in wanted for word in (sql.option, line.format(name=name, password=step.password))]
    bench.ask(sql.wait.format(port=step.port))
    bench.run("create its accounts", [*(word.format(port=step.port) for word in sql.client), *words], recipe=False)


def accounts_in(texts: Iterable[str], asked: Sequence[str] = ()) -> Accounts:
    """Every likely user and database name. One too many costs nothing."""
    users, databases, passwords = [ACCOUNT, *asked], [ACCOUNT, *asked], list[str]()
    for text in texts:
        for user, password, database in _URL.findall(text):
            users, passwords, databases = [*users, user], [*passwords, password], [*databases, database]
        users += _values(r"(?:(?:\w*_)?(?:DB|DATABASE|POSTGRES\w*|PG|\w*SQL|TYPEORM)\w*)?_?USER(?:NAME)?(?:_DB)?", text)
        databases += _values(r"NAME|\w*(?:DB|DATABASE)(?:_?NAME)?", text)
        for stem in re.findall(rf"(?i)database: `({_WORD})\$\{{", text):  # one for each NODE_ENV
            databases += [f"{stem}test", f"{stem}development"]
        passwords += _values(r"(?:(?:DB|DATABASE|MYSQL|SQL|TYPEORM)\w*_)?PASS(?:WORD)?", text, r"[^'\"\\\s]*")
    password = next((word for word in passwords if not any(each in "'\"\\" for each in word)), ACCOUNT)
    return Accounts(_first_few(users), _first_few(databases + users), password)


def _values(key: str, text: str, shape: str = _WORD) -> list[str]:
    """What follows the key on its line: the last quoted word, which is the default of a look-up, or a bare one."""
    found = []
    for rest in re.findall(rf"(?im)^[\s\-'\"]*(?:export |app\.config\[['\"])?(?:{key})['\"\]]*\s*[:=](.*)", text):
        rest = _LOOKED_UP_NAME.sub("", rest)
        words = re.findall(rf"['\"]({shape})['\"]", rest) or re.findall(rf"^\s*({shape})\s*$", rest)
        found += words[-2:] if " ? " in rest else words[-1:]  # `testing ? "shop_test" : "shop"`
    return found


def _first_few(names: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if name and name != "postgres"][:_MOST_NAMES]
