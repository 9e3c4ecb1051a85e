from collections.abc import Iterator

from vetrepo.application.row_access import RowAccess, private_columns
from vetrepo.checks import Codebase, Seen


def row_access(code: Codebase) -> RowAccess:
    """Asked for as `code.view(row_access)`, since making it reads all of the code."""
    return RowAccess(code.app)


def misuses_of(code: Codebase, kind: str) -> Iterator[Seen]:
    """The gravest of this kind for each table."""
    return (seen for (found, _), seen in code.view(_allowed).items() if found == kind)


def _allowed(code: Codebase) -> dict[tuple[str, str], Seen]:
    from vetrepo.application.policies import opening

    found: dict[tuple[str, str], Seen] = {}
    access = code.view(row_access)
    tables = code.app.migrated.tables.values() if access.is_public else ()
    for table in sorted(tables, key=lambda it: -len(private_columns(it))):
        for it in access.misuses(table):
            if (it.kind, table.name) not in found and (place := opening(code.app.migrated, table, it)):
                found[it.kind, table.name] = Seen(
                    place.path, place.line, it.subject(table), it.detail, severity=it.severity, about=table.name
                )
    return found
