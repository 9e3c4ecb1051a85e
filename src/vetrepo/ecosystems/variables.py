"""The settings that an application expects from its environment: its `.env`, made from the example, or stand-ins."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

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
from vetrepo.code.outline import environment_names
from vetrepo.ecosystems.env_files import usable
from vetrepo.ecosystems.instructions import instructions_for
from vetrepo.ecosystems.plan import Export, Plan
from vetrepo.ecosystems.settings_classes import settings_in
from vetrepo.ecosystems.stand_ins import is_named, is_ours, known, last_resort, stand_in
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.markup import parse_env
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Help, HelpKind, Project, Setup
from vetrepo.source import Snapshot

_SETTINGS_FILE = re.compile(
    r"(?i)(?:.*/)?(?:\.?env[^/]*|[^/]*\.env|(?:docker-)?compose[^/]*\.ya?ml|schema\.prisma|conftest\.py|tox\.ini"
    r"|[^/]*(?:settings|config|database|knexfile|ormconfig|data-source)[^/]*\.(?:py|[cm]?[jt]s|go|rs|json|ya?ml|ini|toml)"
    r"(?:\.(?:example|sample|template|dist))?"
    r"|application(?:-test|-dev|-local)?\.(?:properties|ya?ml)"
    r"|(?:db|app|main|server|__init__|connection|pool)\.(?:py|[cm]?[jt]s)"
    r"|(?:settings|configs?|configuration|db|database|typeorm|sequelize|knex)/[^/]+)"
)
_MAY_READ = re.compile(r"(?i:env|config)|BaseSettings")
_OUTLINED = (".go", ".rs", ".java", ".kt")  # code facts do not cover them


@dataclass(frozen=True)
class Reads:
    """What a sub-project's code reads from the environment."""

    required: frozenset[str]  # with no default
    usual_names: Mapping[str, str]  # for a variable whose use says more than its name
    every: frozenset[str] = frozenset()
    strict: frozenset[str] = frozenset()  # reading one raises an error if it is not set
    is_async: bool = False  # its SQLAlchemy engine
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # all that a variable may be

    def value(self, name: str, services: Sequence[str] = ()) -> str:
        if choices := self.choices.get(name):
            return next((it for it in choices if it.lower() in known().plain_choices), choices[0])
        return stand_in(self.usual_names.get(name, name), services)

    def unset(self, provided: Collection[str]) -> list[str]:
        wanted = (name for name in self.required if name in self.strict or (name.isupper() and self.value(name)))
        return sorted(name for name in wanted if name not in provided and is_ours(name))

    def is_of_a_database(self, name: str) -> bool:
        return is_named("<db>(?:UR[IL]|HOST|ENGINE|SERVER)|DATABASES_ENGINE", self.usual_names.get(name, name).upper())


def settings_texts(snapshot: Snapshot, project: Project) -> Iterator[str]:
    """The sub-project's settings files, and those at the target's root. Commented-out lines do not count."""
    for file in snapshot.files:
        near = project.holds(file.path) or "/" not in file.path
        if near and file.role not in (Role.VENDORED, Role.EXAMPLE, Role.DOCS) and _SETTINGS_FILE.fullmatch(file.path):
            lines = snapshot.read_text(file.path).split("\n")
            yield "\n".join("" if line.lstrip(" \t").startswith(("#", "//")) else line for line in lines)


def provided(bench: Workbench) -> set[str]:
    return {*bench.env, *parse_env((bench.session.get(f"{bench.folder}/.env") or b"").decode(errors="replace"))}


def reads_in(snapshot: Snapshot, code: Sequence[CodeFile]) -> Reads:
    texts = {file.path: snapshot.read_text(file.path) for file in code}
    facts = CodeFacts({path: text for path, text in texts.items() if _MAY_READ.search(text)})
    # Vite's own are only undefined in a bundle, which stops neither a build nor a server.
    reads = [read for read in environment_reads(facts) if not read.node.matches("import.meta.env*")]
    for call in facts.calls_named("env", "getenv", "config"):  # as a framework hands them to its settings
        if len(call.arguments) == 1 and call.keywords.keys() <= {"cast"} and (name := string(call.arguments[0])):
            reads += [] if any(read.node is call for read in reads) else [EnvironmentRead(name, call, None, False)]
    every = frozenset(read.name for read in reads)
    reads = [read for read in reads if not read.default]
    shipped = {file.path for file in code if file.role in (Role.PRODUCT, Role.CONFIG)}
    required = {read.name for read in reads if read.node.file.path in shipped}
    outlined = (path for path in shipped if path.endswith(_OUTLINED) and re.search("(?i)env|viper", texts[path]))
    required |= (others := {name for path in outlined for name in environment_names(path, texts[path])})
    usual = usual_names(reads)
    strict = frozenset(read.name for read in reads if read.raises and not read.node.function)
    fields = [each for each in settings_in(facts) if each.path in shipped]
    every |= {each.name for each in fields}
    required |= {each.name for each in fields if each.is_required or (each.is_none and each.name == "DATABASE_URL")}
    strict |= {each.name for each in fields if each.is_required}
    usual |= {each.name: kind for each in fields if (kind := _kind_of(each.name, [each.annotation]))}
    if facts.calls_named("from_prefixed_env"):  # Flask takes each of its settings from `FLASK_` and the setting's name
        has_sql = any("flask_sqlalchemy" in texts[path] for path in shipped)
        required |= {"FLASK_SECRET_KEY", *["FLASK_SQLALCHEMY_DATABASE_URI"] * has_sql}
        usual |= {"FLASK_SQLALCHEMY_DATABASE_URI": "DATABASE_URL"}
    is_async = any("create_async_engine" in texts[path] for path in shipped)
    return Reads(frozenset(required), usual, every | others, strict, is_async, {it.name: it.choices for it in fields})


