"""Jobs run one at a time, in the order in which they came. Each change is on disk before anyone sees it."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from filelock import FileLock, Timeout

from vetrepo.errors import InputError
from vetrepo.portfolio.assessor import Assessor
from vetrepo.portfolio.terms import scorer
from vetrepo.records.jobs import Job, JobState
from vetrepo.records.portfolio import Assignment, Outcome, Terms
from vetrepo.settings import Network, Settings
from vetrepo.source.address import without_credentials
from vetrepo.store import assessments, owned
from vetrepo.store.jobs import JobStore
from vetrepo.text import one_line
from vetrepo.web.steps import Steps

MOST_OPEN = 20
_MOST_STARTS = 3  # a job that takes the machine down with it must not do so at every start


class QueueFullError(InputError):
    pass


@contextmanager
def open_queue(settings: Settings) -> Iterator["Queue"]:
    """It takes up the jobs that the last launch left open, and on leaving keeps the running one for the next."""
    store = JobStore(settings)
    lock = FileLock(store.folder / "serve.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError("vetrepo serve is already running. Use the link that it printed, or stop it first.") from None
    try:
        queue = Queue(settings, store)
        try:
            yield queue
        finally:
            queue.close()
    finally:
        lock.release()


class Queue:
    def __init__(self, settings: Settings, store: JobStore) -> None:
        self.steps = Steps()  # of the running job
        self._settings, self._store = settings, store
        self._jobs = {job.id: job for job in store.load()}
        self._changed = threading.Condition()
        self._assessor = Assessor()
        self._closing = False
        store.drop_stray_uploads()
        for job in self.jobs():
            if job.is_open:
                self._take_up(job)
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def jobs(self) -> list[Job]:
        """The oldest first."""
        with self._changed:
            return list(self._jobs.values())

    def get(self, job_id: str) -> Job | None:
        return self._jobs.get(job_id)

    def add(
        self, assignment: Assignment, *, upload: tuple[str, IO[bytes]] | None = None, saved_as: str | None = None
    ) -> Job:
        """An upload takes the place of the assignment's target. Raises `InputError`."""
        job_id = secrets.token_hex(8)
        if upload:
            path = self._store.keep_upload(job_id, *upload)
            assignment = _aimed_at(assignment, str(path))
        with self._changed:
            if sum(job.is_open for job in self._jobs.values()) >= MOST_OPEN:
                self._store.drop_upload(job_id)
                raise QueueFullError(f"{MOST_OPEN} jobs are waiting already. Let some finish, or cancel some.")
            return self._put(
                Job(id=job_id, created=datetime.now().astimezone(), assignment=assignment), saved_as=saved_as
            )

    def cancel(self, job_id: str) -> None:
        """Returns once none of its processes is left."""
        with self._changed:
            if not (job := self._jobs[job_id]).is_open:
                return
            assessor = self._assessor
            self._end(job, JobState.CANCELLED)
        if job.state is JobState.RUNNING:
            assessor.close()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._assessor.close()
        self._thread.join()

    def _take_up(self, job: Job) -> None:
        folder = self._settings.data_dir / "assessments" / (job.saved_as or "")
        if job.assesses and job.saved_as and (folder / "assessment.json").exists():
            self._end(job, JobState.DONE)
        elif job.starts >= _MOST_STARTS:
            self._end(job, JobState.FAILED, f"The app died {job.starts} times while it ran, so it is not tried again.")
        else:
            # vetrepo may have been upgraded since, and a job is ranked against nothing.
            terms = _within(self._settings, job.assignment.terms).model_copy(update={"scorer": scorer()})
            self._put(job, state=JobState.WAITING, assignment=job.assignment.model_copy(update={"terms": terms}))

    def _work(self) -> None:
        while job := self._next():
            try:
                outcome = self._assessor.assess(job.assignment, self.steps.hear)
            except Exception as error:  # the queue must go on
                outcome = Outcome(problem=f"It could not be started: {one_line(str(error))}. Try again.")
            self._assessor.close()
            with self._changed:
                if self._jobs[job.id].state is not JobState.RUNNING:
                    continue
                if self._closing and outcome.problem:
                    self._put(job, state=JobState.WAITING, starts=job.starts - 1)
                else:
                    self._finish(job, outcome)

    def _next(self) -> Job | None:
        with self._changed:
            while not self._closing:
                if job := next((job for job in self._jobs.values() if job.state is JobState.WAITING), None):
                    self._assessor, self.steps = Assessor(), Steps()
                    return self._put(job, state=JobState.RUNNING, starts=job.starts + 1)
                self._changed.wait()
        return None

    def _finish(self, job: Job, outcome: Outcome) -> None:
        problem = outcome.problem
        try:
            if not problem:
                saved_as = job.saved_as or assessments.new_folder(self._settings, job.name).name
                job = self._put(job, saved_as=saved_as)  # first, so that a restart does not save it a second time
                save = assessments.save if job.assesses else owned.write
                save(self._settings.data_dir / "assessments" / saved_as, outcome.files)
        except InputError as error:
            problem = str(error)
        self._end(job, JobState.FAILED if problem else JobState.DONE, problem)

    def _end(self, job: Job, state: JobState, problem: str | None = None) -> None:
        """Neither the uploaded code nor a password outlasts its job."""
        target = job.assignment.candidate.target
        assignment = _aimed_at(job.assignment, without_credentials(target))
        if problem and is_upload(job):  # where it lay means nothing to anyone
            problem = problem.replace(target, Path(target).name)
        self._store.drop_upload(job.id)
        self._put(job, state=state, problem=problem, assignment=assignment)

    def _put(self, job: Job, **changes: Any) -> Job:
        job = job.model_copy(update=changes)
        with self._changed:
            try:
                self._store.save(job)
            except InputError:
                if job.id not in self._jobs:  # a full disk refuses new jobs, and does not stop the queue
                    raise
            self._jobs[job.id] = job
            self._changed.notify_all()
        return job


def is_upload(job: Job) -> bool:
    return job.id in job.assignment.candidate.target


def _within(settings: Settings, terms: Terms) -> Terms:
    """A job may reach only what both the launch that queued it and this one allow. That binds its model too."""
    strictest_first = (Network.NONE, Network.REGISTRIES, Network.PUBLIC)
    network = next(it for it in strictest_first if it in (terms.network, settings.network))
    hosts = tuple(host for host in terms.allow_hosts if host in settings.allowed_hosts)
    return terms.model_copy(update={"network": network, "allow_hosts": hosts})


def _aimed_at(assignment: Assignment, target: str) -> Assignment:
    return assignment.model_copy(update={"candidate": assignment.candidate.model_copy(update={"target": target})})
