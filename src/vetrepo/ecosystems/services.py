"""Databases that a project's files call for, started empty inside the sandbox."""

import re
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.variables import DATABASE_ACCOUNT, settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import SCRATCH

_DATA = f"{SCRATCH}/databases"
_SECONDS_TO_START = 90
_MOST_NAMES = 12
_WORD = r"[A-Za-z_][\w-]{0,50}"
_URL = re.compile(rf"(?:postgres|mysql)[\w+]*://(?:({_WORD})(?::([^@\s]*))?@)?[^/\s]*/({_WORD})")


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
    refusal: str  # what a client prints when it is not there
    serve: str
    initialise: str = ""
    admit: Callable[[Workbench, Accounts], None] | None = None
    helpers: tuple[str, ...] = ()


def _admit_to_postgresql(bench: Workbench, accounts: Accounts) -> None:
    statements = [f'CREATE ROLE "{user}" SUPERUSER LOGIN' for user in accounts.users]
    statements += [f'CREATE DATABASE "{name}"' for name in accounts.databases]
    commands = [word for statement in statements for word in ("-c", statement)]
    bench.run("create its accounts", ["psql", "-h", "127.0.0.1", "-U", "postgres", *commands], recipe=False)
    # libpq then goes to loopback whatever host the settings name, and when they name none.
    bench.export({"PGHOSTADDR": "127.0.0.1", "PGHOST": "127.0.0.1"})


def _admit_to_mysql(bench: Workbench, accounts: Accounts) -> None:
    secret = f"IDENTIFIED BY '{accounts.password}'"
    statements = [f"CREATE DATABASE IF NOT EXISTS `{name}`" for name in accounts.databases]
    for user in (user[:32] for user in accounts.users if user != "root"):
        statements += [f"CREATE USER IF NOT EXISTS '{user}'@'%' {secret}", f"GRANT ALL ON *.* TO '{user}'@'%'"]
    statements.append(f"ALTER USER 'root'@'localhost' {secret}")
    bench.run("create its accounts", ["mysql", "-h127.0.0.1", "-uroot", "-e", ";".join(statements)], recipe=False)
    bench.export({"MYSQL_UNIX_PORT": "/tmp/mysql.sock"})


SERVERS = {
    "postgresql": Server(
        "PostgreSQL",
        "postgresql",
        5432,
        drivers=r"psycopg.*|asyncpg|pg8000|pg|postgres|pg-promise|@prisma/client",
        mention=r"postgres|psycopg",
        refusal=r"\b5432\b|could not translate host name|failed to resolve host",
        initialise=f"initdb --auth=trust --username=postgres --no-sync --encoding=UTF8 --locale=C {_DATA}/postgresql",
        serve=f"postgres -D {_DATA}/postgresql -k /tmp -c fsync=off -c timezone=UTC",
        admit=_admit_to_postgresql,
    ),
    "mysql": Server(
        "MySQL",
        "mysql-server",
        3306,
        drivers=r"mysqlclient|pymysql|mysql-connector.*|aiomysql|flask-mysql.*|mysql2?|@prisma/client",
        mention=r"mysql|mariadb",
        refusal=r"\b3306\b|Can't connect to (?:local )?(?:MySQL )?server|Unknown (?:MySQL )?server host",
        initialise=f"mysqld --no-defaults --initialize-insecure --datadir={_DATA}/mysql",
        serve=f"mysqld --no-defaults --datadir={_DATA}/mysql --socket=/tmp/mysql.sock --mysqlx=OFF --skip-log-bin",
        admit=_admit_to_mysql,
        helpers=("mysql-client",),
    ),
    "redis": Server(
        "Redis",
        "redis-server",
        6379,
        drivers=r"redis|aioredis|django-redis|channels-redis|rq|ioredis|bull|bullmq",
        mention=r"redis",
        refusal=r"\b6379\b",
        serve=f"redis-server --save '' --dir {_DATA}/redis",
    ),
    "mongodb": Server(
        "MongoDB",
        "mongodb",
        27017,
        drivers=r"pymongo|motor|mongoengine|flask-pymongo|flask-mongoengine|djongo|beanie|mongoose|mongodb",
        mention=r"mongo",
        refusal=r"\b27017\b",
        serve=f"mongod --quiet --dbpath {_DATA}/mongodb --ipv6 --bind_ip localhost",
    ),
}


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
    return tuple(name for name, count in mentions.items() if count or name == "mongodb")


