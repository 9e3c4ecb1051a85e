"""The values that a project gives its own variables, in `.env` files and its instructions, turned to loopback."""

import posixpath
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from urllib.parse import urlsplit

from vetrepo.ecosystems.databases import ACCOUNT, databases
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Kind, Purpose, instructions_for
from vetrepo.ecosystems.plan import Export, Plan, Write
from vetrepo.ecosystems.stand_ins import is_named, is_ours, known, stand_in
from vetrepo.markup import parse_env
from vetrepo.records.running import Help, HelpKind, Project
from vetrepo.sandbox import PROJECT
from vetrepo.source import Snapshot

_SERVER_URL = re.compile(r"([\w+]+)://(?:([^/]*)@)?[^/?]*([^?]*)")
_WRITTEN_URL = re.compile(r"""(?<=["'`])([a-z][\w+]{3,30})://[^\s"'`]{1,200}@([\w.-]+)[^\s"'`]*""")
_PLACEHOLDER = re.compile(
    r"""(?i)[^\w\[{]*|<.*>|\[[^"\d]+\]|.*\byour[\W_].*|your\w+|.*_here|(?:change|replace)[\W_]?(?:me|this).*|x{3,}|.*://.*:port\b.*|/?path/to/.*"""
)
_LOADS_ONE = Globs("*/settings.* */config.* */manage.py */main.* */app.* */server.*")
_LOOPBACK = ("localhost", "127.0.0.1", "0.0.0.0")


def env_file(
    snapshot: Snapshot,
    project: Project,
    services: Sequence[str],
    declared: Collection[str],
    code: Collection[str] = (),
    fill: Callable[[str], str] = lambda _: "",
) -> Plan:
    """Write `.env` as the project's own or its example has it, with servers turned to loopback and blanks filled."""
    if (source := _source(snapshot, project, code)) is None:
        empty = Write(path=".env", text="", change="made an empty .env, which it loads")
        return Plan.of(empty) if known().need_an_env_file.among(declared) else Plan()
    folder = posixpath.dirname(source)
    is_deeper = folder != project.path and project.holds(source) and bool(folder)
    path = posixpath.join(project.relative(folder) if is_deeper else "", ".env")
    own, given = project.file(path), parse_env(snapshot.read_text(source))
    values = {name: localised(name, value or "", services) for name, value in given.items() if name.isidentifier()}
    values |= {name: fill(name) or values[name] for name in values if _is_blank(name, given[name] or "")}
    if values == given and source == own:
        return Plan()
    text = "its `.env`, adapted" if source == own else f"a `.env` made from {source}"
    write = Write(
        path=path,
        text="".join(f"{name}={_quoted(value)}\n" for name, value in values.items()),
        change=f"wrote {own} from {source}, with servers turned to loopback and blanks filled",
        in_recipe=source != own,  # a project's own may hold real secrets
        help=Help(text=text, stage="start", kind=HelpKind.SETTINGS),
    )
    if source == own or (known().load_an_env_file.among(declared) and not is_deeper):
        return Plan.of(write)
    return Plan.of(write, Export(variables={n: v for n, v in values.items() if n not in known().not_ours_to_set}))


def written_addresses(snapshot: Snapshot, code: Collection[str], services: Sequence[str]) -> Plan:
    """Turn to loopback each address of a hosted database that its `code` spells out."""

    def local(found: re.Match[str]) -> str:
        ours = next((it for it in map(databases().__getitem__, services) if found[1] in it.schemes), None)
        if not (ours and "." in found[2] and _is_elsewhere(f"//{found[2]}")):
            return found[0]
        return f"{found[1].removesuffix('+srv')}://{ours.url.partition('://')[2]}"

    texts = {path: snapshot.read_text(path) for path in code if services}
    changed = {path: new for path, text in texts.items() if (new := _WRITTEN_URL.sub(local, text)) != text}
    change = "pointed {} at the local database, in place of the hosted one"
    return Plan.of(
        *(Write(path=f"{PROJECT}/{it}", text=changed[it], change=change.format(it), in_recipe=False) for it in changed)
    )


