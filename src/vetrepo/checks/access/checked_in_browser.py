from collections.abc import Iterator

from vetrepo.application import Access, Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._passwords import passwords_asked_for
from vetrepo.checks.facades._screens import Screens
from vetrepo.code.facts import string
from vetrepo.records.assessment import Severity


def find(code: Codebase) -> Iterator[Seen]:
    screens, app = code.view(Screens), code.app
    for test in filter(screens.shows, code.view(passwords_asked_for)):
        severity = None if has_word(test.file.path, names_of(__name__)["guards_accounts"]) else Severity.MEDIUM
        yield screens.seen(test, "the password is written into the code that every visitor downloads", severity)
    for query in (it for it in app.queries if it.kind is Kind.READ and {"password", "password_hash"} & {*it.columns}):
        if screens.shows(query.node):
            yield screens.seen(query.node, f"the browser reads the passwords in `{query.table_name}`")
    if any(it.access is not Access.OPEN for it in app.routes) or any(it.row_security for it in app.tables):
        return  # a flag may only choose what to draw
    for read in filter(screens.shows, code.facts.calls_named("getItem")):
        flag = string(read.argument(0)) or ""
        if has_word(flag, names_of(__name__)["flags"]) and not app.requests:
            yield screens.seen(read, f"anyone can set `{flag}` in their own browser", Severity.MEDIUM)
