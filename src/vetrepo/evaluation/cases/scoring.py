"""Score one saved response against its pack."""

from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.evaluation.cases import results
from vetrepo.evaluation.cases.case_copy import chat_with, copy_of
from vetrepo.evaluation.cases.heuristics import heuristics_of, structure_of
from vetrepo.evaluation.cases.judge import Judged, judge
from vetrepo.evaluation.cases.pack import Pack, find_packs
from vetrepo.evaluation.cases.results import EVALUATION, RESPONSE, Evaluation, Response
from vetrepo.evaluation.cases.validation import check
from vetrepo.model_session import mask_for
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings
from vetrepo.store import owned

_WITH_A_JUDGE = {"structure": 0.1, "heuristics": 0.3, "judge": 0.6}
_WITHOUT = {"structure": 0.15, "heuristics": 0.85}


def score(
    folder: Path, cases: Path | None, judge_model: str | None, repeat: int, settings: Settings, progress: Progress
) -> None:
    """Writes the evaluation. If it raises `VetrepoError`, an earlier one stays as it was."""
    if (response := results.load(folder / RESPONSE, Response)) is None:
        raise InputError(f"{folder} has no {RESPONSE} to score. Run its case again.")
    owned.require_ours(folder, EVALUATION)
    pack, judged = _pack_of(response, folder, cases), None
    if judge_model:
        with copy_of(pack.case) as snapshot:
            chat = chat_with(judge_model, snapshot, settings, progress)
            judged = judge(response, pack, chat, mask_for(snapshot, settings), repeat)
    response_id = f"{folder.resolve().parent.name}/{response.case_id}"
    results.save(folder / EVALUATION, evaluate(response, pack, response_id, judged))


def _pack_of(response: Response, folder: Path, cases: Path | None) -> Pack:
    recorded = [folder / response.pack] if response.pack else []
    usual = [Path("cases"), *(above / "cases" for above in folder.resolve().parents[:3])]
    for place in [cases] if cases else filter(Path.is_dir, [*recorded, *usual]):
        likeliest_first = sorted(find_packs(place), key=lambda each: each.name != response.case_id)
        for checked in map(check, likeliest_first):
            if response.case_id == (checked.id or checked.folder.name):
                return checked.valid_pack()
    raise InputError(f"No pack has the id {response.case_id}. Name the folder of packs with --cases.")


def evaluate(response: Response, pack: Pack, response_id: str, judged: Judged | None = None) -> Evaluation:
    heuristics = heuristics_of(response, pack)
    layers = {"structure": structure_of(response, pack.case), "heuristics": heuristics, "judge": judged}
    weights = _WITH_A_JUDGE if judged else _WITHOUT
    dumped = {name: layer and layer.model_dump(mode="json") for name, layer in layers.items()}
    return Evaluation(
        case_id=response.case_id,
        response_id=response_id,
        track=pack.case.track,
        scores=judged.dimensions if judged else heuristics.measures,
        layers=dumped,
        composite_score=round(sum(weights[name] * layer["score"] for name, layer in dumped.items() if layer), 3),
        timestamp=results.now(),
    )
