"""Read a pack, and find everything that is wrong with it at once."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from vetrepo.errors import InputError
from vetrepo.evaluation.cases import pack, tree
from vetrepo.evaluation.cases.form import Form, Problem, sentence
from vetrepo.evaluation.cases.pack import Case, Hints, Pack, content_of, paths_in, text_of
from vetrepo.evaluation.cases.references import located
from vetrepo.evaluation.typed_files import UnreadableError, fields_of, nearest, read_json, read_yaml, shown
from vetrepo.records.brief import LoggedCommit
from vetrepo.rules.phrases import listed
from vetrepo.text import counted, decode

_ADVISED_BYTES, _ADVISED_HINTS, _ADVISED_TITLE = 8 << 10, 2, 10
_ALL_TRACKS = pack.TRACKS + pack.TRACKS_NOT_RUN
_DOCUMENTS = ("issues.md", "changelog.md")
_SCAFFOLD = "`reposcale new` on the pack's folder writes it."


@dataclass(frozen=True)
class Checked:
    folder: Path
    id: str  # empty if it cannot be read
    problems: list[Problem]
    pack: Pack

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def valid_pack(self) -> Pack:
        """Raises `InputError`."""
        if errors := self.errors:
            more = f" `reposcale validate` lists all {len(errors)} errors." if len(errors) > 1 else ""
            raise InputError(f"{self.folder} is not a valid pack: {errors[0]}{more}")
        return self.pack


def check_all(folders: Iterable[Path]) -> list[Checked]:
    """Each pack once, however often it is named. An id may stand in only one of them."""
    results = [check(folder) for folder in {folder.resolve(): folder for folder in folders}.values()]
    for each in results:
        if others := [str(other.folder) for other in results if each.id and other.id == each.id and other is not each]:
            cause = f"{each.id} is also the id of {listed(others)}"
            each.problems.append(Problem("error", "case.yaml", "id", cause, "Give each pack its own number."))
    return results


def check(folder: Path) -> Checked:
    problems: list[Problem] = []
    form, hints_form = _form(folder, "case.yaml", problems), _form(folder, "hints.yaml", problems)
    track = form.choice("track", _ALL_TRACKS)
    case_id, title = _id(form, track, folder), _title(form)
    description = form.text("description", "Describe the project in 10 characters or more.", shortest=10)
    case_type, difficulty = form.choice("case_type", pack.CASE_TYPES), form.choice("difficulty", pack.DIFFICULTIES)
    sections = form.names("expected_sections", "List the sections of a response, such as [project_summary].")
    form.matching("version", r"\d+\.\d+", 'Write two numbers, such as "1.0".')
    _check_how_it_runs(form, track)

    secret = (folder / "hints.yaml").is_file() and content_of((folder / "hints.yaml").resolve())
    files = _contents(folder, [f"repo/{path}" for path in paths_in(folder / "repo")], secret or None, problems)
    files = {path.removeprefix("repo/"): content for path, content in files.items()}
    _check_repository(folder, files, problems)
    named = [path.name for path in sorted(folder.glob("*.[mM][dD]")) if path.name.lower() in _DOCUMENTS]
    named += [f"docs/{path}" for path in paths_in(folder / "docs")]
    contents = _contents(folder, named, secret or None, problems)
    documents = {path: text for path, content in contents.items() if (text := text_of(content))}

    case = Case(case_id, track, title, description, sections, files, _commits(folder, problems), documents)
    return Checked(folder, case_id, problems, Pack(folder, case, _hints(hints_form, case), case_type, difficulty))


def _form(folder: Path, name: str, problems: list[Problem]) -> Form:
    """A file that cannot be read is one problem, not one for each of its fields."""
    form = Form(name, {}, problems)
    if not os.path.lexists(folder / name):
        other = Path(name).with_suffix(".yml")
        form.error(None, "it is missing", f"Rename {other} to {name}." if (folder / other).exists() else _SCAFFOLD)
        return Form(name, {}, [])
    try:
        document, repeated = read_yaml(folder / name)
    except UnreadableError as error:
        form.error(None, f"it {error.cause}", error.fix)
        return Form(name, {}, [])
    if not isinstance(document, dict):
        form.error(None, "it holds no fields", "Write one `name: value` a line.")
        return Form(name, {}, [])
    for key in repeated:
        form.warn(key, "it is given more than once, and only the last counts", "Remove the others.")
    return Form(name, fields_of(document), problems)


def _id(form: Form, track: str, folder: Path) -> str:
    fix = f"Write the track and three digits, such as {track or 'diagnose'}-001."
    case_id = form.matching("id", rf"({'|'.join(_ALL_TRACKS)})-\d{{3}}", fix)
    if case_id and track and not case_id.startswith(track):
        form.error("id", f"{case_id} does not start with the track, {track}", fix)
    elif case_id and case_id != (name := folder.resolve().name):
        form.warn("id", f"it is {case_id}, and the folder is {shown(name)}", "Name the folder after the id.")
    return case_id


def _title(form: Form) -> str:
    fix = "Give a title of 10 to 120 characters."
    title = form.text("title", fix, shortest=5, longest=120)
    if 0 < len(title) < _ADVISED_TITLE:
        form.warn("title", f"it has only {len(title)} characters", fix)
    return title


def _check_how_it_runs(form: Form, track: str) -> None:
    if track in pack.TRACKS_NOT_RUN:
        form.warn("track", f"a pack of the {track} track cannot be run", "To run it, use diagnose, intent or plan.")
    if (source := form.choice("repo_source", pack.SOURCES)) not in ("snapshot", ""):
        form.warn("repo_source", f"{source} is not fetched: only repo/ is read", "Put the files there; write snapshot.")
    named = form.names("supported_modes", "Write [prompt_only], and any other modes.")
    modes = [form.among("supported_modes", mode, pack.MODES) for mode in named]
    if modes and "prompt_only" not in modes:
        form.error("supported_modes", "it lacks prompt_only", "Add prompt_only.")


def _hints(form: Form, case: Case) -> Hints:
    gaps, key_files = form.sentences("known_gaps"), form.sentences("key_files")
    for field, items in (("known_gaps", gaps), ("key_files", key_files)):
        if len(items) < _ADVISED_HINTS:
            typed = None if field in form.values else nearest(field, list(form.values))
            fix = f"Rename {typed} to {field}." if typed else "List two or more."
            form.warn(field, f"it has {counted(len(items), 'entry', 'entries')}", fix)
    for entry in key_files:
        if case.files and not located(entry, case):
            meant = nearest(entry, list(case.files))
            form.warn(
                "key_files", f"{shown(entry)} is not in repo/", f"Write {meant}." if meant else "Add or unlist it."
            )
    intent = sentence(form.values.get("original_intent")) or form.text(
        "original_intent", "Say what it was meant to be."
    )
    return Hints(gaps, key_files, intent, form.sentences("expected_difficulty_areas"))


def _contents(folder: Path, paths: Sequence[str], hints: bytes | None, problems: list[Problem]) -> dict[str, bytes]:
    contents = {}
    for path in paths:
        form, content = Form(path, {}, problems), content_of(folder / path)
        if content is None:
            form.warn(None, "it is a link or cannot be read, so no contestant sees it", "Put a plain file there.")
        elif content == hints:
            form.warn(None, "it is a copy of hints.yaml, so no contestant sees it", "Remove it.")
        else:
            contents[path] = content
    return contents


def _check_repository(folder: Path, files: Mapping[str, bytes], problems: list[Problem]) -> None:
    if not files:
        cause = "it holds no file" if (folder / "repo").is_dir() else "it is missing"
        cause = "it is a link" if (folder / "repo").is_symlink() else cause
        Form("repo/", {}, problems).error(None, cause, "Put the project's files in that folder.")
    for path, content in files.items():
        if len(content) > _ADVISED_BYTES:
            size = (folder / "repo" / path).stat().st_size
            Form(f"repo/{path}", {}, problems).warn(None, f"it has {size:,} bytes, over 8 KB", "Trim or split it.")
    form, listing = Form("tree.txt", {}, problems), content_of(folder / "tree.txt")
    if listing is None:
        form.error(None, "it is no plain file" if os.path.lexists(folder / "tree.txt") else "it is missing", _SCAFFOLD)
    elif files:
        lacking, gone = tree.differences(decode(listing), paths_in(folder / "repo"))
        faults = [f"lacks {listed(lacking)}"] * bool(lacking) + [f"lists {listed(gone)}, not in repo/"] * bool(gone)
        if faults:
            form.warn(None, f"it is stale: it {' and '.join(faults)}", _SCAFFOLD)


def _commits(folder: Path, problems: list[Problem]) -> tuple[LoggedCommit, ...]:
    path, form = folder / "history.json", Form("history.json", {}, problems)
    if path.is_symlink():
        form.warn(None, "it is a link, so no contestant sees it", "Put a plain file there.")
    if path.is_symlink() or not path.exists():
        return ()
    try:
        entries = read_json(path)
    except UnreadableError as error:
        form.error(None, f"it {error.cause}", error.fix)
        return ()
    entries = entries.get("commits") if isinstance(entries, dict) else entries
    fix = "Write a list of objects with hash, author, date, message and files_changed."
    if not isinstance(entries, list):
        form.error(None, "it is not a list", fix)
        return ()
    commits = []
    for number, entry in enumerate(entries, 1):
        fields = fields_of(entry) if isinstance(entry, dict) else {}
        texts = {name: sentence(fields.get(name)) for name in ("hash", "author", "date", "message")}
        if texts["hash"]:
            commits.append(LoggedCommit(**texts, files_changed=Form("", fields, []).sentences("files_changed")))
        else:
            form.error(f"commit {number}", "it has no hash", fix)
    return tuple(commits)
