from collections.abc import Iterator

from vetrepo.application.sql_files import is_a_supabase_migration
from vetrepo.checks import Codebase, Seen


def find(code: Codebase) -> Iterator[Seen]:
    if any(map(is_a_supabase_migration, code.paths("*.sql"))):
        for name, path, line in [it for it in code.app.migrated.premature if is_a_supabase_migration(it.path)][:1]:
            detail = f"needs the table `{name}`, which none before it creates"
            yield Seen(path, line, "A migration", detail, about="migrations")
