"""The web app's own data: a file for each job, and the uploads of those still open."""

import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import IO

from vetrepo.errors import InputError
from vetrepo.records.jobs import Job
from vetrepo.settings import Settings
from vetrepo.store.atomic import write_whole

_ID = "[0-9a-f]" * 16  # the data folder may hold a `web/uploads` of the user's own


class JobStore:
    def __init__(self, settings: Settings) -> None:
        self.folder = settings.data_dir / "web"
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # a waiting job's URL may hold a password
        except OSError as error:
            raise self._unwritable(error) from None

    def load(self) -> list[Job]:
        """The oldest first. A file that is damaged, or is a later vetrepo's, is passed over and left as it is."""
        jobs = []
        for path in self.folder.glob("jobs/*.json"):
            with suppress(OSError, ValueError):
                if (job := Job.model_validate(json.loads(path.read_bytes()))).id == path.stem:
                    jobs.append(job)
        return sorted(jobs, key=lambda job: job.created)

    def save(self, job: Job) -> None:
        try:
            write_whole(self.folder / "jobs" / f"{job.id}.json", json.dumps(job.model_dump(mode="json"), indent=2))
        except OSError as error:
            raise self._unwritable(error) from None

    def keep_upload(self, job_id: str, name: str, content: IO[bytes]) -> Path:
        """Of the name that the browser sent, only harmless letters are kept."""
        safe = re.sub(r"[^\w.+ -]+", "-", re.split(r"[/\\]", name)[-1])[-60:].strip(". ") or "upload"
        path = self.folder / "uploads" / job_id / safe
        try:
            path.parent.mkdir(parents=True)
            with path.open("wb") as file:
                shutil.copyfileobj(content, file)
        except OSError as error:
            self.drop_upload(job_id)
            raise self._unwritable(error) from None
        return path

    def drop_upload(self, job_id: str) -> None:
        shutil.rmtree(self.folder / "uploads" / job_id, ignore_errors=True)

    def drop_stray_uploads(self) -> None:
        """Those that came in as the app died, before their job was saved."""
        for upload in self.folder.glob(f"uploads/{_ID}"):
            if not (self.folder / "jobs" / f"{upload.name}.json").exists():
                self.drop_upload(upload.name)

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(f"Nothing can be saved in {self.folder}: {error.strerror}. Set VETREPO_DATA_DIR elsewhere.")