def usual_names(reads: Iterable[EnvironmentRead]) -> dict[str, str]:
    """For each variable whose use says more than its name."""
    return {read.name: kind for read in reads if (kind := _usual_name(read))}


def _usual_name(read: EnvironmentRead) -> str | None:
    used = _receivers(read.node)
    setting = read.node.around(Assignment)
    if setting and setting.target.text == "DATABASES" and used and used[0].isupper():  # Django's
        return "DATABASES_ENGINE" if used[0] == "ENGINE" else f"DB_{used[0]}"
    return _kind_of(read.name, used)


def _kind_of(name: str, used: Sequence[str]) -> str | None:
    kind = next((kind for kind, signs in known().uses.items() if signs.among(used)), None)
    is_a_number_anyway = kind == "LIMIT" and stand_in(name, ()).isdecimal()
    return None if is_a_number_anyway else kind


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
    return sorted(set(filter(is_ours, names)))


def quoted_in(trouble: str, reads: Reads) -> list[str]:
    """Those that are read on a line of a traceback: their defaults may be no good."""
    lines = symptom("line_of_a_traceback").named_in(trouble)
    return [
        name
        for name in reads.every
        if reads.value(name) and any(f"'{name}'" in it or f'"{name}"' in it for it in lines)
    ]


def of_a_refused_account(trouble: str, reads: Reads) -> list[str]:
    """Those that give its database's user and password, whose defaults we did not foresee."""
    names = sorted(reads.every) if shows("wrong_password", trouble) else []
    return [name for name in names if is_named(r"<db>(?:USER|PASS)\w*", name)]


def value_for(name: str, bench: Workbench, reads: Reads, setup: Setup, installed: Collection[str]) -> str:
    """What the project's instructions give it, or else a stand-in that suits its framework. Empty if there is none."""
    snapshot, project = bench.snapshot, bench.project
    if told := usable(instructions_for(snapshot, project).variables, setup.services).get(name):
        return told
    if is_named("<db>ENGINE", name) and snapshot.has(project.file("manage.py")):
        return stand_in("DATABASES_ENGINE", setup.services)
    value = reads.value(name, setup.services)
    if project.ecosystem == "python" and name.endswith("_LEVEL") and not reads.choices.get(name):
        return value.upper()  # as `logging` spells them
    if project.ecosystem == "node":
        return value.replace("sqlite:///", "file:")  # as Prisma and libSQL spell it
    schemes = known().sqlalchemy_schemes["async" if reads.is_async else "sync"] if "sqlalchemy" in installed else {}
    plain, _, rest = value.partition("://")
    fitting = (scheme for package, scheme in schemes.items() if package in installed and scheme.startswith(f"{plain}+"))
    return next((f"{scheme}://{rest}" for scheme in fitting if rest), value)


def stand_ins(bench: Workbench, reads: Reads, setup: Setup, installed: Collection[str]) -> Plan:
    snapshot, names = bench.snapshot, sorted({*reads.unset(provided(bench)), *setup.variables})
    values = {name: value_for(name, bench, reads, setup, installed) or last_resort(name) for name in names}
    readme = "\n".join(snapshot.read_text(file.path) for file in snapshot.files if "readme" in file.path.lower())
    text = "stand-in values for " + ", ".join(names[:4]) + (f" and {len(names) - 4} more" if len(names) > 4 else "")
    help_ = Help(text=text, workaround=not any(name in readme for name in names), stage="start", kind=HelpKind.SETTINGS)
    return Plan.of(Export(variables=values, help=help_)) if values else Plan()


def for_use(reads: Reads, services: Sequence[str], provided: Collection[str]) -> Plan:
    """What a start does not show the lack of: secrets that only a request reads, and a server for its mail."""
    late = (name for name in reads.unset(provided) if name in known().read_when_used)
    values = {name: reads.value(name, services) for name in late}
    for pattern, value in known().mail.items():
        values |= {name: value for name in (*reads.every, *provided) if is_named(pattern, name)}
    return Plan.of(Export(variables=values)) if values else Plan()
