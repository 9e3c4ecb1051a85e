"""Have a case answered, by a model or by vetrepo's own briefs. No contestant is given a pack's hints."""

import os
from functools import cache
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.evaluation.cases import results, sections
from vetrepo.evaluation.cases.case_copy import answers_to, chat_with, copy_of, model_name
from vetrepo.evaluation.cases.pack import TRACKS, Case, Pack
from vetrepo.evaluation.cases.prompt import printed, question_on
from vetrepo.evaluation.cases.results import EVALUATION, RESPONSE, Answered, Contestant, Response, now
from vetrepo.model_session import mask_for
from vetrepo.records.brief import Brief, Track
from vetrepo.records.progress import Progress, Update
from vetrepo.settings import Network, Settings
from vetrepo.source import Snapshot
from vetrepo.source.roles import is_code
from vetrepo.store import owned

OURS = "vetrepo"


def prompt_for(case: Case, settings: Settings) -> str:
    """Raises `InputError`."""
    _require_runnable(case)
    with copy_of(case) as snapshot:
        mask = mask_for(snapshot, settings)
        return printed(question_on(case, mask), mask)


def answer(pack: Pack, run: Path, model: str, settings: Settings, progress: Progress) -> Path:
    """Gives the response that it saved in the folder of the run. Raises `VetrepoError`."""
    place = run / pack.case.id
    earlier = results.load(place / RESPONSE, Response)
    if earlier and earlier.model.name != model:
        raise InputError(f"{place} holds the response of {earlier.model.name}. Give another --run-id.")
    owned.require_ours(place, RESPONSE, EVALUATION)
    progress(Update(f"Answering {pack.case.id}"))
    response = _respond(pack.case, model, settings, progress)
    results.save(place / RESPONSE, response.model_copy(update={"pack": _way(place, pack.folder)}))
    if not earlier or earlier.sections != response.sections:
        owned.remove(place, EVALUATION)  # it scored other words
    return place / RESPONSE


def _way(start: Path, end: Path) -> str:
    try:
        return Path(os.path.relpath(end.resolve(), start.resolve())).as_posix()
    except ValueError:  # they are on two drives
        return end.resolve().as_posix()


def _respond(case: Case, model: str, settings: Settings, progress: Progress) -> Response:
    """`vetrepo` is our briefs, and `vetrepo+MODEL` those briefs as a model deepens them. Raises `VetrepoError`."""
    _require_runnable(case)
    first, _, deepener = model.partition("+")
    with copy_of(case) as snapshot:
        if first.lower() == OURS:
            answered = _by_briefs(case, snapshot, model_name(deepener), progress)
        else:
            question = question_on(case, mask_for(snapshot, settings))
            [reply] = answers_to([question], chat_with(model, snapshot, settings, progress))
            answered = {name: Answered(**part) for name, part in reply.model_dump(by_alias=True).items()}
    return Response(case_id=case.id, track=case.track, model=Contestant(name=model), sections=answered, timestamp=now())


def _by_briefs(case: Case, snapshot: Snapshot, model: str, progress: Progress) -> dict[str, Answered]:
    """Nothing is run, since a model can only read, too. By rules alone, nothing is looked up either."""
    from vetrepo import briefing  # a model's run need not wait for it to load

    @cache
    def brief_of(track: Track) -> Brief:
        return briefing.brief(
            snapshot.root,
            track,
            run=False,
            model=model or "none",
            commits=case.commits,
            documents=case.documents,
            network=None if model else Network.NONE,
            progress=lambda update: progress(update) if update.destination else None,
        )

    if not any(map(is_code, case.files)):
        raise InputError("Its repo/ holds no code in a language that vetrepo knows. Have a model answer it.")
    chosen = sections.answer(case.sections, Track(case.track), brief_of)
    return {name: Answered(**section.model_dump(exclude={"points"})) for name, section in chosen.items()}


def _require_runnable(case: Case) -> None:
    if case.track not in TRACKS:
        raise InputError(f"{case.id} is of the {case.track} track, which cannot be run. Use {', '.join(TRACKS)}.")
