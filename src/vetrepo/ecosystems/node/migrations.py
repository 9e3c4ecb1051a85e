"""Give an app's database its tables, as its README would have the reader do."""

import re

from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.node.install import was_refused
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.plan import Run
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.running import Help

# The tool, the file that shows it is in use, and its command.
_TOOLS = (
    ("prisma", "prisma/migrations/*.sql", "prisma migrate deploy"),
    ("prisma", "prisma/schema.prisma", "prisma db push"),
    ("knex", "knexfile.[jt]s knexfile.[cm][jt]s", "knex migrate:latest"),
    ("sequelize-cli", "*migrations/*.js *migrations/*.cjs", "sequelize db:migrate"),
)
_SCRIPT_NAME = re.compile(r"((db|typeorm|knex|run)[:-])?(migrate|migrations?)([:-](run|up|latest|dev))?")
_HAS_A_TEST_DATABASE = ("knex", "sequelize")  # their settings name one database for each NODE_ENV


def client_step(package: Package) -> Run | None:
    """Prisma's types and client do not exist until this has run, and since version 7 its install does not run it."""
    if "prisma" in package.root.dependencies and package.has("prisma/schema.prisma"):
        return _step("generate Prisma's client", ("prisma", "generate"))
    return None


def migration_step(package: Package, client: str, *, for_tests: bool) -> Run | None:
    if package.is_library or (for_tests and package.root.dependencies.keys().isdisjoint(_HAS_A_TEST_DATABASE)):
        return None
    files = [package.relative(file.path) for file in package.snapshot.files]
    lines = [line for tool, sign, line in _TOOLS if tool in package.root.dependencies and Globs(sign).among(files)]
    lines += [f"{client} run {name}" for name in package.root.scripts if _SCRIPT_NAME.fullmatch(name)]
    if not lines:
        return None
    given = Help(text=f"its migrations (`{lines[0]}`)", stage="tests" if for_tests else "start")
    step = _step("migrate the database", tuple(lines[0].split()))
    return step.model_copy(update={"env": {"NODE_ENV": "test"} if for_tests else {}, "help": given})


def try_step(bench: Workbench, step: Run | None) -> None:
    """A failure here is no verdict: if the tables matter, the start or the tests will say so."""
    if step and step.command[0] not in bench.log.withheld:
        result = execute_step(bench, step).result
        if not result.ok and (shows("prisma_has_no_engine", result.output) or was_refused(result)):
            bench.log.withheld.append(step.command[0])


def _step(purpose: str, command: tuple[str, ...]) -> Run:
    return Run(
        purpose=purpose,
        command=command,
        seconds=60,
        downloads=command[0] == "prisma",  # it fetches its engines on first use
        in_recipe="if it works",
        launcher=() if command[0] in ("npm", "pnpm", "yarn") else ("npx",),
    )
