"""The folder that holds one saved assessment."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from vetrepo.errors import InputError
from vetrepo.records.assessment import Assessment, Trajectory
from vetrepo.settings import Settings
from vetrepo.store import owned
from vetrepo.text import decode

REMEDY = "Get the file as it was saved, or assess the project again."

_MAIN_FILE, _TRAJECTORY = "assessment.json", "trajectory.json"


def new_folder(settings: Settings, name: str) -> Path:
    """A folder of its own in the user's data directory."""
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{re.sub(r'[^A-Za-z0-9._-]+', '-', name)[:60].strip('.-') or 'target'}"
    for number in count(1):
        folder = settings.data_dir / "assessments" / (stem if number == 1 else f"{stem}-{number}")
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            continue
        except OSError as error:
            raise owned.unwritable(folder, error) from None
        break
    return folder


def require_writable(folder: Path, target: Path) -> None:
    """Asked before the work begins, so that none of it is lost."""
    if folder.resolve().is_relative_to(target.resolve()):
        raise InputError(f"{folder} lies inside the target, which vetrepo never changes. Give --out another folder.")
    owned.require_writable(folder)


def require_ours(folder: Path) -> None:
    """That nothing of the user's is in the way. Asked before the work begins, when the logs have no names yet."""
    owned.require_ours(folder, _MAIN_FILE, _TRAJECTORY, "report.md", "report.html", "logs/0[0-9][0-9]-*.log")


def save(folder: Path, files: Mapping[str, str]) -> None:
    """The main file goes last, so a folder that has it has everything. On a full disk, what was there stays."""
    ordered = {name: files[name] for name in sorted(files, key=lambda name: name == _MAIN_FILE)}
    owned.write(folder, ordered, stale="logs/[0-9][0-9][0-9]*-*.log")
    with suppress(OSError):
        (folder / "logs").mkdir()


def folder_of(saved: Path) -> Path | None:
    """None for a file of another name, whose neighbours are not ours to replace."""
    return saved if saved.is_dir() else saved.parent if saved.name == _MAIN_FILE else None


def main_file(saved: Path) -> Path:
    return saved / _MAIN_FILE if saved.is_dir() else saved


class NotAnAssessmentError(InputError):
    @property
    def problem(self) -> str:
        return str(self.args[0])

    def __str__(self) -> str:
        return f"{self.problem} Name the folder that `assess` printed."


def read(path: Path) -> Assessment:
    """As the file has it: `vetrepo.load` also checks that it adds up. Raises `InputError`."""
    try:
        data = json.loads(decode(path.read_bytes()))
        if isinstance(data, dict) and isinstance(number := data.get("schema_version"), int) and number > 1:
            raise InputError(f"{path} was saved by a later vetrepo, in format {number}. Upgrade vetrepo to open it.")
        assessment = Assessment.model_validate(data)
    except OSError as error:
        raise NotAnAssessmentError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValidationError, ValueError, RecursionError):
        raise NotAnAssessmentError(f"{path} is damaged, or is no assessment.") from None
    if path.name != _MAIN_FILE or not (trajectory := path.with_name(_TRAJECTORY)).is_file():
        return assessment
    try:
        steps = Trajectory.model_validate_json(decode(trajectory.read_bytes()))
    except (OSError, ValueError) as error:
        trouble = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else "is damaged"
        raise InputError(f"{trajectory} {trouble}. Remove it to open the rest, without the commands' output.") from None
    return assessment.model_copy(update={"trajectory": steps})
