"""Start a pack, or complete one. Only `tree.txt` is ever written over."""

import os
import re
import shutil
from pathlib import Path

import yaml

from vetrepo.errors import InputError
from vetrepo.evaluation.cases import pack, tree
from vetrepo.evaluation.cases.form import Form
from vetrepo.evaluation.cases.pack import paths_in
from vetrepo.records.brief import SECTIONS, Track
from vetrepo.settings import Network, read_settings
from vetrepo.source import open_target
from vetrepo.store.atomic import write_whole

_ID = re.compile(rf"({'|'.join(pack.TRACKS)})-[0-9]{{3}}")
_USUAL_TYPES = {"diagnose": "mvp_incomplete", "intent": "readme_code_divergence", "plan": "functional_not_scalable"}
_HINTS = """\
# For the scorer alone. No contestant sees this file.
original_intent: Say what the project was meant to be.
known_gaps: []  # two or more: one fault each, with the name of its file or function
key_files: []  # two or more, as paths from repo/
"""


def folder_for(name: str, cases: Path) -> Path:
    """From an id, a pack's folder, or a track, which takes its next free number. Raises `InputError`."""
    if name in pack.TRACKS:
        taken = [int(path.name[-3:]) for path in (cases / name).glob(f"{name}-[0-9][0-9][0-9]")]
        name = f"{name}-{max(taken, default=0) + 1:03}"
    if os.path.isfile(Path(name, "case.yaml")):  # noqa: PTH113 - never raises
        return Path(name)
    if named := _ID.fullmatch(name):
        return cases / named[1] / name
    if _ID.fullmatch(Path(name).resolve().name):
        return Path(name)
    raise InputError(
        f"{name} is no id. Give a track ({', '.join(pack.TRACKS)}), an id like plan-001, or a pack's folder."
    )


def scaffold(
    folder: Path, *, source: Path | None, title: str | None, case_type: str | None, difficulty: str | None
) -> list[str]:
    """Gives the names of what was written. Raises `InputError`."""
    texts = {"hints.yaml": _HINTS}
    if not os.path.lexists(folder / "case.yaml"):
        texts["case.yaml"] = _case(folder.resolve().name, title, case_type, difficulty)
    elif title or case_type or difficulty:
        raise InputError(f"{folder} has a case.yaml, which is never written over. Edit it, and leave out the options.")
    has_files = bool(paths_in(folder / "repo"))
    if (folder / "repo").is_symlink() or (has_files and source):
        raise InputError(f"{folder / 'repo'} is a link or already holds files. Remove it, or choose another id.")
    if not has_files and not source:
        texts["repo/main.py"] = 'print("Replace this file with the project.")\n'
    texts = {name: text for name, text in sorted(texts.items()) if not os.path.lexists(folder / name)}
    try:
        if source:
            _copy(source, folder / "repo")
        for name, text in texts.items():
            write_whole(folder / name, text)
        write_whole(folder / "tree.txt", tree.written(paths_in(folder / "repo")))
    except OSError as error:
        raise InputError(f"{folder} cannot be written: {error.strerror}. Choose another folder.") from None
    return [*texts, *["repo/"] * bool(source), "tree.txt"]


def _case(case_id: str, title: str | None, case_type: str | None, difficulty: str | None) -> str:
    track = Track(case_id.partition("-")[0])
    given = {"--title": title or "Give this case a title", "--type": case_type or _USUAL_TYPES[track]}
    options = Form("", given | {"--difficulty": difficulty or "easy"}, [])
    fields = {
        "id": case_id,
        "track": track.value,
        "title": options.text("--title", "Give 10 to 120 characters.", shortest=10, longest=120),
        "description": "Say what the project is and who asks about it. Contestants read this, so name no gap.",
        "case_type": options.choice("--type", pack.CASE_TYPES),
        "difficulty": options.choice("--difficulty", pack.DIFFICULTIES),
        "repo_source": "snapshot",
        "supported_modes": ["prompt_only"],
        "expected_sections": list(SECTIONS[track]),
        "version": "1.0",
    }
    if options.problems:
        raise InputError(" ".join(map(str, options.problems)))
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _copy(source: Path, repository: Path) -> None:
    """What an assessment would read: no history, ignored files or installed packages."""
    with open_target(source, settings=read_settings(Network.NONE)) as snapshot:
        for file in snapshot.files:
            (repository / file.path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(snapshot.root / file.path, repository / file.path)
