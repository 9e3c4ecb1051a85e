"""The settings that an application expects from its environment: its `.env`, made from the example, or stand-ins."""

import io
import posixpath
import re
from collections.abc import Collection, Iterator, Sequence
from urllib.parse import urlsplit

from dotenv import dotenv_values

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Setup

DATABASE_ACCOUNT = "vetrepo"  # the user, password and database that every server of ours has

_EXAMPLE = re.compile(r"(?i)\.?env[._-](?:example|sample|template|dist|default)s?|\.?(?:example|sample)\.env")
_SETTINGS_FILE = re.compile(
    r"(?i)(?:.*/)?(?:\.?env[^/]*|[^/]*\.env|(?:docker-)?compose[^/]*\.ya?ml|schema\.prisma|conftest\.py|tox\.ini"
    r"|[^/]*(?:settings|config|database|knexfile|ormconfig|data-source)[^/]*\.(?:py|[cm]?[jt]s|json|ya?ml|ini)"
    r"|application(?:-test)?\.(?:properties|ya?ml)"
    r"|(?:db|app|main|server|__init__|connection|pool)\.(?:py|[cm]?[jt]s)"
    r"|(?:settings|config|db|database|typeorm|sequelize|knex)/[^/]+)"
)
_READ = re.compile(
    r"""(?:process\.env\.|(?:process\.env|environ)\[['"]|\b(?:getenv|environ\.get|config|env(?:\.\w+)?)\(\s*['"])"""
    r"""([A-Z][A-Z0-9_]+)\b(?!['"\]]*\s*(?:\|\||\?\?|=[^=])|['"]\s*,\s*(?!\s*cast=[\w.]+(?:\([^()]*\))?\s*\)))"""
)
_UNPACKED = re.compile(r"\{([^{}]{1,2000})\}\s*=\s*process\.env\b(?!\.)")
_NAMED_AS_UNSET = re.compile(
    r"""(?:os\.py|<frozen os>)".*\n(?:.*\n){0,2}KeyError: '(\w+)'|\b(\w+) not found\. Declare it as envvar"""
    r"""|Set the (\w+) environment variable|Config '(\w+)' is missing|[Ee]nvironment variable not found: (\w+)"""
    r"""|ALLOWED_HOSTS if (DEBUG) is False"""
    r"""|\b(?:Missing|Please (?:define|set|add|provide))\b.{0,60}?\b([A-Z]+_[A-Z0-9_]+)"""
    r"""|\b([A-Z]+_[A-Z0-9_]+)\W{0,2} (?:env\w* var\w* )?(?:(?:is )?not set|is required|is missing|must be set)"""
)
_SETTINGS_CLASS_FAILED = re.compile(r"validation errors? for \w*(?:Settings|Config|Env)\w*\n((?:.+\n?)+)")  # pydantic
_LOADS_AN_ENV_FILE = re.compile(r"dotenv|decouple|environ|pydantic-settings|^next$|^vite$")
_VARIABLE = re.compile(r"[A-Z][A-Z0-9_]{1,60}")
_NOT_OURS_TO_SET = re.compile(
    r"NODE_\w+|PYTHON\w*|PATH|HOME|USER|SHELL|TERM|LANG|TZ|CI|PWD|TMPDIR|\w*PROXY|LD_\w+|UV_\w+|PIP_\w+|VIRTUAL_ENV"
)
_SERVER_URL = re.compile(r"^(postgres[\w+]*|mysql[\w+]*|rediss?|mongodb(?:\+srv)?)://(?:([^/]*)@)?[^/?]*([^?]*)")
_PLACEHOLDER = re.compile(r"(?i)\W*|<.*>|\[.*\]|.*\byour[\W_].*|.*_here|x{3,}|.*://.*:port\b.*")
_URLS = {
    "mongodb": f"mongodb://127.0.0.1:27017/{DATABASE_ACCOUNT}",
    "postgresql": f"postgresql://{DATABASE_ACCOUNT}:{DATABASE_ACCOUNT}@127.0.0.1:5432/{DATABASE_ACCOUNT}",
    "mysql": f"mysql://{DATABASE_ACCOUNT}:{DATABASE_ACCOUNT}@127.0.0.1:3306/{DATABASE_ACCOUNT}",
    "redis": "redis://127.0.0.1:6379/0",
}
_USES = {
    r"(?:DATABASE_UR[IL]\W+|create_(?:async_)?engine\(|connectionString: *)(?=os\.|process\.)": "DATABASE_URL",
    r"(?:mongoose\.connect|MongoClient)\((?=os\.|process\.)": "MONGO_URL",
    r"\b(?:int|float)\((?=os\.)": "LIMIT",
}
_DATABASE = r"(?:\w*_)?(?:DB|DATABASE|POSTGRES\w*|PG|MYSQL|SQL)_?"


