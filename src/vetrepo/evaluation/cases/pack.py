"""A case pack, in two halves: the `Case` that a contestant may see, and the `Hints` that only the scorer does."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.records.brief import LoggedCommit
from vetrepo.source.discovery import is_folder, is_regular
from vetrepo.text import decode

TRACKS = ("diagnose", "intent", "plan")
TRACKS_NOT_RUN = ("extend", "implement", "agent")
CASE_TYPES = (
    "mvp_incomplete",
    "single_file_buggy",
    "multi_module_tangled",
    "divergent_beta",
    "abandoned_rewrite",
    "readme_code_divergence",
    "functional_not_scalable",
    "multi_language_unscalable",
    "needs_ops_layer",
    "inflated_scaffold",
    "eroded_repo",
)
DIFFICULTIES = ("easy", "medium", "hard")
SOURCES = ("snapshot", "git_url", "archive")
MODES = ("prompt_only", "read_only_repo", "history_aware", "tool_augmented", "agentic_budgeted", "full_continuation")

_NOT_THE_PACKS = frozenset({".git", "__pycache__", ".DS_Store", ".pytest_cache", ".ruff_cache", ".mypy_cache"})
_MOST_BYTES = 1 << 20
_DEEPEST_PACK = 4  # folders below the one that was named


@dataclass(frozen=True)
class Case:
    """It holds no path to its pack, so nothing that is given a case can find the hints."""

    id: str
    track: str
    title: str
    description: str
    sections: tuple[str, ...]
    files: Mapping[str, bytes]  # of repo/
    commits: tuple[LoggedCommit, ...]
    documents: Mapping[str, str]  # issues.md, changelog.md and docs/


@dataclass(frozen=True)
class Hints:
    known_gaps: tuple[str, ...]
    key_files: tuple[str, ...]
    original_intent: str
    difficulty_areas: tuple[str, ...]


@dataclass(frozen=True)
class Pack:
    folder: Path
    case: Case
    hints: Hints
    case_type: str
    difficulty: str


def find_packs(folder: Path) -> list[Path]:
    """The folder if it is a pack, else the packs below it. Raises `InputError` if there is no such folder."""
    if folder.name in ("case.yaml", "hints.yaml") and folder.is_file():
        return [folder.parent]
    if not os.path.isdir(folder):  # noqa: PTH112 - never raises
        raise InputError(
            f"{folder} is no folder. Name a pack, such as cases/diagnose/diagnose-001, or a folder of them."
        )
    return list(_packs_below(folder, _DEEPEST_PACK))


def _packs_below(folder: Path, depth: int) -> Iterator[Path]:
    if any(os.path.lexists(folder / name) for name in ("case.yaml", "case.yml", "hints.yaml", "tree.txt")):
        yield folder
    elif depth:
        inside = [path for path in _entries(folder) if path.is_dir() and not path.name.startswith(".")]
        if folder / "repo" in inside:
            yield folder
        else:
            for path in inside:
                yield from _packs_below(path, depth - 1)


def paths_in(folder: Path) -> list[str]:
    """Whatever lies below a folder and is no folder itself. Links are listed, and never followed."""
    found, waiting = [], [folder] if is_folder(folder) else []
    while waiting:
        for path in _entries(waiting.pop()):
            if is_folder(path):
                waiting.append(path)
            else:
                found.append(path.relative_to(folder).as_posix())
    return sorted(found)


def content_of(path: Path) -> bytes | None:
    """None for a link, which could lead to the hints or out of the pack, and for whatever else cannot be read."""
    if not is_regular(path) or not os.access(path, os.R_OK):
        return None
    with path.open("rb") as file:
        return file.read(_MOST_BYTES)


def text_of(content: bytes) -> str | None:
    """None for a binary file."""
    return None if "\0" in (text := decode(content))[:8000] else text


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.name not in _NOT_THE_PACKS)
    except OSError:
        return []
