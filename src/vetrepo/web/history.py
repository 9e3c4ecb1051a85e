"""The assessments in the user's data folder, whether the app or the command line saved them."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException

from vetrepo.errors import InputError
from vetrepo.records.assessment import Assessment, Reader, Score, Target
from vetrepo.saved import load
from vetrepo.settings import Settings
from vetrepo.store.assessments import NotAnAssessmentError


@dataclass(frozen=True)
class Past:
    id: str
    target: Target
    started: datetime
    reader: Reader | None
    score: Score
    sentence: str
    red_flags: int


class History:
    def __init__(self, settings: Settings) -> None:
        self._root = settings.data_dir / "assessments"

    def ids(self) -> list[str]:
        """The newest first, since each folder's name begins with its time."""
        return sorted((path.parent.name for path in self._root.glob("*/assessment.json")), reverse=True)

    def folder(self, name: str) -> Path:
        """Only a name that the listing has, so that no request can spell a path."""
        if name not in self.ids():
            raise HTTPException(404, "No assessment is saved under this name. It may have been deleted.")
        return self._root / name

    def load(self, name: str) -> Assessment:
        return load(self.folder(name))

    def past(self, names: list[str]) -> tuple[list[Past], list[str]]:
        """Those that open, and what is wrong with each that does not."""
        opened, problems = [], []
        for path in (self._root / name / "assessment.json" for name in names):
            try:
                opened.append(_past(path, path.stat().st_mtime_ns))
            except (InputError, OSError) as error:
                problems.append(error.problem if isinstance(error, NotAnAssessmentError) else str(error))
        return sorted(opened, key=lambda each: each.started, reverse=True), problems


@lru_cache(maxsize=4096)
def _past(path: Path, _changed: int) -> Past:
    saved = load(path)
    flags = sum(finding.red_flag for finding in saved.findings)
    run = saved.run
    return Past(path.parent.name, saved.target, run.started, run.reader, saved.score, saved.verdict.sentence, flags)
