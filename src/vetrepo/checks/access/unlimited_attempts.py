from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, names_of
from vetrepo.checks.access._handling import Handling, handlings
from vetrepo.checks.access._words import words
from vetrepo.code.facts import Attribute


def find(code: Codebase) -> Iterator[Seen]:
    names, routes = names_of(__name__), [it for it in code.view(handlings) if it.route.method in ("POST", "ANY")]
    guessed = {it: "a one-time code" for it in routes if it.is_named(names["checks_a_code"])}
    guessed |= {it: "a password" for it in routes if it.is_named(names["signs_in"]) and _checks_a_password(it)}
    for it, what in guessed.items():
        nodes = (it.route.node, *it.route.functions, *(each.origin for each in it.route.middleware), *code.app.servers)
        if not _is_limited(code, {each.file.path for each in nodes}):
            yield it.seen(detail=what)
    posted = (it for it in code.app.endpoints if it.method in ("POST", "ANY"))
    login = next((it for it in posted if has_word(it.template.rpartition("/")[2], ("login", "signin"))), None)
    if login and not _is_limited(code, {it.path for it in code.index.files}):
        yield Seen(login.location.path, login.location.line, f"POST {login.template}", "a password")


def _checks_a_password(it: Handling) -> bool:
    is_stock = any(each.matches(*names_of(__name__)["stock_views"]) for each in it.route.node.find(Attribute))
    return is_stock or it.calls_one(words().checks_password)


def _is_limited(code: Codebase, paths: set[str]) -> bool:
    """In these files, or in one that speaks for the whole application. A limit on something else is none."""
    names = names_of(__name__)
    texts = (code.text(path).lower() for path in {*paths, *code.paths(*names["everywhere"])})
    return any(sign in text for text in texts for sign in names["limits"])
