import re
from collections.abc import Iterator

from vetrepo.application import Access, Application, Place
from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.hazards._shapes import same, with_call_sites
from vetrepo.code.facts import Block, Call, If, conditions, upstream

_INBOUND = re.compile(r"(?i)/(?:[\w-]+[_-])?web_?hook(?:[_-]\w+)?/?$|/(?:web)?hooks?/(?:stripe|github|pay\w*|shopify)")
_VERIFIES = re.compile(r"(?i)construct_?event|verify|hmac|compare_digest|timingSafeEqual|signature|authenticate")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    for handling in code.view(handlings):
        route = handling.route
        if route.method not in ("POST", "ANY") or not route.handler or not _INBOUND.search(route.path):
            continue
        checks = [it for function in route.functions for it in function.calls if _VERIFIES.search(it.name)]
        reads_a_proof = any(it.place in (Place.HEADER, Place.QUERY) for it in app.inputs(route))
        if not checks and not reads_a_proof and route.access is Access.OPEN and "{" not in route.template:
            yield handling.seen(detail="without verifying a signature")
        elif len(checks) == 1 and (setting := _switch(app, checks[0])):
            yield handling.seen(checks[0], f"without verifying a signature when {setting} is not set")


def _switch(app: Application, check: Call) -> str:
    """The setting on which the check depends, where the code carries on without it."""
    secrets = [*check.arguments, *check.keywords.values()]
    for place in with_call_sites(check):
        branch = place.around(If)
        if branch and branch.then.holds(place) and not (isinstance(branch.otherwise, Block) and branch.otherwise.exits):
            tested = [it for it, _ in conditions(place) if branch.holds(it) and any(same(it, each) for each in secrets)]
            made = {it.node for test in tested for it in upstream(test)}
            return next((f"`{it.name}`" for it in app.settings if it.node in made), "its secret" if tested else "")
    return ""
