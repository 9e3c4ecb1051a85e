"""The databases that we can start, from `knowledge/databases.yaml`."""

from vetrepo.ecosystems.globs import Globs
from vetrepo.knowledge import Schema, Words, load_all

ACCOUNT = "vetrepo"  # the user, password and database that every server of ours has


class AccountStatements(Schema):
    """How to make users and databases, in a server that speaks SQL."""

    wait: str = ""
    client: Words
    option: str  # before each statement
    administrator: str
    for_a_user: tuple[str, ...]
    for_a_database: tuple[str, ...]
    last: tuple[str, ...] = ()


class Database(Schema):
    name: str
    title: str
    package: str  # on conda-forge
    helpers: Words = ()
    extensions: Words = ()  # each comes along when the project has installed the package of the same name
    port: int
    drivers: Globs  # the dependencies that talk to it
    images: Globs  # its container images, by the last part of their names
    mentions: Words = ()  # how a project's settings name it; with none, a driver is enough
    schemes: Globs
    url: str
    dialect: str = ""  # where ORMs do not call it by its name
    is_a_cache: bool = False  # so `DATABASE_URL` never means it
    initialise: str = ""
    serve: str
    accounts: AccountStatements | None = None
    variables: dict[str, str] = {}

    def mentioned_in(self, text: str) -> int:
        return sum(map(text.lower().count, self.mentions))


def databases() -> dict[str, Database]:
    return {each.name: each for each in load_all(Database, "databases.yaml")}
