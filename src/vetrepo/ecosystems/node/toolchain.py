"""Put Node and a package manager on the workbench, set to work through the gate."""

import re
import shlex
from collections.abc import Sequence

from vetrepo.ecosystems.error_line import error_line
from vetrepo.ecosystems.node.clients import BERRY, BUN, NPM, PNPM, YARN, Choice
from vetrepo.ecosystems.node.known import known
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.probes import put_probes
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import CACHE, HOME, SCRATCH, Toolchain

_PYTHON = f"{SCRATCH}/python"
# Older native modules call `python`, which many systems have only as `python3`.
_NAME_PYTHON = f"! command -v python && it=$(command -v python3) && mkdir -p {_PYTHON} && ln -sfv $it {_PYTHON}/python"


def provide(bench: Workbench, package: Package, runtime: str, choice: Choice) -> Toolchain:
    """Raises `UnavailableError`."""
    node = bench.use("nodejs", runtime)
    bench.log.runtime = f"Node {node.version}"
    registry = bench.session.registry("npm")
    settings = known().npm_settings | {"registry": registry, "cache": f"{CACHE}/npm"}
    settings["nodedir"] = node.prefix  # node-gyp would download the headers
    bench.download_env["CPATH"] = f"{node.prefix}/include"  # conda-forge keeps libuv's and OpenSSL's beside Node's own
    node_gyp = f"{node.prefix}/lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js"
    if bench.ask(["ls", node_gyp]):  # an older client's own may not know this Node, or today's Python
        settings["node_gyp"] = node_gyp
    if choice.client is PNPM:
        settings |= known().pnpm_settings | {"cache_dir": f"{CACHE}/pnpm-metadata", "store_dir": f"{CACHE}/pnpm"}
        bench.env |= {f"pnpm_config_{name}": value for name, value in settings.items()}  # since version 11
    bench.env |= known().quiet | {f"npm_config_{name}": value for name, value in settings.items()}
    bench.env |= _berry_settings(package, registry) if choice.client is BERRY else _yarn_settings(registry)
    bench.env |= {"BUN_CONFIG_REGISTRY": registry, "BUN_INSTALL_CACHE_DIR": f"{CACHE}/bun"}
    put_probes(bench.session)
    if bench.ask(_NAME_PYTHON):
        bench.path.append(_PYTHON)

    if choice.version:
        bench.path.insert(0, _client_folder(bench, choice))
        bench.log.tools.append(f"{choice.client.program} {choice.version}")
    for other in _also_called(bench, package, choice):
        bench.path.append(_client_folder(bench, other))
    _keep_npx_local(bench, node, choice)
    return node


def _yarn_settings(registry: str) -> dict[str, str]:
    return {
        "YARN_CACHE_FOLDER": f"{CACHE}/yarn",
        "YARN_DISABLE_SELF_UPDATE_CHECK": "true",
        "YARN_IGNORE_ENGINES": "true",  # as npm does; what really needs another Node fails later, and gets one
        "YARN_REGISTRY": registry,
    }


def _berry_settings(package: Package, registry: str) -> dict[str, str]:
    """Berry refuses to start when a `YARN_` variable is not one of its settings."""
    own_release = str(package.yarn_settings.get("yarnPath", ""))
    return {
        "YARN_ENABLE_TELEMETRY": "0",
        "YARN_GLOBAL_FOLDER": f"{CACHE}/berry",
        "YARN_IGNORE_PATH": "0" if own_release and package.has(own_release) else "1",
        "YARN_NODE_LINKER": "node-modules",
        "YARN_NPM_REGISTRY_SERVER": registry.rstrip("/"),
        "YARN_UNSAFE_HTTP_WHITELIST": "*",  # the gate speaks plain HTTP on the sandbox's own loopback
    }


def _also_called(bench: Workbench, package: Package, choice: Choice) -> list[Choice]:
    """Clients that a script runs although the lock file is another's."""
    hooks = ("install", "prepare", "build", "start", "dev", "test")
    scripts = [line for name, line in package.root.scripts.items() if any(hook in name for hook in hooks)]
    lines = "\n".join([*scripts, bench.install_command or "", bench.test_command or ""])
    others = [
        other
        for other in (Choice(YARN, "1"), Choice(PNPM, "9"), Choice(BUN, "1"))
        if other.client.program != choice.client.program
    ]
    return [other for other in others if re.search(rf"(?m)(^|[;&|]\s*){other.client.program}\b", lines)]


def fetch_packages(bench: Workbench, wanted: Sequence[str]) -> str:
    """Install packages for our own use, apart from the project's. Their `node_modules`. Raises `UnavailableError`."""
    prefix = f"{CACHE}/tools/{'+'.join(wanted).replace('/', '-')}"
    if bench.session.get(f"{prefix}/ready") is None:
        command = ["npm", "install", "--no-save", "--legacy-peer-deps", f"--prefix={prefix}", *wanted]
        result = bench.run(f"get {wanted[0]}", command, cwd=HOME, downloads=True, recipe=False)
        if not result.ok:
            raise UnavailableError(f"{wanted[0]} could not be had: {error_line(result.output)}")
        bench.session.put(f"{prefix}/ready", b"")
    return f"{prefix}/node_modules"


def _client_folder(bench: Workbench, choice: Choice) -> str:
    if choice.client is BUN and choice.version == "1":  # any will do, and a company's registry may lack it
        return bench.session.toolchain("bun", "1.*").bin
    return f"{fetch_packages(bench, [f'{choice.client.package}@{choice.version}'])}/.bin"


def _keep_npx_local(bench: Workbench, node: Toolchain, choice: Choice) -> None:
    """The npx of npm 6 has no setting for it."""
    if int(node.version.partition(".")[0]) < 15 or (choice.client is NPM and choice.major == 6):
        script = f'#!/bin/sh\nexec {shlex.quote(node.bin)}/npx --no-install "$@"\n'
        bench.session.put(f"{SCRATCH}/npx/npx", script.encode(), executable=True)
        bench.path.insert(0, f"{SCRATCH}/npx")
