"""Why a test file may pass without running any of the source: it tests what was built from it."""

import posixpath
import re

from vetrepo.ecosystems.node.package import read_package
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.source import Snapshot

_IMPORTED = re.compile(r"""(?:\bfrom|\brequire\(|\bimport\(?)\s*['"]([^'"\n]+)['"]""")
_NAMES_A_BUILD = re.compile(r"""['"`/](?:dist|build|out)['"`/]|\brunIn\w+Context\b|\brunScripts\b""")
_ENDINGS = ("", *(f"{stem}.{suffix}" for stem in ("", "/index") for suffix in "js jsx cjs mjs ts tsx mts json".split()))


def loads_a_copy(snapshot: Snapshot, project: Project, test_file: str) -> bool:
    """It names a build's folder, its own package, or a file that is no part of the source."""
    text = snapshot.read_text(test_file)
    own_names = {each.name for each in read_package(snapshot, project.manifest).manifests} if project.manifest else ()
    return bool(_NAMES_A_BUILD.search(text)) or any(
        not _is_source(snapshot, posixpath.join(posixpath.dirname(test_file), module))
        if module.startswith(".")
        else module in own_names
        for module in _IMPORTED.findall(text)
    )


def _is_source(snapshot: Snapshot, path: str) -> bool:
    stems = {path, path.removesuffix(".js")}  # TypeScript is imported under the name that it compiles to
    roles = {snapshot.role(posixpath.normpath(stem + ending)) for stem in stems for ending in _ENDINGS}
    return bool(roles - {None, Role.GENERATED})
