import re
from collections.abc import Iterator

from vetrepo.application import Application
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._passwords import passwords_asked_for
from vetrepo.checks.hazards._shapes import EQUALITY, comparisons, stored
from vetrepo.code.facts import Binding, Call, Class, Literal, Node, Object, entries, string
from vetrepo.masking.values import names_an_entry

_SECRET = re.compile(r"(?i)(?:secret(?:_?key)?|password|_pass|api_?key|(?:admin|auth|api|bot)_?(?:token|key))$")
_NO_VALUE = re.compile(r"(?i)[\s{<*]|^[a-z_./-]*(?:passw|key|token)[a-z_./-]*$|^your|xxx")
_STANDS_IN = re.compile(r"(?i)placeholder|not.?(?:set|configured)|dummy|^none$|xxxxxx")
# A key that is made to be public, one that the search for secrets knows by its shape, or the name of a stored item.
_TOLD_OTHERWISE = re.compile(r"eyJ|AIza|[ps]k_(?:live|test)_|[a-z]+\.[a-z.-]+$")
_SIGNS = ("jsonwebtoken.sign", "jwt.encode", "jose.jwt.encode")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    for read in app.settings:
        if _SECRET.search(read.name) and _is_usable(app, read.default, is_default=True):
            yield at(read.node, f"`{read.name}`", detail="falls back to a default that is written in the code")
    written = [(name, it) for name, it in code.view(stored) if isinstance(it, Literal) and "seed" not in it.file.path]
    secrets = {
        value: name for name, value in written if _SECRET.search(name) and "-" not in name and _is_a_setting(value)
    }
    keys = (it.arguments[1].origin for it in app.facts.calls(*_SIGNS) if len(it.arguments) > 1)
    looked_up = {it.origin for call in app.facts.calls_named(*names_of(__name__)["look_ups"]) for it in _given(call)}
    looked_up |= {it.origin for test in code.view(passwords_asked_for) for it in test.operands}  # a check of its own
    for value, name in (dict.fromkeys(keys, "that signs tokens") | secrets).items():
        if (
            value not in looked_up
            and isinstance(value, Literal)
            and _is_usable(app, value, is_default="secret" in name.lower() or " " in name)
        ):
            yield at(value, name if " " in name else f"`{name}`", detail="is hard-coded in the source")


def _given(call: Call) -> list[Node]:
    options = (entry for argument in call.arguments for entry in entries(argument).values())
    return [*call.arguments, *call.keywords.values(), *options]


def _is_a_setting(value: Node) -> bool:
    """A constant, a field of the configuration, or one of the options of a connection or a middleware."""
    holder, owner = value.parent, value.around(Class)
    if owner and "test" in owner.name.lower():
        return False
    if isinstance(holder, Object | Call):
        keys = set(entries(holder) if isinstance(holder, Object) else holder.keywords)
        return bool(
            keys & {"host", "user", "database", "resave", "secret", "api_key", "apiKey", "secret_key", "apikey"}
        )
    return not value.function or not isinstance(holder, Binding)


def _is_usable(app: Application, value: Node | None, *, is_default: bool) -> bool:
    """It is no label, no entry's name in a secret store, and no placeholder that the code refuses."""
    text = string(value) or ""
    is_a_label = _NO_VALUE.search(text) and not (is_default and " " not in text and "{" not in text)
    if (
        _TOLD_OTHERWISE.match(text)
        or len(text) < 4
        or is_a_label
        or "://" in text
        or names_an_entry(text)
        or _STANDS_IN.search(text)
    ):
        return False
    tests = (it for file in app.facts.files.values() for it in comparisons(file, EQUALITY))
    return not any(isinstance(it, Literal) and it.value == text for test in tests for it in test.operands)
