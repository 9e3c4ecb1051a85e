"""A module of settings that was kept out of git and has no example, written from what the code reads of it."""

import json
import posixpath
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from pydantic.alias_generators import to_snake

from vetrepo.code.facts import Attribute, Call, CodeFacts, Import, Name, Node, Subscript, string
from vetrepo.ecosystems import local_files
from vetrepo.ecosystems.plan import Plan, Write
from vetrepo.ecosystems.stand_ins import is_named, known, last_resort
from vetrepo.ecosystems.symptoms import symptom
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Help, HelpKind
from vetrepo.sandbox import PROJECT
from vetrepo.source import Snapshot

ValueOf = Callable[[str], str]  # a stand-in, by a variable's name

_SCRIPTS = (".js", ".ts", ".mjs", ".cjs", ".json")


@dataclass
class Setting:
    """A value, or a group of them."""

    members: dict[str, "Setting"] = field(default_factory=dict)
    is_indexed: bool = False  # its members are read as `it["name"]`, which Python tells from `it.name`

    def member(self, name: str, *, is_indexed: bool = False) -> "Setting":
        self.is_indexed |= is_indexed
        return self.members.setdefault(name, Setting())


def missing_in(trouble: str, snapshot: Snapshot, code: Sequence[CodeFile]) -> list[str]:
    """The paths of those that a failure names."""
    named = {_stem(it) for it in symptom("ignored_module").named_in(trouble)}
    if not named & {_stem(f"./{it}") for it in _kept_out(snapshot)}:
        return []
    paths = (_missing_file(it, snapshot) for it in _facts(snapshot, code).all(Import))
    return sorted({it for it in paths if it and _stem(f"./{it}") in named})


def plan(snapshot: Snapshot, code: Sequence[CodeFile], paths: Sequence[str], value_of: ValueOf) -> Plan:
    imports = list(_facts(snapshot, code).all(Import)) if paths else []
    steps = []
    for path in paths:
        own = [it for it in imports if _missing_file(it, snapshot) == path]
        settings = _read_through(own, PurePosixPath(path).stem)
        text = _python(settings, value_of) if path.endswith(".py") else _script(path, own, settings, value_of)
        given = Help(text=f"a `{posixpath.basename(path)}` of stand-in values", stage="start", kind=HelpKind.SETTINGS)
        steps.append(Write(path=f"{PROJECT}/{path}", text=text, change=f"wrote {path}, which it lacks", help=given))
    return Plan.of(*steps)


def _kept_out(snapshot: Snapshot) -> list[str]:
    return [*local_files.ignored(snapshot), *known().modules_of_settings]


def _facts(snapshot: Snapshot, code: Sequence[CodeFile]) -> CodeFacts:
    return CodeFacts({it.path: snapshot.read_text(it.path) for it in code if it.role in (Role.PRODUCT, Role.CONFIG)})


def _stem(module: str) -> str:
    """`keys` of `../config/keys.js`, and of `shop.keys`."""
    return (PurePosixPath(module).stem if "/" in module else module.rpartition(".")[2]).lower()


def _missing_file(imported: Import, snapshot: Snapshot) -> str | None:
    endings = tuple(f"/{it}" for it in _kept_out(snapshot))
    places = [it for it in _places(imported, snapshot) if not it.startswith("..")]
    if any(map(snapshot.has, places)):
        return None
    return next((it for it in places if f"/{it}".lower().endswith(endings)), None)


def _places(imported: Import, snapshot: Snapshot) -> Iterator[str]:
    """Where its file may lie, the likeliest first."""
    module, folders = imported.module, [str(it) for it in PurePosixPath(imported.file.path).parents]
    if not imported.file.is_python:
        if module.startswith("."):
            path = posixpath.normpath(f"{folders[0]}/{module}")
            yield from (path + ending for ending in ("", *_SCRIPTS))
        return
    dots, path = len(module) - len(module.lstrip(".")), module.lstrip(".").replace(".", "/")
    roots = folders[dots - 1 : dots] if dots else [it for it in folders if not snapshot.has(f"{it}/__init__.py")]
    for root in roots:
        for name in filter(None, (path, imported.name and posixpath.join(path, imported.name))):
            place = posixpath.normpath(f"{root}/{name}.py")
            if any(posixpath.dirname(it.path) == posixpath.dirname(place) for it in snapshot.files):
                yield place


def _read_through(imports: Sequence[Import], stem: str) -> Setting:
    module = Setting()
    for imported in imports:
        is_whole = imported.name in ("", "default") or (imported.name == stem and _stem(imported.module) != stem)
        start = module if is_whole else module.member(imported.name)
        if imported in imported.file.wildcards:
            _add_usual(module, "star")
        for node in imported.file.nodes:
            if isinstance(node, Name | Attribute | Subscript) and node.chain[-1] is imported:
                setting = _follow(start, node.chain[-2::-1])
                if isinstance(node.parent, Call) and node in node.parent.arguments:
                    _add_usual(setting, node.parent.name)
    return module


def _follow(setting: Setting, links: Sequence[Node]) -> Setting:
    for link in links:
        if isinstance(link, Subscript) and (key := string(link.key)):
            setting = setting.member(key, is_indexed=True)
        elif isinstance(link, Attribute) and not (isinstance(link.parent, Call) and link.parent.callee is link):
            setting = setting.member(link.name)
        else:
            break
    return setting


def _add_usual(setting: Setting, reader: str) -> None:
    """A framework reads these by itself."""
    for path in known().read_by_a_framework.get(reader, ()):
        first, *keys = path.split("/")
        member = setting.member(first)
        for key in keys:
            member = member.member(key, is_indexed=True)


def _value(names: Sequence[str], value_of: ValueOf) -> object:
    """`db.host` is named as `DB_HOST` would be; `settings.debug` as `DEBUG`."""
    words = [to_snake(it).upper() for it in names]
    spellings = ["_".join(words[-2:]), words[-1]][:: -1 if words[0] in known().groups_of_settings else 1]
    for name in spellings:
        if typed := [value for pattern, value in known().typed.items() if is_named(pattern, name)]:
            return typed[0]
        if value := value_of(known().other_names.get("/".join(words), name)):
            return int(value) if value.isdecimal() else value
    return last_resort(words[-1])


def _python(module: Setting, value_of: ValueOf) -> str:
    def written(setting: Setting, names: tuple[str, ...]) -> str:
        if not setting.members:
            return repr(_value(names, value_of))
        pairs = ", ".join(f"{name!r}: {written(it, (*names, name))}" for name, it in setting.members.items())
        return f"{{{pairs}}}" if setting.is_indexed else f"type({names[-1]!r}, (), {{{pairs}}})"

    return "".join(f"{name} = {written(it, (name,))}\n" for name, it in module.members.items() if name.isidentifier())


def _script(path: str, imports: Sequence[Import], module: Setting, value_of: ValueOf) -> str:
    def data(setting: Setting, names: tuple[str, ...]) -> object:
        members = {name: data(it, (*names, name)) for name, it in setting.members.items()}
        return members if members or not names else _value(names, value_of)

    whole = json.dumps(data(module, ()), indent=2)
    if path.endswith(".json"):
        return f"{whole}\n"
    if not any(it.name or not it.text.startswith("require") for it in imports):
        return f"module.exports = {whole};\n"
    names = ", ".join(filter(str.isidentifier, module.members))
    return f"const standIns = {whole};\nexport const {{ {names} }} = standIns;\nexport default standIns;\n"
