"""The endpoints, options and names that the documents give, against those in the code."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Call
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.mismatches import is_routed
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_ENDPOINT = re.compile(r"\b(GET|POST|PUT|PATCH|DELETE)\b[ `|*]+(?:https?://[\w.:]+)?(/[\w/:<>{}.-]*)")
_EXAMPLE_LANGUAGES = ("js", "javascript", "ts", "typescript", "python", "py")  # what readers are to write
_IMPORTS = re.compile(
    r"from (?P<package>\w+)[\w.]* import (?P<members>[\w, ]+)$|import (?P<module>\w+)$"
    r"|(?:import|const) \{?(?P<names>[\w, ]+)\}? (?:from |= require\()[\"'](?P<path>[\w@./-]+)"
)
_MAKES_AN_OBJECT = re.compile(r"(?:const |let )?(\w+) = (?:new )?(?:(\w+)\.)?([A-Z]\w+)\(")
_OTHER_TOOLS = re.compile(
    r"\b(?:pip3?|npm|npx|yarn|pnpm|git|docker|docker-compose|curl|uvicorn|gunicorn|pytest|poetry|uv|flask"
    r"|brew|apt|manage\.py|pipx|celery|alembic)\b"
)
_NOT_YET_OR_NOT_OURS = re.compile(r"(?i)planned|todo|soon|not yet|removed|deprecated|https://")
_MANUAL = re.compile(r"(?i)(?:docs?/)?(?:readme|api|usage|cli|guide|manual)\.\w+")
_READS_ARGUMENTS = r"argparse|click|typer|commander|yargs|argv|minimist|parseargs"
_HAS_SUBCOMMANDS = re.compile(r"add-parser|\.command\(|case [\"']|(?:cmd|command) ==")
_NAMES_A_COMMAND = re.compile(
    r"""(?m)^[ \t]*"?([\w-]+)"? ?[=:] ?["'](?:[\w.]+:\w+|[\w./]*(?:cli|bin)[\w./]*\.js)["']|prog=["']([\w-]+)"""
)
_LAUNCHER = r"(?:\$ )?(?:python3? (?:-m )?|node |npx |\./)?(?:[\w./]*/)?"
_FEW_MODULES = 20


def documented_endpoint_missing(code: Review) -> Iterator[Seen]:
    for path in filter(_MANUAL.fullmatch, code.documents) if code.knows_every_route else ():
        missing = {
            f"{match[1]} {match[2]}": number
            for number, line in _lines_about_the_present(code, path)
            if (match := _ENDPOINT.search(line)) and not _is_served(code, match[1], match[2])
        }
        if missing:
            yield Seen(path, min(missing.values()), ticked(missing, 6), path)


def _lines_about_the_present(code: Review, path: str) -> Iterator[tuple[int, str]]:
    readme = code.readme if code.readme and code.readme.path == path else None
    present = {it.line for it in readme.passages if it.language not in _EXAMPLE_LANGUAGES} if readme else set()
    for number, line in enumerate(code.documents[path].split("\n"), 1):
        if (not readme or number in present) and not _NOT_YET_OR_NOT_OURS.search(line):
            yield number, line


def _is_served(code: Review, method: str, path: str) -> bool:
    def shape(written: str) -> str:
        return re.sub(r"[<:{][^/]*|\b\d+\b", "*", written).rstrip("/")

    same = {route.method for route in code.routes if shape(route.path) == shape(path)}
    could_be = {route.method for route in code.routes if shape(path).endswith(shape(route.path))}
    return (
        is_routed(code, path)
        and (not same or bool({method, "ANY"} & could_be))
        and any(it.method in (method, "ANY") for it in code.routes)
    )


def undocumented_interface(code: Review) -> Iterator[Seen]:
    """Only where the documents set out to list them."""
    if code.reachability.is_program:
        text = "\n".join(code.documents.values())
        yield from _unlisted_routes(code, text)
        yield from _unlisted_options(code, text)


def _unlisted_routes(code: Review, text: str) -> Iterator[Seen]:
    if len(_ENDPOINT.findall(text)) <= max(1, len(code.routes) // 3):
        return
    live = (route for route in code.routes if route.module not in code.dead and route.method != "ANY")
    unlisted = [it for it in live if (parts := re.findall(r"/[a-z][\w-]+", it.path)) and parts[-1] not in text]
    if unlisted:
        yield at(unlisted[0].module, unlisted[0].position, ticked((route.label for route in unlisted), 6))


def _unlisted_options(code: Review, text: str) -> Iterator[Seen]:
    calls = code.calls("add_argument", "add_parser", "option", "command")
    offered = {call: name for call in calls if (name := _option_in(call))}
    told = {"--version", *(name for name in offered.values() if re.search(rf"(?<![\w-]){name}\b", text))}
    unlisted = [call for call, name in offered.items() if name not in told]
    if 0 < len(unlisted) < len(offered) and len(code.modules) < _FEW_MODULES:
        yield at(unlisted[0].module, unlisted[0].start, ticked((offered[call] for call in unlisted), 6))


def _option_in(call: Call) -> str:
    found = re.search(r"""["'](?:-\w, )?(--[\w-]+)""", call.code)
    if not found and call.name == "add_parser":
        found = re.match(r"""["']([\w-]+)""", call.first)
    return found[1] if found else ""


