"""Which file holds a Python web app, and the commands that serve it."""

import posixpath
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from vetrepo.code.facts import Assignment, Binding, Call, CodeFacts, File, Function, If, Import, Literal, Node, string
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.instructions import Purpose
from vetrepo.ecosystems.instructions.purposes import script_and_arguments
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.knowledge.schema import frameworks
from vetrepo.markup import parse_env
from vetrepo.sandbox import PROJECT

PORT = "8765"
_MAIN_NAMES = ("main", "app", "run", "server", "wsgi", "asgi", "application", "__init__", "api", "cli")
_MOST_FILES = 40
_SERVED = ("flask", "apiflask", "fastapi")  # the libraries whose command we know
_ASGI = ("fastapi", "starlette", "litestar")
_SERVE_THEMSELVES = ("flask", "aiohttp", "bottle", "dash", "gradio", "quart", "sanic", "tornado")
_FACTORIES = ("create_app", "get_app", "make_app")
_SERVERS = Globs("*app *application socketio server api uvicorn web demo")  # what `run` is called on
_KEPT_BESIDE_AN_APP = ("templates/", "static/", ".env", "alembic.ini", "migrations/")


@dataclass(frozen=True)
class App:
    file: str
    module: str
    folder: str  # in which it runs, from the sub-project's
    env: dict[str, str]
    commands: tuple[tuple[str, ...], ...]  # the likeliest first
    factory: str = ""  # the function that makes it, where loading the module does not
    is_importable: bool = True  # False if loading the module begins to serve


def find_app(manifests: Manifests, product: Sequence[str], packages: Collection[str], import_path: str) -> App | None:
    """The one that its instructions start, else the likeliest that a module makes, else one that a function would."""
    told = dict(reversed(list(_told(manifests, product))))
    likely = sorted((name for name in product if name.endswith(".py")), key=likeliest_main)[:_MOST_FILES]
    last_resort = None
    for name in dict.fromkeys([*reversed(told), *likely]):
        file = CodeFacts({name: manifests.text(name)}).files.get(name)
        if app := file and _app_in(manifests, file, told.get(name, ""), packages, import_path):
            if name in told or not app.factory:
                return app
            last_resort = last_resort or app
    return last_resort


def likeliest_main(name: str) -> tuple[int, int, str]:
    stem = posixpath.basename(name).removesuffix(".py")
    return _MAIN_NAMES.index(stem) // 7 if stem in _MAIN_NAMES else 2, name.count("/"), name


def _makes_an_app(call: Call) -> bool:
    rules = (rule for each in frameworks() for rule in each.rules if rule.does == "app")
    makers = [maker for rule in rules for maker in rule.calls if maker.partition(".")[0] in _SERVED]
    return call.name in {maker.rpartition(".")[2] for maker in makers} or call.callee.matches(*makers)


def _told(manifests: Manifests, product: Sequence[str]) -> Iterator[tuple[str, str]]:
    """The files that its instructions start, each with the name of the app in it."""
    told = manifests.instructions
    words = [(parse_env(manifests.text(".flaskenv")) | told.variables).get("FLASK_APP") or ""]
    for command in told.commands(Purpose.START):
        first, *arguments = script_and_arguments(command.bare)
        words += [first] if first.endswith(".py") else [word.rpartition("=")[2] for word in arguments]
    for word in words:
        target, _, name = word.removeprefix("/path/to/").partition(":")
        path = target if target.endswith(".py") else target.replace(".", "/")
        endings = (f"/{path}", f"/{path}.py", f"/{path}/__init__.py")
        if found := [file for file in product if f"/{file}".endswith(endings)]:
            yield min(found, key=len), name


