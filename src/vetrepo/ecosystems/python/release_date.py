"""The day that a project's dependencies are dated to."""

import json
import posixpath
import re
from contextlib import suppress
from datetime import date
from email import message_from_string

from packaging.utils import canonicalize_name

from vetrepo.ecosystems.globs import Globs
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.workbench import Workbench

_ASK_THE_INDEX = """
import sys, urllib.request
request = urllib.request.Request(sys.argv[1], headers={"Accept": "application/vnd.pypi.simple.v1+json"})
open(sys.argv[2], "wb").write(urllib.request.urlopen(request).read())
"""
_OPEN_LICENCES = Globs("MIT* BSD* Apache* ISC* MPL* GPL* [AL]GPL*")
_LISTING = "/tmp/releases.json"


def release_date(bench: Workbench, manifests: Manifests) -> date | None:
    """The commit's date. For a source release, whose timestamps are often fake, its upload's; else its changelog's."""
    origin = bench.snapshot.origin
    if origin.commit and origin.dated:
        return origin.dated.date()
    return _uploaded(bench, manifests) or (origin.dated.date() if origin.dated else _last_in_changelog(manifests))


def _uploaded(bench: Workbench, manifests: Manifests) -> date | None:
    metadata = message_from_string(manifests.text("PKG-INFO"))
    name, version, classifiers = metadata["Name"], metadata["Version"], str(metadata.get_all("Classifier"))
    # The name of a package that is not plainly open source must not be asked of a public index.
    open_source = "OSI Approved" in classifiers or (metadata["License-Expression"] or "") in _OPEN_LICENCES
    if not open_source or "Private ::" in classifiers or not re.fullmatch(r"[\w.-]+", name or ""):
        return None
    url = f"{bench.session.registry('python').rstrip('/')}/{canonicalize_name(name)}/"
    bench.run(
        "ask when it was released", ["python", "-Ic", _ASK_THE_INDEX, url, _LISTING], downloads=True, recipe=False
    )
    with suppress(ValueError, KeyError, TypeError):
        files = json.loads(bench.session.get(_LISTING) or b"")["files"]
        ours = [file for file in files if file["filename"].endswith((f"-{version}.tar.gz", f"-{version}.zip"))]
        return date.fromisoformat(min(file["upload-time"] for file in ours)[:10])
    return None


def _last_in_changelog(manifests: Manifests) -> date | None:
    near = (name for name in manifests.files if "/" not in name.lower().removeprefix("docs/"))
    logs = [
        name for name in near if posixpath.basename(name).lower().startswith(("change", "history", "news", "release"))
    ]
    days = []
    for written in re.findall(r"\b20\d\d-\d\d-\d\d\b", "\n".join(map(manifests.text, logs))):
        with suppress(ValueError):
            days.append(date.fromisoformat(written))
    return max((day for day in days if day <= date.today()), default=None)
