import re
from collections.abc import Iterator

from vetrepo.application import Access, Application, Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.hazards._shapes import field_name, same, with_call_sites
from vetrepo.checks.money._payments import is_idle, is_to_a_provider, takes_notices
from vetrepo.code.facts import Block, Call, Function, If, Node, conditions, constant, upstream
from vetrepo.records.assessment import Severity

_VERIFIES = re.compile(r"(?i)construct_?event|verify|hmac|compare_digest|timingSafeEqual|signature|authenticate")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    for handling in code.view(handlings):
        route = handling.route
        if not takes_notices(handling) or is_idle(handling):
            continue
        checks = [it for function in route.functions for it in function.calls if _VERIFIES.search(it.name)]
        asked = (it.name for it in app.inputs(route) if it.place is Place.QUERY)
        reads_a_proof = any(it.place is Place.HEADER for it in app.inputs(route))
        reads_a_proof |= any(
            has_word(it, ("", "*token*", "*secret*", "*sig*", "*key", "*hash*", "*mac")) for it in asked
        )
        reads_a_proof |= any(is_to_a_provider(handling, it) and not it.is_new for it in handling.calls)  # it asks back
        if not checks and not reads_a_proof and route.access is Access.OPEN and "{" not in route.template:
            yield handling.seen(detail="without verifying a signature")
        elif len(checks) == 1 and (setting := _switch(app, checks[0])):
            yield handling.seen(checks[0], f"without verifying a signature when {setting} is not set", Severity.MEDIUM)
        elif passed := next(_passed_unchecked(route.functions), None):
            yield handling.seen(passed, "without verifying a signature when its secret is not set", Severity.MEDIUM)


def _passed_unchecked(functions: list[Function]) -> Iterator[Node]:
    for result in (it for each in functions if _VERIFIES.search(each.name) for it in each.results):
        unset = (field_name(it) for test, holds in conditions(result) if not holds for it in test.trail)
        if constant(result) is True and any("secret" in it.lower() for it in unset):
            yield result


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
