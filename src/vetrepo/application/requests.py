"""The project's own HTTP requests, and the routes that may answer them."""

from collections.abc import Iterator, Sequence

from vetrepo.application.model import METHODS, Request, Route
from vetrepo.application.names import at, is_among
from vetrepo.application.paths import HOLE, fits, joined, text_of
from vetrepo.code.facts import Call, CodeFacts, Node, Object, Parameter, parts, string
from vetrepo.knowledge.schema import vocabulary

_THIS_MACHINE = ("localhost", "127.0.0.1", "0.0.0.0", HOLE)


def find_requests(facts: CodeFacts, routes: Sequence[Route]) -> Iterator[Request]:
    clients = vocabulary().http_clients
    verbs = tuple(f"{client}.{method.lower()}" for client in clients for method in METHODS)
    for call in facts.calls(*clients, *verbs):
        if not (address := call.argument(0, "url")):
            continue
        address = address.member("url") or address if isinstance(address.origin, Object) else address
        makers = (it for it in call.callee.chain if isinstance(it, Call))
        base = next((text_of(it) for maker in makers for it in at(maker, ("baseURL", "base_url", "prefixUrl"))), "")
        for site, url in _addresses(call, address):
            method = call.name.upper() if is_among(call.callee.qualified, verbs) else _method(call, site)
            yield _request(
                method, f"{base.rstrip('/')}/{url.lstrip('/')}" if base and "://" not in url else url, site, routes
            )
    for call in facts.calls("*.functions.invoke"):
        yield _request("ANY", f"/functions/v1/{text_of(call.arguments[0]) if call.arguments else HOLE}", call, routes)


def _method(call: Call, site: Call) -> str:
    """A helper may be told the method too, at the `site` that calls it."""
    if given := call.option("method"):
        told = given.origin.argument_in(site) if isinstance(given.origin, Parameter) and site is not call else given
        return text if (text := (string(told) or "").upper()) in METHODS else "ANY"
    options = call.argument(1)
    is_plain = not options or (isinstance(options.origin, Object) and all(key for key, _ in options.origin.pairs))
    return "GET" if is_plain else "ANY"


def _addresses(call: Call, address: Node) -> Iterator[tuple[Call, str]]:
    """A helper that is given the path makes one request for each of its callers."""
    pieces = parts(address)
    given = pieces[-1].origin if pieces and not isinstance(pieces[-1], str) else None
    start = text_of(address).removesuffix(HOLE)
    callers = given.function.callers if isinstance(given, Parameter) and given.function else []
    passed = [(it, text_of(value)) for it in callers if (value := given.argument_in(it))]  # type: ignore[union-attr]
    if any("/" in text for _, text in passed):
        yield from ((site, start + text) for site, text in passed)
    else:
        yield call, text_of(address)


def _request(method: str, url: str, call: Call, routes: Sequence[Route]) -> Request:
    host, _, path = url.partition("://")[2].partition("/") if "://" in url else ("", "", url)
    is_internal = not host or host.partition(":")[0] in _THIS_MACHINE
    has_a_base = path.startswith(HOLE)  # which may hold the start of the path
    path = joined("", path.removeprefix(HOLE).partition("?")[0].partition("#")[0])

    def answers(route: Route) -> bool:
        segments = route.template.split("/")
        tails = ("/".join(segments[start:]) for start in range(1, len(segments) if has_a_base else 2))
        return (route.method == method or "ANY" in (route.method, method)) and any(fits(it, path) for it in tails)

    return Request(method, url, call, is_internal, tuple(filter(answers, routes)) if is_internal else ())
