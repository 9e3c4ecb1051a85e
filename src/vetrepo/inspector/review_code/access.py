"""Who may call a route, and what they may send it."""

import re
from collections.abc import Iterator

from vetrepo.code.outline import Routine
from vetrepo.inspector.find_red_flags.routes.route import Route as ChangingRoute
from vetrepo.inspector.find_red_flags.routes.route import named_like_a_guard
from vetrepo.inspector.review_code.effects import READS_BODY
from vetrepo.inspector.review_code.review import Review
from vetrepo.inspector.review_code.routes import Route
from vetrepo.inspector.review_code.seen import Seen, at, ticked

_BY_A_LIBRARY = re.compile(
    r"(?i)valid|schema|sanit|\bzod|joi\b|celebrate|\bcheck\w*\(|\bbody\(|serializer|form\(|parse\(req|REQUIRED\w*:"
)
_HAS_A_FORM = re.compile(
    r"(?:^|_|(?<=[a-z])(?=[A-Z]))(?i:amount|price|quantity|qty|date|time|email|url|status|priority|rating|role|due|at)$"
)
_KEEPS = re.compile(r"(?i)insert|update|\b(?:append|push|set|save|add|create)\w*\(|\] = ")
_GUARDS_ALL = (
    r"url_value_preprocessor|before_(?:app_)?request|"
    r"dependencies=|\.use\([^\n]*(?:auth|admin|require|protect|token|key)|middleware\("
)
_ONLY_LOGS_IN = re.compile(
    r"(?i)(?:requires?_?)?(?:auth(?!\w*(?:admin|role|staff|perm))\w*|login|token|jwt)(?:_?required)?"
)
_MINDS_THE_OWNER = re.compile(r"(?i)user|owner|author|account|\b403\b|session|req\.auth|identity|admin")
# Elsewhere it looks records up by their owner, or compares one with the caller. So they are not meant to be shared.
_HAS_PRIVATE_RECORDS = (
    r"(?:where|and|filter_by\(|filter\() ?(?:\w+\.)?(?:user|owner|author)_?id ?=|(?:user|owner|author)_?id\S* [!=]="
    r"|find\w*\(\{[^}]*\b(?:user|owner|author)(?:_?id)?: req\."
)
_INBOUND_WEBHOOK = re.compile(
    r"/(?:web)?hooks?/(?:stripe|github|payment\w*|shopify|[<:{]\w*(?:source|provider))"
    r"|/webhook$|/(?:stripe|github|payments?)[/-]webhook"
)
_ASKS_FOR_A_ROLE = re.compile(r"(?i)auth\w*\(|role")


def unchecked_field(code: Review) -> Iterator[Seen]:
    """Where a handler checks some of its input. `unvalidated_input` has those that check none."""
    for route in code.routes:
        handler = route.handler
        if not handler or not READS_BODY.search(handler.code) or not re.search(r"\b4(?:00|22)\b", handler.code):
            continue
        reached = code.code_reached(handler)
        if _BY_A_LIBRARY.search(f"{route.guards} {reached}") or re.search(
            r"for \w+ in [\[(A-Z]|\.(?:every|some)\(|\ball\(", handler.code
        ):
            continue
        tests = "\n".join(re.findall(r"\bif\b[^{:\n]*(?:\n[^{:\n]*){0,2}", reached))
        loose = [
            key
            for key, name in _fields(handler)
            if not re.search(rf"\b(?:{key}|{name})\b", tests) and _HAS_A_FORM.search(key)
        ]
        if loose and _KEEPS.search(reached) and "mongoose" not in code.packages:
            yield at(handler.module, handler.start, ticked(loose))


def _fields(handler: Routine) -> Iterator[tuple[str, str]]:
    """Each one's key, and the name that it is given."""
    for names in re.findall(r"\{([\w\s,=\"']+)\} = req\.body", handler.code):
        yield from ((name, name) for name in re.findall(r"(?:^|,)\s*(\w+)", names))
    taken = r"(?:(\w+) = )?(?:req\.body\.|(?:data|body|payload|request\.(?:json|form))(?:\[|\.get\()[\"'])(\w+)"
    yield from ((key, name or key) for name, key in re.findall(taken, handler.code))


def _guards_of(route: Route) -> list[str]:
    """Its decorators, middleware and dependencies that sound like a check on the caller."""
    parameters = " ".join(route.handler.parameters) if route.handler else ""
    written = re.sub(
        r"[\"'`][^\"'`]*[\"'`]", "", f"{route.guards} {' '.join(re.findall(r'Depends.([a-z_]+)', parameters))}"
    )
    return [
        name
        for name in re.findall(r"(?<![\w.])\w+\b(?!\.)", written)
        if (named_like_a_guard(name) and "limit" not in name.lower()) or re.match(r"requires?_?(?i:key)", name)
    ]


def forgotten_guard(code: Review) -> Iterator[Seen]:
    """Its neighbours in the file have one."""
    for module in code.modules if code.routes and code.lacks(_GUARDS_ALL) else ():
        routes = [route for route in code.routes if route.module is module]
        guards = [name for route in routes for name in _guards_of(route)]
        bare = [
            route
            for route in routes
            if route.method in ("POST", "PUT", "PATCH", "DELETE") and not _guards_of(route) and _is_open(route)
        ]
        if guards and 0 < len(bare) <= 2 * len(guards) and module.path not in code.files_with_open_routes:
            yield at(module, bare[0].position, ticked(route.label for route in bare), guards[0])


def _is_open(route: Route) -> bool:
    if not route.handler:
        return False
    seen = ChangingRoute(
        route.method,
        route.path,
        route.module.path,
        0,
        False,
        f"{route.handler.parameters} {route.handler.code}",
        route.handler.name,
    )
    return seen.open and not seen.open_by_design and (route.method != "POST" or seen.changes_data)


def no_ownership_check(code: Review) -> Iterator[Seen]:
    for route in code.routes if code.is_whole and not code.lacks(_HAS_PRIVATE_RECORDS) else ():
        changes_a_record = route.method in ("PUT", "PATCH", "DELETE") and re.search(r"[<:{]", route.path)
        guards = _guards_of(route)
        if not (route.handler and changes_a_record and guards) or _ASKS_FOR_A_ROLE.search(route.guards):
            continue
        reached = f"{route.handler.parameters} {code.code_reached(route.handler)} {route.path}"
        if all(map(_ONLY_LOGS_IN.fullmatch, guards)) and not _MINDS_THE_OWNER.search(reached):
            yield at(route.module, route.position, route.label)


def unverified_webhook(code: Review) -> Iterator[Seen]:
    for route in code.routes if code.routes and code.lacks(r"hmac|signature|construct_?event") else ():
        if route.method != "POST" or not route.handler or not _INBOUND_WEBHOOK.search(route.path):
            continue
        if not _guards_of(route) and not re.search(r"(?i)secret|token|\b40[13]\b", code.code_reached(route.handler)):
            yield at(route.module, route.position, route.label)


def polluted_prototype(code: Review) -> Iterator[Seen]:
    for routine in code.routines if code.is_self_contained else ():
        if routine.module.is_python or not re.search(r"(?i)merge|extend", routine.name):
            continue
        is_deep = any(call.name == routine.name for call in routine.calls)
        copies_any_key = not re.search(r"__proto__|prototype|hasOwn", routine.module.code)
        if is_deep and copies_any_key and re.search(r"\w\[(?:key|k)\] = ", routine.code):
            yield at(routine.module, routine.start)
