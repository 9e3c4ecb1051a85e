"""Databases that a project's files call for, started empty inside the sandbox."""

import re
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.variables import DATABASE_ACCOUNT, settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.running import Setup
from vetrepo.sandbox import SCRATCH
from vetrepo.source import Snapshot

_DATA = f"{SCRATCH}/databases"
_SECONDS_TO_START = 90
_MOST_NAMES = 12
_MOST_HOSTS = 200
_COMPOSE_FILE = re.compile(r"compose[^/]*\.ya?ml$")
_COMPOSE_HOST = re.compile(
    r"""(?m)^(?: {2}| {4})([a-z][\w-]{0,62}): *$|^ +(?:container_name|hostname): *['"]?([a-z][\w-]{0,62})['"]? *$""",
    re.ASCII,
)
_WORD = r"[A-Za-z_][\w-]{0,50}"
_URL = re.compile(rf"(?:postgres|mysql)[\w+]*://(?:({_WORD})(?::([^@\s]*))?@)?[^/\s]*/({_WORD})")
_LOOKED_UP_NAME = re.compile(r"""(?<=[\w>][(\[])\s*['"][A-Z][A-Z0-9_]*['"]""")  # `env("DB_USER")` gives no value
_UNKNOWN_ACCOUNT = re.compile(rf"""(?:role|database) "({_WORD})" does not exist|Unknown database '({_WORD})'""")


@dataclass(frozen=True)
class Accounts:
    """The names that the project's settings will connect with."""

    users: Sequence[str]
    databases: Sequence[str]
    password: str


@dataclass(frozen=True)
class Server:
    title: str
    package: str
    port: int
    drivers: str  # the dependencies that talk to it
    mention: str  # how a project's settings name it
    refusal: str  # what a client prints when it is not there; a group holds the port that it tried
    serve: str  # the port follows
    initialise: str = ""
    admit: Callable[[Workbench, int, Accounts], None] | None = None
    helpers: tuple[str, ...] = ()
    extensions: tuple[str, ...] = ()  # each comes along when the project has installed the package of the same name


def _admit_to_postgresql(bench: Workbench, port: int, accounts: Accounts) -> None:
    statements = [f'CREATE ROLE "{user}" SUPERUSER LOGIN' for user in accounts.users]
    statements += [f'CREATE DATABASE "{name}"' for name in accounts.databases]
    commands = [word for statement in statements for word in ("-c", statement)]
    # It listens a moment before it lets anyone in.
    bench.ask(f"until pg_isready -q -h 127.0.0.1 -p {port}; do sleep 0.1; done")
    bench.run(
        "create its accounts", ["psql", "-h", "127.0.0.1", "-p", str(port), "-U", "postgres", *commands], recipe=False
    )
    # libpq then goes to loopback whatever host the settings name, and when they name none.
    bench.export({"PGHOSTADDR": "127.0.0.1", "PGHOST": "127.0.0.1"})


def _admit_to_mysql(bench: Workbench, port: int, accounts: Accounts) -> None:
    secret = f"IDENTIFIED BY '{accounts.password}'"
    statements = [f"CREATE DATABASE IF NOT EXISTS `{name}`" for name in accounts.databases]
    for user in (user[:32] for user in accounts.users if user != "root"):
        statements += [f"CREATE USER IF NOT EXISTS '{user}'@'%' {secret}", f"GRANT ALL ON *.* TO '{user}'@'%'"]
    statements.append(f"ALTER USER 'root'@'localhost' {secret}")
    bench.run(
        "create its accounts", ["mysql", "-h127.0.0.1", f"-P{port}", "-uroot", "-e", ";".join(statements)], recipe=False
    )
    bench.export({"MYSQL_UNIX_PORT": "/tmp/mysql.sock"})


SERVERS = {
    "postgresql": Server(
        "PostgreSQL",
        "postgresql",
        5432,
        drivers=r"psycopg.*|asyncpg|pg8000|pg|postgres|pg-promise|@prisma/client"
        r"|.*/lib/pq|.*/jackc/pgx.*|tokio-postgres|org\.postgresql:postgresql",
        mention=r"postgres|psycopg",
        refusal=r"port (\d{1,5}) failed: Connection refused|\b5432\b|(?:translate|resolve) host (?:name|')",
        initialise=f"initdb --auth=trust --username=postgres --no-sync --encoding=UTF8 --locale=C {_DATA}/postgresql",
        serve=f"postgres -D {_DATA}/postgresql -k /tmp -c fsync=off -c timezone=UTC -p",
        admit=_admit_to_postgresql,
        extensions=("pgvector",),
    ),
    "mysql": Server(
        "MySQL",
        "mysql-server",
        3306,
        drivers=r"mysqlclient|pymysql|mysql-connector.*|aiomysql|flask-mysql.*|mysql2?|@prisma/client"
        r"|.*/go-sql-driver/mysql|.*:mysql-connector.*",
        mention=r"mysql|mariadb",
        refusal=r"\b3306\b|Can't connect to (?:local )?(?:MySQL )?server|Unknown (?:MySQL )?server host",
        initialise=f"mysqld --no-defaults --initialize-insecure --datadir={_DATA}/mysql",
        serve=f"mysqld --no-defaults --datadir={_DATA}/mysql --socket=/tmp/mysql.sock --mysqlx=OFF --port",
        admit=_admit_to_mysql,
        helpers=("mysql-client",),
    ),
    "redis": Server(
        "Redis",
        "redis-server",
        6379,
        drivers=r"redis|aioredis|django-redis|channels-redis|rq|ioredis|bull|bullmq|.*/go-redis/.*|.*:jedis|.*-data-redis",
        mention=r"redis",
        refusal=r"Error \d+ connecting to [\w.]+:(\d{1,5})|\b6379\b",
        serve=f"redis-server --save '' --dir {_DATA}/redis --port",
    ),
    "mongodb": Server(
        "MongoDB",
        "mongodb",
        27017,
        drivers=r"pymongo|motor|mongoengine|flask-pymongo|flask-mongoengine|djongo|beanie|mongoose|mongodb"
        r"|.*/mongo-driver.*|org\.mongodb:.*|.*-data-mongodb",
        mention=r"mongo",
        refusal=r"\b27017\b",
        serve=f"mongod --quiet --dbpath {_DATA}/mongodb --ipv6 --bind_ip localhost --port",
    ),
}


