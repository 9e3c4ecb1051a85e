"""Hatch's environments."""

import re

from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.sources.declaration import Declaration
from vetrepo.markup import dig

_TEST_ENVIRONMENTS = ("hatch-test", "test", "tests", "testing", "default")


def read(manifests: Manifests, python: str) -> Declaration | None:
    file, environments = "hatch.toml", dig(manifests.toml("hatch.toml"), "envs", expect=dict)
    if not environments:
        file, environments = "pyproject.toml", dig(manifests.pyproject, "tool", "hatch", "envs", expect=dict)
    name = next((name for name in _TEST_ENVIRONMENTS if name in environments), None)
    if name is None:
        return None
    settings = dig(environments, "default", expect=dict) | dig(environments, name, expect=dict)
    lines = dig(settings, "dependencies", expect=list) + dig(settings, "extra-dependencies", expect=list)
    declaration = Declaration(manifests.project.file(file), manifests.listed(file, lines))
    declaration.wants.extras += map(str, dig(settings, "features", expect=list))
    declaration.wants.groups += map(str, dig(settings, "dependency-groups", expect=list))
    declaration.env = {key: str(value) for key, value in dig(settings, "env-vars", expect=dict).items()}
    scripts = dig(settings, "scripts", expect=dict)
    script = next((scripts[key] for key in ("test", "tests", "run", "no-cov", "cov") if key in scripts), "")
    for line in script if isinstance(script, list) else [script]:
        declaration.read_script(re.sub(r"\{args:?([^{}]*)\}", r"\1", str(line)), manifests)
    return declaration
