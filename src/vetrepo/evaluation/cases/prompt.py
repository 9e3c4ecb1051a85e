"""The question that a model is asked about a case."""

import json
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model

from vetrepo.evaluation.cases.pack import Case, text_of
from vetrepo.evaluation.cases.results import Citation
from vetrepo.llm import Question, prose

_CHARACTERS, _CHARACTERS_IN_A_FILE, _MOST_COMMITS, _MOST_PATHS = 240_000, 32_000, 300, 2000
_SECTION_CHARACTERS, _SECTION_TOKENS = 4000, 1200
_AIMS = {
    "diagnose": "Diagnose it: say what it is, what works, what is broken, missing or unfinished, and what to do first.",
    "intent": (
        "Reconstruct its intent: say what it was meant to be, what it is today, and where and why the two drifted "
        "apart. Hold its documents and history against its code."
    ),
    "plan": (
        "Plan its growth: say what will fail first under more load and in production, what to change, and the order "
        "of steps that gets there without breaking it."
    ),
}
_TASK = """\
You are a senior engineer who takes over a repository. {aim}

Fill in each of `expected_sections`, as its name suggests.
- `content` is plain text: one numbered point a line, the weightiest first. Be specific to this repository, and name \
its files and functions. Say nothing that the material does not support.
- `evidence` lists what those points rest on. `ref` is a path, `path:line` or a commit's hash. `quote` is a few words \
exactly as they stand there, without the line's number, or null."""


class Cited(Citation):
    ref: str = prose(200)
    quote: Annotated[str, prose(300)] | None = None


class Part(BaseModel):
    content: str = prose(_SECTION_CHARACTERS)
    evidence: list[Cited] = Field(default=[], json_schema_extra={"maxItems": 12})


def question_on(case: Case, mask: Callable[[str], str]) -> Question[BaseModel]:
    """The answer has one `Part` for each expected section, in order."""
    fields: dict[str, Any] = {
        f"section_{at}": (Part, Field(default=Part(content=""), alias=name)) for at, name in enumerate(case.sections)
    }
    answer = create_model("Response", __config__={"json_schema_extra": {"required": list(case.sections)}}, **fields)
    data = {"expected_sections": case.sections, **material(case, mask)}
    return Question("response", _TASK.format(aim=_AIMS[case.track]), data, answer, _SECTION_TOKENS * len(fields))


def material(case: Case, mask: Callable[[str], str]) -> dict[str, object]:
    """Not the case's type or tags, which would tell what to look for."""
    texts = {path: text for path, content in case.files.items() if (text := text_of(content)) is not None}
    longest = _fair_share([len(text) for text in (*texts.values(), *case.documents.values())])
    parts = {
        "title": case.title,
        "description": case.description,
        "tree": list(case.files)[:_MOST_PATHS],
        "files": _numbered(texts, longest, mask),
        "documents": _numbered(case.documents, longest, mask),
        "history": [commit.model_dump() for commit in case.commits[:_MOST_COMMITS]],
    }
    return {name: part for name, part in parts.items() if part}


def printed(question: Question[BaseModel], mask: Callable[[str], str]) -> str:
    """What would be sent, with the data indented."""
    return f"{question.instructions}\n\n{json.dumps(json.loads(question.prompt(mask)), indent=2, ensure_ascii=False)}"


def _fair_share(sizes: list[int]) -> int:
    """The length at which to cut each file, so that all fit and only the longest lose anything."""
    longest = _CHARACTERS_IN_A_FILE
    while sum(min(size, longest) for size in sizes) > _CHARACTERS:
        longest = longest * 9 // 10
    return longest


def _numbered(texts: Mapping[str, str], longest: int, mask: Callable[[str], str]) -> dict[str, list[str]]:
    def lines(text: str) -> list[str]:
        kept = enumerate(mask(text)[:longest].split("\n"), 1)  # masked whole, since a key may span lines
        return [f"{number}| {line}" for number, line in kept if line.strip()] + ["[cut short]"] * (len(text) > longest)

    return {path: lines(text) for path, text in list(texts.items())[:_MOST_PATHS]}
