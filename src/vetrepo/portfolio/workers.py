"""Spread candidates over this machine's cores."""

import queue
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace

import psutil

from vetrepo.portfolio.assessor import Assessor
from vetrepo.programs import usable_cores
from vetrepo.records.portfolio import Assignment, Candidate, Outcome, Terms
from vetrepo.records.progress import Progress, Update

Outcomes = Generator[tuple[Candidate, Outcome], None, None]

_BYTES_PER_JOB = 2 << 30  # what an ordinary install and build takes


def default_jobs() -> int:
    return max(1, min(usable_cores(), psutil.virtual_memory().total // _BYTES_PER_JOB))


def on_this_machine(candidates: Sequence[Candidate], terms: Terms, progress: Progress, jobs: int | None) -> Outcomes:
    """Each outcome as soon as it is there. Closing the generator ends all that is still running."""
    assessors = [Assessor() for _ in range(min(jobs or default_jobs(), len(candidates)))]
    idle: queue.SimpleQueue[Assessor] = queue.SimpleQueue()
    for assessor in assessors:
        idle.put(assessor)
    announced: set[str] = set()

    def relay(update: Update) -> None:
        """Many at once would be noise, but nothing leaves the machine unannounced."""
        if update.destination and update.destination not in announced:
            announced.add(update.destination)
            progress(replace(update, lasting=True))

    def assess(candidate: Candidate) -> Outcome:
        assessor = idle.get()
        try:
            return assessor.assess(Assignment(candidate=candidate, terms=terms), relay)
        finally:
            idle.put(assessor)

    with ThreadPoolExecutor(max(1, len(assessors))) as pool:
        try:
            running = {pool.submit(assess, candidate): candidate for candidate in candidates}
            for done in as_completed(running):
                yield running.pop(done), done.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            with ThreadPoolExecutor(max(1, len(assessors))) as closers:
                closers.map(Assessor.close, assessors)
