"""Which file holds a Python web app, and the command that serves it."""

import posixpath
from collections.abc import Collection, Sequence

from vetrepo.code.facts import (
    Assignment,
    Binding,
    Call,
    CodeFacts,
    File,
    Function,
    If,
    Import,
    Literal,
    Name,
    Node,
    string,
)
from vetrepo.ecosystems.plan import Serve
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.knowledge.schema import frameworks

PORT = "8765"
_MAIN_NAMES = ("main", "app", "run", "server", "wsgi", "asgi", "application", "__init__", "api", "cli")
_MOST_FILES = 40
_SERVED = ("flask", "apiflask", "fastapi")  # the libraries whose command we know
_FACTORIES = ("create_app", "get_app", "make_app")


def serve_step(
    manifests: Manifests, product: Sequence[str], packages: Collection[str], import_path: str
) -> Serve | None:
    for name in sorted((name for name in product if name.endswith(".py")), key=likeliest_main)[:_MOST_FILES]:
        if file := CodeFacts({name: manifests.text(name)}).files.get(name):
            module, folder = _module_of(manifests, file)
            if found := _command(manifests, file, module, packages):
                env = {"PYTHONPATH": ":".join(filter(None, [folder, import_path]))} | found[1]
                return Serve(command=("python", *found[0]), source=manifests.project.file(name), env=env)
    return None


def likeliest_main(name: str) -> tuple[int, int, str]:
    stem = posixpath.basename(name).removesuffix(".py")
    return _MAIN_NAMES.index(stem) // 7 if stem in _MAIN_NAMES else 2, name.count("/"), name


def makes_an_app(call: Call) -> bool:
    rules = (rule for each in frameworks() for rule in each.rules if rule.does == "app")
    makers = [maker for rule in rules for maker in rule.calls if maker.partition(".")[0] in _SERVED]
    return call.callee.matches(*makers) or call.name in ("Starlette", *(each.rpartition(".")[2] for each in makers))


def _command(
    manifests: Manifests, file: File, module: str, packages: Collection[str]
) -> tuple[tuple[str, ...], dict[str, str]] | None:
    """What follows `python`, and its variables."""
    app = next(filter(None, map(_app_named_by, file.body.statements)), None)
    has_an_app = app or any(isinstance(it, Function) and it.name == "create_app" for it in file.body.statements)
    needs_flask_run = file.path.endswith("__init__.py") or (has_an_app and manifests.has(".flaskenv"))  # which loads it
    if "flask" in packages and _runs_itself(file) and not needs_flask_run:
        return ("-m", module) if "/" in file.path else (f"./{file.path}",), {}
    if app and "uvicorn" in packages and any(word in file.source.lower() for word in (b"fastapi", b"starlette")):
        return ("-m", "uvicorn", f"{module}:{app}", "--port", PORT), {}
    if "flask" in packages and has_an_app and not any(word in file.source for word in (b"FastAPI", b"Starlette")):
        return ("-m", "flask", "run", "--no-reload", "--port", PORT), {
            "FLASK_APP": f"{module}:{app}" if app else module
        }
    if "streamlit" in packages and "streamlit" in _imported(file):
        return ("-m", "streamlit", "run", "--server.headless=true", f"--server.port={PORT}", f"./{file.path}"), {}
    return None


def _app_named_by(statement: Node) -> str | None:
    match statement:
        case Assignment(target=Binding(name=name), value=Call() as call):
            return name if call.name.startswith(_FACTORIES) or makes_an_app(call) else None
    return None


def _runs_itself(file: File) -> bool:
    guards = (
        it for it in file.body.statements if isinstance(it, If) and "__main__" in map(string, it.test.find(Literal))
    )
    receivers = (call.receiver for guard in guards for call in guard.then.find(Call) if call.name == "run")
    return any(isinstance(it, Name) and it.name in ("app", "application", "socketio") for it in receivers)


def _imported(file: File) -> set[str]:
    """The first part of each module that it loads at once; empty for a relative one."""
    return {it.module.partition(".")[0] for it in file.all(Import) if not it.function}


def _module_of(manifests: Manifests, file: File) -> tuple[str, str]:
    """Its dotted name, and the folder that it is imported from."""
    top, *rest = file.path.removesuffix(".py").removesuffix("/__init__").split("/")
    if not rest or _imported(file) & {top, ""} or (manifests.has(f"{top}/__init__.py") and top != "src"):
        return ".".join([top, *rest]), "."
    return ".".join(rest), top
