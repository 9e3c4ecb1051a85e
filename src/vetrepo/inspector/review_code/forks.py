"""Signs that a project has become another than the one that it describes."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module
from vetrepo.inspector.review_code.reachability import FOUND_BY_NAME, stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, in_text, ticked
from vetrepo.inspector.review_code.unused import public_names
from vetrepo.text import counted, one_line

_PICKS_A_GENERATION = re.compile(r"(?:^|_)(?:BETA|V2|NEW|LEGACY|EXPERIMENTAL|OLD)(?:_|$)")
_PLUMBING = frozenset(
    "app main index server cli config settings utils util helpers helper models model db "
    "database routes views api core common "
    "errors exceptions constants types store storage schema schemas middleware logger log "
    "logging client service services "
    "handlers controllers forms urls admin apps wsgi asgi manage base lib setup run auth state extensions validation "
    "validators repository context deps router parser commands format formatter formatters render output script".split()
)
_FEW_FILES, _FEW_COMMITS = 25, 10
_TABLE = re.compile(r"CREATE TABLE (?:IF NOT EXISTS )?(\w+)\s*\(([^;\"`]{1,2000})")
_COLUMN = re.compile(r"(?:^|,)\s*([a-z]\w+) [A-Z]")
_DATA_CLASS = re.compile(r"@dataclass[^\n]*\nclass (\w+):((?:\n(?: [^\n]*)?)+)")
_OPTIONAL_FIELD = re.compile(r"(?m)^    ([a-z]\w+): .* = ")


def feature_flag_fork(code: Review) -> Iterator[Seen]:
    flags = {
        each.name: (each.module, each.position) for each in code.variables if _PICKS_A_GENERATION.search(each.name)
    }
    for name, (module, position) in flags.items() if code.is_self_contained else ():
        if not re.search(r"URL|KEY|PATH|DIR|HOST|RELIC|TOKEN|FILE|DB|PASS", name):
            yield at(module, position, name)


def two_api_versions(code: Review) -> Iterator[Seen]:
    by_version = defaultdict(list)
    for route in code.routes:
        if found := re.search(r"(?<![a-z])(v\d|beta)\b", f"{route.path} {route.module.path.replace('_', ' ')}"):
            by_version[found[1]].append(route)
        else:
            by_version["v1"].append(route)
    newest = max(by_version, key=lambda name: (name == "beta", name), default="v1")
    if newest != "v1" and (old := by_version.get("v1")):

        def shape(path: str) -> str:
            return re.sub(r"/(?:api|v\d|beta)\b|(?<=/)[<:{][^/]*", "", path).rstrip("/")

        new = by_version[newest]
        lacking = [
            it.label
            for it in old
            if "health" not in it.path
            and not any(
                it.method == each.method
                and (shape(it.path).endswith(shape(each.path)) or shape(each.path).endswith(shape(it.path)))
                for each in new
            )
        ]
        if len(lacking) < len(old):
            yield at(
                new[0].module,
                new[0].position,
                newest,
                f", and has no counterpart of {ticked(lacking)}" if lacking else "",
            )


def undescribed_module(code: Review) -> Iterator[Seen]:
    """In a small project, a module that came after the README's last change, and that it does not speak of."""
    if (
        not code.readme
        or len(code.readable) > _FEW_FILES
        or not 1 < len(code.commits) <= 40
        or not code.is_self_contained
    ):
        return
    text = code.documents.get(code.readme.path, "").lower()
    described = {path for commit in code.commits[-1:] for path in commit.paths}
    since = next(
        (place for place, commit in enumerate(code.commits) if code.readme.path in commit.paths), len(code.commits)
    )
    described |= {path for commit in code.commits[since:] for path in commit.paths}
    strangers = [
        module.path
        for module in code.back_end
        if module.routines and module.path not in described and not FOUND_BY_NAME.search(module.path)
        if len(module.routines) > 1 or since <= _FEW_COMMITS
        if (
            words := set(re.findall(r"[a-z]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", stem_of(module.path)).lower()))
            - _PLUMBING
        )
        and not any(word[:5].removesuffix("s") in text for word in words)
    ]
    lists_its_parts = any(passage.listed for passage in code.readme.passages) or since <= _FEW_COMMITS
    if strangers and since and lists_its_parts:
        yield Seen(strangers[0], 1, ticked(strangers, 7), counted(since, "commit"))


