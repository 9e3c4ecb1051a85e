"""Whether a package that has no server starts: its command answers, or its main file loads."""

from dataclasses import replace

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.node.package import Package, is_published
from vetrepo.ecosystems.plan import Run
from vetrepo.ecosystems.symptoms import shows
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.running import Fault, StartedBy
from vetrepo.source.manifest import Manifest

_RESOLVE = "require.resolve(process.argv[1])"
# Node 10 has no `import()`, and `require` alone cannot load an ES module.
_LOAD = (
    "const file = require('path').resolve(process.argv[1]), end = (error) => {"
    " if (error) console.error(error); process.exit(error ? 1 : 0) };"
    " try { require(file); end() } catch (error) {"
    " /^ERR_REQUIRE_(ESM|ASYNC)/.test(error.code) ? eval('import(file)').then(() => end(), end) : end(error) }"
)


def load(bench: Workbench, package: Package) -> Check | None:
    """The first member that has a command or loads speaks for all."""
    manifests = package.product_members or [package.root]
    checks = (way(bench, manifest) for way in (_ask_for_help, _load) for manifest in manifests)
    return next(filter(None, checks), None)


def _ask_for_help(bench: Workbench, manifest: Manifest) -> Check | None:
    for name, file in manifest.commands.items():
        command = ("node", f"./{file.removeprefix('./')}", "--help")
        opening = bench.session.get(manifest.file(file)) if ".." not in file else None
        if opening is None or (opening.startswith(b"#!") and b"node" not in opening.partition(b"\n")[0]):
            continue
        step = Run(
            purpose="ask its command for help",
            command=command,
            folder=manifest.place,
            seconds=20,
            in_recipe="never",
        )
        result = (check := execute_step(bench, step)).result
        if result.ok or (not result.stopped_by and shows("usage_text", result.output)):
            return Check(True, f"`{name} --help` answered", result, by=StartedBy.HELP)
        return check if shows("command_did_not_load", result.output) else replace(check, fault=Fault.UNKNOWN)
    return None


def _load(bench: Workbench, manifest: Manifest) -> Check | None:
    entry = manifest.main_file or "index.js"
    if not is_published(manifest) or not bench.ask(["node", "-p", _RESOLVE, f"{manifest.place}/{entry}"]):
        return None  # an entry that only a release step makes is no fault
    command = ("node", "-e", _LOAD, f"./{entry}")
    step = Run(purpose="load the library", command=command, folder=manifest.place, seconds=30, in_recipe="never")
    if (result := execute_step(bench, step).result).ok:
        return Check(True, f"{entry.removeprefix('./')} loads", result, by=StartedBy.IMPORT)
    lacks_peer = any(f"'{name}" in result.output for name in manifest.table("peerDependencies"))
    if lacks_peer or shows("not_for_node", result.output):
        return None  # it is made for a browser, a bundler or a host program
    return Check(False, error_line(result.output), result)
