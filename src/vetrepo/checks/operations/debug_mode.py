from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, at, names_of
from vetrepo.checks.operations._provisions import lacks
from vetrepo.code.facts import File, conditions, constant


def find(code: Codebase) -> Iterator[Seen]:
    for call in code.facts.calls("flask.Flask().run"):
        is_chosen = any("__main__" not in map(constant, test.children) for test, _ in conditions(call))
        if constant(call.option("debug")) is True and not is_chosen and lacks(code, "development-server"):
            yield at(call)
    settings = [file for file in code.facts.files.values() if "DEBUG" in file.variables]
    if len(settings) == 1 and _is_the_last_word(file := settings[0]):
        debug = file.variables["DEBUG"]
        if constant(debug.value) is True and len(file.scope.bindings["DEBUG"]) == 1 and not conditions(debug):
            yield at(debug)


def _is_the_last_word(file: File) -> bool:
    """It holds Django's settings, for every environment, and takes in no local ones."""
    is_for_development = any(word in file.path for word in names_of(__name__)["development"])
    return "INSTALLED_APPS" in file.variables and not file.wildcards and not is_for_development
