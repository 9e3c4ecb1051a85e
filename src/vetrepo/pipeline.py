"""An assessment from end to end: target → snapshot → evidence → findings → score → words → report."""

import os
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from vetrepo import checks, judge, narrate
from vetrepo.errors import InputError
from vetrepo.inspector import Inspection, Orders, inspect
from vetrepo.inspector.atlas import atlas
from vetrepo.inspector.find_red_flags.masking import masker
from vetrepo.inspector.totals import history_of, tests_of
from vetrepo.investigation import DEFAULT_REQUESTS, Inquiry, Investigator
from vetrepo.masking import Mask
from vetrepo.model_session import open_chat
from vetrepo.narrate.briefs import briefs
from vetrepo.narrate.decision import decision
from vetrepo.narrate.excerpt import excerpts
from vetrepo.records.architecture import ArchitectureFacts
from vetrepo.records.assessment import Assessment, Reader, Run, Target
from vetrepo.records.evidence import facts_in
from vetrepo.records.progress import Phase, Progress, Update, silent
from vetrepo.report import formats
from vetrepo.report.costs import read_day_rate
from vetrepo.report.no_code import evidence_without_code, withheld
from vetrepo.rules.results import Results
from vetrepo.rules.use import use_of
from vetrepo.saved import build_digest
from vetrepo.settings import read_settings
from vetrepo.source import Snapshot, open_target
from vetrepo.store import assessments


class NotSavedError(InputError):
    """The work is done, and need not be lost."""

    def __init__(self, message: str, assessment: Assessment | None = None) -> None:
        super().__init__(message)
        self.assessment = assessment


def assess(
    target: str | os.PathLike[str],
    *,
    ref: str | None = None,
    out: str | os.PathLike[str] | None = None,
    run: bool = True,
    quick: bool = False,
    network: str | None = None,
    allow_hosts: Sequence[str] = (),
    only: Sequence[str] = (),
    install_command: str | None = None,
    test_command: str | None = None,
    reader: str | None = None,
    model: str | None = None,
    investigate: bool | Investigator = False,
    budget: int = DEFAULT_REQUESTS,
    task: str | os.PathLike[str] | tuple[str, ...] | None = None,
    code: bool = True,
    day_rate: str | float | None = None,
    top: int = Orders.top,
    timeout: float = Orders.timeout,
    progress: Progress = silent,
) -> Assessment:
    """Assess a folder, a git URL or an archive. Raises `InputError` if the target or an argument cannot be used.

    The arguments are the options of `vetrepo assess`, `run=False` is `--no-run`, `code=False` is `--no-code`, and
    `reader` is `--for`. Files are saved only if `out` names a folder for them.
    """
    if top < 1 or not timeout > 0:
        raise InputError("--top and --timeout take a number above 0.")
    profile, rate = reader_named(reader), read_day_rate(day_rate)
    inquiry = Inquiry.asked_for(investigate, budget, task, code=code)
    settings = read_settings(network, _several(allow_hosts))
    orders = Orders(run, quick, _several(only), timeout, top, install_command, test_command)
    started, began = datetime.now().astimezone().replace(microsecond=0), time.monotonic()
    destinations: dict[str, None] = {}
    mask = Mask()  # until the target's own secrets are known

    def announce(update: Update) -> None:
        if update.destination:
            destinations[update.destination] = None
        progress(replace(update, message=mask(update.message), plain=update.plain and mask(update.plain)))

    if out is not None:
        assessments.require_ours(Path(out))
    with mask.errors(), open_target(target, ref=ref, settings=settings, progress=announce) as snapshot:
        if out is not None:
            assessments.require_writable(Path(out), snapshot.root)
        chat = open_chat(model, snapshot, settings, announce)
        inspection = Inspection(snapshot, settings, orders, announce)
        mask = masker(inspection)
        then = inquiry.prepared(inspection, chat)
        evidence, trajectory = inspect(inspection, then=then) if code else inspect(inspection, evidence_without_code)

        announce(Update("Scoring it", stage=Phase.SCORE))
        findings = judge.with_costs(evidence, checks.find(evidence), profile)
        judgement, verification = judge.verify(judge.judge(evidence, findings, profile), evidence)
        improvements = judge.improvements(evidence, findings, profile)
        if not code:  # before a model is asked, so that none can quote what is withheld
            evidence, findings, trajectory = withheld(evidence, findings, trajectory)
        judgement, opinion = judge.second_opinion(chat, judgement, evidence, trajectory.steps, profile)

        riskiest = [function for _, facts in facts_in(evidence, ArchitectureFacts) for function in facts.riskiest]
        functions = inspection.index.functions if riskiest else ()
        explanations = narrate.explanations(chat, riskiest, functions, snapshot, settings, announce, code=code)
        summary = narrate.summary(chat, evidence, findings, judgement, profile)
        quoted = excerpts(inspection, riskiest, findings) if code else ()
        looked_at, drawn = _target(snapshot), atlas(inspection)

    results = Results.of(evidence)
    assessment = Assessment(
        target=looked_at,
        run=Run(
            started=started,
            seconds=round(time.monotonic() - began, 1),
            vetrepo_version=version("vetrepo"),
            rubric_version=judge.RUBRIC_VERSION,
            build=build_digest(),
            reader=profile,
            sandbox=inspection.sandbox,
            network=settings.network,
            destinations=tuple(destinations),
        ),
        score=judgement.score,
        verdict=narrate.verdict(evidence, findings, judgement, profile),
        summary=summary,
        dimensions=judgement.dimensions,
        findings=findings,
        improvements=improvements,
        decision=decision(evidence, findings, judgement.score, profile, rate),
        use=use_of(results),
        inventory=results.inventory.facts if results.inventory else None,
        tests=tests_of(evidence),
        history=history_of(evidence),
        verification=verification,
        opinion=opinion,
        investigation=inquiry.result,
        explanations=explanations,
        briefs=briefs(evidence, findings),
        model=chat.use() if chat else None,
        evidence=evidence,
        atlas=drawn,
        excerpts=quoted,
        code_withheld=not code,
        trajectory=trajectory.model_copy(
            update={"model_calls": tuple(chat.calls if chat else ()), "investigation": inquiry.calls}
        ),
    )
    assessment = mask(assessment)
    if out is not None:
        save(assessment, Path(out))
    return assessment


def save(assessment: Assessment, folder: Path) -> None:
    try:
        assessments.save(folder, formats.files(assessment))
    except InputError as error:
        raise NotSavedError(str(error), assessment) from None


def reader_named(name: str | None) -> Reader | None:
    try:
        return None if name is None else Reader(name.lower())
    except ValueError:
        raise InputError(f"--for is {name!r}. Give one of {', '.join(Reader)}.") from None


def _several(values: Sequence[str]) -> tuple[str, ...]:
    """A lone string is one value, not a sequence of letters."""
    return (values,) if isinstance(values, str) else tuple(values)


def _target(snapshot: Snapshot) -> Target:
    origin = snapshot.origin
    return Target(
        name=snapshot.name,
        kind=origin.kind,
        location=origin.location,
        ref=origin.ref,
        commit=origin.commit,
        dated=origin.dated,
        uncommitted_changes=origin.uncommitted_changes,
        missing=tuple(f"{gap.path}: {gap.reason}" for gap in snapshot.omitted if gap.incomplete),
    )
