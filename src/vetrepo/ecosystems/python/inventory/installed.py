"""What each installed package requires, by its own metadata."""

import re
from collections import defaultdict

from vetrepo.ecosystems.workbench import Workbench
from vetrepo.registries.versions import PYPI


def installed_needs(bench: Workbench, venv: str) -> dict[str, tuple[str, ...]]:
    """Extras are left out: nothing there says which of them were asked for."""
    lines = bench.ask(f"cd {venv}/lib/*/site-packages && grep -H ^Requires-Dist: */METADATA | grep -v 'extra *=='")
    needs = defaultdict(list)
    for name, needed in re.findall(r"(?m)^([\w.]+)-\S+/METADATA:Requires-Dist: *([\w.-]+)", lines):
        needs[PYPI.canonical(name)].append(PYPI.canonical(needed))
    return {name: tuple(dict.fromkeys(found)) for name, found in needs.items()}
