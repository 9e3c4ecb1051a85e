"""Give an app's database its tables, as its README would have the reader do."""

import re

from vetrepo.ecosystems.node.install import was_refused
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench

# The tool, the file that shows it is in use, and its command.
_TOOLS = (
    ("prisma", r"prisma/migrations/.+\.sql", ("prisma", "migrate", "deploy")),
    ("prisma", r"prisma/schema\.prisma", ("prisma", "db", "push")),
    ("knex", r"knexfile\.[cm]?[jt]s", ("knex", "migrate:latest")),
    ("sequelize-cli", r".*migrations/.+\.c?js", ("sequelize", "db:migrate")),
)
_SCRIPT_NAME = re.compile(r"((db|typeorm|knex|run)[:-])?(migrate|migrations?)([:-](run|up|latest|dev))?")
_HAS_A_TEST_DATABASE = ("knex", "sequelize")  # their settings name one database for each NODE_ENV


def generate_client(bench: Workbench, package: Package) -> None:
    """Prisma's types and client do not exist until this has run, and since version 7 its install does not run it."""
    if "prisma" in package.root.dependencies and package.has("prisma/schema.prisma"):
        _try(bench, "generate Prisma's client", ["prisma", "generate"], {})


def migrate(bench: Workbench, package: Package, client: str, *, for_tests: bool) -> None:
    """A failure here is no verdict: if the tables matter, the start or the tests will say so."""
    if package.is_library or (for_tests and package.root.dependencies.keys().isdisjoint(_HAS_A_TEST_DATABASE)):
        return
    if (command := _command(package, client)) and _try(
        bench, "migrate the database", command, {"NODE_ENV": "test"} if for_tests else {}
    ):
        bench.supplied(f"its migrations (`{shell_words(command)}`)")


def _command(package: Package, client: str) -> list[str] | None:
    files = [package.relative(file.path) for file in package.snapshot.files if re.search("prisma|knex|migr", file.path)]
    for tool, sign, command in _TOOLS:
        if tool in package.root.dependencies and any(re.fullmatch(sign, file) for file in files):
            return list(command)
    script = next(filter(_SCRIPT_NAME.fullmatch, package.root.scripts), None)
    return [client, "run", script] if script else None


def _try(bench: Workbench, purpose: str, command: list[str], env: dict[str, str]) -> bool:
    """The gate is open because Prisma fetches its engines on first use."""
    if command[0] in bench.log.withheld:
        return False
    result = bench.run(purpose, command, env=env, timeout=60, downloads=command[0] == "prisma", recipe=False)
    has_no_engine = shows("prisma_has_no_engine", result.output)
    if not result.ok and (has_no_engine or was_refused(result)):
        bench.log.withheld.append(command[0])
    if result.ok:
        bench.log.recipe.run(
            command if command[0] in ("npm", "pnpm", "yarn") else ["npx", *command], bench.folder, env, None
        )
    return result.ok
