"""The endpoints, options, names and defaults that the documents give, against those in the code."""

import re
from collections.abc import Iterator

from vetrepo.inspector.review_code.claims import word_stem
from vetrepo.inspector.review_code.codebase import WORD
from vetrepo.inspector.review_code.mismatches import is_routed
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.text import one_line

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


def documented_endpoint_missing(code: Review) -> Iterator[Seen]:
    for path, text in _manuals(code) if code.knows_every_route else ():
        present = (
            {it.line for it in code.readme.passages if it.language not in _EXAMPLE_LANGUAGES}
            if code.readme and path == code.readme.path
            else None
        )
        missing = {}
        for number, line in enumerate(text.split("\n"), 1):
            match = _ENDPOINT.search(line) if present is None or number in present else None
            if (
                match
                and not re.search(r"(?i)planned|todo|soon|not yet|removed|deprecated|https://", line)
                and not _is_served(code, match[1], match[2])
            ):
                missing[f"{match[1]} {match[2]}"] = number
        if missing:
            yield Seen(path, min(missing.values()), ticked(missing, 6), path)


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


def _manuals(code: Review) -> list[tuple[str, str]]:
    return [
        (path, text)
        for path, text in code.documents.items()
        if re.fullmatch(r"(?i)(?:docs?/)?(?:readme|api|usage|cli|guide|manual)\.\w+", path)
    ]


def undocumented_interface(code: Review) -> Iterator[Seen]:
    """Only where the README sets out to list them."""
    if not code.reachability.is_program:
        return
    text = "\n".join(code.documents.values())
    dead = set(code.reachability.unreached)
    if len(_ENDPOINT.findall(text)) > max(1, len(code.routes) // 3):
        fixed = [
            (route, re.findall(r"/([a-z][\w-]+)", route.path)) for route in code.routes if route.module not in dead
        ]
        if unlisted := [
            route for route, parts in fixed if parts and f"/{parts[-1]}" not in text and route.method != "ANY"
        ]:
            yield at(unlisted[0].module, unlisted[0].position, ticked((route.label for route in unlisted), 6))
    offered = [
        (call, name[1])
        for call in code.calls("add_argument", "add_parser", "option", "command")
        if (
            name := re.search(r"""["'](?:-\w, )?(--[\w-]+)""", call.code)
            or (call.name == "add_parser" and re.match(r"""["']([\w-]+)""", call.first))
        )
    ]
    unlisted_options = [
        (call, name) for call, name in offered if not re.search(rf"(?<![\w-]){name}\b", text) and name != "--version"
    ]
    if unlisted_options and len(unlisted_options) < len(offered) and len(code.modules) < 20:
        yield at(
            unlisted_options[0][0].module,
            unlisted_options[0][0].start,
            ticked((name for _, name in unlisted_options), 6),
        )


def documented_option_missing(code: Review) -> Iterator[Seen]:
    readme = code.readme
    if (
        not readme
        or code.lacks(r"argparse|click|typer|commander|yargs|argv|minimist|parseargs")
        or not code.is_whole
        or code.handlers
    ):
        return
    known = code.everything.lower().replace("_", "-")
    names = "|".join(re.escape(name) for name in _command_names(code))
    missing: dict[str, int] = {}
    for passage in readme.passages:
        for text in [passage.text] if passage.language is not None else passage.spans:
            command = re.match(
                r"(?:\$ )?(?:python3? (?:-m )?|node |npx "
                rf"|\./)?(?:[\w./]*/)?(?:{names})(?:\.\w+)?(?: ([a-z][\w-]*))?(?= |$)",
                text.strip(),
            )
            if command or (text.strip().startswith("--") and not _OTHER_TOOLS.search(passage.paragraph)):
                for flag in re.findall(r"(?<!\S)--([a-z][\w-]+)", text.partition(" | ")[0].partition(" #")[0]):
                    spellings = (flag.removeprefix("no-"), flag.replace("-", ""))
                    declared = f"--{flag}" in known or (
                        "add-argument" not in known and any(re.search(rf"\b{it}\b", known) for it in spellings)
                    )
                    if not declared and flag not in ("help", "version"):
                        missing.setdefault(f"--{flag}", passage.line)
            if (
                command
                and command[1]
                and re.search(r"add-parser|\.command\(|case [\"']|(?:cmd|command) ==", known)
                and not re.search(rf"""["' -]{command[1]}["'( -]""", known)
            ):
                missing.setdefault(command[1], passage.line)
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(missing, 7))


