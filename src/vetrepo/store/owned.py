"""Results lie among the user's own files, so only what vetrepo wrote, and nobody has changed, is replaced or deleted.

Each folder of results has a ledger with the digest of every file that was written there.
"""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter, ValidationError

from vetrepo.errors import InputError
from vetrepo.settings import Network, read_settings
from vetrepo.store.atomic import write_together, write_whole

LEDGER = ".vetrepo-files.json"

_Ledger, _Object = TypeAdapter(dict[str, list[str]]), TypeAdapter(dict[str, object])

# How to know a file that is in no ledger: an earlier release wrote it, or it was copied without its hidden neighbour.
_KEYS = {
    "assessment.json": {"schema_version", "target", "run"},
    "trajectory.json": {"tools", "model_calls"},
    "functions.json": {"version", "columns", "rows"},
    "entry.json": {"version", "name", "fingerprint"},
    "response.json": {"schema_version", "case_id"},
    "evaluation.json": {"schema_version", "case_id"},
    "trajectories/*/*.json": {"schema_version", "id", "conditions"},
    "*.json": {"schema_version", "headline"},
}
_FORMS = {
    "your-tests.log": rb"[^\n]*(?:\n\n# [^\n]*\n\$ .* s\n)?",
    "logs/*.log": rb"# [^\n]*\n\$ .*\n# [^\n]* after [\d.]+ s\n",
    "report.md": rb"# [^\n]* out of 10.*\n- \**Made by:\** vetrepo [^\n]*\n(?:- [^\n]*\n|\nA person [^\n]*\n)*",
    "comparison_report.md": rb"# Ranking evaluation: [^\n]*\n\n\d+ of .*\n## Grounded against bare prompts\n.*",
    "*.html": rb"<!doctype html>.*vetrepo</title>.*</html>\s*",
    "*.csv": rb"\xef\xbb\xbfrank,worst_rank,name,score,low,high,[^\n]*,report[\w,]*\n.*",
}
_ADVICE = "Move it away, or save in another folder."
_PAGES = (".md", ".html", ".csv")


def require_ours(folder: Path, *patterns: str) -> None:
    """Asked before the work begins, about all that it may write. Raises `InputError`."""
    ledger = _ledger(folder)
    for pattern in patterns:
        for name in (pattern, *_matching(folder, pattern)):
            _require(folder, name, ledger)


def require_folder(folder: Path, name: str) -> None:
    """That `name` is a real folder within `folder`, or can be made one."""
    for step in (PurePosixPath(name), *PurePosixPath(name).parents):
        if step.name:
            _require_kind(folder / step, Path.is_dir)


def write(folder: Path, files: Mapping[str, str], *, stale: str | None = None) -> None:
    """Others of ours that match `stale` are deleted. Raises `InputError`, and then what was there stays."""
    ledger = _ledger(folder)
    present = {name: _require(folder, name, ledger) for name in files}
    try:
        for name, old in present.items():
            if old and name not in ledger and name.endswith(_PAGES):
                _keep_a_copy(name, old)
            # The ledger goes first and vouches for both, so that a run which is killed leaves nothing unaccounted for.
            ledger[name] = sorted({_digest(it) for it in (old, files[name].encode(errors="replace")) if it})
        write_together({folder / name: text for name, text in {LEDGER: json.dumps(ledger, indent=2), **files}.items()})
        for name in set(_matching(folder, stale) if stale else ()) - files.keys():
            remove(folder, name)
    except OSError as error:
        raise unwritable(error.filename2 or folder, error) from None


def require_writable(folder: Path, option: str = "--out") -> None:
    """Asked before the work begins, so that none of it is lost."""
    nearest = next(place for place in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(place))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"{nearest} is not a folder that you can write in. Give {option} another folder.")


def unwritable(place: object, error: OSError) -> InputError:
    advice = "Close the file if it is open, or save in another folder."
    return InputError(f"The results cannot be saved in {place}: {error.strerror}. {advice}")


def remove(folder: Path, name: str) -> None:
    """One that is not ours stays."""
    try:
        _require(folder, name, _ledger(folder))
    except InputError:
        return
    if os.path.lexists(folder / name):
        (folder / name).unlink()


def _require(folder: Path, name: str, ledger: Mapping[str, list[str]]) -> bytes:
    """What is there now. An empty file, as a shell's `>` leaves one, holds nothing to lose."""
    require_folder(folder, str(PurePosixPath(name).parent))
    _require_kind(path := folder / name, Path.is_file)
    try:
        content = path.read_bytes() if os.path.lexists(path) else b""
    except OSError as error:
        raise InputError(f"{path} is in the way, and cannot be read: {error.strerror}. {_ADVICE}") from None
    if content and name in ledger and _digest(content) not in ledger[name]:
        raise InputError(f"{path} has been changed since vetrepo wrote it, so it is not replaced. {_ADVICE}")
    if content and name not in ledger and not _has_our_form(name, content):
        raise InputError(f"{path} is not as vetrepo writes it, so it is not replaced. {_ADVICE}")
    return content


def _require_kind(path: Path, is_right: Callable[[Path], bool]) -> None:
    if os.path.islink(path):  # noqa: PTH114 - never raises
        raise InputError(f"{path} is a link, and vetrepo neither follows nor replaces one. {_ADVICE}")
    if os.path.lexists(path) and not is_right(path):
        raise InputError(f"{path} is in the way, and vetrepo did not make it. {_ADVICE}")


def _has_our_form(name: str, content: bytes) -> bool:
    matches = PurePosixPath(name).match
    if pattern := next(filter(matches, _KEYS), None):
        try:
            return _KEYS[pattern] <= _Object.validate_json(content).keys()
        except ValidationError:
            return False
    form = next(filter(matches, _FORMS), None)
    return bool(form and re.fullmatch(_FORMS[form], _with_plain_line_ends(content), re.DOTALL))


def _keep_a_copy(name: str, content: bytes) -> None:
    """A page's form cannot show an edit in its middle. The copy is kept apart, since the folder may be sent on."""
    copies = read_settings(Network.NONE).data_dir / "replaced"
    write_whole(copies / f"{_digest(content)[:12]}-{PurePosixPath(name).name}", content.decode(errors="replace"))


def _matching(folder: Path, pattern: str) -> Iterable[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.glob(pattern))


def _ledger(folder: Path) -> dict[str, list[str]]:
    try:
        return _Ledger.validate_json((folder / LEDGER).read_bytes())
    except (OSError, ValidationError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(_with_plain_line_ends(content)).hexdigest()


def _with_plain_line_ends(content: bytes) -> bytes:
    """Git on Windows changes them, and that is no edit."""
    return content.replace(b"\r\n", b"\n")
