"""Two ways of doing one job, and rewrites that stopped halfway."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.check_readme.traces import TECHNOLOGIES
from vetrepo.inspector.review_code.effects import WRITES_A_FILE, is_connection
from vetrepo.inspector.review_code.reachability import stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.unused import public_names
from vetrepo.text import counted, one_line

_RIVALS = {
    "HTTP requests": ("requests httpx aiohttp", "axios node-fetch got request superagent"),
    "serving the web": ("flask fastapi django bottle tornado", "express fastify koa hapi"),
    "database access": (
        "sqlite3 sqlalchemy peewee",
        "psycopg2 sqlalchemy",
        "sequelize knex typeorm @prisma mongoose",
        "sqlite3 better-sqlite3",
    ),
    "the command line": ("argparse click optparse docopt", "commander yargs minimist"),
    "dates": ("moment dayjs date-fns luxon", "arrow pendulum"),
    "state in the browser": ("redux mobx zustand recoil",),
    "logging": ("winston pino bunyan",),
    "validation": ("joi zod yup", "pydantic marshmallow"),
    "background jobs": ("celery rq huey apscheduler",),
}
_NEW = r"v[2-9]|new|next|ng|rewrite|beta|experimental|refactor(?:ed)?"
_OLD = r"v1|old|legacy|deprecated|orig|backup|bak"
_GENERATION = re.compile(
    rf"(?i)(?:^|(?<=/))(?:{_NEW}|{_OLD})[/_-]|[_.-](?:{_NEW}|{_OLD})(?=[./])"
    rf"|(?<=[a-z]{{3}})(?-i:V?2|New|Old|Legacy)(?=[./])"
)
_IS_NEW = re.compile(rf"(?i)(?<![a-z])(?:{_NEW})(?![a-z])|(?-i:[a-z]V?2\b|New\b)")
_NEW_PURPOSE = re.compile(r"(?i)\b(?:pivot|rebrand|abandon)")
_NEW_COURSE = re.compile(
    r"(?i)\b(?:repurpos|refocus|shelv|park(?:ed|ing)? the|on hold|paus\w+ (?:the|work)|g[ai]ve up|new direction"
    r"|turn (?:\S+ ){1,3}into an? |(?:start|begin)\w* (?:\S+ ){0,3}?(?:v2|migration|port\b|re-?write)"
    r"|(?:full|complete|total) re-?(?:write|design)|from scratch)"
)
_MOVES_TO = re.compile(
    r"(?i)\b(?:(?:migrat|switch|port|convert|re-?writ)\w*|mov\w* (?:\S+ ){0,3}?from) (?:\S+ ){0,5}?(?:to|onto|in) (.*)"
)
_A_PLATFORM = re.compile("(?i)" + "|".join(said for said, _ in TECHNOLOGIES.values()) + r"|python|rust|node|golang")
_UNFINISHED = re.compile(
    r"(?i)\bwip\b|work in progress|half[- ]|partial|not (?:yet|done|finished|working|wired)|unfinished|incomplete"
    r"|for now|\btemp(?:orar(?:y|ily))?\b|\bdisable\w* |\brevert|\bhack\b|\bstub|\bskip\w* .*test"
)
_EVERYWHERE = re.compile(
    r"main|run|setup|init|handler|index|create|get|post|update|delete|remove|list|find|up|down|upgrade|downgrade"
    r"|register|start|shutdown|render|App|parse_args|load|save|configure|handle\w*|on[A-Z]\w*|[A-Z]+"
    r"|\w*[cC]omponent|Page|Layout|(?:setup|init|create|register)_?[aA]pp"
)
_IN_USE = {
    (False, True): "Only the old one is in use",
    (True, False): "Only the new one is in use",
    (True, True): "Both are in use",
}
_RECENT = 30  # commits
_HOLD_A_MEMBER = ("pair", "object", "assignment_expression", "new_expression")
_PART_OF_A_URL = re.compile(r"(?:api|routes|pages|app)/(?:v\d|new)/|migrat")


def rival_libraries(code: Review) -> Iterator[Seen]:
    if not code.is_self_contained:
        return
    for job, groups in _RIVALS.items():
        for group in groups:
            used = {name: code.packages[name] for name in group.split() if name in code.packages}
            used = {
                name: place
                for name, place in used.items()
                if not re.search(r"(?:misc|scripts?|tools|migrations)/", place[0])
            }
            if (
                len({path for path, _ in used.values()}) > 1
                and len({path.endswith(".py") for path, _ in used.values()}) == 1
            ):
                yield Seen(
                    *list(used.values())[-1],
                    job,
                    " and ".join(f"`{name}` in `{path}`" for name, (path, _) in used.items()),
                )
    on_disk = [
        it
        for it in code.back_end
        if WRITES_A_FILE.search(it.code) and re.search(r"(?i)stor|db|repo|persist|data", it.path)
    ]
    in_tables = [it for it in code.back_end if any(map(is_connection, it.calls)) and it not in on_disk]
    if on_disk and in_tables:
        yield Seen(
            on_disk[0].path, 1, "storage", f"files in `{on_disk[0].path}` and a database in `{in_tables[0].path}`"
        )
    loaders = [
        it
        for it in code.back_end
        if re.fullmatch(r"(?:\w+_)?(?:config|settings|conf)(?:_\w+)?", stem_of(it.path))
        and not it.path.endswith(("__init__.py", "index.js"))
    ]
    if len(loaders) > 1 and len({posixpath.dirname(it.path) for it in loaders}) == 1:
        yield Seen(loaders[0].path, 1, "configuration", ticked(it.path for it in loaders))


def twin_functions(code: Review) -> Iterator[Seen]:
    by_name: dict[str, dict[Module, Routine]] = defaultdict(dict)
    for routine in code.routines if code.is_self_contained else ():
        if _is_a_distinct_function(routine) and routine not in code.handlers:
            name = routine.name[0].strip("_") + re.sub(r"_|(?i:v2|legacy|old|new)$", "", routine.name[1:]).lower()
            by_name[name].setdefault(routine.module, routine)
    for namesakes in (list(each.values()) for each in by_name.values() if 2 <= len(each) <= 4):
        names = {each.name for each in namesakes}
        delegates = any(call.name in names for each in namesakes for call in each.calls)
        twins = [one for one in namesakes if any(_are_alike(one, other) for other in namesakes if other is not one)]
        if twins and not delegates and not _spans_the_wire(code, namesakes):
            same = len({"".join(each.code.split()) for each in twins}) == 1
            how = "as identical copies" if same else "and the versions differ"
            yield at(twins[0].module, twins[0].start, twins[0].name, f"{ticked(it.module.path for it in twins)}, {how}")


def _is_a_distinct_function(routine: Routine) -> bool:
    """It stands alone at the top of its file, under a name that says what it does."""
    is_outer = not routine.owner and routine.module.routine_at(routine.start - 1) is None and not routine.decorators
    is_member = routine.node.parent is not None and routine.node.parent.type in _HOLD_A_MEMBER
    is_telling = len(routine.name) > 4 and not _EVERYWHERE.fullmatch(routine.name)
    return is_outer and is_telling and not is_member and not routine.module.is_page


def _spans_the_wire(code: Review, twins: list[Routine]) -> bool:
    """A browser's function is often named after the server's that it calls."""
    sides = {each.module in code.back_end and "public/" not in each.module.path for each in twins}
    return len(sides) > 1 and any(re.search(r"fetch\(|ajax|axios|\bapi\.", each.code) for each in twins)


def _are_alike(one: Routine, other: Routine) -> bool:
    """Modules that all offer one interface, and layers that share their verbs, are not copies of each other."""
    shared = set(public_names(one.module)) & set(public_names(other.module))
    in_family = posixpath.dirname(one.module.path) == posixpath.dirname(other.module.path) and re.search(
        r"(?:plugin|provider|backend|adapter|driver|handler|command|exporter|parser|format)s/", one.module.path
    )
    words = [
        set(re.findall(r"[a-z]{3,}|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", each.code).lower()))
        - {"return", "const", "await"}
        for each in (one, other)
    ]
    kinds = {posixpath.basename(each.module.path).partition(".")[2] for each in (one, other)}  # `user.queries.js`
    return (
        not in_family
        and not (len(kinds) == 1 and "." in kinds.pop())
        and len(shared) < 8
        and 4 * len(words[0] & words[1]) >= max(map(len, words))
    )


def abandoned_rewrite(code: Review) -> Iterator[Seen]:
    told: set[Module] = set()
    generations = _generations(code) if code.is_self_contained else {}
    for place, modules in sorted(generations.items(), key=lambda each: not _IS_NEW.search(each[0])):
        rivals = [it for it in code.modules if it not in modules and it.routines and _does_the_same(it, modules)]
        is_certain = place.endswith("/") and re.search(r"v2|rewrite|legacy|old", place)
        if (rivals or is_certain) and not told.intersection(modules):
            told.update(modules, rivals)
            yield _compared(code, place, modules, rivals)


def _generations(code: Review) -> dict[str, list[Module]]:
    """The modules in each file or folder whose name calls it new or old. With nothing newer, `v1` is not old."""
    found: dict[str, list[Module]] = defaultdict(list)
    for module in code.modules:
        mark = _GENERATION.search(module.path)
        if mark and module.routines and not _PART_OF_A_URL.search(module.path):
            end = module.path.find("/", mark.end() - 1)
            found[module.path[: end + 1] if end >= 0 else module.path].append(module)
    has_a_new_one = any(map(_IS_NEW.search, found))
    return {place: modules for place, modules in found.items() if has_a_new_one or "v1" not in place.lower()}


def _does_the_same(module: Module, others: list[Module]) -> bool:
    """It has the name of one of them, or shares two functions with them."""
    is_a_namesake = _plain_stem(module) in set(map(_plain_stem, others)) - {"__init__", "index"}
    return is_a_namesake or len({name for other in others for name in _all_names(other)} & {*_all_names(module)}) > 1


def _plain_stem(module: Module) -> str:
    return posixpath.basename(_GENERATION.sub("", module.path)).rpartition(".")[0]


def _all_names(module: Module) -> list[str]:
    return [
        it.name
        for it in module.routines
        if it.name and not it.name.startswith("_") and it.name not in ("main", "constructor")
    ]


def _compared(code: Review, place: str, modules: list[Module], rivals: list[Module]) -> Seen:
    is_new = bool(_IS_NEW.search(place))
    new, old = (modules, rivals) if is_new else (rivals, modules)
    this, other = ("new", "old") if is_new else ("old", "new")
    others = f"the {other} {ticked((it.path for it in rivals), 3)}" if rivals else "the rest of the code"
    facts = [_IN_USE.get((_is_in_use(code, new), _is_in_use(code, old)), "")] if rivals else []
    ported = {name.replace("_", "").lower() for module in new for name in _all_names(module)}
    lacking = [name for module in old for name in _all_names(module) if name.replace("_", "").lower() not in ported]
    if new and lacking:
        facts.append(f"The new one has no {ticked(lacking)}")
    paths = {module.path for module in new}
    last = next((commit for commit in code.commits if paths.intersection(commit.paths)), None)
    if last and (since := code.commits.index(last)):
        facts.append(f"The new one was last changed on {last.date:%Y-%m-%d}, {counted(since, 'commit')} ago")
    detail = "".join(f" {fact}." for fact in facts if fact)
    return Seen(modules[0].path, 1, f"the {this} `{place}` stands beside {others}", detail, last.id if last else None)


def _is_in_use(code: Review, side: list[Module]) -> bool:
    """Something outside it imports it, or a run begins in it. To define a server is not yet to start one."""
    own, reachability = {module.path for module in side}, code.reachability
    live = [module for module in side if module not in reachability.unreached]
    imported = any(set(code.importers[module.path]) - own for module in live)
    return imported or any(it.path in reachability.starts and not _only_defines(it) for it in live)


def _only_defines(module: Module) -> bool:
    """Node calls nothing in a module by itself, whereas Python's servers and commands are given a function's name."""
    at_load = (call for call in module.calls if module.routine_at(call.start) is None)
    return not module.is_python and all(call.callee == "require" for call in at_load)


def change_of_course(code: Review) -> Iterator[Seen]:
    for commit in reversed(code.commits[:-1][:_RECENT]):
        subject = commit.subject.partition("\n")[0]
        if _changes_course(subject, is_young=len(code.commits) <= _RECENT):
            yield Seen(None, None, one_line(commit.subject, 140), f"{commit.date:%Y-%m-%d}", commit.id)


def _changes_course(subject: str, *, is_young: bool) -> bool:
    """In a long history most of these words are everyday ones. So is the rewrite or the move of one part."""
    if re.search(r"(?i)readme|typo|test|\bdocs?\b", subject):
        return False
    moves = _MOVES_TO.search(subject)
    is_a_turn = _NEW_COURSE.search(subject) or (moves and _A_PLATFORM.search(moves[1]))
    return bool(_NEW_PURPOSE.search(subject) or (is_young and is_a_turn))


def stopped_midway(code: Review) -> Iterator[Seen]:
    """A commit that calls itself unfinished, in files that nobody has touched since."""
    touched: set[str] = set()
    for commit in code.commits[:_RECENT]:
        left = [path for path in commit.paths if path not in touched and (path in code.product or path in code.tests)]
        touched.update(commit.paths)
        if (
            left
            and _UNFINISHED.search(commit.subject)
            and (len(code.commits) <= _RECENT or "wip" in commit.subject.lower())
        ):
            yield Seen(left[0], None, one_line(commit.subject, 140), ticked(left, 3), commit.id)
