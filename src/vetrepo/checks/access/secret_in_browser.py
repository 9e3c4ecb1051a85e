from collections.abc import Iterator

from vetrepo.application.names import has_word
from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.access._words import words
from vetrepo.checks.facades._screens import Screens


def find(code: Codebase) -> Iterator[Seen]:
    names, defined = names_of(__name__), "".join(map(code.text, code.paths("vite.config.*")))
    for name, node, *_ in code.app.settings:
        is_defined = f"process.env.{name}'" in defined.replace('"', "'") and has_word(name, ("*apikey",))
        if is_defined or (name.startswith(words().browser_prefixes) and has_word(name, names["secrets"])):
            is_bundled = code.view(Screens).shows(node) or not (is_defined or name.startswith("NEXT_"))
            if is_bundled and not code.app.routes_through(node):
                yield at(node, name)
