"""A model reads the code and adds points to a brief. It can remove none, and the code must bear out its own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, create_model

from vetrepo.llm import Chat, Question, prose
from vetrepo.narrate.briefs.points import cite_place, point
from vetrepo.narrate.prose import paragraph
from vetrepo.polygraph.account.project import ProjectCode
from vetrepo.records.brief import Brief, Point, Section
from vetrepo.records.record import Location

_MOST_POINTS = 5  # in a section
_SHORTEST_QUOTE = 8
_CHARACTERS = {True: 120_000, False: 9_000}  # of files, for a hosted model and for one on a laptop
_DRAFT_LINE = 160
_TASK = """\
You deepen a brief on a codebase, for an engineer who is taking it over.

`draft` holds what rules found, by section. `files` holds the project's files by path. For each section, add up to \
five points that the draft lacks, the weightiest first: wrong logic, a missing piece, a promise that the code does \
not keep, a step that the draft leaves out. A point is one or two plain sentences that name the function and the \
consequence. With each, give the `file` that shows it, and as `quote` one line copied exactly from that file. A \
program will look for the quote, and drop the point if it is not there. Do not repeat the draft. An empty list is \
better than a guess."""


class _Addition(BaseModel):
    text: str = prose(400)
    file: str = prose(200)
    quote: str = prose(160)


@dataclass(frozen=True)
class Deepened:
    brief: Brief
    kept: int = 0
    struck: int = 0


def deepen(chat: Chat, draft: Brief, originals: Mapping[str, str], project: ProjectCode) -> Deepened:
    """`originals` are the files that a model may see, by path, the most telling first."""
    room = _CHARACTERS[chat.endpoint.provider.hosted]
    files = dict(_fitting(originals, room))
    most = max(1, room // (3 * len(draft.sections) * _DRAFT_LINE))
    outline = {name: [it.text[:_DRAFT_LINE] for it in each.points[:most]] for name, each in draft.sections.items()}
    fields: dict[str, Any] = dict.fromkeys(draft.sections, (list[_Addition], ...))
    data = {"draft": outline, "files": files}
    answer = chat.ask(Question("brief", _TASK, data, create_model("Additions", **fields), tokens=2500))
    if answer is None:
        return Deepened(draft)
    sections, kept, offered = {}, 0, 0
    for name, section in draft.sections.items():
        additions: list[_Addition] = getattr(answer, name)[:_MOST_POINTS]
        checked = (_checked(each, originals, project) for each in additions if each.file in files)
        points = list(dict.fromkeys(filter(None, checked)))
        sections[name] = Section.of([*section.points, *points])
        kept, offered = kept + len(points), offered + len(additions)
    return Deepened(Brief(track=draft.track, sections=sections), kept, offered - kept)


def _fitting(files: Mapping[str, str], room: int) -> Iterator[tuple[str, str]]:
    for path, text in files.items():
        if part := text[: min(room, max(room // 2, 3000))]:
            room -= len(part)
            yield path, part


def _checked(addition: _Addition, originals: Mapping[str, str], project: ProjectCode) -> Point | None:
    """The line number is ours, found from the quote: models count lines badly."""
    text, quote = originals[addition.file], addition.quote.strip().partition("\n")[0].strip()
    words = paragraph(addition.text)
    if len(quote) < _SHORTEST_QUOTE or quote not in text or not words:
        return None
    place = Location(path=addition.file, line=text.count("\n", 0, text.index(quote)) + 1)
    return None if project.refutes(words, place) else point(f"Model: {words}", (cite_place(place, quote),), "Model")