def documented_option_missing(code: Review) -> Iterator[Seen]:
    if not code.readme or not code.is_whole or code.handlers or code.lacks(_READS_ARGUMENTS):
        return
    known = code.everything.lower().replace("_", "-")
    names = "|".join(map(re.escape, _command_names(code)))
    our_command = re.compile(rf"{_LAUNCHER}(?:{names})(?:\.\w+)?(?: ([a-z][\w-]*))?(?= |$)")
    missing: dict[str, int] = {}
    for passage in code.readme.passages:
        for text in passage.spans if passage.language is None else [passage.text]:
            command = our_command.match(text.strip())
            is_a_lone_flag = text.strip().startswith("--") and not _OTHER_TOOLS.search(passage.paragraph)
            for flag in _unknown_flags(text, known) if command or is_a_lone_flag else ():
                missing.setdefault(flag, passage.line)
            if command and command[1] and _is_an_unknown_subcommand(command[1], known):
                missing.setdefault(command[1], passage.line)
    if missing:
        yield Seen(code.readme.path, min(missing.values()), ticked(missing, 7))


def _unknown_flags(line: str, known: str) -> Iterator[str]:
    """argparse spells each flag out. Other libraries make one from a name."""
    for flag in re.findall(r"(?<!\S)--([a-z][\w-]+)", line.partition(" | ")[0].partition(" #")[0]):
        names = () if "add-argument" in known else (flag.removeprefix("no-"), flag.replace("-", ""))
        is_declared = f"--{flag}" in known or any(re.search(rf"\b{name}\b", known) for name in names)
        if not is_declared and flag not in ("help", "version"):
            yield f"--{flag}"


def _is_an_unknown_subcommand(name: str, known: str) -> bool:
    return bool(_HAS_SUBCOMMANDS.search(known)) and not re.search(rf"""["' -]{name}["'( -]""", known)


def _command_names(code: Review) -> set[str]:
    stems = {re.sub(r"\.\w+$", "", part) for path in code.reachability.starts for part in path.split("/")[-2:]}
    scripts = _NAMES_A_COMMAND.findall(code.everything)
    return (stems | {name for pair in scripts for name in pair} | {code.snapshot.name}) - {"", "src", "bin"}


def documented_name_missing(code: Review) -> Iterator[Seen]:
    """What the README's examples import from the project, or call on what they imported."""
    readme = code.readme
    if not readme or not code.is_whole or code.contents.is_partial or not code.lacks(r"__getattr__|new proxy"):
        return
    ours: set[str] = set()  # the examples' names for the project's modules, classes and objects
    missing: dict[str, int] = {}
    for passage in (each for each in readme.passages if each.language is not None):
        line = passage.text.removeprefix(">>> ").strip()
        taken, members = _taken_from_the_project(code, line)
        ours.update(name for name in taken if not any(it.is_python and name in it.variables for it in code.modules))
        made = _MAKES_AN_OBJECT.match(line)
        if made and ours.intersection(made.group(2, 3)) and not _inherits(code, made[3]):
            ours.add(made[1])
        for name in (*(each for each in members if not code.mentions[each]), *_unknown_members(code, line, ours)):
            missing.setdefault(name, passage.line)
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(missing, 7))


def _inherits(code: Review, name: str) -> bool:
    return bool(re.search(rf"class {name}(?:\(| extends)", code.everything))


def _taken_from_the_project(code: Review, line: str) -> tuple[list[str], list[str]]:
    """The names that an import gives, and those of them that the project must define."""
    if not (found := _IMPORTS.match(line)):
        return [], []
    own = {re.sub(r"\.\w+$", "", part) for path in code.product for part in path.split("/")[:2]} - {"src", "lib"}
    own |= {str(package.get("name")) for package in code.contents.packages}
    source = found["package"] or found["path"] or found["module"]
    if source not in own and not source.startswith("./"):
        return [], []
    names = WORD.findall((found["members"] or found["names"] or source).partition(" as ")[0])
    return names, [name for name in names if name not in own] if found["members"] or "{" in line else []


def _unknown_members(code: Review, line: str, ours: set[str]) -> Iterator[str]:
    """A larger library may well inherit them, or pass them on."""
    if not code.is_self_contained:
        return
    for holder, name in re.findall(r"(?<![\w.])(\w+)\.(\w+)\(", line):
        is_defined = any(each.name == name for each in code.routines) or code.listings[name]
        if holder in ours and not is_defined and not re.search(rf"\b{name} ?[=:]|class {name}\b", code.everything):
            yield f"{holder}.{name}()"
    if any(re.search(rf"\b{re.escape(holder)}[.(]", line) for holder in ours) and "**kw" not in code.everything:
        yield from (f"{name}=" for name in re.findall(r"[(,] ?(\w+)=", line) if not code.mentions[name])
