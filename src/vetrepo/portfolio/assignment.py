"""One assignment from end to end, in this process."""

from collections.abc import Sequence
from functools import partial

from vetrepo import pipeline
from vetrepo.code import index_code
from vetrepo.errors import InputError
from vetrepo.investigation import DEFAULT_REQUESTS
from vetrepo.portfolio import reviewer_tests
from vetrepo.portfolio.figures import figures_of
from vetrepo.portfolio.starter import without_starter
from vetrepo.portfolio.terms import scorer
from vetrepo.records.assessment import Assessment
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import facts_in
from vetrepo.records.portfolio import Assignment, Outcome, Terms
from vetrepo.records.progress import Progress, Update
from vetrepo.report import formats
from vetrepo.scanner import with_masked_names
from vetrepo.settings import read_settings
from vetrepo.source import Snapshot, open_target
from vetrepo.source.scratch import Scratch
from vetrepo.store import functions

_ONLY_THE_TESTS = {"quick": True, "model": "none", "budget": None, "requirements": ()}


def examine(assignment: Assignment, progress: Progress) -> Outcome:
    """The target is opened once, so that every run sees the same commit. Raises `VetrepoError`."""
    candidate, terms = assignment.candidate, assignment.terms
    if terms.scorer != scorer():
        raise InputError(f"The worker has {scorer()}, and the ranking is by {terms.scorer}. Install the same on both.")
    hosts: dict[str, None] = {}

    def announce(update: Update) -> None:
        if update.destination:
            hosts[update.destination] = None
        progress(update)

    settings = read_settings(terms.network, terms.allow_hosts)
    files: dict[str, str] = {}
    with open_target(candidate.target, ref=candidate.ref, settings=settings, progress=announce) as whole:
        if "functions" in assignment.wanted:
            progress(Update("Measuring every function"))
            files |= functions.files(with_masked_names(index_code(whole.root, whole.files).functions))
        if "assessment" not in assignment.wanted:
            return Outcome(files=files)
        with Scratch() as scratch:
            scored, own_work = without_starter(whole, terms.starter, scratch) if terms.starter else (whole, None)
            assessment = _assess(terms, announce, scored)
        reviewer_run = None
        if terms.reviewer_tests:
            progress(Update("Running your tests", lasting=True))
            projects = [facts.project for _, facts in facts_in(assessment.evidence, BuildFacts)]
            run = partial(_assess, terms.model_copy(update=_ONLY_THE_TESTS), announce)
            reviewer_run, files[reviewer_tests.LOG] = reviewer_tests.run_tests(
                whole, terms.reviewer_tests, projects, run
            )
    assessment = assessment.model_copy(update={"run": assessment.run.model_copy(update={"destinations": (*hosts,)})})
    figures = figures_of(assessment).model_copy(update={"own_work": own_work, "reviewer_run": reviewer_run})
    return Outcome(figures=figures, files=files | formats.files(assessment))


def _assess(
    terms: Terms, progress: Progress, snapshot: Snapshot, only: Sequence[str] = (), test_command: str | None = None
) -> Assessment:
    return pipeline.assess(
        snapshot,
        run=terms.run,
        quick=terms.quick,
        network=terms.network,
        allow_hosts=terms.allow_hosts,
        only=only,
        test_command=test_command,
        reader=terms.reader,
        model=terms.model,
        investigate=terms.budget is not None,
        budget=terms.budget or DEFAULT_REQUESTS,
        task=terms.requirements,
        top=terms.top,
        timeout=terms.timeout,
        progress=progress,
    )
