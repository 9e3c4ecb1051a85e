from collections.abc import Iterator

from vetrepo.application import Access
from vetrepo.checks import Codebase, Seen, at, ticked
from vetrepo.records.evidence import facts_in
from vetrepo.records.red_flags import RedFlagFacts


def find(code: Codebase) -> Iterator[Seen]:
    """Open routes that are seen to write to a database are a red flag already."""
    routes = [it for it in code.app.routes if it.is_served]
    changing = [it for it in routes if it.method in ("POST", "PUT", "PATCH", "DELETE")]
    is_flagged = any(it.open_routes for _, flags in facts_in(code.evidence, RedFlagFacts) for it in flags.web_apps)
    if (
        changing
        and len(routes) > 1
        and not is_flagged
        and all(it.access is Access.OPEN and it.is_complete for it in routes)
    ):
        yield at(changing[0].node, ticked((f"{it.method} {it.path}" for it in changing), 4))