def _command_names(code: Review) -> set[str]:
    stems = {re.sub(r"\.\w+$", "", part) for path in code.reachability.starts for part in path.split("/")[-2:]}
    scripts = re.findall(
        r"""(?m)^[ \t]*"?([\w-]+)"? ?[=:] ?["'](?:[\w.]+:\w+|[\w./]*(?:cli|bin)[\w./]*\.js)["']|prog=["']([\w-]+)""",
        code.everything,
    )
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
        ours.update(
            name for name in taken if not any(name in module.variables for module in code.modules if module.is_python)
        )
        made = _MAKES_AN_OBJECT.match(line)
        if (
            made
            and ours.intersection(made.group(2, 3))
            and not re.search(rf"class {made[3]}(?:\(| extends)", code.everything)
        ):
            ours.add(made[1])
        for name in (*(each for each in members if not code.mentions[each]), *_unknown_members(code, line, ours)):
            missing.setdefault(name, passage.line)
    if missing:
        yield Seen(readme.path, min(missing.values()), ticked(missing, 7))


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


def documented_value_differs(code: Review) -> Iterator[Seen]:
    readme = code.readme
    if not readme or not code.is_whole:
        return
    lines = code.documents.get(readme.path, "").split("\n")
    defaults = list(_numeric_defaults(code))
    for number in sorted({passage.line for passage in readme.passages}):
        line = lines[number - 1] if number <= len(lines) else ""
        said = [
            it.replace(",", "")
            for it in re.findall(r"(?<![\w.=/-])\d[\d,]*(?:\.\d+)?(?![\w.]\w)", re.sub(r"^[ \t]*\d+\.", "", line))
        ]
        for name, value, path in defaults if len(said) == 1 else ():
            words = [
                word_stem(word)
                for word in re.findall(r"[a-z]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
                if word not in ("default", "max", "min", "seconds", "num")
            ]
            is_named = re.search(rf"(?<![\w-]){re.escape(name)}\b", line) and re.search(r"(?i)default|\|", line)
            is_meant = (
                words
                and all(word in line.lower() for word in words)
                and name.isupper()
                and name != "PORT"
                and not re.search(rf"(?<![\d.]){said[0]}\b", code.everything)
            )
            ratio = float(value) / (float(said[0].rstrip(",")) or 1)
            if (
                (is_named or is_meant)
                and value != said[0]
                and ratio not in (1, 60, 100, 0.01, 1000, 1024, 3600, 60_000, 86_400, 1024**2, 3_600_000, 86_400_000)
            ):
                yield Seen(readme.path, number, one_line(line.strip("-*| "), 100), f"`{name}` is {value} in `{path}`")
                break
    port = next((it for it in defaults if it[0].upper().endswith("PORT")), None)
    for passage in (
        readme.passages if port and code.handlers and not {"react", "vue", "next"} & code.packages.keys() else ()
    ):
        if (
            port
            and (match := re.search(r"(?:localhost:|127\.0\.0\.1:|\bport )(\d{4})\b", passage.text))
            and match[1] not in code.everything
            and match[1] not in ("5432", "6379", "3306")
        ):
            yield Seen(readme.path, passage.line, f"port {match[1]}", f"it listens on {port[1]} in `{port[2]}`")
            return


def _numeric_defaults(code: Review) -> Iterator[tuple[str, str, str]]:
    found = [(variable.name, variable.default.strip("\"'"), variable.module.path) for variable in code.variables]
    for module in code.modules:
        found += [(name, module.code_of(value), module.path) for name, value in module.variables.items()]
        for pattern in (
            r"""["'](--[\w-]+)["'][^\n]*default=([\d.]+)""",
            r"""(?m)^ {2,4}["']?(\w{4,})["']?: ([\d_.]+),?$""",
            r"(?:\.run\([^\n]*(port)=|\.listen\(())(\d+)",
        ):
            found += [(each[0] or "port", each[-1], module.path) for each in re.findall(pattern, module.code)]
        options = (
            each
            for routine in module.routines
            if routine.name in ("__init__", "constructor")
            for each in routine.parameters
        )
        found += [
            (it[1], it[2], module.path)
            for each in options
            if (it := re.fullmatch(r"(\w{3,})(?:: \w+)? ?= ?([\d.]+)", each))
        ]
    return (
        (name, value.replace("_", ""), path)
        for name, value, path in found
        if re.fullmatch(r"\d[\d_]*(?:\.\d+)?", value)
    )
