import re
from collections.abc import Iterator

from vetrepo.application import Table
from vetrepo.checks import Codebase, Seen, names_of

_IN_A_QUERY = re.compile(r"(?i)\b(?:from|into|update|join)\s+(?:\w+\.)?\W?(\w+)")


def find(code: Codebase) -> Iterator[Seen]:
    return (Seen(table.path, table.line, table.name) for table in code.view(unused_tables))


def unused_tables(code: Codebase) -> list[Table]:
    app = code.app
    unused = [table for table in app.tables if not (_is_a_librarys(table.name) or app.is_used(table))]
    in_the_database = {name.lower() for path in code.paths("*.sql") for name in _IN_A_QUERY.findall(code.text(path))}
    unused = [table for table in unused if table.names.isdisjoint(in_the_database)]  # by its own functions and views
    return unused if 2 * len(unused) <= len(app.tables) else []  # or they are reached in a way that we do not follow


def _is_a_librarys(name: str) -> bool:
    return name.startswith("_") or name.lower().replace("_", "").rstrip("s") in names_of(__name__)["kept_by_libraries"]
