"""Build a Python project and see whether it starts: serve a page, run its command, or import it."""

import posixpath
import re
from collections.abc import Sequence

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.first_page import request_first_page
from vetrepo.ecosystems.python import uv_errors
from vetrepo.ecosystems.python.install import Installer
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.suite_plan import django_script
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, StartedBy
from vetrepo.sandbox import SCRATCH

_PORT = "8765"
_SLOW_INSTALL_SECONDS = 45
_SECONDS_TO_START = 120
_MAIN_NAMES = ("main", "app", "run", "server", "wsgi", "asgi", "application", "__init__", "api", "cli")
_APPLICATION = re.compile(
    r"^(\w+)(?::\s*\w+)?\s*=\s*(?:\w+\.)?(Flask|FastAPI|Starlette|(?:create|get|make)_app\w*)\(", re.MULTILINE
)
_DJANGO_MODEL = re.compile(r"^class \w+\(.*(?:\bModel|Abstract\w*User)\b", re.MULTILINE)
_FACTORY = re.compile(r"^def create_app\(", re.MULTILINE)
_RUNS_ITSELF = re.compile(r"^if __name__ == .__main__.:\n(?:.*\n){0,20}?\s+(?:app|application|socketio)\.run\(", re.M)
_LOAD_A_SCRIPT = "import os, runpy, sys; sys.path[:0] = [os.path.dirname(sys.argv[1])]; runpy.run_path(sys.argv.pop())"


def build(installer: Installer, installed: Check) -> Check | None:
    bench, manifests = installer.bench, installer.manifests
    if manage := _django_site(manifests):
        return _prepare_django(bench, manifests, manage)
    _load_schema(bench, manifests)
    if not installer.as_package or bench.install_command:
        return None
    if installed.result.seconds > _SLOW_INSTALL_SECONDS:
        return Check(True, "it was built as it was installed", installed.result)
    command = ["uv", "build", "--wheel", *installer.date_arguments(), "--out-dir", f"{SCRATCH}/dist", "."]
    # setuptools leaves a second copy of the code in `build`, where a test runner would find it.
    had_build_folder = any(name.startswith("build/") for name in manifests.files)
    result = bench.run("build a wheel", command, downloads=True, recipe=False)
    if not had_build_folder:
        bench.ask(["rm", "-rf", "build"])
    return Check(result.ok, "its wheel builds" if result.ok else uv_errors.summary(result.output), result)


def start(bench: Workbench, manifests: Manifests, code: Sequence[CodeFile], packages: dict[str, str]) -> Check | None:
    product = {manifests.project.relative(file.path): file for file in code if file.role is Role.PRODUCT}
    if manage := _django_site(manifests):
        return request_first_page(bench, ["python", manage, "runserver", "--noreload", _PORT], source=manage)
    if not manifests.is_library and (served := _serve(bench, manifests, list(product), packages)):
        return served
    if manifests.is_package and (modules := _top_modules(list(product))):
        check = _run(bench, f"`import {modules[0]}` works", StartedBy.IMPORT, ["python", "-c", f"import {modules[0]}"])
        return _help(bench, manifests.scripts[0], check) if check.ok and manifests.scripts else check
    scripts = [name for name, file in product.items() if file.is_entry_point and name.endswith(".py")]
    if not scripts:  # a script needs no guard; but one that has none is loaded only if it seems not to parse
        main = min((name for name in product if name.endswith(".py")), key=_likeliest_main, default=None)
        scripts = [main] if main and product[main].syntax_error else []
    if not scripts:
        return None
    # Under another name than `__main__`, so that it loads and does not begin its work.
    script = min(scripts, key=_likeliest_main)
    return _run(bench, f"{script} loads", StartedBy.IMPORT, ["python", "-c", _LOAD_A_SCRIPT, script])


def _django_site(manifests: Manifests) -> str | None:
    """A reusable app's `manage.py` serves only its tests."""
    manage = django_script(manifests)
    if manage and manifests.is_package and not any(name.endswith(("wsgi.py", "asgi.py")) for name in manifests.files):
        return None
    return manage if manage and manifests.snapshot.role(manifests.project.file(manage)) is not Role.TEST else None


def _prepare_django(bench: Workbench, manifests: Manifests, manage: str) -> Check:
    _make_migrations(bench, manifests, manage)
    result = bench.run("migrate the database", ["python", manage, "migrate", "--noinput"], timeout=600)
    settings = "\n".join(
        manifests.text(name) for name in manifests.files if "settings" in name and name.endswith(".py")
    )
    # With hashed static files, every page fails until they have been collected.
    if result.ok and re.search(r"Manifest\w*Storage|django_heroku", settings):
        result = bench.run("collect static files", ["python", manage, "collectstatic", "--noinput"], timeout=600)
        bench.supplied("`collectstatic`", stage="start")
    return Check(result.ok, "its migrations apply" if result.ok else error_line(result.output), result)


