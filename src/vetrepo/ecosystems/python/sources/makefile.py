"""The `test` target of a Makefile."""

import re

from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.sources.declaration import Declaration


def read(manifests: Manifests, python: str) -> Declaration | None:
    target = re.search(r"^tests?:.*\n((?:\t.*\n?)+)", manifests.text("Makefile"), re.MULTILINE)
    if target is None:
        return None
    declaration = Declaration(manifests.project.file("Makefile"))
    declaration.read_script(re.sub(r"\$[({]PYTHON\w*[)}]", "python", target[1]), manifests)
    return declaration
