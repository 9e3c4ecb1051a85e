"""Build a Python project and see whether it starts: serve a page, run its command, or import it."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from vetrepo.code.facts import Class, CodeFacts
from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.plan import Plan, Run, Serve
from vetrepo.ecosystems.python import uv_errors
from vetrepo.ecosystems.python.install import Installer
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.serving import PORT, likeliest_main, serve_step
from vetrepo.ecosystems.python.suite_plan import django_script
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, Help, StartedBy
from vetrepo.sandbox import SCRATCH

_SLOW_INSTALL_SECONDS = 45
_SECONDS_TO_START = 120
_SECONDS_TO_MIGRATE = 600
_MODELS = Globs("Model *.Model *Abstract*User")
_LOAD_A_SCRIPT = "import os, runpy, sys; sys.path[:0] = [os.path.dirname(sys.argv[1])]; runpy.run_path(sys.argv.pop())"


def build(installer: Installer, installed: Check) -> Check | None:
    bench, manifests = installer.bench, installer.manifests
    if manage := _django_site(manifests):
        _make_migrations(bench, manifests, manage)
        return execute(bench, django_plan(manifests, manage))
    execute(
        bench, alembic_plan(manifests)
    )  # a failure is no verdict: many apps and suites make their tables themselves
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
        return execute_step(bench, Serve(command=("python", manage, "runserver", "--noreload", PORT), source=manage))
    if not manifests.is_library and (
        step := serve_step(manifests, [*product], packages, bench.env.get("PYTHONPATH", ""))
    ):
        return execute_step(bench, step)
    if manifests.is_package and (modules := _top_modules(list(product))):
        check = _run(bench, f"`import {modules[0]}` works", StartedBy.IMPORT, ["python", "-c", f"import {modules[0]}"])
        return _help(bench, manifests.scripts[0], check) if check.ok and manifests.scripts else check
    scripts = [name for name, file in product.items() if file.is_entry_point and name.endswith(".py")]
    if not scripts:  # a script needs no guard; but one that has none is loaded only if it seems not to parse
        main = min((name for name in product if name.endswith(".py")), key=likeliest_main, default=None)
        scripts = [main] if main and product[main].syntax_error else []
    if not scripts:
        return None
    # Under another name than `__main__`, so that it loads and does not begin its work.
    script = min(scripts, key=likeliest_main)
    return _run(bench, f"{script} loads", StartedBy.IMPORT, ["python", "-c", _LOAD_A_SCRIPT, script])


def _django_site(manifests: Manifests) -> str | None:
    """A reusable app's `manage.py` serves only its tests."""
    manage = django_script(manifests)
    if manage and manifests.is_package and not any(name.endswith(("wsgi.py", "asgi.py")) for name in manifests.files):
        return None
    return manage if manage and manifests.snapshot.role(manifests.project.file(manage)) is not Role.TEST else None


def django_plan(manifests: Manifests, manage: str) -> Plan:
    step = partial(Run, seconds=_SECONDS_TO_MIGRATE, success="its migrations apply")
    migrate = step(purpose="migrate the database", command=("python", manage, "migrate", "--noinput"))
    settings = "\n".join(map(manifests.text, Globs("*settings*.py").among(manifests.files)))
    # With hashed static files, every page fails until they have been collected.
    if not re.search(r"Manifest\w*Storage|django_heroku", settings):
        return Plan.of(migrate)
    command, given = ("python", manage, "collectstatic", "--noinput"), Help(text="`collectstatic`", stage="start")
    return Plan.of(migrate, step(purpose="collect static files", command=command, help=given))


def alembic_plan(manifests: Manifests) -> Plan:
    for file, line in (("alembic.ini", "alembic upgrade head"), ("migrations/alembic.ini", "flask db upgrade")):
        if manifests.has(file):
            command = ("python", "-m", *line.split())
            return Plan.of(
                Run(purpose="migrate the database", command=command, seconds=_SECONDS_TO_START, in_recipe="if it works")
            )
    return Plan()


def _make_migrations(bench: Workbench, manifests: Manifests, manage: str) -> None:
    """Many projects keep their migrations out of git, and leave each developer to make them."""
    models = {name: manifests.text(name) for name in Globs("*/models.py */models/*.py").among(manifests.files)}
    classes = (each for each in CodeFacts(models).all(Class) if any(base.qualified in _MODELS for base in each.bases))
    apps = {posixpath.dirname(each.file.path).removesuffix("/models") for each in classes}
    migrated = {name.rpartition("/migrations/")[0] for name in Globs("*/migrations/[0-9]*.py").among(manifests.files)}
    if not (labels := sorted(posixpath.basename(app) for app in apps - migrated)):
        return
    # Those of an earlier attempt may rest on packages that it alone had.
    bench.ask(["sh", "-c", 'for app; do rm -f -- "$app"/migrations/[0-9]*.py; done', "sh", *(apps - migrated)])
    # An app with no `migrations` folder has to be named, and naming one that is not installed is an error.
    for _ in range(2):
        command = ["python", manage, "makemigrations", "--noinput", "--", *labels]
        result = bench.run("make its migrations", command, timeout=_SECONDS_TO_MIGRATE, recipe=False)
        if result.ok and "Migrations for" in result.output:
            bench.add_to_recipe(command)
            bench.supplied("`makemigrations`, since its migrations are not committed")
        if result.ok or "Traceback" in result.output:
            return
        refused = symptom("unknown_django_app").named_in(result.output)
        labels = [label for label in labels if refused and label not in refused]


def _top_modules(product: list[str]) -> list[str]:
    """The largest first."""
    inside = (name[4:] if name.startswith(("src/", "lib/")) else name for name in product if name.endswith(".py"))
    tops = (name.removesuffix(".py").partition("/")[0] for name in inside)
    names = [top for top in tops if top.isidentifier() and top not in ("scripts", "tools", "src", "bin", "__init__")]
    return sorted(set(names), key=lambda name: (-names.count(name), name))


def _help(bench: Workbench, script: str, imported: Check) -> Check:
    """A command that has no `--help` is not broken. One that ends in a failed import is."""
    check = _run(bench, f"`{script} --help` works", StartedBy.HELP, [script, "--help"], seconds=30)
    return check if check.ok or shows("failed_import", check.result.output) else imported


def _run(
    bench: Workbench, success: str, by: StartedBy, command: list[str], seconds: float = _SECONDS_TO_START
) -> Check:
    step = Run(
        purpose="see whether it starts",
        command=tuple(command),
        success=success,
        by=by,
        seconds=seconds,
        in_recipe="never",
    )
    check = execute_step(bench, step)
    is_a_crash = "Traceback" in check.result.output and not shows("waits_for_a_person", check.result.output)
    return check if is_a_crash else replace(check, fault=Fault.UNKNOWN)
