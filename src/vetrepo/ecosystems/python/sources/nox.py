"""nox's test session, read as syntax."""

import ast

from vetrepo.ecosystems.python.manifests import Manifests, literal, syntax_of
from vetrepo.ecosystems.python.sources.declaration import Declaration

_TEST_SESSIONS = ("test", "tests", "unit", "unit_tests", "pytest", "run_tests")


def read(manifests: Manifests, python: str) -> Declaration | None:
    functions = {n.name: n for n in syntax_of(manifests.text("noxfile.py")).body if isinstance(n, ast.FunctionDef)}
    session = next((functions[name] for name in _TEST_SESSIONS if name in functions), None)
    if session is None:
        return None
    declaration = Declaration(manifests.project.file("noxfile.py"))
    for node in ast.walk(session):
        match node:
            case ast.Call(func=ast.Attribute(attr="install" | "run" | "run_install" | "run_always" as verb)):
                # `$` marks a word that only running could give, and such words are dropped later.
                words = [word if isinstance(word := literal(argument, {}), str) else "$" for argument in node.args]
                declaration.read_command(["pip", "install", *words] if verb == "install" else words, manifests)
    return declaration
