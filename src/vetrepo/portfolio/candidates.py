"""Who is in a batch: each repository once, under a name of its own."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.portfolio.lists import read_list
from vetrepo.records.portfolio import Candidate
from vetrepo.rules.phrases import listed
from vetrepo.source.address import parse_address, without_credentials
from vetrepo.source.conventions import MANIFESTS
from vetrepo.source.environments import LITTER, is_environment
from vetrepo.source.roles import is_code
from vetrepo.text import one_line

# Those that vetrepo cannot unpack are taken too, so that the ranking says so and nobody is silently left out.
_ARCHIVE = re.compile(r"(?i)\.(zip|tar|tgz|tbz2?|txz|tar\.\w+|rar|7z|bundle)$")


def gather(source: Path, apart: Iterable[Path]) -> list[Candidate]:
    """From a list, or from a folder of submissions. `apart` are folders in it that are no submissions."""
    if not source.is_dir():
        return read_list(source)
    skipped = {path.resolve() for path in apart}
    try:
        found = sorted(path for path in source.resolve().iterdir() if not path.name.startswith((".", "~$")))
    except OSError as error:
        raise InputError(f"{source} cannot be read: {error.strerror}. Get permission, or rank a copy.") from None
    if manifest := next((path.name for path in found if path.name in MANIFESTS), None):
        raise InputError(f"{source} holds {manifest}, so it is one project. Name the folder above it, or use assess.")
    submissions = [
        path
        for path in found
        if path.resolve() not in skipped
        and path.name not in LITTER
        and not (path / "ranking.json").exists()
        and _can_hold_code(path)
    ]
    if not submissions:
        raise InputError(f"{source} holds no submission. Give each one a folder or an archive of its own in there.")
    return [Candidate(name="", target=str(path)) for path in submissions]


def passed_over(source: Path) -> list[str]:
    """A note on the files in a folder of submissions that cannot be one, since someone may have sent only a PDF."""
    files = sorted(source.iterdir()) if source.is_dir() else []
    names = [
        it.name for it in files if not (_can_hold_code(it) or it.name.startswith((".", "~$")) or it.name in LITTER)
    ]
    return [f"Left out, as neither a folder, an archive nor code: {listed(names, 30)}."] if names else []


def _can_hold_code(path: Path) -> bool:
    return path.is_dir() or bool(_ARCHIVE.search(path.name)) or is_code(path.name)


def distinct(candidates: Sequence[Candidate]) -> tuple[list[Candidate], list[str]]:
    """Each target once, with a name that no other has; and a note on each repeat."""
    first: dict[str, Candidate] = {}
    repeats = []
    for candidate in candidates:
        if (known := first.setdefault(identity(candidate), candidate)) is not candidate:
            also = f", also as {candidate.name}" if candidate.name not in ("", known.name) else ""
            repeats.append(f"{known.name or shown(known)} is listed more than once{also}, and is ranked once.")
    return named(list(first.values())), list(dict.fromkeys(repeats))


def named(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Thirty forks are all called `takehome`, so a name grows until it tells its bearer apart."""
    options = [_names(candidate) for candidate in candidates]
    takers = Counter(name for names in options for name in set(names))
    chosen = [next((name for name in names if takers[name] == 1), names[0]) for names in options]
    seen: Counter[str] = Counter()
    result = []
    for candidate, name in zip(candidates, chosen, strict=True):
        seen[name] += 1
        result.append(candidate.model_copy(update={"name": name if seen[name] == 1 else f"{name} ({seen[name]})"}))
    return result


def shown(candidate: Candidate) -> str:
    return one_line(without_credentials(candidate.target), 1000)


def identity(candidate: Candidate) -> str:
    """The same for each way to write one address."""
    target = candidate.target or f"no target for {candidate.name}"
    with suppress(InputError):
        if address := parse_address(target):
            place = re.sub(r"^\w+://|^[^/@]*@", "", address.location).removeprefix("www.").replace(":", "/")
            target = f"{place.lower().removesuffix('.git')} {address.page}"
    return f"{target} {candidate.ref or ''}"


def state(root: str) -> str:
    """Changes when a local target's files or commits do. Only cloning would tell that of a URL."""
    digest = hashlib.sha256()
    paths = [root] if os.path.isfile(root) else []  # noqa: PTH113 - never raises
    for folder, inner, names in os.walk(root):
        if os.path.basename(folder) == ".git":  # noqa: PTH119
            inner[:], names = {"refs"}.intersection(inner), list({"HEAD", "packed-refs"}.intersection(names))
        inner[:] = [name for name in inner if name == ".git" or not (name in LITTER or is_environment(name))]
        paths += (f"{folder}/{name}" for name in names if name not in LITTER)
    for path in sorted(paths):
        with suppress(OSError):
            status = os.lstat(path)
            digest.update(ascii((path, status.st_size, status.st_mtime_ns)).encode())
    return digest.hexdigest()


def _names(candidate: Candidate) -> list[str]:
    parts = re.split(r"[/\\:]+", shown(candidate).rstrip("/\\"))
    last = _ARCHIVE.sub("", parts[-1]).removesuffix(".git") or parts[-1] or "unnamed"
    own = [last, f"{last} at {candidate.ref}"] if candidate.ref else [last]
    own += ["/".join([*parts[-2:-1], last]), parts[-1], "/".join([*parts[-3:-1], last])]
    names = [candidate.name, *(f"{candidate.name} ({name})" for name in own)] if candidate.name else own
    return [one_line(name, 100) for name in names]
