"""One contestant's run: each pack is answered, and the response saved."""

import os
from dataclasses import dataclass
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.evaluation.cases import results
from vetrepo.evaluation.cases.contestants import respond
from vetrepo.evaluation.cases.pack import Pack
from vetrepo.evaluation.cases.results import EVALUATION, RESPONSE, Response
from vetrepo.records.progress import Progress, Update
from vetrepo.settings import Settings
from vetrepo.store import owned


@dataclass(frozen=True)
class Run:
    folder: Path
    model: str
    settings: Settings
    progress: Progress

    def answer(self, pack: Pack) -> Path:
        """Gives the saved response. Raises `VetrepoError`."""
        place = self.folder / pack.case.id
        earlier = results.load(place / RESPONSE, Response)
        if earlier and earlier.model.name != self.model:
            raise InputError(f"{place} holds the response of {earlier.model.name}. Give another --run-id.")
        owned.require_ours(place, RESPONSE, EVALUATION)
        self.progress(Update(f"Answering {pack.case.id}"))
        response = respond(pack.case, self.model, self.settings, self.progress)
        results.save(place / RESPONSE, response.model_copy(update={"pack": _way(place, pack.folder)}))
        if not earlier or earlier.sections != response.sections:
            owned.remove(place, EVALUATION)  # it scored other words
        return place / RESPONSE


def _way(start: Path, end: Path) -> str:
    try:
        return Path(os.path.relpath(end.resolve(), start.resolve())).as_posix()
    except ValueError:  # they are on two drives
        return end.resolve().as_posix()
