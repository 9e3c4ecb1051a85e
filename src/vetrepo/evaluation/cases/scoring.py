"""Score one saved response against its pack."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.evaluation.cases import results
from vetrepo.evaluation.cases.heuristics import heuristics_of, structure_of
from vetrepo.evaluation.cases.judge import Judged, judge
from vetrepo.evaluation.cases.pack import Pack, find_packs
from vetrepo.evaluation.cases.results import EVALUATION, RESPONSE, Evaluation, Response
from vetrepo.evaluation.cases.sitting import chat_with, copy_of, mask_for
from vetrepo.evaluation.cases.validation import check
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings
from vetrepo.store import owned

_WITH_A_JUDGE = {"structure": 0.1, "heuristics": 0.3, "judge": 0.6}
_WITHOUT = {"structure": 0.15, "heuristics": 0.85}


@dataclass(frozen=True)
class Scorer:
    cases: Path | None
    judge_model: str | None
    repeat: int
    settings: Settings
    progress: Progress

    def score(self, folder: Path) -> Evaluation:
        """Writes the evaluation. If it raises `VetrepoError`, an earlier one stays as it was."""
        if (response := results.load(folder / RESPONSE, Response)) is None:
            raise InputError(f"{folder} has no {RESPONSE} to score. Run its case again.")
        owned.require_ours(folder, EVALUATION)
        pack = self._pack_of(response, folder)
        response_id = f"{folder.resolve().parent.name}/{response.case_id}"
        evaluation = evaluate(response, pack, response_id, self._judged(response, pack))
        results.save(folder / EVALUATION, evaluation)
        return evaluation

    def _judged(self, response: Response, pack: Pack) -> Judged | None:
        if self.judge_model is None:
            return None
        with copy_of(pack.case) as snapshot:
            chat = chat_with(self.judge_model, snapshot, self.settings, self.progress)
            return judge(response, pack, chat, mask_for(snapshot, self.settings), self.repeat)

    def _pack_of(self, response: Response, folder: Path) -> Pack:
        for place in self._places(response, folder):
            likeliest_first = sorted(find_packs(place), key=lambda each: each.name != response.case_id)
            for checked in map(check, likeliest_first):
                if response.case_id in (checked.id, checked.id or checked.folder.name):
                    return checked.valid_pack()
        raise InputError(f"No pack has the id {response.case_id}. Name the folder of packs with --cases.")

    def _places(self, response: Response, folder: Path) -> Iterator[Path]:
        if self.cases:
            yield self.cases
            return
        recorded = [folder / response.pack] if response.pack else []
        usual = [Path("cases"), *(above / "cases" for above in folder.resolve().parents[:3])]
        yield from filter(Path.is_dir, [*recorded, *usual])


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
