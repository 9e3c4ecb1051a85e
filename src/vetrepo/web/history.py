"""The assessments in the user's data folder, whether the app or the command line saved them."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException

from vetrepo.errors import InputError
from vetrepo.records.assessment import Assessment, Reader, Score, Target
from vetrepo.records.decision import Advice
from vetrepo.report import formats
from vetrepo.saved import load
from vetrepo.settings import Settings
from vetrepo.store import assessments, functions, owned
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
    advice: Advice | None


class History:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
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

    def matching(self, words: str) -> list[str]:
        """By the name and the ref that the list shows."""
        if not words.split():
            return self.ids()
        shown = {it.id: f"{it.target.label} {it.target.ref or ''}".casefold() for it in self.past(self.ids())[0]}
        return [name for name, text in shown.items() if all(word in text for word in words.casefold().split())]

    def add(self, saved: Path) -> str:
        """One that was saved elsewhere, unless it is here already. Gives its id. Raises `InputError`."""
        assessment = load(saved)
        same_run = (it.id for it in self.past(self.ids())[0] if it.started == assessment.run.started)
        if known := next((it for it in same_run if self.load(it).model_dump() == assessment.model_dump()), None):
            return known
        folder, home = assessments.new_folder(self._settings, assessment.target.name), assessments.folder_of(saved)
        listed = functions.load(home) if home and (home / functions.FILE).is_file() else None
        assessments.save(folder, formats.files(assessment) | (functions.files(listed) if listed else {}))
        return folder.name

    def delete(self, name: str) -> None:
        """Any file that someone else put in its folder stays."""
        folder = self.folder(name)
        inner_first = sorted(folder.rglob("*"), reverse=True)
        for path in (it for it in inner_first if it.is_file() and it.name != owned.LEDGER):
            owned.remove(folder, path.relative_to(folder).as_posix())
        (folder / owned.LEDGER).unlink(missing_ok=True)
        for path in (*inner_first, folder):
            with suppress(OSError):
                path.rmdir()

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
    run, sentence, advice = saved.run, saved.verdict.sentence, saved.decision.advice if saved.decision else None
    return Past(path.parent.name, saved.target, run.started, run.reader, saved.score, sentence, flags, advice)
