"""Assess many candidates on the same terms, saving each as it ends, so that a rerun goes on where this one stopped."""

import hashlib
import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.portfolio.candidates import identity, shown, state
from vetrepo.portfolio.figures import figures_of
from vetrepo.portfolio.workers import Outcomes
from vetrepo.records.portfolio import Candidate, Entry, Terms
from vetrepo.records.progress import Progress, Update
from vetrepo.saved import load
from vetrepo.store import rankings
from vetrepo.store.assessments import require_writable
from vetrepo.text import counted

Workers = Callable[[Sequence[Candidate], Terms, Progress], Outcomes]


def assess_all(
    candidates: Sequence[Candidate], terms: Terms, out: Path, workers: Workers, progress: Progress, *, fresh: bool
) -> list[Entry]:
    """One entry for each candidate, in their order. Their names must differ. Failures are tried again on a rerun."""
    require_writable(out, out / "reports")  # at once, and not after an hour's work
    agreed = hashlib.sha256(terms.model_dump_json().encode()).hexdigest()
    entries: dict[str, Entry] = {}
    waiting = []
    for candidate in candidates:
        if os.path.isdir(candidate.target):  # noqa: PTH112 - never raises
            require_writable(out, Path(candidate.target))
        entry = _blank_entry(candidate, agreed)
        if not fresh and (kept := _recalled(out / report_folder(candidate), entry.fingerprint)):
            entry = kept.model_copy(update={"name": entry.name})
        elif candidate.target:
            rankings.require_ours(out, report_folder(candidate))
            waiting.append(candidate)
        else:
            entry = entry.model_copy(update={"problem": "The list gives no repository for it."})
        entries[candidate.name] = entry
    for candidate in waiting if fresh else ():
        rankings.forget(out / report_folder(candidate))
    if earlier := sum(entry.figures is not None for entry in entries.values()):
        progress(Update(f"Keeping {counted(earlier, 'result')} from an earlier run. --fresh redoes all", lasting=True))

    done, total = len(candidates) - len(waiting), len(candidates)
    progress(Update(f"Assessing {counted(len(waiting), 'repository', 'repositories')}", fraction=done / max(1, total)))
    with closing(workers(waiting, terms, progress)) as outcomes:
        for candidate, outcome in outcomes:
            results = {"problem": outcome.problem, "figures": outcome.figures, "cpu_seconds": outcome.cpu_seconds}
            report = report_folder(candidate) if outcome.figures else None
            entry = entries[candidate.name] = entries[candidate.name].model_copy(update=results | {"report": report})
            if report:
                rankings.keep(out / report, entry, outcome.files)
            done += 1
            figures = outcome.figures
            result = f"{figures.score.value:.1f}. {figures.sentence}" if figures else f"not ranked. {outcome.problem}"
            line = f"[{done}/{total}] {candidate.name}: {result}"
            progress(Update(line, lasting=True))
            progress(Update(line, fraction=done / total))
    return list(entries.values())


def report_folder(candidate: Candidate) -> str:
    """It does not depend on the candidate's name, which may change as the list grows."""
    place = identity(candidate)
    return f"reports/{rankings.folder_name('-'.join(Path(place.strip()).parts[-2:]), place)}"


def _recalled(folder: Path, fingerprint: str) -> Entry | None:
    """Raises `InputError` if what an earlier run saved does not add up."""
    if (kept := rankings.recall(folder, fingerprint)) and kept.figures:
        saved = figures_of(load(folder))
        if (kept.figures.score, kept.figures.marks) != (saved.score, saved.marks):
            raise InputError(f"{folder} does not add up: entry.json and assessment.json give two scores. Remove it.")
    return kept


def _blank_entry(candidate: Candidate, agreed: str) -> Entry:
    fingerprint = hashlib.sha256(f"{agreed} {state(candidate.target)}".encode()).hexdigest()[:32]
    return Entry(name=candidate.name, target=shown(candidate), ref=candidate.ref, fingerprint=fingerprint)
