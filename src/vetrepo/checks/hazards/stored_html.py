from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._demands import is_for_staff
from vetrepo.checks.access._handling import handlings
from vetrepo.checks.access._words import words
from vetrepo.checks.facades._screens import Screens
from vetrepo.checks.hazards._shapes import field_name
from vetrepo.code.embedded import without_comments
from vetrepo.code.facts import Element, Import, Operation


def find(code: Codebase) -> Iterator[Seen]:
    names = names_of(__name__)
    used = [
        *(it.module for it in code.facts.all(Import)),
        *(it.name for part in code.declared.values() for it in part.dependencies),
    ]
    if any(has_word(it, names["sanitisers"]) for it in used):
        return
    written = _written_by_users(code)
    for element in (it for file in code.view(Screens).files for it in file.all(Element)):
        given = element.attributes.get("dangerouslySetInnerHTML")
        value = given and given.member("__html")
        value = value.operands[0] if isinstance(value, Operation) and value.operator == "or" else value
        if value and field_name(value) in written:
            yield at(value, field_name(value), written[field_name(value)])
    for path in code.paths(*names["templates"]) if written else ():
        for number, line in enumerate(without_comments(code.text(path)).replace(" ", "").split("\n"), 1):
            shown = (it for it in written if any(form.format(it) in line for form in names["unescaped"]))
            yield from (Seen(path, number, it, written[it]) for it in shown)


def _written_by_users(code: Codebase) -> dict[str, str]:
    """The fields that those with no special rights fill in, each with a route that stores it."""
    ordinary = (it for it in code.view(handlings) if it.route.method != "GET" and not is_for_staff(it))
    routes = [it for it in ordinary if it.tables_written and not it.is_named(("*admin*", *words().notices))]
    texts = names_of(__name__)["texts"]
    return {
        name: it.label for it in routes[::-1] for name in [each.name for each in it.stored] if has_word(name, texts)
    }
