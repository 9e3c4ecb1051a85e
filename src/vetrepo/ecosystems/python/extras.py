"""The project's own optional packages, for want of which its tests skip."""

import re
from collections.abc import Collection, Sequence

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.python.known import PACKAGE_OF_MODULE
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.requirements import Wanted, Wants

_TOO_LARGE = re.compile(r"(?:torch|tensorflow|jax|cupy|nvidia|pyspark|ray\b).*")  # gigabytes, for a few tests


def asked_for(manifests: Manifests, cases: Sequence[Case], installed: Collection[str]) -> list[Wanted]:
    """Those that a skip's reason names, by the package, its module or its extra."""
    reasons = " ".join({case.message for case in cases if case.outcome == "skipped"})
    words = set(re.findall(r"\w[\w-]*", reasons))
    named: set[str] = {canonicalize_name(PACKAGE_OF_MODULE.get(word, word)) for word in words}
    named |= {f"{prefix}{name}" for name in named for prefix in ("py", "python-")}
    found = {}
    for extra in manifests.extras:
        is_named = re.search(rf"(?i)\[{re.escape(extra)}\]|\b{re.escape(extra)}\W+extra\b", reasons)
        for wanted in manifests.expanded(Wants(extras=[extra])).packages:
            is_missing = wanted.name not in installed and not wanted.requirement.url
            if is_missing and (is_named or wanted.name in named) and not _TOO_LARGE.fullmatch(wanted.name):
                found[str(wanted.requirement)] = wanted
    return list(found.values())