def _make_migrations(bench: Workbench, manifests: Manifests, manage: str) -> None:
    """Many projects keep their migrations out of git, and leave each developer to make them."""
    models = (match for name in manifests.files if (match := re.fullmatch(r"(.+)/models(?:/\w+)?\.py", name)))
    apps = {match[1] for match in models if _DJANGO_MODEL.search(manifests.text(match[0]))}
    migrated = {match[1] for name in manifests.files if (match := re.fullmatch(r"(.+)/migrations/\d\w*\.py", name))}
    if not (labels := sorted(posixpath.basename(app) for app in apps - migrated)):
        return
    # Those of an earlier attempt may rest on packages that it alone had.
    bench.ask(["sh", "-c", 'for app; do rm -f -- "$app"/migrations/[0-9]*.py; done', "sh", *(apps - migrated)])
    # An app with no `migrations` folder has to be named, and naming one that is not installed is an error.
    for _ in range(2):
        command = ["python", manage, "makemigrations", "--noinput", "--", *labels]
        result = bench.run("make its migrations", command, timeout=600, recipe=False)
        if result.ok and "Migrations for" in result.output:
            bench.log.recipe.run(command, bench.folder, {}, None)
            bench.supplied("`makemigrations`, since its migrations are not committed")
        if result.ok or "Traceback" in result.output:
            return
        refused = symptom("unknown_django_app").named_in(result.output)
        labels = [label for label in labels if refused and label not in refused]


def _load_schema(bench: Workbench, manifests: Manifests) -> None:
    """Alembic's migrations. A failure is no verdict: many apps and suites make their tables themselves."""
    if manifests.has("alembic.ini"):
        command = ["python", "-m", "alembic", "upgrade", "head"]
    elif manifests.has("migrations/alembic.ini"):
        command = ["python", "-m", "flask", "db", "upgrade"]
    else:
        return
    if bench.run("migrate the database", command, timeout=_SECONDS_TO_START, recipe=False).ok:
        bench.log.recipe.run(command, bench.folder, {}, None)


def _serve(bench: Workbench, manifests: Manifests, product: list[str], packages: dict[str, str]) -> Check | None:
    for name in sorted((name for name in product if name.endswith(".py")), key=_likeliest_main)[:40]:
        text = manifests.text(name)
        module, import_path = _module_of(manifests, name)
        env = {"PYTHONPATH": ":".join(filter(None, [import_path, bench.env.get("PYTHONPATH")]))}
        application = _APPLICATION.search(text)
        needs_flask_run = manifests.has(".flaskenv") and (application or _FACTORY.search(text))  # which loads that file
        if "flask" in packages and _RUNS_ITSELF.search(text) and not (name.endswith("__init__.py") or needs_flask_run):
            command = ["python", "-m", module] if "/" in name else ["python", f"./{name}"]
            return request_first_page(bench, command, source=manifests.project.file(name), env=env)
        if application and "uvicorn" in packages and re.search(r"(?i)fastapi|starlette", text):
            command = ["uvicorn", f"{module}:{application[1]}", "--port", _PORT]
        elif (
            "flask" in packages and (application or _FACTORY.search(text)) and not re.search(r"FastAPI|Starlette", text)
        ):
            env["FLASK_APP"] = f"{module}:{application[1]}" if application else module
            command = ["flask", "run", "--no-reload", "--port", _PORT]
        elif "streamlit" in packages and re.search(r"^import streamlit", text, re.MULTILINE):
            command = ["streamlit", "run", "--server.headless=true", f"--server.port={_PORT}", f"./{name}"]
        else:
            continue
        return request_first_page(bench, ["python", "-m", *command], source=manifests.project.file(name), env=env)
    return None


def _module_of(manifests: Manifests, name: str) -> tuple[str, str]:
    """A file's dotted name, and the folder that it is imported from."""
    parts = name.removesuffix(".py").removesuffix("/__init__").split("/")
    text = manifests.text(name)
    named_from_the_top = len(parts) > 1 and re.search(
        rf"^(?:from|import) (?:{re.escape(parts[0])}\b|\.)", text, re.MULTILINE
    )
    if named_from_the_top or len(parts) == 1 or (manifests.has(f"{parts[0]}/__init__.py") and parts[0] != "src"):
        return ".".join(parts), "."
    return ".".join(parts[1:]), parts[0]


def _likeliest_main(name: str) -> tuple[int, int, str]:
    stem = posixpath.basename(name).removesuffix(".py")
    return _MAIN_NAMES.index(stem) // 7 if stem in _MAIN_NAMES else 2, name.count("/"), name


def _top_modules(product: list[str]) -> list[str]:
    """The largest first."""
    matches = (re.match(r"(?:src/|lib/)?([A-Za-z_]\w*)(?:/.*)?\.py$", name) for name in product)
    names = [match[1] for match in matches if match and match[1] not in ("scripts", "tools", "src", "bin", "__init__")]
    return sorted(set(names), key=lambda name: (-names.count(name), name))


def _help(bench: Workbench, script: str, imported: Check) -> Check:
    """A command that has no `--help` is not broken. One that ends in a failed import is."""
    check = _run(bench, f"`{script} --help` works", StartedBy.HELP, [script, "--help"], seconds=30)
    return check if check.ok or shows("failed_import", check.result.output) else imported


def _run(
    bench: Workbench, success: str, by: StartedBy, command: list[str], seconds: float = _SECONDS_TO_START
) -> Check:
    result = bench.run("see whether it starts", command, timeout=seconds, recipe=False)
    waits_for_input = shows("waits_for_a_person", result.output)
    fault = Fault.UNKNOWN if waits_for_input or "Traceback" not in result.output else None
    return Check(result.ok, success if result.ok else error_line(result.output), result, fault, by)
