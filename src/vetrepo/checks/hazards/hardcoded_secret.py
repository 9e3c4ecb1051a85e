import re
from collections.abc import Iterator

from vetrepo.application import Application
from vetrepo.application.names import has_word
from vetrepo.application.properties import properties, with_defaults
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._passwords import passwords_asked_for
from vetrepo.checks.hazards._deployments import deployments
from vetrepo.checks.hazards._shapes import EQUALITY, comparisons, stored
from vetrepo.code.facts import Binding, Call, Class, Literal, Node, Object, entries, string
from vetrepo.code.outline import outline
from vetrepo.ecosystems.instructions.containers import variables_of
from vetrepo.markup import parse_env
from vetrepo.masking.values import is_placeholder, names_an_entry
from vetrepo.records.assessment import Severity
from vetrepo.text import line_at

_SECRET = re.compile(r"(?i)(?:secret(?:_?key)?|password|_pass|api_?key|(?:admin|auth|api|bot)_?(?:token|key))$")
_NO_VALUE = re.compile(r"(?i)[\s{<*]|^[a-z_./-]*(?:passw|key|token)[a-z_./-]*$|^your|xxx")
_STANDS_IN = re.compile(r"(?i)placeholder|not.?(?:set|configured)|dummy|^none$|xxxxxx")
# A key that is made to be public, one that the search for secrets knows by its shape, or the name of a stored item.
_TOLD_OTHERWISE = re.compile(r"eyJ|AIza|[ps]k_(?:live|test)_|[a-z]+\.[a-z.-]+$")
_FORGES = ", so whoever knows it can forge a sign-in as any user"
_FALLS_BACK = "falls back to a default that is written in the code"
_SIGNS = ("jsonwebtoken.sign", "jwt.encode", "jose.jwt.encode")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    for read in app.settings:
        if _SECRET.search(read.name) and _is_usable(app, read.default, is_default=True):
            yield _seen(read.node, read.name, _FALLS_BACK)
    yield from _in_settings_files(code)
    yield from _in_the_deployment(code)
    yield from _in_other_languages(code)
    yield from _defaults_in_go(code)
    written = [(name, it) for name, it in code.view(stored) if isinstance(it, Literal) and "seed" not in it.file.path]
    secrets = {
        value: name for name, value in written if _SECRET.search(name) and "-" not in name and _is_a_setting(value)
    }
    keys = [it.arguments[1].origin for it in app.facts.calls(*_SIGNS) if len(it.arguments) > 1]
    keys += [key.origin for it in app.facts.calls("@nestjs/jwt.*") if (key := it.option("secret"))]
    looked_up = {it.origin for call in app.facts.calls_named(*names_of(__name__)["look_ups"]) for it in _given(call)}
    looked_up |= {it.origin for test in code.view(passwords_asked_for) for it in test.operands}  # a check of its own
    for value, name in (dict.fromkeys(keys, "that signs tokens") | secrets).items():
        if (
            value not in looked_up
            and isinstance(value, Literal)
            and _is_usable(app, value, is_default="secret" in name.lower() or " " in name)
        ):
            severity = Severity.HIGH if value in keys else None
            yield _seen(value, "that signs tokens" if value in keys else name, "is hard-coded in the source", severity)


def _in_settings_files(code: Codebase) -> Iterator[Seen]:
    """Keys that sign, in the file that the application reads wherever it runs."""
    paths = code.paths(".env") if code.snapshot.tracking else []  # in a mere copy it may be its owner's own
    files = {it: parse_env(code.text(it)) for it in paths}
    for path in code.paths("application.properties", "application.y*ml"):
        files[path] = {key: with_defaults(value) for key, value in properties([path], code.text).items()}
    for path, values in files.items():
        for name, value in values.items():
            if value and has_word(name.replace(".", ""), names_of(__name__)["signing_settings"]) and _may_be_one(value):
                line = line_at(text := code.text(path), max(0, text.find(value)))
                yield Seen(path, line, f"`{name}`", f"is committed{_FORGES}")


def _in_the_deployment(code: Codebase) -> Iterator[Seen]:
    """Keys that sign, which every installation shares unless its owner thinks to change them."""
    signing = ("secret", *names_of(__name__)["signing_settings"])
    for path, services in code.view(deployments).items():
        kept_up = (variables_of(it.get("environment")) for it in services.values() if it.get("restart"))
        for name, value in {name: value for given in kept_up for name, value in given.items()}.items():
            if has_word(name, signing) and len(value) > 3 and "$" not in value:
                line = line_at(text := code.text(path), max(0, text.find(value)))
                yield Seen(path, line, f"`{name}`", f"has a value that every installation gets{_FORGES}")


def _in_other_languages(code: Codebase) -> Iterator[Seen]:
    """A constant that holds the key with which tokens are signed."""
    for path in code.paths("*.go", "*.java", "*.kt"):
        if "jwt" in (text := code.text(path)).lower():
            for it in (each for each in outline(path, text).everything() if each.kind in ("variable", "field")):
                is_plain = all(call.name in ("byte", "getBytes", "toByteArray") for call in it.find("call"))
                values = [each.name for each in it.find("text") if not each.around("annotation")]
                is_a_key = has_word(it.last, ("secret", *names_of(__name__)["signing_settings"]))
                if is_a_key and is_plain and len(values) == 1 and len(values[0]) > 3 and not _names_a_slot(values[0]):
                    yield Seen(
                        path, it.line, f"`{it.last}`", f"is hard-coded in the source{_FORGES}", severity=Severity.HIGH
                    )


def _defaults_in_go(code: Codebase) -> Iterator[Seen]:
    """`getEnv("JWT_SECRET", "a default")`."""
    for call in (it for it in code.compiled.facts.all(Call) if "env" in it.name.lower() and len(it.arguments) == 2):
        name, default = string(call.arguments[0]) or "", call.arguments[1]
        if (
            "set" not in call.name.lower()
            and _SECRET.search(name)
            and _is_usable(code.compiled.app, default, is_default=True)
        ):
            yield _seen(call, name, _FALLS_BACK)


def _names_a_slot(text: str) -> bool:
    """A cache's key, such as `active:%s`."""
    return text.endswith((":", "%s", "%d", "{}"))


def _may_be_one(text: str) -> bool:
    return len(text) > 3 and not (text.isdigit() or is_placeholder(text))


def _seen(place: Node, name: str, how: str, severity: Severity | None = None) -> Seen:
    names = names_of(__name__)
    harm = _FORGES * has_word(name, names["signing"])
    is_a_base = has_word(place.file.path, names["overridden"])
    return at(place, name if " " in name else f"`{name}`", how + harm, Severity.LOW if is_a_base else severity)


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