def _source(snapshot: Snapshot, project: Project, code: Collection[str]) -> str | None:
    """In its folder, else at the target's root, else beside its `code`."""
    copies = (each.bare for each in instructions_for(snapshot, project).commands(Purpose.SETTINGS))
    told = {posixpath.basename(words[-2]) for words in copies if words[-1].endswith(".env")}
    beside_code = sorted({posixpath.dirname(path) for path in code if f"/{path}" in _LOADS_ONE}, key=len)
    found: dict[str, list[str]] = {}
    for file in snapshot.files:
        folder, name = posixpath.split(file.path)
        if name == ".env" or name in told or "." + name.lower().removeprefix(".").removesuffix("s") in known().examples:
            found.setdefault(folder or ".", []).append(file.path)
    candidates = (path for folder in (project.path, ".", *beside_code) for path in found.get(folder, ()))
    return next((path for path in candidates if project.holds(path) or path != ".env"), None)


def documented(snapshot: Snapshot, project: Project, services: Sequence[str], provided: Collection[str]) -> Plan:
    """What its README, its tasks and its CI set before they run it. A container's are for a deployment."""
    guides = instructions_for(snapshot, project).of(Kind.README, Kind.TASKS, Kind.CI).guides
    first_job = next((guide for guide in guides if guide.kind is Kind.CI), None)
    steps, taken = [], set(provided)
    for guide in (each for each in guides if each.kind is not Kind.CI or each is first_job):
        values = {name: value for name, value in usable(guide.variables, services).items() if name not in taken}
        if values:
            taken |= values.keys()
            given = Help(text=f"the variables of {guide.path}", stage="start", kind=HelpKind.SETTINGS)
            steps.append(Export(variables=values, help=given))
    return Plan.of(*steps)


def usable(variables: Mapping[str, str], services: Sequence[str]) -> dict[str, str]:
    """Without those that lead to another host or to a database that is not running, and those meant for tests alone."""
    values = {name: localised(name, value, services) for name, value in variables.items() if is_ours(name)}
    absent = [each for each in databases().values() if each.name not in services]
    return {
        name: value
        for name, value in values.items()
        if value and name not in known().chosen_by_an_ecosystem and f"{name}={value.lower()}" not in known().for_tests
        if not (_is_elsewhere(value) or any(value.partition("://")[0] in each.schemes for each in absent))
    }


def _is_elsewhere(value: str) -> bool:
    try:
        return urlsplit(value).hostname not in (None, *_LOOPBACK)
    except ValueError:
        return True


def localised(name: str, value: str, services: Sequence[str]) -> str:
    url = _SERVER_URL.match(value)
    if url and (database := next((each for each in databases().values() if url[1] in each.schemes), None)):
        if not database.accounts:
            return database.url
        if any(mark in value for mark in "<${[") or not url[3].strip("/"):
            return f"{url[1]}://{database.url.partition('://')[2]}"  # the scheme may name the driver
        return f"{url[1]}://{url[2] or ACCOUNT}@127.0.0.1:{database.port}{url[3]}"
    if is_named(r"(?:<db>|\w*(?:REDIS|MONGO\w*)_)(?:HOST|HOSTNAME|SERVER|PORT)", name):
        return stand_in(name, services)
    if services and name.endswith("_HOST") and re.fullmatch(r"(?!localhost)[a-z][\w-]*", value):  # a Compose service
        return stand_in(name, services)
    if name.endswith("ALLOWED_HOSTS") and not any(word in value for word in ("localhost", "*", "[")):
        return stand_in(name, services)
    return (stand_in(name, services) or value) if _is_blank(name, value) else value


def _is_blank(name: str, value: str) -> bool:
    """Or it only says what belongs there."""
    is_no_port = name.rpartition("_")[2] == "PORT" and value.isalpha()
    return is_no_port or bool(_PLACEHOLDER.fullmatch(value))


def _quoted(value: str) -> str:
    needs_quotes = any(letter.isspace() or letter in '#"' for letter in value)
    return f"'{value}'" if needs_quotes and "'" not in value else value.replace("\n", " ")
