from collections.abc import Iterator

from vetrepo.application import Place
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._handling import Handling, code_of, handlings
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.facts import Assignment, Attribute, Call, File, Node, Subscript, string

_CARRIERS = {Place.HEADER: "header", Place.COOKIE: "cookie"}


def find(code: Codebase) -> Iterator[Seen]:
    names, told = names_of(__name__), set[Node]()
    for it in code.view(handlings):
        for read, key, place in _lookups(it):
            is_a_claim = has_word(key, names["claims"]) and read not in told
            if is_a_claim and not _checks_a_secret(it) and not (place is Place.HEADER and _is_set_here(code, key)):
                told.add(read)
                yield at(read, key, _CARRIERS[place])


def _code(it: Handling) -> list[Node]:
    return [*it.route.functions, *(each for layer in it.route.middleware for each in code_of(layer))]


def _lookups(it: Handling) -> Iterator[tuple[Node, str, Place]]:
    for node in (each for body in _code(it) for each in body.find(Node)):
        if isinstance(node, Attribute | Subscript):
            key: str | None = field_name(node)
            holders = [node.owner]
        elif isinstance(node, Call) and node.name in ("get", "header"):
            key, holders = string(node.argument(0)), [node, *filter(None, [node.receiver])]
        else:
            continue
        places = (it.app.input_at(link) for holder in holders for link in holder.trail)
        if key and (place := next((each for each in places if each in _CARRIERS), None)):
            yield node, key, place


def _checks_a_secret(it: Handling) -> bool:
    """Then the claim may come from a gateway or a signer that it trusts."""
    names = names_of(__name__)
    calls = (call for body in _code(it) for call in body.find(Call))
    return any(has_word(call.name, names["verifies"]) for call in calls) or any(
        has_word(key, names["secrets"]) for _, key, _ in _lookups(it)
    )


def _is_set_here(code: Codebase, header: str) -> bool:
    """A middleware that has checked the caller hands on who it is."""
    keys = [string(it.argument(0)) or "" for it in code.facts.calls_named("set") if _serves(code, it)]
    keys += [field_name(it.target) for it in code.facts.all(Assignment) if _serves(code, it)]
    proxies = map(code.text, code.paths("*nginx*.conf", "caddyfile"))
    return header.lower() in map(str.lower, keys) or any(header.lower() in it.lower() for it in proxies)


def _serves(code: Codebase, node: Node) -> bool:
    """Its front end sets the header too, which is the very fault."""
    return "middleware" in node.file.path or node.file in code.view(_files_that_serve)


def _files_that_serve(code: Codebase) -> set[File]:
    return {each.file for it in code.view(handlings) for each in _code(it)}
