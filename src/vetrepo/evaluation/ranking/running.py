"""Score each repository of a set by the baseline and by the full pipeline, unless an earlier run already has."""

import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from vetrepo import pipeline
from vetrepo.errors import VetrepoError
from vetrepo.evaluation.ranking import prompts, releases
from vetrepo.evaluation.ranking.baseline import baseline
from vetrepo.evaluation.ranking.reference import Entry, EvaluationSet, Release
from vetrepo.evaluation.ranking.trajectories import Agent, Baseline, PromptTrial
from vetrepo.judge import RUBRIC_VERSION
from vetrepo.llm import Endpoint, choose_endpoint, read_variables
from vetrepo.model_session import mask_for, open_chat
from vetrepo.polygraph import Polygraph
from vetrepo.portfolio.candidates import state
from vetrepo.records.progress import Progress, Update
from vetrepo.settings import Settings
from vetrepo.source import Snapshot, open_target
from vetrepo.source.discovery import repository_around
from vetrepo.source.scratch import Scratch
from vetrepo.store import assessments, owned


@dataclass(frozen=True)
class Result:
    entry: Entry
    baseline: Baseline | None
    agent: Agent | None
    failure: str | None = None


@dataclass(frozen=True)
class Evaluation:
    listed: EvaluationSet
    out: Path
    endpoint: Endpoint | None
    run: bool
    quick: bool
    timeout: float
    fresh: bool
    settings: Settings
    progress: Progress

    def outcomes(self) -> Iterator[Result]:
        """One that fails does not stop the others. Raises `InputError` before any work if `out` cannot be used."""
        for entry in self.listed.entries:
            assessments.require_writable(self.out, entry.source if isinstance(entry.source, Path) else Path(os.devnull))
            owned.require_ours(self.out, Baseline.file_of(entry.id), Agent.file_of(entry.id))
        for number, entry in enumerate(self.listed.entries, 1):
            label = f"[{number}/{len(self.listed.entries)}] {entry.id}"
            self.progress(Update(label))
            outcome, resumed = self._outcome(entry)
            scores = outcome.agent and f"{outcome.agent.verified:.1f} against a reference of {entry.score:g}"
            news = outcome.failure or f"{scores}{', from an earlier run' * resumed}"
            self.progress(Update(f"{label}: {news}", lasting=True))
            yield outcome

    @cached_property
    def _polygraph(self) -> Polygraph:
        return Polygraph(self.settings, self.progress)

    @property
    def _model(self) -> str:
        return self.endpoint.name if self.endpoint else "none"

    def _outcome(self, entry: Entry) -> tuple[Result, bool]:
        """With whether it was all there already."""
        try:
            seen = _digest(self._state_of(entry), entry.ref, self._model)
        except VetrepoError as error:
            return Result(entry, None, None, str(error)), False
        tried = _digest(seen, self.run, self.quick, self.timeout, version("vetrepo"), RUBRIC_VERSION)
        glance = None if self.fresh else Baseline.recall(self.out, entry.id, seen)
        agent = None if self.fresh else Agent.recall(self.out, entry.id, tried)
        if glance and agent and not agent.unanswered:
            return Result(entry, glance, agent), True
        try:
            with self._opened(entry) as snapshot:
                if not agent or agent.unanswered:
                    agent = self._agent(entry, tried, snapshot).save(self.out)
                if not glance:
                    chat = open_chat(self._model, snapshot, self.settings, self.progress)
                    glance = baseline(entry.id, seen, snapshot, mask_for(snapshot, self.settings), chat).save(self.out)
        except VetrepoError as error:
            return Result(entry, glance, agent, str(error)), False
        return Result(entry, glance, agent), False

    def _state_of(self, entry: Entry) -> object:
        """What changes when the source does. A branch or a tag may have moved, so it is fetched to see."""
        source = entry.source
        if isinstance(source, Path):
            return source, state(str(source))
        if isinstance(source, Release) or re.fullmatch(r"[0-9a-f]{40,}", entry.ref or ""):
            return source
        with open_target(source, ref=entry.ref, settings=self.settings, progress=self.progress) as snapshot:
            return source, snapshot.origin.commit

    def _agent(self, entry: Entry, conditions: str, snapshot: Snapshot) -> Agent:
        assessment = pipeline.assess(
            snapshot,
            run=self.run,
            quick=self.quick,
            network=self.settings.network,
            model=self._model,
            timeout=self.timeout,
            progress=self.progress,
        )
        trials: tuple[PromptTrial, ...] = ()
        trajectory = assessment.trajectory
        unanswered = assessment.model.notes if assessment.model else ()
        if chat := open_chat(self._model, snapshot, self.settings, self.progress):
            functions = [explanation.function for explanation in assessment.explanations[: prompts.FUNCTIONS]]
            trials = prompts.try_prompts(chat, self._polygraph, functions, snapshot)
            trajectory = trajectory.model_copy(update={"model_calls": (*trajectory.model_calls, *chat.calls)})
            unanswered += chat.use().notes
        return Agent(
            id=entry.id,
            conditions=conditions,
            rubric=assessment.verification.score_before,
            judge=assessment.opinion.model_score if assessment.opinion else None,
            verified=assessment.score.value,
            assessment=assessment,
            trajectory=trajectory,
            prompt_trials=trials,
            unanswered=unanswered,
        )

    @contextmanager
    def _opened(self, entry: Entry) -> Iterator[Snapshot]:
        with Scratch() as scratch:
            source = entry.source
            if isinstance(source, Release):
                source = releases.download(source, scratch.folder(), self.settings, self.progress)
            with open_target(source, ref=entry.ref, settings=self.settings, progress=self.progress) as snapshot:
                if isinstance(source, Path) and not entry.ref and self._is_kept_with_the_set(source):
                    snapshot.tracking = None
                yield snapshot

    def _is_kept_with_the_set(self, folder: Path) -> bool:
        """Then the history around it is the set's, and says nothing of the project."""
        around = repository_around(folder.resolve()) if os.path.isdir(folder) else None  # noqa: PTH112 - never raises
        return bool(around and around.work_tree != folder.resolve() and around == repository_around(self.listed.folder))


def usual_folder(file: Path, settings: Settings) -> Path:
    """The same for each run of one set, so that the next one resumes."""
    return settings.data_dir / "evaluations" / f"{file.stem[:60]}-{_digest(file.resolve())[:8]}"


def endpoint_for(model: str | None, listed: EvaluationSet, settings: Settings) -> Endpoint | None:
    """Asked before the work begins, so that a missing key is one error and not one for each entry."""
    folders = [entry.source.resolve() for entry in listed.entries if isinstance(entry.source, Path)]
    variables = read_variables(lambda here, _: any(here.resolve().is_relative_to(folder) for folder in folders))
    return choose_endpoint(model, variables, settings)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
