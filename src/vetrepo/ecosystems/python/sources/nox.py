"""nox's test session, read as syntax."""

from vetrepo.code.facts import CodeFacts, Function, string
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.sources.declaration import Declaration

_TEST_SESSIONS = ("test", "tests", "unit", "unit_tests", "pytest", "run_tests")


def read(manifests: Manifests, python: str) -> Declaration | None:
    functions = {it.name: it for it in CodeFacts({"noxfile.py": manifests.text("noxfile.py")}).all(Function)}
    session = next((functions[name] for name in _TEST_SESSIONS if name in functions), None)
    if session is None:
        return None
    declaration = Declaration(manifests.project.file("noxfile.py"))
    for call in session.calls:
        if call.receiver and call.name in ("install", "run", "run_install", "run_always"):
            # `$` marks a word that only running could give, and such words are dropped later.
            words = [string(argument) or "$" for argument in call.arguments]
            declaration.read_command(["pip", "install", *words] if call.name == "install" else words, manifests)
    return declaration
