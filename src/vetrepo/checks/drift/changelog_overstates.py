import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen
from vetrepo.checks.drift._documents import Traces, changelog_of, is_small, speaks_of_itself
from vetrepo.checks.unfinished._reach import Reach
from vetrepo.code.facts import Function, Import
from vetrepo.documents.claims import claims_in
from vetrepo.documents.passages import Passage
from vetrepo.text import one_line

_LATEST = 20  # entries
_ADDS_NOTHING = re.compile(r"(?i)\bnot?\b|\bwip\b|start|beg[ai]n|fix|plan|todo|next\b|upcoming")
_REMOVES = re.compile(r"(?i)remov|drop|delet")
_REPLACES = re.compile(r"(?i).*\b(?:from|replac\w+|instead)\b.*\b(?:to|with)\b")


def find(code: Codebase) -> Iterator[Seen]:
    path, passages = code.view(changelog_of)
    if not (passages and is_small(code) and speaks_of_itself(code)):
        return
    told: set[str] = set()  # by later entries, which stand above and may have undone it or brought it back
    for entry in [it for it in passages if it.listed and it.paragraph.startswith(it.text)][:_LATEST]:
        heading = "".join(entry.headings[-1:])
        if _REMOVES.search(f"{heading} {entry.text[:20]}"):
            truth = _still_there(code, entry, told)
        else:
            claims = (
                claims_in(_REPLACES.sub("", entry.text)) if not _ADDS_NOTHING.search(f"{heading} {entry.text}") else ()
            )
            lacks = ((it.name, code.view(Traces).lack(it.traces)) for it in claims if it.name not in told)
            truth = next((f"{why} {name}" for name, why in lacks if why), "")
        if truth:
            yield Seen(path, entry.line, one_line(entry.text, 110), truth)
        told.update(entry.spans, (it.name for it in claims_in(entry.text)))


def _still_there(code: Codebase, entry: Passage, told: set[str]) -> str:
    if {"from", "in", "of", "for"} & {*entry.text.split()}:
        return ""  # only a part of it
    live = code.view(Reach).live
    defined = {it.name for file in live for it in file.all(Function)} | {it.path for it in live}
    defined |= {it.path for it in code.app.routes}
    imported = {it.module for file in live for it in file.all(Import)}
    names = [it for it in entry.spans[:1] if it in defined]
    names += [it.name for it in claims_in(entry.text) if it.kind == "technology" and it.name.lower() in imported]
    return next((f"`{name}` is still there" for name in names if name not in told), "")
