"""Does a reference lead to something in the case, and do its quoted words stand there?"""

import re

from vetrepo.evaluation.cases.pack import Case, text_of
from vetrepo.records.brief import LoggedCommit, Reference

_PATH = re.compile(r"[^\s:#,()]+")
_LINES = re.compile(r"(?::\s?L?|#L|,? \(?lines? )(\d{1,9})(?:\s?[-–]\s?L?(\d{1,9}))?", re.IGNORECASE)
_LEFT_OUT = re.compile(r"\.\.\.|…|\[masked\]")
_LINE_NUMBER = re.compile(r"^[ \t]*\d+\| ?", re.MULTILINE)  # as the prompt puts before each line
_SHORTEST_HASH = 6


def located(ref: str, case: Case) -> str | None:
    """The file, document or folder that a reference starts with. A bare name will do if only one file has it."""
    text = re.sub(r"^(?:\./|/)?", "", ref.strip(" `'\"").replace("\\", "/"))
    known = [*case.files, *case.documents]
    for rest in dict.fromkeys([text, text.removeprefix("repo/")]):
        if whole := [path for path in known if rest.startswith(path) and not re.match(r"\.?[\w/-]", rest[len(path) :])]:
            return max(whole, key=len)
        name = first[0].rstrip("/") if (first := _PATH.match(rest)) else ""
        if any(path.startswith(f"{name}/") for path in known):
            return f"{name}/"
        if len(ends := [path for path in known if path.endswith(f"/{name}")]) == 1:
            return ends[0]
    return None


def can_be_checked(reference: Reference, case: Case) -> bool:
    """`other` may name a run or an absence, which a pack can neither confirm nor refute."""
    if reference.ref.strip() in ("tree.txt", "case.yaml") or (reference.ref.strip() == "history.json" and case.commits):
        return False
    return reference.type != "other" or bool(located(reference.ref, case) or _commit(reference.ref, case))


def fault_of(reference: Reference, case: Case) -> str | None:
    """Why the reference does not resolve, or None if it does."""
    if (path := located(reference.ref, case)) and not (reference.type == "commit" and _commit(reference.ref, case)):
        if path.endswith("/"):
            text = "\n".join(f"{name} {text_of(it)}" for name, it in case.files.items() if name.startswith(path))
        else:
            text = text_of(case.files[path]) or "" if path in case.files else case.documents[path]
        cited = _LINES.search(reference.ref)
        if cited and not all(1 <= int(line) <= max(1, len(text.splitlines())) for line in filter(None, cited.groups())):
            return "no such line"
    elif commit := _commit(reference.ref, case):
        text = " ".join([commit.hash, commit.date, commit.author, commit.message, *commit.files_changed])
    else:
        return "no such commit" if reference.type == "commit" else "no such file"
    pieces = _LEFT_OUT.split(_LINE_NUMBER.sub("", reference.quote or ""))
    return None if all(_bare(piece) in _bare(text) for piece in pieces) else "the quote is not there"


def _commit(ref: str, case: Case) -> LoggedCommit | None:
    for name in re.findall(r"[\w-]+", ref.lower()):
        for commit in case.commits:
            shorter, longer = sorted([name, commit.hash.lower()], key=len)
            if shorter == longer or (len(shorter) >= _SHORTEST_HASH and longer.startswith(shorter)):
                return commit
    return None


def _bare(text: str) -> str:
    return "".join(text.split())
