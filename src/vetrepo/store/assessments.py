"""The folder that holds one saved assessment."""

import json
import os
import re
from collections.abc import Mapping
from datetime import datetime
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from vetrepo.errors import InputError
from vetrepo.records.assessment import Assessment, Trajectory
from vetrepo.settings import Settings
from vetrepo.store.atomic import write_together
from vetrepo.text import decode

_MAIN_FILE = "assessment.json"
_OUR_LOG = re.compile(r"\d{3,}-[\w-]*\.log")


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
            raise _unwritable(folder, error) from None
        break
    return folder


def require_writable(folder: Path, target: Path) -> None:
    """Asked before the work begins, so that none of it is lost."""
    if folder.resolve().is_relative_to(target.resolve()):
        raise InputError(f"{folder} lies inside the target, which vetrepo never changes. Give --out another folder.")
    nearest = next(place for place in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(place))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"{nearest} is not a folder that you can write in. Give --out another folder.")


def save(folder: Path, files: Mapping[str, str]) -> None:
    """The main file goes last, so a folder that has it has everything. On a full disk, what was there stays."""
    placed = {folder / name: files[name] for name in sorted(files, key=lambda name: name == _MAIN_FILE)}
    try:
        earlier = folder.glob("logs/*.log") if (folder / _MAIN_FILE).exists() else ()
        stale = [log for log in earlier if _OUR_LOG.fullmatch(log.name) and log not in placed]
        (folder / "logs").mkdir(parents=True, exist_ok=True)
        write_together(placed)
        for log in stale:
            log.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None


def save_reports(folder: Path, reports: Mapping[str, str]) -> None:
    """Beside an assessment, which stays as it is."""
    try:
        write_together({folder / name: text for name, text in reports.items()})
    except OSError as error:
        raise _unwritable(folder, error) from None


def folder_of(saved: Path) -> Path | None:
    """None for a file of another name, whose neighbours are not ours to replace."""
    return saved if saved.is_dir() else saved.parent if saved.name == _MAIN_FILE else None


def load(saved: str | os.PathLike[str]) -> Assessment:
    """Open a saved assessment: its folder, or its `assessment.json`. Raises `InputError`."""
    path = Path(saved) / _MAIN_FILE if Path(saved).is_dir() else Path(saved)
    try:
        data = json.loads(decode(path.read_bytes()))
        if isinstance(data, dict) and isinstance(number := data.get("schema_version"), int) and number > 1:
            raise InputError(f"{path} was saved by a later vetrepo, in format {number}. Upgrade vetrepo to open it.")
        assessment = Assessment.model_validate(data)
        if path.name == _MAIN_FILE and (trajectory := path.with_name("trajectory.json")).is_file():
            steps = Trajectory.model_validate_json(decode(trajectory.read_bytes()))
            return assessment.model_copy(update={"trajectory": steps})
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Name the folder that `assess` printed.") from None
    except (ValidationError, ValueError, RecursionError):
        raise InputError(f"{path} is damaged, or is no assessment. Name the folder that `assess` printed.") from None
    return assessment


def _unwritable(folder: Path, error: OSError) -> InputError:
    return InputError(f"The results cannot be saved in {folder}: {error.strerror}. Give --out another folder.")
