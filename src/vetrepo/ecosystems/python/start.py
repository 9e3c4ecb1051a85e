"""Build a Python project and see whether it starts: serve a page, run its command, or import it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.executor import execute, execute_step
from vetrepo.ecosystems.plan import Export, Plan, Run
from vetrepo.ecosystems.python import uv_errors
from vetrepo.ecosystems.python.django_site import DjangoSite
from vetrepo.ecosystems.python.install import Installer
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.serving import find_app, likeliest_main
from vetrepo.ecosystems.python.start_up import put_probe
from vetrepo.ecosystems.python.web_app import WebApp
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role
from vetrepo.records.running import Fault, StartedBy
from vetrepo.sandbox import SCRATCH

_SLOW_INSTALL_SECONDS = 45
_SECONDS_TO_START = 120
_LOAD_A_SCRIPT = "import os, runpy, sys; sys.path[:0] = [os.path.dirname(sys.argv[1])]; runpy.run_path(sys.argv.pop())"
_MADE_BY_AN_ATTEMPT = (
    r"find . -name node_modules -prune -o -type f"
    r" \( -path '*/migrations/[0-9]*.py' -o -path '*/versions/*.py' -o -name '*.db' -o -name '*.sqlite*' \) -print"
)

Site = DjangoSite | WebApp


def site_of(installer: Installer, packages: Collection[str]) -> Site:
    manifests, import_path = installer.manifests, installer.bench.env.get("PYTHONPATH", "")
    if site := DjangoSite.of(manifests):
        return site
    product = [manifests.project.relative(file.path) for file in installer.code if file.role is Role.PRODUCT]
    return WebApp(
        manifests, None if manifests.is_library else find_app(manifests, product, packages, import_path), packages
    )


def build(installer: Installer, installed: Check, site: Site) -> Check | None:
    bench, manifests = installer.bench, installer.manifests
    if not manifests.is_library:  # what an earlier attempt made may rest on packages that it alone had
        found = (line.removeprefix("./") for line in bench.ask(_MADE_BY_AN_ATTEMPT).splitlines())
        bench.ask(["rm", "-f", "--", *(name for name in found if not manifests.has(name))])
    if isinstance(site, DjangoSite):
        return site.build(bench)
    site.build(bench)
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


def serve(bench: Workbench, site: Site, packages: Collection[str], services: Collection[str]) -> Check | None:
    """None if it is no web application."""
    check = execute(bench, site.serving()) if isinstance(site, DjangoSite) else site.serve(bench)
    if check:
        put_probe(bench, "vetrepo_mail", "redirect", when="VETREPO_MAIL")
        bench.log.before_use += Plan.of(Export(variables={"VETREPO_MAIL": "1"}))
        bench.log.seed, bench.log.workers = site.seed(), site.commands.workers(packages, services)
    return check


def load(bench: Workbench, manifests: Manifests, code: Sequence[CodeFile]) -> Check | None:
    product = {manifests.project.relative(file.path): file for file in code if file.role is Role.PRODUCT}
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
