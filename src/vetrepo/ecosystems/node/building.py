"""Build a package, or each member of a workspace."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from vetrepo.ecosystems.ecosystem import Check
from vetrepo.ecosystems.executor import execute_step
from vetrepo.ecosystems.node import npm_errors
from vetrepo.ecosystems.node.package import Package
from vetrepo.ecosystems.node.servers import Servers
from vetrepo.ecosystems.plan import Export, Run
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.running import Fault
from vetrepo.source.manifest import Manifest

_SHARE = 0.6  # of the time that is left, since a development server and the tests must still get their turn


def build(bench: Workbench, servers: Servers, stand_ins: Mapping[str, Mapping[str, str]]) -> Check | None:
    """`stand_ins` are by manifest. A root's build gets those of all its members."""
    package, check = servers.package, None
    for manifest in _builders(servers):
        concerned = package.manifests if manifest is package.root else (manifest,)
        step = Run(
            purpose="build",
            command=(servers.client, "run", "build"),
            source=manifest.path,
            folder=manifest.place,
            env={name: value for each in concerned for name, value in stand_ins.get(each.path, {}).items()},
            seconds=bench.seconds_left * _SHARE,
            downloads=True,
            in_recipe="if it works",
        )
        if not (check := past_old_openssl(bench, package, partial(execute_step, bench, step))).ok:
            fault = Fault.ENVIRONMENT if shows("script_cannot_run_here", check.result.output) else None
            return replace(check, summary=npm_errors.reason(check.result.output), fault=fault)
    return check


def past_old_openssl(bench: Workbench, package: Package, attempt: Callable[[], Check]) -> Check:
    """One option cures it, with no new install."""
    check, cure = attempt(), symptom("old_openssl").remedy.variables
    options = bench.env.get("NODE_OPTIONS", "")
    if check.ok or not shows("old_openssl", check.result.output) or cure["NODE_OPTIONS"] in options:
        return check
    bench.env["NODE_OPTIONS"] = f"{options} {cure['NODE_OPTIONS']}".strip()
    bench.log.recipe.append(Export(variables=cure))
    is_told = any("openssl-legacy-provider" in text for text in package.instructions.values())
    bench.needed("Node's --openssl-legacy-provider, for an old webpack", workaround=not is_told)
    return attempt()


def _builders(servers: Servers) -> list[Manifest]:
    package = servers.package
    if line := package.root.scripts.get("build"):
        return [] if servers.hands_over(line) or line.endswith((" --watch", " -w")) else [package.root]
    return _in_dependency_order([each for each in package.product_members if "build" in each.scripts])


def _in_dependency_order(manifests: list[Manifest]) -> list[Manifest]:
    ordered: list[Manifest] = []
    while manifests:
        waiting = {each.name for each in manifests}
        ready = next((each for each in manifests if waiting.isdisjoint(each.dependencies)), manifests[0])
        ordered.append(ready)
        manifests = [each for each in manifests if each is not ready]
    return ordered