def settings_texts(bench: Workbench) -> Iterator[str]:
    """The sub-project's settings files, and those at the target's root. Commented-out lines do not count."""
    for file in bench.snapshot.files:
        near = bench.project.holds(file.path) or "/" not in file.path
        if near and file.role not in (Role.VENDORED, Role.EXAMPLE, Role.DOCS) and _SETTINGS_FILE.fullmatch(file.path):
            yield re.sub(r"(?m)^[ \t]*(?:#|//).*", "", bench.snapshot.read_text(file.path))


def provide_env_file(bench: Workbench, services: Sequence[str], declared: Collection[str]) -> None:
    """Write `.env` as the project's own or its example has it, with every server turned to loopback."""
    project, snapshot = bench.project, bench.snapshot
    nearby = [file.path for file in snapshot.files if posixpath.dirname(file.path) in (project.path, "")]
    examples = sorted((p for p in nearby if _EXAMPLE.fullmatch(posixpath.basename(p))), key=lambda p: -p.count("/"))
    source = project.file(".env") if snapshot.has(project.file(".env")) else next(iter(examples), None)
    if source is None:
        return
    given = dotenv_values(stream=io.StringIO(snapshot.read_text(source)), interpolate=False)
    values = {name: _localised(name, value or "", services) for name, value in given.items() if name.isidentifier()}
    if values == given and source == project.file(".env"):
        return
    text = "".join(f"{name}={_quoted(value)}\n" for name, value in values.items())
    change = f"wrote {project.file('.env')} from {source}, with servers turned to loopback and blanks filled"
    # A project's own `.env` may hold real secrets, which have no place in a recipe.
    bench.write(".env", text, change=change, recipe=source in examples)
    bench.supplied(f"a `.env` made from {source}" if source in examples else "its `.env`, adapted", stage="start")
    if source in examples and not any(map(_LOADS_AN_ENV_FILE.search, declared)):
        bench.export({name: value for name, value in values.items() if not _NOT_OURS_TO_SET.fullmatch(name)})


def unset_variables(bench: Workbench, code: Sequence[CodeFile]) -> list[str]:
    """What the code reads from the environment with no default, and nothing provides."""
    texts = (bench.snapshot.read_text(file.path) for file in code if file.role in (Role.PRODUCT, Role.CONFIG))
    read = {name for text in texts for name in _read_in(text)}
    provided = (bench.session.get(f"{bench.folder}/.env") or b"").decode(errors="replace")
    known = {*bench.env, *re.findall(r"(?m)^[ \t]*(?:export\s+)?(\w+)\s*=", provided)}
    uses = _kinds_by_use(bench, code)
    ours = (name for name in read - known if not _NOT_OURS_TO_SET.fullmatch(name))
    return sorted(name for name in ours if stand_in(uses.get(name, name), ()))


def _kinds_by_use(bench: Workbench, code: Sequence[CodeFile]) -> dict[str, str]:
    """For a variable whose use says more than its name: the name that such a one usually has."""
    lines = (line[:500] for file in code for line in bench.snapshot.read_text(file.path).split("\n") if "env" in line)
    return {
        name: usual
        for line in lines
        for use, usual in _USES.items()
        if (found := re.search(use, line))
        for name in _READ.findall(line, found.end())[:1]
        if not name.endswith("PORT")
    }


def _read_in(text: str) -> list[str]:
    unpacked = (name.strip() for names in _UNPACKED.findall(text) for name in names.split(","))
    return [*_READ.findall(text), *filter(_VARIABLE.fullmatch, unpacked)]


def named_as_unset(trouble: str) -> list[str]:
    """The variables that a failure asks for by name, however the code reads them."""
    names = ["".join(groups) for groups in _NAMED_AS_UNSET.findall(trouble)]
    for errors in _SETTINGS_CLASS_FAILED.findall(trouble):
        names += [field.upper() for field in re.findall(r"(?im)^(\w+)\n\s*field required", errors)]
    return sorted({name for name in names if _VARIABLE.fullmatch(name) and not _NOT_OURS_TO_SET.fullmatch(name)})


