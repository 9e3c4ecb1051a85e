"""Send public packages through the gate, and keep the names of private ones away from it."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from vetrepo.ecosystems.node.dependencies import bound_of
from vetrepo.ecosystems.node.node_versions import satisfies
from vetrepo.ecosystems.node.package import Package
from vetrepo.source.manifest import Manifest

JSR = "@jsr/"  # npm's clients know `@std/path` of JSR as `@jsr/std__path`
# Every registry serves a release at `<registry>/<name>/-/<file>.tgz`. One mirror has `download` for the dash.
_RELEASE = re.compile(
    r"""(?P<registry>https?://[^\s"']+?/)(?P<name>(?:(?:@|%40)[\w.~-]+(?:/|%2[fF]))?[\w.~-]+)/(?:-|download)/"""
    r"""(?:@[\w.~-]+/)?(?P<file>[\w.~+-]+-\d[\w.+-]*\.tgz)(?:\?[^\s"'#]*)?"""
)
_SCOPE_REGISTRY = re.compile(
    r"""^[ \t]*['"]?(@[\w.~-]+):registry['"]?\s*[= ]\s*['"]?(https?://[^\s'"]+)""", re.MULTILINE
)
_DEFAULT_REGISTRY = re.compile(r"""^(?:registry|npmRegistryServer)\s*[=: ]\s*['"]?(https?://[^\s'"]+)""", re.MULTILINE)
_SETTINGS_FILES = (".npmrc", ".yarnrc", ".yarnrc.yml")


def private_scopes(package: Package, lock_text: str = "") -> dict[str, str]:
    """Each scope that the project gets from a registry of its own, with that registry."""
    settings = "\n".join(package.read(name) for name in _SETTINGS_FILES)
    releases = {(_scope(unquote(match["name"])), match["registry"]) for match in _RELEASE.finditer(lock_text)}
    # A registry that serves packages with no scope is the public one, or a mirror of it.
    public = {registry for scope, registry in releases if not scope}
    seen_in_public = {scope for scope, registry in releases if registry in public}
    scopes = {scope: registry for scope, registry in releases if public and scope not in seen_in_public}
    own_scopes = {_scope(manifest.name) for manifest in package.manifests} - {""}
    scopes = {scope: registry for scope, registry in scopes.items() if scope in own_scopes or _has_path(registry)}
    if (default := _DEFAULT_REGISTRY.search(settings)) and package.root.fields.get("private"):
        scopes |= dict.fromkeys(own_scopes, default[1])
    return scopes | {
        scope: url for scope, url in _SCOPE_REGISTRY.findall(settings) if f"{url.rstrip('/')}/" not in public
    }


def through_gate(lock_text: str, gate: str, private: dict[str, str]) -> str:
    def address(match: re.Match[str]) -> str:
        name = unquote(match["name"])
        return match[0] if _scope(name) in private else f"{gate.rstrip('/')}/{name}/-/{match['file']}"

    return _RELEASE.sub(address, lock_text)


def local_packages(package: Package, manifest: Manifest) -> Iterator[tuple[str, str]]:
    """Dependencies that are in the target, and that a client would ask the registry for. Each with its folder."""
    members = {member.name: member for member in package.members}
    unpublished = {each.name: each for each in package.neighbours if each.fields.get("private") and _scope(each.name)}
    for name, wanted in manifest.dependencies.items():
        local = members.get(name) or unpublished.get(name)
        if not local or local is manifest or bound_of(wanted) in ("local", "url"):
            continue
        if name in members and (satisfies(local.string("version"), wanted) or not local.fields.get("private")):
            continue
        yield name, posixpath.relpath(f"/{local.folder}", f"/{manifest.folder}")


def _scope(name: str) -> str:
    return name.partition("/")[0] if name.startswith("@") else ""


def _has_path(registry: str) -> bool:
    """Company registries keep each feed below a path. The public ones, which lock files often mix, have none."""
    return registry.count("/") > 3
