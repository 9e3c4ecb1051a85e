"""Install a package's dependencies the way one set-up says."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import urlsplit

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.node import npm_errors, prisma, probes, setups
from vetrepo.ecosystems.node.clients import BERRY, BUN, NPM, PNPM, Choice
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.registries import JSR, private_scopes
from vetrepo.ecosystems.options import Option
from vetrepo.ecosystems.recipe import shell_words
from vetrepo.ecosystems.symptoms import shows, symptoms
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.running import Fault, Setup
from vetrepo.sandbox import HOME, Result
from vetrepo.text import one_line

_QUICK_COMPILING = {"CFLAGS": "-O0", "CXXFLAGS": "-O0", "JOBS": "max"}  # SQLite takes minutes to optimise
_OWN_HOOKS = ("install", "postinstall", "prepare")


@dataclass(frozen=True)
class Installed:
    name: str
    version: str
    has_install_script: bool
    needs: tuple[str, ...]


def install(bench: Workbench, package: Package, choice: Choice, setup: Setup) -> Check:
    if not bench.install_command and (name := _outside_the_target(package)):
        return _not_given(name, Result(1, "", 0))  # npm would link to the missing folder, and call it a success
    command = bench.install_command or _command(package, choice, setup)
    source = None if bench.install_command else package.root.file(choice.lock_file or "package.json")
    env = prisma.install_variables(package) | _QUICK_COMPILING
    run = partial(bench.run, "install", source=source, env=env, downloads=True, recipe=False)
    if not was_refused(result := run(command)):
        result = _with_build_tools(bench, result, partial(run, command))
    bench.add_to_recipe(command, source)

    done = f"`{shell_words(command)}`"
    if result.ok:
        left_out = _run_scripts_one_by_one(bench, package, choice, env) if Option.NO_SCRIPTS in setup.options else {}
        if left_out:
            bench.supplied(f"an install without the failing scripts of {', '.join(left_out)}", workaround=True)
        return Check(True, done, result)
    if missing := _not_to_be_had(bench, package, choice, result):
        return missing
    if isinstance(command, list) and _script_failed_by_our_fault(result):
        result = run([*command, choice.client.without_scripts])
        if result.ok:
            failed = _run_scripts_one_by_one(bench, package, choice, env)
            if broken := _too_old_for_this_node(package, setup, failed):
                return broken
            stopped = ", ".join(failed)
            return Check(True, f"{done}; the script of {stopped} cannot finish here" if stopped else done, result)
    return Check(False, npm_errors.reason(result.output), result)


def installed_packages(bench: Workbench, package: Package) -> list[Installed]:
    listing = f"{probes.FOLDER}/packages.json"
    members = [f"./{package.relative(member.folder)}" for member in package.members]
    bench.ask(["node", f"{probes.FOLDER}/packages.js", listing, *members])
    try:
        entries = json.loads(bench.session.get(listing) or b"[]")
        return [
            Installed(
                one_line(each["name"]),
                one_line(each["version"]),
                bool(each["hasInstallScript"]),
                tuple(map(one_line, each.get("needs", ()))),
            )
            for each in entries
        ]
    except (ValueError, TypeError, KeyError, AttributeError):  # the project's code can write here too
        return []


def was_refused(result: Result) -> bool:
    return any(request.refused for request in result.requests)


def _command(package: Package, choice: Choice, setup: Setup) -> list[str]:
    client = choice.client
    command = [client.program, *(client.locked if setup.locked else client.unlocked)]
    if Option.LEGACY_PEERS in setup.options and client is not BUN:
        command.append(setups.past_peer_conflicts(package, setup) if client is NPM else "--no-strict-peer-dependencies")
    if client is PNPM and not setup.locked:
        command.append("--config.link-workspace-packages=true")
    if setup.as_of:
        command.append(f"--before={setup.as_of}T23:59:59Z")
    if Option.NO_SCRIPTS in setup.options:
        command.append(client.without_scripts)
    return command


def _with_build_tools(bench: Workbench, result: Result, again: Callable[[], Result]) -> Result:
    """Supply what node-gyp lacks and try again, for as long as it lacks something new."""
    rows = [each for each in symptoms().values() if each.remedy.toolchain and each.applies_to("node")]
    while not result.ok and shows("native_build_failed", result.output):
        if not (row := next((each for each in rows if each.search(result.output)), None)):
            break
        rows.remove(row)
        name, *extras = row.remedy.toolchain
        try:
            toolchain = bench.use(name, row.remedy.versions, extras)
        except UnavailableError:
            break
        if name == "python":
            bench.env["npm_config_python"] = f"{toolchain.bin}/python"
        result = again()
    return result


def _too_old_for_this_node(package: Package, setup: Setup, failed: Mapping[str, Result]) -> Check | None:
    """A native module that the app needs, and that does not compile. Its refused download would not exist either."""
    for name, result in failed.items():
        if name in package.root.table("dependencies") and shows("written_for_an_older_node", result.output):
            summary = f"{name} does not compile for Node {setups.major_of(setup)}"
            return Check(False, summary, replace(result, requests=()))
    return None


def _script_failed_by_our_fault(result: Result) -> bool:
    lacks_help = shows("script_cannot_run_here", result.output)
    return bool(shows("script_failed", result.output) and (was_refused(result) or lacks_help))


def _run_scripts_one_by_one(
    bench: Workbench, package: Package, choice: Choice, env: Mapping[str, str]
) -> dict[str, Result]:
    """Run every install script that can run. What came of those that cannot, by package."""
    installed = installed_packages(bench, package)
    names = dict.fromkeys(
        each.name for each in installed if each.has_install_script and each.name in Globs("[A-Za-z0-9_@]*")
    )
    commands = [(name, [*choice.client.rebuild, name]) for name in names]
    hooks = [
        hook for hook in _OWN_HOOKS if hook in package.root.scripts and (choice.client, hook) != (BERRY, "prepare")
    ]
    commands += [("the project itself", [choice.client.program, "run", hook]) for hook in hooks]
    failed = {}
    for name, command in commands:
        timeout = bench.seconds_left / 3  # with its binary refused, node-sass compiles for many minutes
        purpose = f"run the install script of {name}"
        run = partial(bench.run, purpose, command, env=env, timeout=timeout, downloads=True, recipe=False)
        if not (result := _with_build_tools(bench, run(), run)).ok:
            bench.log.withheld += [name] if name in names and was_refused(result) else []
            bench.changed(f"left out the install script of {name}")
            failed[name] = result
    return failed


def _not_to_be_had(bench: Workbench, package: Package, choice: Choice, result: Result) -> Check | None:
    """A dependency of a private registry, or one that the public registry does not know."""
    private = private_scopes(package, package.read(choice.lock_file) if choice.lock_file else "")
    refused = {request.host for request in result.requests if request.refused}
    absent = npm_errors.missing_packages(result.output)
    absent = {name for name in absent if not name.startswith(JSR)}
    for manifest in package.manifests:
        for name in (name for name in manifest.dependencies if not name.startswith(JSR)):  # JSR is open to all
            registry = private.get(name.partition("/")[0], "")
            host = urlsplit(registry).hostname if "[" not in registry else None
            is_private = host and (host in refused or host in result.output)
            is_lacking = name in absent and name.startswith("@") and package.needs(name)
            if is_private or (is_lacking and not _is_known(bench, name)):
                return _not_given(name, result)
    if absent:  # a mirror may lack what the public registry has
        return Check(False, f"the registry lacks the wanted release of {one_line(min(absent))}", result, Fault.UNKNOWN)
    return None


def _is_known(bench: Workbench, name: str) -> bool:
    """The client has just asked for this name, so asking again tells the registry nothing new."""
    return bench.run(f"look up {name}", ["npm", "view", name, "name"], cwd=HOME, downloads=True, recipe=False).ok


def _outside_the_target(package: Package) -> str | None:
    for manifest in (package.root, *package.product_members):
        for name, wanted in manifest.table("dependencies").items():
            if wanted.startswith(("file:", "link:")) and manifest.file(wanted[5:]).startswith(("..", "/")):
                return name
    return None


def _not_given(name: str, result: Result) -> Check:
    """The gate's refusal is beside the point here: the package would be missing on any network."""
    summary = f"{one_line(name)} is a private package, and is not in what we were given"
    return Check(False, summary, replace(result, requests=()), Fault.INCOMPLETE_COPY)