def provide_stand_ins(bench: Workbench, code: Sequence[CodeFile], setup: Setup) -> None:
    names = sorted({*unset_variables(bench, code), *setup.variables})
    uses = _kinds_by_use(bench, code)
    # 1 reads as text, number and flag.
    values = {name: stand_in(uses.get(name, name), setup.services) or "1" for name in names}
    if bench.snapshot.has(bench.project.file("manage.py")):
        engines = (name for name in values if re.fullmatch(rf"{_DATABASE}ENGINE", name))
        values |= {name: f"django.db.backends.{values[name].replace('sqlite', 'sqlite3')}" for name in engines}
    bench.export(values)
    readme = "\n".join(bench.snapshot.read_text(f.path) for f in bench.snapshot.files if "readme" in f.path.lower())
    listed = ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
    undocumented = not any(name in readme for name in names)
    bench.supplied(f"stand-in values for {listed}", workaround=undocumented, stage="start")


def stand_in(name: str, services: Sequence[str]) -> str:
    """A harmless value of the kind that the name suggests, or nothing if it suggests none."""
    database = next((service for service in services if service != "redis"), None)
    kinds = (
        (r".*MONGO.*(?:UR[IL]|CONN\w*|DB)|MONGO|ATLAS_URI", _URLS["mongodb"]),
        (r".*(?:RABBIT|AMQP).*UR[IL]", "amqp://127.0.0.1:5672"),
        (r".*(?:ELASTIC|OPENSEARCH).*UR[IL]", "http://127.0.0.1:9200"),
        (r".*(?:REDIS|BROKER|CACHE).*UR[IL]|CELERY_RESULT_BACKEND", _URLS["redis"]),
        (
            rf"{_DATABASE}\w*(?:UR[IL]|CONN\w*|STRING)|CONNECTION_(?:URL|STRING)",
            _URLS.get(database or "", "sqlite:////tmp/app.db"),
        ),
        (r".*REDIS_PORT", "6379"),
        (rf"{_DATABASE}PORT|PORT_DB", {"mysql": "3306", "mongodb": "27017"}.get(database or "", "5432")),
        (rf"{_DATABASE}(?:NAME|USER\w*|PASS\w*|DB|DATABASE)|(?:NAME|USER|PASS\w*)_DB|DB|DATABASE", DATABASE_ACCOUNT),
        (rf"ASYNC_{_DATABASE}(?:ENGINE|DRIVER)", "postgresql+asyncpg"),
        (rf"{_DATABASE}(?:ENGINE|DRIVER)", database or "sqlite"),
        (rf"(?:{_DATABASE})?DIALECT|{_DATABASE}(?:TYPE|CLIENT)", (database or "sqlite").replace("gresql", "gres")),
        (r".*(?:ROUTE|PREFIX)", "/stand-in"),
        (r".*_(?:DIR|FOLDER)", "/tmp"),
        (r"(?:APP_)?ENV(?:IRONMENT)?", "development"),
        (r".*ALLOWED_HOSTS", "localhost"),
        (r".*(?:HOST|HOSTNAME|SERVER)|HOST_DB", "127.0.0.1"),
        (r".*PORT", "8080"),
        (r".*(?:UR[IL]|ORIGINS?|ENDPOINT|DOMAIN)", "http://localhost:8080"),
        (r".*ALGORITHM", "HS256"),
        (r".*(?:EXPIR\w*|MINUTES|DAYS|SECONDS|TIMEOUT|ROUNDS|LIMIT|TTL)", "10"),
        (r".*(?:EMAIL|_FROM|MAIL\w*_USER\w*)", "nobody@example.org"),
        (r"(?:\w*_)?DEBUG", "1"),
        (r".*(?:SECRET\w*|KEY|TOKEN|PASS\w*|SALT|_ID|_SID|NAME|USER)", "stand-in-0123456789abcdef0123456789abcdef"),
    )
    return next((value for pattern, value in kinds if re.fullmatch(pattern, name)), "")


def _localised(name: str, value: str, services: Sequence[str]) -> str:
    if url := _SERVER_URL.match(value):
        kind = next(kind for kind in _URLS if url[1].startswith(kind[:5]))
        if kind in ("postgresql", "mysql") and not re.search(r"[<${\[]", value):
            return f"{url[1]}://{url[2] or DATABASE_ACCOUNT}@{urlsplit(_URLS[kind]).netloc.partition('@')[2]}{url[3]}"
        return _URLS[kind]
    if re.fullmatch(rf"(?:{_DATABASE}|\w*(?:REDIS|MONGO\w*)_)(?:HOST|HOSTNAME|SERVER|PORT)", name):
        return stand_in(name, services)
    if services and name.endswith("_HOST") and re.fullmatch(r"(?!localhost)[a-z][\w-]*", value):  # a Compose service
        return stand_in(name, services)
    return (stand_in(name, services) or value) if _PLACEHOLDER.fullmatch(value) else value


def _quoted(value: str) -> str:
    return f"'{value}'" if re.search(r"[\s#\"]", value) and "'" not in value else value.replace("\n", " ")
