"""Signs that a project has become another than the one that it describes."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module
from vetrepo.inspector.review_code.codebase import words_in
from vetrepo.inspector.review_code.reachability import FOUND_BY_NAME, stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.routes import Route
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.unused import public_names
from vetrepo.text import counted, one_line

_PICKS_A_GENERATION = re.compile(r"(?:^|_)(?:BETA|V2|NEW|LEGACY|EXPERIMENTAL|OLD)(?:_|$)")
_PLUMBING = frozenset(
    """app main index server cli config settings utils util helpers helper models model db database routes views
    api core common errors exceptions constants types store storage schema schemas middleware logger log logging
    client service services handlers controllers forms urls admin apps wsgi asgi manage base lib setup run auth
    state extensions validation validators repository context deps router parser commands format formatter
    formatters render output script""".split()
)
_FEW_FILES, _FEW_COMMITS = 25, 10
_YOUNG = 40  # commits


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
        version = re.search(r"(?<![a-z])(v\d|beta)\b", f"{route.path} {route.module.path.replace('_', ' ')}")
        by_version[version[1] if version else "v1"].append(route)
    newest = max(by_version, key=lambda name: (name == "beta", name), default="v1")
    if newest == "v1":
        return
    old, new = by_version["v1"], by_version[newest]
    lacking = [it.label for it in old if "health" not in it.path and not any(_serve_alike(it, each) for each in new)]
    if len(lacking) < len(old):
        gaps = f", and has no counterpart of {ticked(lacking)}" if lacking else ""
        yield at(new[0].module, new[0].position, newest, gaps)


def _serve_alike(one: Route, other: Route) -> bool:
    ours, theirs = (re.sub(r"/(?:api|v\d|beta)\b|(?<=/)[<:{][^/]*", "", it.path).rstrip("/") for it in (one, other))
    return one.method == other.method and (ours.endswith(theirs) or theirs.endswith(ours))


def undescribed_module(code: Review) -> Iterator[Seen]:
    """In a small project, a module that came after the README's last change, and that it does not speak of."""
    readme, commits = code.readme, code.commits
    if not readme or not code.is_self_contained or len(code.readable) > _FEW_FILES or not 1 < len(commits) <= _YOUNG:
        return
    since = next((age for age, commit in enumerate(commits) if readme.path in commit.paths), len(commits))
    is_recent = since <= _FEW_COMMITS
    described = {path for commit in (*commits[since:], commits[-1]) for path in commit.paths}
    added = (it for it in code.back_end if it.path not in described and not FOUND_BY_NAME.search(it.path))
    sizeable = (it for it in added if len(it.routines) >= (1 if is_recent else 2))
    strangers = [it.path for it in sizeable if _is_unmentioned(it, code.readme_text.lower())]
    if strangers and since and (is_recent or any(passage.listed for passage in readme.passages)):
        yield Seen(strangers[0], 1, ticked(strangers, 7), counted(since, "commit"))


def _is_unmentioned(module: Module, text: str) -> bool:
    words = set(words_in(stem_of(module.path))) - _PLUMBING
    return bool(words) and not any(word[:5].removesuffix("s") in text for word in words)


def renamed_project(code: Review) -> Iterator[Seen]:
    """Only with a commit that says so: names differ for many harmless reasons."""
    title = re.match(r"\s*# ([\w .-]+)", code.readme_text)
    manifest = code.others.get("package.json") or code.others.get("pyproject.toml", "")
    name = re.search(r"""(?m)(?:"name":|^name =) ?["']([\w@/.-]+)""", manifest)
    is_renamed = any(re.search(r"(?i)renam|rebrand|pivot", each.subject) for each in code.commits[:30])
    if code.readme and title and name and is_renamed and len(code.commits) <= _YOUNG:
        one, other = (re.sub(r"\W|_", "", each[1]).lower() for each in (title, name))
        if one[:4] not in other and other[:4] not in one:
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
