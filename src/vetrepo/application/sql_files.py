"""Which of a project's SQL files make its database, and in what order."""

from collections.abc import Callable, Collection
from pathlib import PurePosixPath


def is_a_supabase_migration(path: str) -> bool:
    return PurePosixPath(path).match("supabase/migrations/*.sql")


def schema_files(paths: Collection[str], read: Callable[[str], str]) -> list[str]:
    """Beside Supabase's migrations, a loose script may never have been run. Without them, tables come first."""
    files = sorted(it for it in paths if it.endswith(".sql") and not it.endswith("down.sql") and "discarded" not in it)
    if migrations := list(filter(is_a_supabase_migration, files)):
        return migrations
    return sorted(files, key=lambda it: "migrat" not in it and "create table" not in read(it).lower())
