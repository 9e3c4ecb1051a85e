"""The project's own optional packages, for want of which its tests skip."""

import re
from collections.abc import Collection, Sequence

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.ecosystem import Case
from vetrepo.ecosystems.python.known import known
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.requirements import Wanted, Wants


def asked_for(manifests: Manifests, cases: Sequence[Case], installed: Collection[str]) -> list[Wanted]:
    """Those that a skip's reason names, by the package, its module or its extra."""
    reasons = " ".join({case.message for case in cases if case.outcome == "skipped"})
    words = set(re.findall(r"\w[\w-]*", reasons))
    named: set[str] = {canonicalize_name(known().package_of_module.get(word, word)) for word in words}
    named |= {f"{prefix}{name}" for name in named for prefix in ("py", "python-")}
    found = {}
    for extra in manifests.extras:
        is_named = re.search(rf"(?i)\[{re.escape(extra)}\]|\b{re.escape(extra)}\W+extra\b", reasons)
        for wanted in manifests.expanded(Wants(extras=[extra])).packages:
            is_missing = wanted.name not in installed and not wanted.requirement.url
            if is_missing and (is_named or wanted.name in named) and wanted.name not in known().too_large:
                found[str(wanted.requirement)] = wanted
    return list(found.values())
