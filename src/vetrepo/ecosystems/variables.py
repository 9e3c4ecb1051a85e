"""The settings that an application expects from its environment: its `.env`, made from the example, or stand-ins."""

import io
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from dotenv import dotenv_values

from vetrepo.code.facts import (
    Assignment,
    Attribute,
    Binding,
    Call,
    CodeFacts,
    Name,
    Node,
    Object,
    Operation,
    Subscript,
    environment_reads,
    string,
)
from vetrepo.code.facts.environment import EnvironmentRead
from vetrepo.ecosystems.databases import ACCOUNT, databases
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.plan import Export, Plan, Write
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.knowledge import Schema, load
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Help, HelpKind, Project, Setup
from vetrepo.source import Snapshot

_SETTINGS_FILE = re.compile(
    r"(?i)(?:.*/)?(?:\.?env[^/]*|[^/]*\.env|(?:docker-)?compose[^/]*\.ya?ml|schema\.prisma|conftest\.py|tox\.ini"
    r"|[^/]*(?:settings|config|database|knexfile|ormconfig|data-source)[^/]*\.(?:py|[cm]?[jt]s|json|ya?ml|ini)"
    r"|application(?:-test)?\.(?:properties|ya?ml)"
    r"|(?:db|app|main|server|__init__|connection|pool)\.(?:py|[cm]?[jt]s)"
    r"|(?:settings|config|db|database|typeorm|sequelize|knex)/[^/]+)"
)
_SERVER_URL = re.compile(r"([\w+]+)://(?:([^/]*)@)?[^/?]*([^?]*)")
_PLACEHOLDER = re.compile(r"(?i)\W*|<.*>|\[.*\]|.*\byour[\W_].*|.*_here|x{3,}|.*://.*:port\b.*")
_READ_IN_JAVA = re.compile(r'\bgetenv\(\s*"(\w+)"\s*\)')  # code facts do not cover it


class _Known(Schema):
    database_prefix: str
    stand_ins: dict[str, str]
    uses: dict[str, Globs]
    not_ours_to_set: Globs
    load_an_env_file: Globs
    examples: Globs


def _known() -> _Known:
    return load(_Known, "variables.yaml")


@dataclass(frozen=True)
class Reads:
    """What a sub-project's code reads from the environment."""

    required: frozenset[str]  # with no default
    usual_names: Mapping[str, str]  # for a variable whose use says more than its name

    def value(self, name: str, services: Sequence[str] = ()) -> str:
        return stand_in(self.usual_names.get(name, name), services)

    def unset(self, provided: Collection[str]) -> list[str]:
        return sorted(name for name in self.required if name not in provided and _is_ours(name) and self.value(name))


def settings_texts(snapshot: Snapshot, project: Project) -> Iterator[str]:
    """The sub-project's settings files, and those at the target's root. Commented-out lines do not count."""
    for file in snapshot.files:
        near = project.holds(file.path) or "/" not in file.path
        if near and file.role not in (Role.VENDORED, Role.EXAMPLE, Role.DOCS) and _SETTINGS_FILE.fullmatch(file.path):
            lines = snapshot.read_text(file.path).split("\n")
            yield "\n".join("" if line.lstrip(" \t").startswith(("#", "//")) else line for line in lines)


def env_file(snapshot: Snapshot, project: Project, services: Sequence[str], declared: Collection[str]) -> Plan:
    """Write `.env` as the project's own or its example has it, with every server turned to loopback."""
    nearby = [file.path for file in snapshot.files if posixpath.dirname(file.path) in (project.path, "")]
    examples, own = sorted(filter(_is_an_example, nearby), key=lambda path: -path.count("/")), project.file(".env")
    if (source := own if snapshot.has(own) else next(iter(examples), None)) is None:
        return Plan()
    given = _parsed(snapshot.read_text(source))
    values = {name: _localised(name, value or "", services) for name, value in given.items() if name.isidentifier()}
    if values == given and source == own:
        return Plan()
    text = "its `.env`, adapted" if source == own else f"a `.env` made from {source}"
    write = Write(
        path=".env",
        text="".join(f"{name}={_quoted(value)}\n" for name, value in values.items()),
        change=f"wrote {own} from {source}, with servers turned to loopback and blanks filled",
        in_recipe=source != own,  # a project's own may hold real secrets
        help=Help(text=text, stage="start", kind=HelpKind.SETTINGS),
    )
    if source == own or _known().load_an_env_file.among(declared):
        return Plan.of(write)
    return Plan.of(write, Export(variables={n: v for n, v in values.items() if n not in _known().not_ours_to_set}))


def provided(bench: Workbench) -> set[str]:
    return {*bench.env, *_parsed((bench.session.get(f"{bench.folder}/.env") or b"").decode(errors="replace"))}