def _app_in(manifests: Manifests, file: File, told: str, packages: Collection[str], import_path: str) -> App | None:
    root = _import_root(manifests, file)
    module = posixpath.relpath(file.path, root).removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    made = [name for name in map(_app_named_by, file.body.statements) if name]
    functions = [it.name for it in file.body.statements if isinstance(it, Function) and it.name.startswith(_FACTORIES)]
    name = told if told.isidentifier() and told not in functions else next(iter(made), "")
    factory = "" if name else next(iter(functions), "")
    is_asgi = "flask" not in _imported(file) and _is_on_asgi(manifests, packages)
    guarded, unguarded = _calls_to_serve(file)
    is_hidden = manifests.has(f"{file.path.removesuffix('.py')}/__init__.py")  # `import app` gives the package

    commands: list[tuple[str, ...]] = []
    if is_asgi and "uvicorn" in packages and (name or factory):
        commands.append(
            ("-m", "uvicorn", *["--factory"] * bool(factory), f"{module}:{name or factory}", "--port", PORT)
        )
    elif (guarded or unguarded) and any(each in packages for each in (*_SERVE_THEMSELVES, "uvicorn")):
        loads_its_variables = not (manifests.has(".flaskenv") and (name or factory))  # else only `flask` does
        script = (posixpath.join(PROJECT, manifests.project.file(file.path)),) if is_hidden else ("-m", module)
        commands += [script] * (loads_its_variables and not file.path.endswith("__init__.py"))
    if "flask" in packages and not is_asgi and (name or factory):
        commands.append(("-m", "flask", "run", "--no-reload", "--port", PORT))
    if "streamlit" in packages and "streamlit" in _imported(file):
        path = posixpath.join(PROJECT, manifests.project.file(file.path))
        commands.append(("-m", "streamlit", "run", "--server.headless=true", f"--server.port={PORT}", path))
    if not commands:
        return None
    factory = "create_app" if is_hidden and b"create_app" in file.source else factory
    beside = tuple(f"{root}/{each}" for each in _KEPT_BESIDE_AN_APP)
    told_in = {it.folder for it in manifests.instructions.commands(Purpose.START)}
    is_run_there = manifests.project.file(root) in told_in or any(each.startswith(beside) for each in manifests.files)
    folder = root if is_run_there else "."
    place = posixpath.normpath(posixpath.join(PROJECT, manifests.project.path, root))
    env = {"PYTHONPATH": ":".join(filter(None, [place, import_path]))}
    env |= (
        {"FLASK_APP": f"{module}:{name}" if name and not is_hidden else module}
        if "flask" in packages and not is_asgi
        else {}
    )
    return App(file.path, module, folder, env, tuple(("python", *each) for each in commands), factory, not unguarded)


def _is_on_asgi(manifests: Manifests, packages: Collection[str]) -> bool:
    """Beside Flask, such a framework may be installed only because another package needs it."""
    installed = [each for each in _ASGI if each in packages]
    texts = (manifests.text(name) for name in manifests.files if name.endswith(".py"))
    return bool(installed) and ("flask" not in packages or any(it in text for text in texts for it in installed))


def _app_named_by(statement: Node) -> str | None:
    match statement:
        case Assignment(target=Binding(name=name), value=Call() as call):
            return (
                name if call.name.startswith(_FACTORIES) or _makes_an_app(call) or call.name.lower() in _ASGI else None
            )
    return None


def _calls_to_serve(file: File) -> tuple[bool, bool]:
    """Whether it serves when it is run as a script, and whether it does as soon as it is loaded."""
    statements = file.body.statements
    guards = (it for it in statements if isinstance(it, If) and "__main__" in map(string, it.test.find(Literal)))
    guarded = (call for guard in guards for call in guard.then.find(Call))
    return any(map(_serves, guarded)), any(isinstance(it, Call) and _serves(it) for it in statements)


def _serves(call: Call) -> bool:
    receiver = call.receiver.text.removesuffix("()") if call.receiver else ""
    return call.name in ("run", "run_app", "run_server", "launch") and receiver in _SERVERS


def _imported(file: File) -> set[str]:
    """The first part of each module that it loads; empty for a relative one."""
    return {it.module.partition(".")[0] for it in file.all(Import)}


def _import_root(manifests: Manifests, file: File) -> str:
    """Of the folders above it, the one in which most of its imports lie; else the first that is no package."""
    parts, imported = file.path.split("/")[:-1], _imported(file)
    must_be_in_a_package = "" in imported or file.path.endswith("__init__.py")
    folders = ["".join(f"{part}/" for part in parts[:end]) for end in range(len(parts) + 1)]

    def fit(folder: str) -> tuple[int, bool, int]:
        inside = (
            name.removeprefix(folder) for name in manifests.files if name.startswith(folder) and name != file.path
        )
        modules = {name.partition("/")[0].removesuffix(".py") for name in inside if name.endswith(".py")}
        return len(modules & imported), not manifests.has(f"{folder}__init__.py"), len(folder)

    return max(folders[:-1] if must_be_in_a_package and parts else folders, key=fit).rstrip("/") or "."
