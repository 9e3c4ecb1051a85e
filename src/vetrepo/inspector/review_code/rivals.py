"""Two ways of doing one job."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator

from vetrepo.code.outline import Module, Routine
from vetrepo.inspector.review_code.codebase import words_in
from vetrepo.inspector.review_code.effects import WRITES_A_FILE, is_connection
from vetrepo.inspector.review_code.reachability import stem_of
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.seen import Seen, at, ticked
from vetrepo.inspector.review_code.unused import public_names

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
_EVERYWHERE = re.compile(
    r"main|run|setup|init|handler|index|create|get|post|update|delete|remove|list|find|up|down|upgrade|downgrade"
    r"|register|start|shutdown|render|App|parse_args|load|save|configure|handle\w*|on[A-Z]\w*|[A-Z]+"
    r"|\w*[cC]omponent|Page|Layout|(?:setup|init|create|register)_?[aA]pp"
)
_HOLD_A_MEMBER = ("pair", "object", "assignment_expression", "new_expression")
_A_CHORE = re.compile(r"(?:misc|scripts?|tools|migrations)/")
_A_FAMILY = re.compile(r"(?:plugin|provider|backend|adapter|driver|handler|command|exporter|parser|format)s/")


def rival_libraries(code: Review) -> Iterator[Seen]:
    if code.is_self_contained:
        yield from (*_rival_packages(code), *_rival_stores(code), *_rival_configurations(code))


def _rival_packages(code: Review) -> Iterator[Seen]:
    in_the_product = {name: place for name, place in code.packages.items() if not _A_CHORE.search(place[0])}
    for job, groups in _RIVALS.items():
        for group in groups:
            used = {name: in_the_product[name] for name in group.split() if name in in_the_product}
            paths = {path for path, _ in used.values()}
            if len(paths) > 1 and len({path.endswith(".py") for path in paths}) == 1:
                told = " and ".join(f"`{name}` in `{path}`" for name, (path, _) in used.items())
                yield Seen(*list(used.values())[-1], job, told)


def _rival_stores(code: Review) -> Iterator[Seen]:
    stores = (it for it in code.back_end if re.search(r"(?i)stor|db|repo|persist|data", it.path))
    on_disk = [it.path for it in stores if WRITES_A_FILE.search(it.code)]
    in_tables = [it.path for it in code.back_end if any(map(is_connection, it.calls)) and it.path not in on_disk]
    if on_disk and in_tables:
        yield Seen(on_disk[0], 1, "storage", f"files in `{on_disk[0]}` and a database in `{in_tables[0]}`")


def _rival_configurations(code: Review) -> Iterator[Seen]:
    paths = (it.path for it in code.back_end if not it.path.endswith(("__init__.py", "index.js")))
    loaders = [path for path in paths if re.fullmatch(r"(?:\w+_)?(?:config|settings|conf)(?:_\w+)?", stem_of(path))]
    if len(loaders) > 1 and len(set(map(posixpath.dirname, loaders))) == 1:
        yield Seen(loaders[0], 1, "configuration", ticked(loaders))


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
    is_frozen = "migrations/" in routine.module.path  # a migration must not change with the code
    return is_outer and is_telling and not (is_member or is_frozen or routine.module.is_page)


def _spans_the_wire(code: Review, twins: list[Routine]) -> bool:
    """A browser's function is often named after the server's that it calls."""
    sides = {each.module in code.back_end and "public/" not in each.module.path for each in twins}
    return len(sides) > 1 and any(re.search(r"fetch\(|ajax|axios|\bapi\.", each.code) for each in twins)


def _are_alike(one: Routine, other: Routine) -> bool:
    """Modules that all offer one interface, and layers that share their verbs, are not copies of each other."""
    paths = (one.module.path, other.module.path)
    in_one_family = len(set(map(posixpath.dirname, paths))) == 1 and _A_FAMILY.search(paths[0])
    kinds = {posixpath.basename(path).partition(".")[2] for path in paths}  # `user.queries.js`
    in_one_layer = len(kinds) == 1 and "." in kinds.pop()
    if in_one_family or in_one_layer or len({*public_names(one.module)} & {*public_names(other.module)}) >= 8:
        return False
    ours, theirs = _vocabulary(one), _vocabulary(other)
    return 4 * len(ours & theirs) >= max(len(ours), len(theirs))


def _vocabulary(routine: Routine) -> set[str]:
    return {*words_in(routine.code), *re.findall(r"\d+", routine.code)} - {"return", "const", "await"}
