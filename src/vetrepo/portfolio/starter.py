"""`--starter`: what every candidate was given earns nobody anything."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from vetrepo.code.comments import without_comments
from vetrepo.errors import InputError
from vetrepo.portfolio.similarity import derived, fingerprint
from vetrepo.portfolio.spans import Span, case_spans, function_spans, without
from vetrepo.records.files import Role
from vetrepo.records.portfolio import OwnWork, Starter
from vetrepo.settings import Settings
from vetrepo.source import Snapshot, open_target
from vetrepo.source.roles import is_code
from vetrepo.source.scratch import Scratch

_FORMATTING = re.compile(r"""[\s"'`,;()]+""")  # all that Prettier or Black would change
_CHECKS = re.compile(r"(?i)assert|expect|should|raises|\bt\.\w+\(")
_ROLES = (Role.TEST, Role.PRODUCT)


def read_starter(folder: Path, settings: Settings) -> Starter:
    if not folder.exists():
        raise InputError(f"--starter {folder} does not exist. Name the folder that the candidates were given.")
    with open_target(folder, settings=settings) as snapshot:
        code = list(_code(snapshot))
    # A test that checks nothing is a stub, and whoever fills it in has written it.
    tests = (body for body in _bodies(code, Role.TEST).values() if _CHECKS.search(body))
    return Starter(
        files=tuple(sorted({_digest(path, text) for path, _, text in code})),
        tests=tuple(sorted(set(map(fingerprint, tests)))),
        functions=tuple(sorted(set(map(fingerprint, _bodies(code, Role.PRODUCT).values())))),
        lines=tuple(sorted({line for path, _, text in code for line in _line_digests(path, text)})),
    )


def without_starter(snapshot: Snapshot, starter: Starter, scratch: Scratch) -> tuple[Snapshot, OwnWork]:
    """Supplied product code stays in place, where it runs and is not scored. Supplied tests are cut out.

    Content decides and paths do not, so moving, reformatting or padding it does not make it one's own.
    """
    files, lines = set(starter.files), set(starter.lines)
    code = [(path, role, text) for path, role, text in _code(snapshot) if _line_digests(path, text)]
    tests, functions = ({key: fingerprint(body) for key, body in _bodies(code, role).items()} for role in _ROLES)
    supplied = derived(tests, starter.tests, however_padded=True)
    supplied |= derived(functions, starter.functions, however_padded=False)

    cuts: dict[str, bytes | None] = {}
    unscored: dict[str, bytes | None] = {}
    roles: dict[str, Role] = {}
    own_lines = supplied_tests = 0
    for path, role, text in code:
        is_new = [line not in lines for line in _line_digests(path, text)]
        own_lines += sum(is_new)
        pieces = [span for file, span in (tests if role is Role.TEST else functions) if file == path]
        given = [span for span in pieces if (path, span) in supplied or _digest(path, text) in files]
        has_own = len(given) < len(pieces)
        if role is Role.TEST and given:
            supplied_tests += len(given)
            # A runner such as Jest fails a file that holds no test.
            cuts[path] = without(path, text.encode(), given) if has_own or _may_be_imported(path, snapshot) else None
        elif role is Role.PRODUCT and not has_own and (given or 2 * sum(is_new) < len(is_new)):
            roles[path] = Role.VENDORED
        elif given:
            unscored[path] = without(path, text.encode(), given)

    touched = {path for path, _, text in code if _digest(path, text) not in files}
    written = {tokens for (path, _), tokens in (tests | functions).items() if path in touched}
    if written <= {*starter.tests, *starter.functions} and touched <= {*roles, *cuts}:
        raise InputError("It adds nothing to the starter's functions and tests.")
    copy = snapshot.revised(cuts, roles, scratch)
    copy.scored_root = copy.revised(unscored, {}, scratch).root
    return copy, OwnWork(lines=own_lines, supplied_files=len(roles), supplied_tests=supplied_tests)


def _may_be_imported(path: str, snapshot: Snapshot) -> bool:
    """A Python test may take its base class from another."""
    if not path.endswith(".py"):
        return False
    imports = re.compile(rf"^[ \t]*(?:from|import)\b.*\b{re.escape(Path(path).stem)}\b", re.MULTILINE)
    return any(imports.search(text) for other, role, text in _code(snapshot) if role is Role.TEST and other != path)


def _code(snapshot: Snapshot) -> Iterator[tuple[str, Role, str]]:
    for file in snapshot.files:
        if file.role in _ROLES and is_code(file.path):
            yield file.path, file.role, snapshot.read_text(file.path)


def _bodies(code: Iterable[tuple[str, Role, str]], role: Role) -> dict[tuple[str, Span], str]:
    """Of the test cases or of the product's functions, by where each one lies."""
    spans_in = case_spans if role is Role.TEST else function_spans
    sources = ((path, text.encode()) for path, its_role, text in code if its_role is role)
    return {
        (path, whole): without_comments(path, source[slice(*body)].decode())
        for path, source in sources
        for whole, body in spans_in(path, source).items()
    }


def _line_digests(path: str, text: str) -> list[str]:
    lines = (_FORMATTING.sub("", line) for line in without_comments(path, text).split("\n"))
    return [_hashed(line) for line in lines if line]


def _digest(path: str, text: str) -> str:
    return _hashed(_FORMATTING.sub("", without_comments(path, text)))


def _hashed(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
