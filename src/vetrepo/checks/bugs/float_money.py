import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked

_MONEY = re.compile(r"(?i)(?:price|balance|subtotal|fee|salary|^(?:total_?)?(?:amount|cost))$")


def find(code: Codebase) -> Iterator[Seen]:
    for table in code.app.tables:
        floats = [
            it for it in table.columns.values() if any(kind in it.type.lower() for kind in ("float", "real", "double"))
        ]
        if money := [f"{table.name}.{it.name}" for it in floats if _MONEY.search(it.name)]:
            yield Seen(table.path, table.line, ticked(money))
