"""The databases that we can start, from `knowledge/databases.yaml`."""

from collections.abc import Mapping
from contextlib import suppress

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version

from vetrepo.ecosystems.globs import Globs
from vetrepo.knowledge import Schema, Words, load_all

ACCOUNT = "vetrepo"  # the user, password and database that every server of ours has


class AccountStatements(Schema):
    """How to make users and databases, in a server that speaks SQL."""

    wait: str = ""
    client: Words
    own_client: Words  # once the accounts are there, for the database `{name}`
    option: str  # before each statement
    go_on: Words = ()  # after an error
    any_table: str  # gives 1 if there is one
    given_databases: Words = ()  # a new server has them
    administrator: str
    for_a_user: tuple[str, ...]
    for_a_database: tuple[str, ...]
    last: tuple[str, ...] = ()
    needs_a_password: str = ""  # words of those statements that are left out where it is empty


class Release(Schema):
    """With nothing that calls for it, it fits any project."""

    versions: str  # a conda specifier, in which `{major}` is that of the project's container
    named: Globs = Globs()  # the versions of a container that call for it
    drivers: dict[str, str] = {}  # the packages that call for it, each with a version specifier
    in_sql: Words = ()  # what its SQL files may ask for that other releases lack
    options: str = ""

    def fits(self, named: str, installed: Mapping[str, str], sql: str) -> bool:
        for name in self.drivers.keys() & installed.keys():
            with suppress(InvalidVersion):
                if SpecifierSet(self.drivers[name]).contains(Version(installed[name]), prereleases=True):
                    return True
        is_asked_for = named in self.named or any(it in sql for it in self.in_sql)
        return is_asked_for or not (self.named.words or self.drivers or self.in_sql)


class Database(Schema):
    name: str
    title: str
    package: str  # on conda-forge
    helpers: Words = ()
    extensions: dict[str, Words] = {}  # each comes along for a dependency of its name, or for such words in SQL files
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
    releases: tuple[Release, ...] = ()  # the first that fits counts; with none, the newest
    accounts: AccountStatements | None = None
    variables: dict[str, str] = {}
    refused_in: dict[str, str] = {}  # for a variable, the ecosystem that must not get it

    def mentioned_in(self, text: str) -> int:
        return sum(map(text.lower().count, self.mentions))


def databases() -> dict[str, Database]:
    return {each.name: each for each in load_all(Database, "databases.yaml")}