def missed(trouble: str, installed: Collection[str]) -> tuple[str, ...]:
    """The servers that a failed run looked for, with a driver that is really installed."""
    return tuple(
        name
        for name, server in SERVERS.items()
        if re.search(server.refusal, trouble) and any(re.fullmatch(server.drivers, package) for package in installed)
    )


@contextmanager
def running(bench: Workbench, name: str) -> Iterator[None]:
    """Raises `UnavailableError`."""
    server = SERVERS[name]
    bench.use(server.package, extras=server.helpers)
    bench.ask(f"rm -rf {_DATA}/{name}; mkdir -p {_DATA}/{name}")
    if server.initialise and not (result := bench.run(f"set up {server.title}", server.initialise, recipe=False)).ok:
        raise UnavailableError(f"{server.title} could not be set up: {error_line(result.output)}")
    service = bench.start(f"exec {server.serve}")
    try:
        give_up = time.monotonic() + _SECONDS_TO_START
        while not bench.session.listening(server.port):
            if not service.running() or time.monotonic() > give_up:
                raise UnavailableError(f"{server.title} did not start: {error_line(service.stop().output)}")
            time.sleep(0.1)
        accounts = accounts_in(text for text in settings_texts(bench) if re.search(server.mention, text.lower()))
        named = f", with the databases {', '.join(accounts.databases)}" if server.admit else ""
        bench.notes.recipe.comment(f"Start {server.title} on localhost:{server.port}{named}.")
        if server.admit:
            _wait_until_ready(bench, name)
            server.admit(bench, accounts)
        bench.needed(f"a {server.title} server", stage="start")
        yield
    finally:
        service.stop()


def _wait_until_ready(bench: Workbench, name: str) -> None:
    if name == "postgresql":  # it listens a moment before it lets anyone in
        bench.ask("until pg_isready -q -h 127.0.0.1; do sleep 0.1; done")


def accounts_in(texts: Iterator[str]) -> Accounts:
    """Every likely user and database name. One too many costs nothing."""
    users, databases, passwords = [DATABASE_ACCOUNT], [DATABASE_ACCOUNT], list[str]()
    for text in texts:
        for user, password, database in _URL.findall(text):
            users, passwords, databases = [*users, user], [*passwords, password], [*databases, database]
        users += _values(r"(?:\w*_|PG)?USER(?:NAME)?", text)
        databases += _values(r"NAME|\w*(?:DB|DATABASE)(?:_?NAME)?", text)
        passwords += _values(r"(?:(?:DB|DATABASE|MYSQL|SQL)\w*_)?PASS(?:WORD)?", text, r"[^'\"\\\s]*")
    password = next((word for word in passwords if re.fullmatch(r"[^'\"\\\s]*", word)), DATABASE_ACCOUNT)
    return Accounts(_first_few(users), _first_few(databases + users), password)


def _values(key: str, text: str, shape: str = _WORD) -> list[str]:
    """What follows the key on its line: the last quoted word, which is the default of a look-up, or a bare one."""
    found = []
    for rest in re.findall(rf"(?im)^[\s\-'\"]*(?:export |app\.config\[['\"])?(?:{key})['\"\]]*\s*[:=](.*)", text):
        words = re.findall(rf"['\"]({shape})['\"]", rest) or re.findall(rf"^\s*({shape})\s*$", rest)
        found += words[-2:] if " ? " in rest else words[-1:]  # `testing ? "shop_test" : "shop"`
    return found


def _first_few(names: Sequence[str]) -> list[str]:
    return [name for name in dict.fromkeys(names) if name and name != "postgres"][:_MOST_NAMES]
