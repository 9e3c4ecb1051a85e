"""ruff, with one fixed set of rules so that projects compare."""

import json
import subprocess
from importlib.metadata import version
from pathlib import Path

from ruff.__main__ import find_ruff_bin

from vetrepo.ecosystems.ecosystem import Lint
from vetrepo.errors import UnavailableError
from vetrepo.records.lint import LintHit
from vetrepo.records.progress import Progress
from vetrepo.records.record import Location
from vetrepo.settings import Settings
from vetrepo.text import one_line

# Mistakes, not style: a project that formats its code differently loses nothing.
_LIKELY_BUGS = "F50 F521 F524 F601 F602 F63 F70 F821 F822 F823 B002 B012 B015 B016 B025 PLE0101 PLE1142".split()
_UNTIDINESS = "F401 F403 F541 F811 F841 E711 E712 E722 B006 B020 B023 W605".split()
_SECONDS = 300


def lint(folder: Path, settings: Settings, progress: Progress) -> Lint:
    command = [
        *(find_ruff_bin(), "check", "--isolated", "--no-cache", "--exit-zero", "--no-respect-gitignore"),
        *("--output-format=json", "--target-version=py313", "--config=exclude=[]"),
        f"--select={','.join(_LIKELY_BUGS + _UNTIDINESS)}",
        # These files exist to import names for others.
        "--per-file-ignores=__init__.py:F401,__init__.py:F403,*compat*.py:F401,*compat*.py:F821",
        ".",
    ]
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SECONDS, check=False)
    if done.returncode:
        raise UnavailableError(f"ruff failed: {one_line(done.stderr.decode(errors='replace'))}")
    hits, unparsed = [], set()
    for found in json.loads(done.stdout):
        path = Path(found["filename"]).relative_to(folder).as_posix()
        syntax_error = found["code"] in (None, "invalid-syntax")
        if syntax_error and path in unparsed:
            continue  # one slip sets off many
        if syntax_error:
            unparsed.add(path)
        hits.append(
            LintHit(
                rule="syntax-error" if syntax_error else found["code"],
                message=one_line(found["message"]),
                location=Location(path=path, line=found["location"]["row"]),
                likely_bug=syntax_error or found["code"].startswith(tuple(_LIKELY_BUGS)),
            )
        )
    return Lint("ruff", version("ruff"), tuple(hits))
