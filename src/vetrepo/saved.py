"""Open a saved assessment, which anyone may have edited since: believe its score only if it adds up."""

import hashlib
import os
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from pydantic import ValidationError

from vetrepo import checks, judge
from vetrepo.errors import InputError
from vetrepo.judge.arithmetic import add_up, ceiling, dimension
from vetrepo.judge.opinion import corrected
from vetrepo.judge.rubric import RUBRIC, WEIGHTS
from vetrepo.judge.rubric.faults import RED_FLAG_CAP
from vetrepo.masking import Mask
from vetrepo.records.assessment import Assessment, Dimension, Score
from vetrepo.records.evidence import Facts
from vetrepo.report.edits import unedited, with_edits
from vetrepo.store import assessments
from vetrepo.text import one_line


def load(saved: str | os.PathLike[str]) -> Assessment:
    """Open a saved assessment: its folder, or its `assessment.json`. Raises `InputError`."""
    path = assessments.main_file(Path(saved))
    assessment = assessments.read(path)
    kinds = {kind.TOOL: kind for kind in Facts.__subclasses__()}
    for item in assessment.evidence:
        try:
            if item.data and item.tool in kinds:
                kinds[item.tool].model_validate(item.data)
        except ValidationError as error:
            field = ".".join(map(str, (item.id, "data", *error.errors()[0]["loc"])))
            raise InputError(f"{path} is damaged, at {one_line(field)}. {assessments.REMEDY}") from None
    try:
        original = unedited(assessment)
        problem = next(chain(_in_its_sums(original), _against_its_evidence(original), _in_its_edits(assessment)), None)
    except (ArithmeticError, LookupError, TypeError, ValueError):  # facts that no tool could have recorded
        raise InputError(f"{path} is damaged: its evidence cannot be scored. {assessments.REMEDY}") from None
    if problem:
        raise InputError(f"{path} does not add up: {one_line(problem)}. It may have been edited. {assessments.REMEDY}")
    return Mask()(assessment)  # whoever saved it may have known fewer kinds of secret


@cache
def build_digest() -> str:
    """It changes with any of vetrepo's code or data, which its version does not between releases."""
    root, digest = Path(__file__).parent, hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for kind in ("*.py", "*.yaml") for path in root.rglob(kind)):
        digest.update(name.encode() + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def _in_its_sums(saved: Assessment) -> Iterator[str]:
    run, dimensions = saved.run, saved.dimensions
    for each in dimensions:
        added = dimension(each.name, each.weight, each.claims, judged=each.value is not None)
        if _words(added) != _words(each):
            yield f"{each.name} is given as {_words(each)}, and its claims make {_words(added)}"
    weights = [(criterion.name, weight) for criterion, weight in zip(RUBRIC, WEIGHTS[run.reader], strict=True)]
    same_figures = run.rubric_version == "1" or run.build == build_digest()  # rubric 1 had today's weights and caps
    if same_figures and [(it.name, it.weight) for it in dimensions] != weights:
        yield "its dimensions and their weights are not the rubric's"
    score, cap = _rubric_score(saved), ceiling(dimensions)
    if (total := add_up(dimensions).score) != score:
        yield f"its score is given as {_words(score)}, and its dimensions and caps make {_words(total)}"
    if same_figures and saved.opinion and saved.score != (bounded := corrected(saved.opinion, cap)):
        yield f"its score is given as {_words(saved.score)}, and the model's opinion comes to {_words(bounded)}"
    if not (verification := saved.verification).corrections:
        if verification.score_before != score.value:
            yield f"its score is given as {score.value:g}, and the Verifier recorded {verification.score_before:g}"
        if same_figures and cap > RED_FLAG_CAP and any(finding.red_flag for finding in saved.findings):
            yield "it has a red flag, and lacks the cap for that"


def _against_its_evidence(saved: Assessment) -> Iterator[str]:
    """Not that of another build, which may score by other rules, nor with --no-code, which leaves some of it out."""
    run, dimensions, score = saved.run, saved.dimensions, _rubric_score(saved)
    if run.build == build_digest() and not saved.code_withheld:
        again, _ = judge.verify(judge.judge(saved.evidence, checks.find(saved.evidence), run.reader), saved.evidence)
        for given, found in zip(dimensions, again.dimensions, strict=True):
            if _words(given) != _words(found):
                yield f"{given.name} is given as {_words(given)}, and the evidence gives {_words(found)}"
        if score != again.score:
            yield f"its score is given as {_words(score)}, and the evidence gives {_words(again.score)}"


def _in_its_edits(saved: Assessment) -> Iterator[str]:
    if not (edited := saved.edited):
        return
    again = with_edits(saved, edited.by, edited.edits)
    is_ours = saved.run.build == build_digest()  # another build may have other penalties
    score = again.score if is_ours or saved.opinion else add_up(saved.dimensions).score
    if saved.score != score:
        yield f"its score is given as {_words(saved.score)}, and its edits make {_words(score)}"
    if saved.findings != again.findings:
        yield "its findings are not those that its edits leave"


def _rubric_score(saved: Assessment) -> Score:
    return saved.opinion.rubric_score if saved.opinion else saved.score


def _words(figure: Score | Dimension) -> str:
    return f"{'no value' if figure.value is None else f'{figure.value:g}'} ({figure.low:g} to {figure.high:g})"
