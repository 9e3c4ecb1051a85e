"""`vetrepo.check_explanation`."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from vetrepo.errors import InputError
from vetrepo.polygraph import Polygraph
from vetrepo.polygraph.rows import Row, faults
from vetrepo.records.code import Function
from vetrepo.records.progress import Update
from vetrepo.records.trust import Answer, FunctionFacts, TrustReport
from vetrepo.settings import Settings, read_settings


def check_explanation(
    explanation: str,
    function: Mapping[str, object] | Function | FunctionFacts,
    samples: Sequence[str] = (),
    *,
    answers: Sequence[Mapping[str, object] | Answer] = (),
    network: str | None = None,
    activations: bool = False,
) -> TrustReport:
    """Check a text about a function against what was measured. Raises `InputError` if an argument cannot be used.

    `function` is one from `scan`, or a mapping with at least `name`, `file`, `complexity` and `risk_level`. With its
    `code`, the account of what it does is checked too, and `answers` settle the statements that are left open.
    `samples` are other explanations of it by the same model. The first call loads the models, and if it has to
    download them, names the host on standard error; `network="none"` forbids that. `activations` adds the fifth check,
    and raises `UnavailableError` if its model cannot be had.
    """
    try:
        given = {"explanation": explanation, "function": function, "samples": samples, "answers": answers}
        row = Row.model_validate({"id": 1, **given})
    except ValidationError as error:
        raise InputError(f"The explanation cannot be checked. {faults(error)}.") from None
    settings = replace(read_settings(network), data_dir=Path())  # unused here: no reason to load the model again
    return _polygraph(settings, activations).check(row.explanation, row.function, row.samples, answers=row.answers)


@lru_cache(maxsize=2)
def _polygraph(settings: Settings, activations: bool) -> Polygraph:
    return Polygraph(settings, _announce, activations=activations)


def _announce(update: Update) -> None:
    if update.destination:
        print(update.message, file=sys.stderr)
