"""A JavaScript project's third-party packages: their versions, their use, and which of them are private."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from urllib.parse import quote

from vetrepo.ecosystems.ecosystem import Declared
from vetrepo.ecosystems.images import NODE_NAMES, runtime_pins
from vetrepo.ecosystems.inventory import Inventory, Registry, RuntimeRange, Usage, from_urls, locked_packages, locks_all
from vetrepo.ecosystems.node.clients import lock_files
from vetrepo.ecosystems.node.dependencies import declared as declared_by
from vetrepo.ecosystems.node.inventory.lock_entries import read_lock, unaliased
from vetrepo.ecosystems.node.inventory.usage import usage_of
from vetrepo.ecosystems.node.package import Package, catalogued, is_published, manifest_paths, read_package
from vetrepo.ecosystems.node.registries import JSR, private_scopes
from vetrepo.records import audit
from vetrepo.records.code import CodeFile
from vetrepo.records.dependencies import Dependency
from vetrepo.records.files import Role
from vetrepo.records.progress import Progress
from vetrepo.records.record import Location
from vetrepo.records.running import Project
from vetrepo.registries import npm_registries
from vetrepo.registries.listings import licenses_in_package_json
from vetrepo.registries.versions import NPM
from vetrepo.registries.web import SECONDS, Web
from vetrepo.sandbox.toolchains import host_program, local
from vetrepo.settings import Settings
from vetrepo.source import Snapshot

_PINS = {
    ".nvmrc": rf"(?i)^(?:v|lts/)?(\d{{1,3}}|{'|'.join(NODE_NAMES)})\b",
    ".node-version": r"^v?(\d{1,3})\b",
    ".tool-versions": r"^node(?:js)? +(\d{1,3})\b",
    "package.json": r'"volta"\s*:\s*\{[^}]*"node"\s*:\s*"(\d{1,3})\b',
}
_MOST_EXAMPLES = 10


def registry(settings: Settings, progress: Progress) -> Registry:
    found = npm_registries(settings, local.npm() or host_program(settings, "nodejs", "npm", progress))

    def keeps_private(names: Collection[str]) -> set[str]:
        """Only a scoped package can be private. Behind a login, one is public if a stranger is served it too."""
        elsewhere = {name for name in names if found.serving(name).url != found.default.url}
        doubtful = {name for name in names if name.startswith("@") and found.default.authorization} - elsewhere
        web, stranger = Web("which packages are public", SECONDS, progress), replace(found.default, authorization=None)
        served = web.each(lambda name: web.read(stranger, f"{stranger.url}{quote(name, '@')}/latest"), sorted(doubtful))
        return elsewhere | {name for name in doubtful if not served.get(name)}

    return Registry(lambda name: [found.serving(name)], keeps_private)


def take_inventory(snapshot: Snapshot, project: Project, code: Sequence[CodeFile], declared: Declared) -> Inventory:
    if not project.manifest:
        return Inventory(NPM, (), (), lambda name: True, Usage(None, None, frozenset()), foreign=declared.undeclared)
    package = read_package(snapshot, project.manifest)
    lock_path = declared.lock_file or ""
    lock = read_lock(lock_path, snapshot.read_text(lock_path))
    direct = tuple(_from_a_registry(package, declared))
    own = {each.name for each in declared.dependencies if each.bound in ("local", "url")} - {e.name for e in direct}
    claim = Location(path=package.root.path)
    return Inventory(
        scheme=NPM,
        direct=direct,
        locked=tuple(locked_packages(lock, lock_path, direct, NPM)),
        is_private=_privacy(package, own | {entry.name for entry in lock if not entry.public}),
        usage=usage_of(package, code, declared, lock),
        examples=tuple(_examples(package, project)),
        runtimes=tuple(_runtimes(package, project)),
        claimed_licenses=tuple(
            audit.Mention(name=name, location=claim) for name in licenses_in_package_json(package.root.fields)
        ),
        licenses={(entry.name, entry.version): entry.licenses for entry in lock if entry.licenses},
        whole=locks_all(lock, direct),
        foreign=from_urls(declared.dependencies),
    )


def _from_a_registry(package: Package, declared: Declared) -> Iterator[Dependency]:
    """With aliases and catalogues spelt out. A library's peer is its user's choice, so it does not ship."""
    catalogs = package.pnpm_settings, package.yarn_settings, package.bun_settings
    sections = ("dependencies", "optionalDependencies")
    shipped = {name for manifest in package.manifests for section in sections for name in manifest.table(section)}
    for manifest in () if declared.library else package.manifests:
        meta = manifest.fields.get("peerDependenciesMeta")  # it lists the optional ones
        shipped |= manifest.table("peerDependencies").keys() - (meta if isinstance(meta, dict) else ())
    for each in declared.dependencies:
        if each.bound not in ("local", "url"):
            name, constraint = unaliased(
                each.name, catalogued(each.name, each.constraint, *catalogs) or each.constraint
            )
            runtime = each.runtime and each.name in shipped
            yield each.model_copy(update={"name": name, "constraint": constraint, "runtime": runtime})


def _privacy(package: Package, own: set[str]) -> Callable[[str], bool]:
    """The scope of a package that is not published is taken to be the company's. JSR's are unknown to npm and OSV."""
    manifests = (*package.manifests, *package.neighbours)
    scopes = set(private_scopes(package, "".join(map(package.read, lock_files(package)[:1]))))
    scopes |= {each.name.partition("/")[0] for each in manifests if "/" in each.name and not is_published(each)}
    names = own | {each.name for each in manifests}
    return lambda name: name in names or name.startswith(JSR) or name.partition("/")[0] in scopes


def _examples(package: Package, project: Project) -> Iterator[audit.Package]:
    snapshot = package.snapshot
    paths = [path for path in manifest_paths(snapshot) if project.holds(path) and snapshot.role(path) is Role.EXAMPLE]
    for path in [path for path in paths if lock_files(read_package(snapshot, path))][:_MOST_EXAMPLES]:
        example = read_package(snapshot, path)
        declared = declared_by(snapshot, project.model_copy(update={"manifest": path}), ())
        lock_path, is_private = declared.lock_file or "", _privacy(example, set())
        lock = read_lock(lock_path, snapshot.read_text(lock_path))
        for each in locked_packages(lock, lock_path, declared.dependencies, NPM):
            if not is_private(each.name):
                yield each.model_copy(update={"scope": audit.Scope.EXAMPLE})


def _runtimes(package: Package, project: Project) -> Iterator[RuntimeRange]:
    root = package.root
    if wanted := root.table("engines").get("node"):
        place = Location(path=root.path, line=root.line_of("engines", "node"))
        yield RuntimeRange("Node.js", wanted, place, binds_users=True)
    if images := runtime_pins(package.snapshot, project, "node"):
        yield from (RuntimeRange("Node.js", f"{series}.x", place) for series, place in images)
        return
    for name, pattern in _PINS.items():
        if pin := re.search(pattern, text := package.read(name), re.MULTILINE):
            place = Location(path=root.file(name), line=text.count("\n", 0, pin.start(1)) + 1)
            yield RuntimeRange("Node.js", f"{NODE_NAMES.get(pin[1].lower(), pin[1])}.x", place)
            return