def renamed_project(code: Review) -> Iterator[Seen]:
    """Only with a commit that says so: names differ for many harmless reasons."""
    title = re.match(r"\s*# ([\w .-]+)", code.documents.get(code.readme.path, "")) if code.readme else None
    name = re.search(
        r"""(?m)(?:"name":|^name =) ?["']([\w@/.-]+)""",
        code.others.get("package.json") or code.others.get("pyproject.toml", ""),
    )
    if (
        code.readme
        and title
        and name
        and any(re.search(r"(?i)renam|rebrand|pivot", each.subject) for each in code.commits[:30])
    ):
        one, other = (re.sub(r"\W|_", "", each[1]).lower() for each in (title, name))
        if one[:4] not in other and other[:4] not in one and len(code.commits) <= 40:
            yield Seen(code.readme.path, 1, one_line(title[1], 60), name[1])


def superseded_copy(code: Review) -> Iterator[Seen]:
    """Twins that no `v2` or `old` in a name gives away."""
    dead = code.reachability.unreached
    for module in dead:
        for other in code.modules:
            shared = sorted({*public_names(module)} & {*public_names(other)} - {"get", "post", "put", "delete", "main"})
            is_port = posixpath.splitext(module.path)[0] == posixpath.splitext(other.path)[0]
            if (
                other not in dead
                and (len(shared) > 1 or is_port)
                and not re.search(r"(?i)v\d|old|new|legacy|next|beta", module.path + other.path)
            ):
                yield Seen(
                    module.path, 1, module.path, f"`{other.path}`" + (f" ({ticked(shared, 4)})" if shared else "")
                )
                break


def duplicated_across_languages(code: Review) -> Iterator[Seen]:
    defined: dict[str, dict[bool, tuple[Module, int]]] = defaultdict(dict)
    for module in code.modules if code.is_self_contained else ():
        for name, value in module.variables.items():
            if (
                name.isupper()
                and not re.search(r"PORT|URL|DIR|PATH|FILE|HOST|ROOT|DB|KEY", name)
                and re.match(r"[\[{(\d]|new Set", module.code_of(value))
            ):
                defined[name].setdefault(module.is_python, (module, value.start_byte))
    for name, sides in defined.items():
        if len(sides) == 2:
            yield at(*sides[True], name, f"`{sides[True][0].path}` and `{sides[False][0].path}`")


def empty_module(code: Review) -> Iterator[Seen]:
    hollow = [
        module.path
        for module in code.modules
        if not module.is_page
        and not re.search(r"__init__|\.d\.ts$|/(?:admin|models|views|tests)\.py$", module.path)
        and not FOUND_BY_NAME.search(module.path)
        if re.fullmatch(r"(?:\s+|pass|class \w+:|module\.exports = \{\};?|export \{\};?)*+", module.code[:5000])
        and len(module.code) < 5000
    ]
    if hollow and code.is_self_contained:
        yield Seen(hollow[0], None, ticked(hollow, 7))


def unused_field(code: Review) -> Iterator[Seen]:
    """A column of a table, or a field of a data class, whose name occurs nowhere else."""
    for path, text in code.back_end_and_schemas.items() if code.is_whole and code.reachability.is_program else ():
        for holders, fields in ((_TABLE, _COLUMN), (_DATA_CLASS, _OPTIONAL_FIELD)):
            for holder in holders.finditer(text):
                names = [name for name in fields.findall(holder[2]) if not re.match(r"id$|created|updated", name)]
                unused = [name for name in names if code.mentions[name] == 1]
                is_filled_whole = re.search(rf"INTO {holder[1]} (?:VALUES|SET \?)", code.everything)
                if unused and not is_filled_whole:
                    yield in_text(path, text, holder.start(), ticked(unused), holder[1])


def no_readme(code: Review) -> Iterator[Seen]:
    has_one = any(posixpath.basename(file.path).lower().startswith("readme") for file in code.snapshot.files)
    if (
        not has_one
        and code.reachability.is_program
        and not code.contents.is_partial
        and code.snapshot.root.is_dir()
        and len(code.snapshot.files) > 2
    ):
        yield Seen((code.service or code.modules[0]).path)