def compose_hosts(snapshot: Snapshot) -> list[str]:
    """The names by which its containers would reach each other. In the sandbox they all mean loopback."""
    files = (file.path for file in snapshot.files if _COMPOSE_FILE.search(file.path))
    names = ("".join(groups) for path in files for groups in _COMPOSE_HOST.findall(snapshot.read_text(path)))
    return list(dict.fromkeys(names))[:_MOST_HOSTS]


def called_for(bench: Workbench, dependencies: Collection[str]) -> tuple[str, ...]:
    """The servers whose driver it depends on, and that its settings name. Without one a suite may hang, not fail."""
    settings = "\n".join(settings_texts(bench)).lower()
    mentions = {
        name: len(re.findall(server.mention, settings))
        for name, server in SERVERS.items()
        if any(re.fullmatch(server.drivers, dependency) for dependency in dependencies)
    }
    if {"postgresql", "mysql"} <= mentions.keys():  # it can use either
        del mentions[min("mysql", "postgresql", key=mentions.__getitem__)]
    leaves_it_open = re.search(r":port/|dialect: *process\.env", settings)  # as `engine://user@host:port/name` does
    return tuple(name for name, count in mentions.items() if count or name == "mongodb" or leaves_it_open)


def with_what_it_missed(setup: Setup, trouble: str, installed: Collection[str]) -> Setup:
    """With the servers, ports and accounts that a failed run looked for. Its driver must really be installed."""
    services, ports = list(setup.services), dict(setup.ports)
    for name, server in SERVERS.items():
        refusal = re.search(server.refusal, trouble)
        if refusal and any(re.fullmatch(server.drivers, package) for package in installed):
            services.append(name)
            if refusal.lastindex and server.port != (port := int(refusal[refusal.lastindex])) and 1024 <= port < 65536:
                ports.setdefault(name, port)
    asked = ["".join(names) for names in _UNKNOWN_ACCOUNT.findall(trouble)] if services else []
    accounts = tuple(dict.fromkeys([*setup.accounts, *asked]))[:_MOST_NAMES]
    return setup.model_copy(update={"services": tuple(dict.fromkeys(services)), "ports": ports, "accounts": accounts})


@contextmanager
def running(bench: Workbench, name: str, setup: Setup, installed: Collection[str]) -> Iterator[None]:
    """Raises `UnavailableError`."""
    server = SERVERS[name]
    port = setup.ports.get(name, server.port)
    bench.use(server.package, extras=[*server.helpers, *(each for each in server.extensions if each in installed)])
    bench.ask(f"rm -rf {_DATA}/{name}; mkdir -p {_DATA}/{name}")
    if server.initialise and not (result := bench.run(f"set up {server.title}", server.initialise, recipe=False)).ok:
        raise UnavailableError(f"{server.title} could not be set up: {error_line(result.output)}")
    service = bench.start(f"exec {server.serve} {port}")
    try:
        give_up = time.monotonic() + _SECONDS_TO_START
        while not bench.session.listening(port):
            if not service.running() or time.monotonic() > give_up:
                raise UnavailableError(f"{server.title} did not start: {error_line(service.stop().output)}")
            time.sleep(0.1)
        named = ""
        if server.admit:
            texts = (text for text in settings_texts(bench) if re.search(server.mention, text.lower()))
            accounts = accounts_in(texts, setup.accounts)
            server.admit(bench, port, accounts)
            named = f", with the databases {', '.join(accounts.databases)}"
        bench.log.recipe.comment(f"Start {server.title} on localhost:{port}{named}.")
        bench.supplied(f"a {server.title} server", stage="start")
        yield
    finally:
        service.stop()


def accounts_in(texts: Iterable[str], asked: Sequence[str] = ()) -> Accounts:
    """Every likely user and database name. One too many costs nothing."""
    users, databases, passwords = [DATABASE_ACCOUNT, *asked], [DATABASE_ACCOUNT, *asked], list[str]()
    for text in texts:
        for user, password, database in _URL.findall(text):
            users, passwords, databases = [*users, user], [*passwords, password], [*databases, database]
        users += _values(r"(?:(?:\w*_)?(?:DB|DATABASE|POSTGRES\w*|PG|\w*SQL|TYPEORM)\w*)?_?USER(?:NAME)?(?:_DB)?", text)
        databases += _values(r"NAME|\w*(?:DB|DATABASE)(?:_?NAME)?", text)
        for stem in re.findall(rf"(?i)database: `({_WORD})\$\{{", text):  # one for each NODE_ENV
            databases += [f"{stem}test", f"{stem}development"]
        passwords += _values(r"(?:(?:DB|DATABASE|MYSQL|SQL|TYPEORM)\w*_)?PASS(?:WORD)?", text, r"[^'\"\\\s]*")
    password = next((word for word in passwords if re.fullmatch(r"[^'\"\\\s]*", word)), DATABASE_ACCOUNT)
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
