from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.unfinished.unused_table import unused_tables

_SEVERAL = 3


def find(code: Codebase) -> Iterator[Seen]:
    unused, tables = code.view(unused_tables), code.app.tables
    if len(unused) >= _SEVERAL and 4 * len(unused) >= len(tables):
        yield Seen(
            unused[0].path, unused[0].line, ticked(it.name for it in unused), f"{len(unused)} of its {len(tables)}"
        )
