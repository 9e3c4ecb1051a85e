"""Folders for logs, uploads and SQLite's files. They are empty at first, and git keeps no empty folder."""

import posixpath
import re
from collections.abc import Sequence

from vetrepo.ecosystems.plan import Plan, Run
from vetrepo.ecosystems.symptoms import shows, symptom
from vetrepo.ecosystems.variables import settings_texts
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.records.running import Help, HelpKind
from vetrepo.sandbox import PROJECT

# `data/shop.db`, or the same in pieces: `"data", "shop.db"`, `"data" / "shop.db"`.
_BEFORE_A_DATABASE = re.compile(r"""(?<![\w.}])(\.?\w+)(?:/|["'] ?[,/] ?["'])[\w-]+\.(?:db|sqlite3?)\b""")


def missing_in(trouble: str, bench: Workbench) -> list[str]:
    """Those within the project, by their paths in the sandbox. SQLite does not say which file it could not open."""
    named = symptom("missing_folder").named_in(trouble)
    if shows("no_folder_for_sqlite", trouble):
        named += _BEFORE_A_DATABASE.findall("\n".join(settings_texts(bench.snapshot, bench.project)))
    return bench.within_the_copy(named)


def plan(paths: Sequence[str]) -> Plan:
    names = ", ".join(posixpath.relpath(it, PROJECT) for it in paths)
    given = Help(text=f"empty folders for its data ({names})", stage="start", kind=HelpKind.SETTINGS)
    return Plan.of(Run(purpose="make its folders", command=("mkdir", "-p", *paths), help=given)) if paths else Plan()
