"""`--starter`: what every candidate was given earns nobody anything."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.inspector.find_red_flags.lexing import without_comments
from vetrepo.portfolio.cases import case_spans, without_cases
from vetrepo.records.files import Role
from vetrepo.records.portfolio import OwnWork, Starter
from vetrepo.settings import Settings
from vetrepo.source import Snapshot, open_target
from vetrepo.source.roles import is_code
from vetrepo.source.scratch import Scratch

_FORMATTING = re.compile(r"""[\s"'`,;()]+""")  # all that Prettier or Black would change


def read_starter(folder: Path, settings: Settings) -> Starter:
    if not folder.exists():
        raise InputError(f"--starter {folder} does not exist. Name the folder that the candidates were given.")
    files: set[str] = set()
    tests: set[str] = set()
    lines: set[str] = set()
    with open_target(folder, settings=settings) as snapshot:
        for path, role, text in _code(snapshot):
            files.add(_digest(path, text))
            lines.update(_line_digests(path, text))
            if role is Role.TEST:
                tests.update(_case_digests(path, text.encode()).values())
    return Starter(files=tuple(sorted(files)), tests=tuple(sorted(tests)), lines=tuple(sorted(lines)))


def without_starter(snapshot: Snapshot, starter: Starter, scratch: Scratch) -> tuple[Snapshot, OwnWork]:
    """Supplied product files stay in place, as vendored code that runs and is not scored. Supplied tests are cut out.

    Content decides and paths do not, so moving or reformatting a file does not make it one's own.
    """
    files, tests, lines = set(starter.files), set(starter.tests), set(starter.lines)
    changes: dict[str, bytes | None] = {}
    roles: dict[str, Role] = {}
    own_lines = supplied_tests = 0
    changed = False
    for path, role, text in _code(snapshot):
        if not (written := _line_digests(path, text)):
            continue
        if _digest(path, text) not in files:
            changed = True
            own_lines += sum(line not in lines for line in written)
        elif role is Role.PRODUCT:
            roles[path] = Role.VENDORED
        cases = _case_digests(path, text.encode()) if role is Role.TEST else {}
        if supplied := [span for span, digest in cases.items() if digest in tests]:
            supplied_tests += len(supplied)
            # A runner such as Jest fails a file that holds no test.
            keep = len(supplied) < len(cases) or _may_be_imported(path, snapshot)
            changes[path] = without_cases(path, text.encode(), supplied) if keep else None
    if not changed:
        raise InputError("It adds nothing to the starter code.")
    work = OwnWork(lines=own_lines, supplied_files=len(roles), supplied_tests=supplied_tests)
    return snapshot.revised(changes, roles, scratch), work


def _may_be_imported(path: str, snapshot: Snapshot) -> bool:
    """A Python test may take its base class from another."""
    if not path.endswith(".py"):
        return False
    imports = re.compile(rf"^[ \t]*(?:from|import)\b.*\b{re.escape(Path(path).stem)}\b", re.MULTILINE)
    return any(imports.search(text) for other, role, text in _code(snapshot) if role is Role.TEST and other != path)


def _code(snapshot: Snapshot) -> Iterator[tuple[str, Role, str]]:
    for file in snapshot.files:
        if file.role in (Role.PRODUCT, Role.TEST) and is_code(file.path):
            yield file.path, file.role, snapshot.read_text(file.path)


def _case_digests(path: str, source: bytes) -> dict[tuple[int, int], str]:
    return {span: _digest(path, source[slice(*span)].decode()) for span in case_spans(path, source)}


def _line_digests(path: str, text: str) -> list[str]:
    lines = (_FORMATTING.sub("", line) for line in without_comments(path, text).split("\n"))
    return [_hashed(line) for line in lines if line]


def _digest(path: str, text: str) -> str:
    return _hashed(_FORMATTING.sub("", without_comments(path, text)))


def _hashed(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