def reads_in(snapshot: Snapshot, code: Sequence[CodeFile]) -> Reads:
    texts = {file.path: snapshot.read_text(file.path) for file in code}
    facts = CodeFacts({path: text for path, text in texts.items() if "env" in text.lower() or "config" in text})
    # Vite's own are only undefined in a bundle, which stops neither a build nor a server.
    reads = [read for read in environment_reads(facts) if not read.node.matches("import.meta.env*")]
    for call in facts.calls_named("env", "getenv", "config"):  # as a framework hands them to its settings
        if len(call.arguments) == 1 and call.keywords.keys() <= {"cast"} and (name := string(call.arguments[0])):
            reads += [] if any(read.node is call for read in reads) else [EnvironmentRead(name, call, None, False)]
    reads = [read for read in reads if not read.default]
    shipped = {file.path for file in code if file.role in (Role.PRODUCT, Role.CONFIG)}
    required = {read.name for read in reads if read.node.file.path in shipped}
    required |= {name for path in shipped - facts.files.keys() for name in _READ_IN_JAVA.findall(texts[path])}
    uses = ((read.name, _receivers(read.node)) for read in reads if not read.name.endswith("PORT"))
    usual = {name: kind for name, used in uses for kind, signs in _known().uses.items() if signs.among(used)}
    return Reads(frozenset(required), usual)


def _receivers(read: Node) -> list[str]:
    """The names of the function that it is the first argument of, or of the setting that it is given to."""
    match read.parent:
        case Operation(operator="or") as either:
            return _receivers(either)
        case Call(arguments=[first, *_]) as call if first is read:
            return [
                call.name,
                call.callee.qualified,
                f"{call.receiver.name}.{call.name}" if isinstance(call.receiver, Name) else "",
            ]
        case Assignment(target=Binding(name=name) | Attribute(name=name)) | Binding(name=name):
            return [name]
        case Assignment(target=Subscript(key=key)):
            return [string(key) or ""]
        case Object(pairs=pairs):
            return [string(key) or "" for key, value in pairs if value is read]
    return []


def named_as_unset(trouble: str) -> list[str]:
    """The variables that a failure asks for by name, however the code reads them."""
    names = symptom("unset_variable").named_in(trouble)
    for errors in symptom("invalid_settings").named_in(trouble):
        names += map(str.upper, symptom("required_field").named_in(errors))
    return sorted(set(filter(_is_ours, names)))


def stand_ins(snapshot: Snapshot, project: Project, reads: Reads, setup: Setup, provided: Collection[str]) -> Plan:
    names = sorted({*reads.unset(provided), *setup.variables})
    values = {name: reads.value(name, setup.services) or "1" for name in names}  # 1 reads as text, number and flag
    if snapshot.has(project.file("manage.py")):
        engines = (name for name in values if _is_named("<db>ENGINE", name))
        values |= {name: f"django.db.backends.{values[name].replace('sqlite', 'sqlite3')}" for name in engines}
    readme = "\n".join(snapshot.read_text(file.path) for file in snapshot.files if "readme" in file.path.lower())
    text = "stand-in values for " + ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
    help_ = Help(text=text, workaround=not any(name in readme for name in names), stage="start", kind=HelpKind.SETTINGS)
    return Plan.of(Export(variables=values, help=help_))


def stand_in(name: str, services: Sequence[str]) -> str:
    """A harmless value of the kind that the name suggests, or nothing if it suggests none."""
    value = next((value for pattern, value in _known().stand_ins.items() if _is_named(pattern, name)), "")
    in_use = {"url": "sqlite:////tmp/app.db", "port": 5432, "engine": "sqlite", "dialect": "sqlite"}
    if main := next((each for each in map(databases().__getitem__, services) if not each.is_a_cache), None):
        in_use = {"url": main.url, "port": main.port, "engine": main.name, "dialect": main.dialect or main.name}
    return value.format(account=ACCOUNT, **in_use, **databases())


def _is_named(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(pattern.replace("<db>", _known().database_prefix), name))


def _is_ours(name: str) -> bool:
    is_usual = name.isascii() and name.isidentifier() and name.isupper() and name[0] != "_" and 1 < len(name) < 62
    return is_usual and name not in _known().not_ours_to_set


def _is_an_example(path: str) -> bool:
    return "." + posixpath.basename(path).lower().removeprefix(".").removesuffix("s") in _known().examples


def _parsed(text: str) -> dict[str, str | None]:
    return dotenv_values(stream=io.StringIO(text), interpolate=False)


def _localised(name: str, value: str, services: Sequence[str]) -> str:
    url = _SERVER_URL.match(value)
    if url and (database := next((each for each in databases().values() if url[1] in each.schemes), None)):
        if database.accounts and not any(mark in value for mark in "<${["):
            return f"{url[1]}://{url[2] or ACCOUNT}@127.0.0.1:{database.port}{url[3]}"
        return database.url
    if _is_named(r"(?:<db>|\w*(?:REDIS|MONGO\w*)_)(?:HOST|HOSTNAME|SERVER|PORT)", name):
        return stand_in(name, services)
    if services and name.endswith("_HOST") and re.fullmatch(r"(?!localhost)[a-z][\w-]*", value):  # a Compose service
        return stand_in(name, services)
    return (stand_in(name, services) or value) if _PLACEHOLDER.fullmatch(value) else value


def _quoted(value: str) -> str:
    needs_quotes = any(letter.isspace() or letter in '#"' for letter in value)
    return f"'{value}'" if needs_quotes and "'" not in value else value.replace("\n", " ")
