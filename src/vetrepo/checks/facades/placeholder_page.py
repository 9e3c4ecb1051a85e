from collections.abc import Iterator

from vetrepo.application import Page
from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.facades._screens import Screens, words_on
from vetrepo.code.facts import Call, Element, File, Function, If, Node, Operation, entries, string

_MOST_ELEMENTS = 20  # more make a real page, of which only a part is to come
_MOST_WORDS = 4  # of a bare heading


def find(code: Codebase) -> Iterator[Seen]:
    names, screens = names_of(__name__), code.view(Screens)
    for page in (it for it in code.app.pages if it.node.file in screens.files):
        drawn = _drawn_by(page)
        if drawn and not has_word(page.path, names["no_feature"]) and (how := _how(drawn)):
            yield at(drawn, page.path, how, about=page.path)
    for panel in (it for file in screens.files for it in file.all(Element) if has_word(_tag(it), names["panels"])):
        if (name := string(panel.attributes.get("value"))) and _is_fixed(panel) and _admits(panel):
            yield screens.seen(panel, f"has a `{name}` tab that only says that it is still to come")


def _drawn_by(page: Page) -> Element | None:
    """All that it shows, within any layouts and guards."""
    node = page.node
    given = node.exports.get("default") if isinstance(node, File) else _element_of(node)
    while isinstance(given, Element) and len(given.content) == 1 and isinstance(given.content[0], Element):
        if _tag(given).islower():
            break
        given = given.content[0]
    if isinstance(given, Element) and (_tag(given).islower() or _admits(given)):
        return given
    component = given and (given.tag if isinstance(given, Element) and given.tag else given).origin
    results = component.results if isinstance(component, Function) else []
    return results[0] if len(results) == 1 and isinstance(results[0], Element) else None


def _element_of(route: Node) -> Node | None:
    given = route.attributes if isinstance(route, Element) else entries(route)
    return given.get("element") or given.get("component")


def _how(drawn: Element) -> str:
    if _is_fixed(drawn) and _admits(drawn):
        return "only says that it is still to come"
    elements = list(drawn.find(Element))
    is_plain = all(has_word(_tag(it), names_of(__name__)["plain"]) and _tag(it).islower() for it in elements)
    has_holes = any(not isinstance(each, Element) and not string(each) for it in elements for each in it.content)
    does_more = drawn.function and drawn.function.calls
    is_bare = is_plain and not (has_holes or does_more) and 0 < len(words_on(drawn).split()) <= _MOST_WORDS
    return "shows nothing but a heading" if is_bare else ""


def _is_fixed(drawn: Element) -> bool:
    """It lists nothing, asks for nothing, and holds none of the project's larger parts."""
    elements = list(drawn.find(Element))
    varies = any(isinstance(it, If | Operation) for it in drawn.find(Node))
    lists = any(it.name == "map" for it in drawn.find(Call))
    asks = any(has_word(_tag(it), names_of(__name__)["fields"]) for it in elements)
    return len(elements) <= _MOST_ELEMENTS and not (varies or lists or asks or any(map(_is_a_part, elements)))


def _is_a_part(element: Element) -> bool:
    made = element.tag.origin if element.tag and not (element.content or _admits(element)) else None
    is_own = isinstance(made, Function) and "/ui/" not in made.file.path
    return is_own and not has_word(_tag(element), names_of(__name__)["frames"])


def _admits(drawn: Element) -> bool:
    texts = (text for it in drawn.find(Element) for text in (_tag(it), words_on(it)))
    return any(has_word(it, names_of(__name__)["admissions"]) for it in texts)


def _tag(element: Element) -> str:
    return str(getattr(element.tag, "name", ""))
