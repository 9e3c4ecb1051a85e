from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of, ticked


def find(code: Codebase) -> Iterator[Seen]:
    """A card's number alone may be a loyalty card's, or only its last digits."""
    names = names_of(__name__)
    for table in code.app.tables:
        if any(has_word(it, names["codes"]) for it in table.columns) and code.app.is_used(table):
            held = ticked(it for it in table.columns if has_word(it, names["numbers"] + names["codes"]))
            yield Seen(table.path, table.line, table.name, held, about=table.name)
