"""Can the database be rebuilt, has it what the code uses, and who can reach its rows?"""

from vetrepo.errors import UnavailableError
from vetrepo.records.use import UseFacts
from vetrepo.use.account import Account
from vetrepo.use.database.started import look_at
from vetrepo.use.sql import supabase_of
from vetrepo.use.system import System
from vetrepo.use.visit import Visit


def use(system: System, _: list[Account]) -> UseFacts:
    app = system.application
    with Visit(system) as visit:
        if not any(it.name == "Supabase" for it in app.orms):
            return sum((look_at(visit, it) for it in system.servers), UseFacts())
        if not app.migrated.tables:
            return UseFacts()
        from vetrepo.use.database import rebuild, rows  # their libraries are slow to import

        try:
            database = supabase_of(visit)
        except UnavailableError:  # what reading found then stands
            return UseFacts()
        catalog = rebuild.catalog_of(database)
        return (
            rebuild.migrations(visit, database)
            + rebuild.signing_up(visit, database)
            + rebuild.gaps_in(visit, database, catalog)
            + rows.try_all(visit, database, catalog)
        )
