from collections.abc import Iterator

from vetrepo.application import Kind
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._demands import is_privileged
from vetrepo.checks.access._exposure import is_stock, lets_anyone_join
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.money._payments import has_a_provider
from vetrepo.code.embedded import without_comments
from vetrepo.code.facts import Element, Literal
from vetrepo.records.assessment import Severity

_ASKS = "is a mock-up that asks for a card"


def find(code: Codebase) -> Iterator[Seen]:
    servers = [it for it in code.app.frameworks if it.kind == "server"]
    has_an_unread_server = servers and not any(it.is_read for it in servers)
    if has_an_unread_server or (code.app.requests and not code.app.routes) or code.view(has_a_provider):
        return
    screens, codes = code.view(Screens), names_of(__name__)["card_codes"]
    for file in (it for it in screens.files if it.all(Element)):
        labels = (it for element in file.all(Element) for it in element.children if isinstance(it, Literal))
        if label := next((it for it in labels if has_word(str(it.value), codes)), None):
            yield screens.seen(label, _ASKS)
    for path in code.paths(*names_of(__name__)["templates"]):
        lines = without_comments(code.text(path)).lower().split("\n")
        asking = (number for number, line in enumerate(lines, 1) if "<input" in line and has_word(line.strip(), codes))
        if line := next(asking, None):
            yield Seen(path, line, path.rpartition("/")[2], _ASKS)
    mocked = (
        it for it in code.view(handlings) if it.route.method != "GET" and it.is_named(names_of(__name__)["mocks"])
    )
    if mock := next(mocked, None):
        yield mock.seen(detail="only pretends to take a payment")
    elif any(map(is_stock, code.app.tables)) and code.view(lets_anyone_join):
        posted = (it for it in code.view(handlings) if it.route.method == "POST" and not is_privileged(it))
        sales = (
            it for it in posted if it.writes_to(names_of(__name__)["sales"]) and Kind.CREATE in it.app.writes(it.route)
        )
        if sale := next(sales, None):
            yield sale.seen(detail="records a sale of what has a price", severity=Severity.MEDIUM)
