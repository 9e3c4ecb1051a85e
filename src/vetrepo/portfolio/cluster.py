"""Spread candidates over a Dask cluster. Results travel back to the client, so the workers share no disk with it."""

import logging
import secrets
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError
from typing import Any

from vetrepo.errors import InputError, UnavailableError
from vetrepo.features import require
from vetrepo.portfolio.assessor import Assessor
from vetrepo.portfolio.workers import Outcomes
from vetrepo.records.portfolio import Assignment, Candidate, Outcome, Terms
from vetrepo.records.progress import Progress, Update
from vetrepo.settings import read_settings
from vetrepo.text import counted, one_line

CONNECT_SECONDS = 10

_of_this_thread = threading.local()


def on_a_cluster(candidates: Sequence[Candidate], terms: Terms, progress: Progress, scheduler: str) -> Outcomes:
    """Dask gives a dead worker's candidates to another. Closing the generator withdraws those not yet begun."""
    if not candidates:
        return
    require("cluster", read_settings(terms.network), progress)
    progress(Update(f"Sending {counted(len(candidates), 'target')} to the cluster at {scheduler}", lasting=True))
    with _connect(scheduler) as client:
        from distributed import as_completed

        if not client.nthreads():
            progress(Update(f"It has no workers yet. Start one with: dask worker {scheduler}", lasting=True))
        # As a task's result the terms reach each worker once, and outlive the worker that held them.
        run = secrets.token_hex(8)
        shared = client.submit(Terms.model_validate_json, terms.model_dump_json(), key=f"terms-{run}")
        waiting = {f"assess-{run}{number:08x}": candidate for number, candidate in enumerate(candidates)}
        futures = client.map(assess_on_worker, candidates, key=list(waiting), terms=shared)
        for future in as_completed(futures):  # type: ignore[no-untyped-call]
            outcome = _outcome(future, scheduler)
            future.release()
            yield waiting.pop(future.key), outcome


def assess_on_worker(candidate: Candidate, terms: Terms) -> Outcome:
    if not hasattr(_of_this_thread, "assessor"):
        _of_this_thread.assessor = Assessor()  # its process ends with the worker's
    assessor: Assessor = _of_this_thread.assessor
    return assessor.assess(Assignment(candidate=candidate, terms=terms))


def _connect(scheduler: str) -> Any:
    from distributed import Client

    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # each failure is reported below, in one line
    try:
        return Client(scheduler, timeout=CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise InputError(
            f"No Dask scheduler answers at {scheduler}: {one_line(str(error)).rstrip('.')}. "
            "Give the address that `dask scheduler` printed, such as tcp://10.0.0.5:8786."
        ) from None


def _outcome(future: Any, scheduler: str) -> Outcome:
    from distributed import KilledWorker

    try:
        outcome: Outcome = future.result()
    except CancelledError:
        raise UnavailableError(
            f"The scheduler at {scheduler} is gone, or dropped the work. What was done is saved: run this again."
        ) from None
    except KilledWorker:
        return Outcome(problem="Each worker that took it died. Run the batch again to try once more.")
    except Exception as error:
        cause = one_line(f"{type(error).__name__}: {error}")
        return Outcome(problem=f"The cluster failed on it ({cause}). Each of its machines needs this same vetrepo.")
    return outcome
