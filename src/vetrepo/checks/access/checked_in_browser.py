from collections.abc import Iterator

from vetrepo.application import Access, Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._passwords import passwords_asked_for
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import EQUALITY, comparisons
from vetrepo.code.facts import Call, string
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    screens, app = code.view(Screens), code.app

    for test in filter(screens.shows, code.view(passwords_asked_for)):
        yield screens.seen(test, "the password is written into the code that every visitor downloads")
    for query in app.queries:
        if query.kind is Kind.READ and screens.shows(query.node) and any("password" in it for it in query.columns):
            yield screens.seen(query.node, f"the browser reads the passwords in `{query.table_name}` to compare them")
    if any(it.access is not Access.OPEN for it in app.routes) or any(it.row_security for it in app.tables):
        return  # the flag may only choose what to draw
    for test in (it for file in screens.in_browser for it in comparisons(file, EQUALITY)):
        for read in (it.origin for it in test.operands):
            if (
                isinstance(read, Call)
                and read.name == "getItem"
                and has_word(string(read.argument(0)) or "", names_of(__name__)["flags"])
            ):
                yield screens.seen(
                    test, f"anyone can set `{string(read.argument(0))}` in their own browser", Severity.MEDIUM
                )
