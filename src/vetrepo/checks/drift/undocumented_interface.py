from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, ticked
from vetrepo.checks.drift._documents import is_small
from vetrepo.checks.drift.documented_endpoint_missing import endpoints
from vetrepo.checks.unfinished._reach import WORD
from vetrepo.checks.unfinished.ignored_option import flags
from vetrepo.code.facts import string


def find(code: Codebase) -> Iterator[Seen]:
    """Only where the documents set out to list them."""
    told = {word for text in code.documents.values() for word in WORD.findall(text)}
    routes = [it for it in code.app.routes if it.is_served and it.method != "ANY"]
    if sum(map(len, code.view(endpoints).values())) > max(1, len(routes) // 3):
        fixed = {it: [part for part in it.template.split("/") if WORD.fullmatch(part)] for it in routes}
        if unlisted := [route for route, parts in fixed.items() if not told.issuperset(parts[-1:])]:
            yield at(unlisted[0].node, ticked((f"{it.method} {it.path}" for it in unlisted), 6))
    commands = {it: name for it in code.facts.calls_named("add_parser") if (name := string(it.argument(0)))}
    offered = flags(code) | commands if is_small(code) else {}
    unknown = [call for call, name in offered.items() if name not in told and name != "--version"]
    if 0 < len(unknown) < len(offered):
        yield at(unknown[0], ticked((offered[call] for call in unknown), 6))
