"""Explanations by a model. Polygraph reads each, and what it flags is rewritten once or set aside."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, create_model

from vetrepo.llm import Chat, Question, prose
from vetrepo.narrate.explanation import explanation_by_rules
from vetrepo.narrate.prose import paragraph
from vetrepo.polygraph import Polygraph
from vetrepo.records.explanation import Explanation, FlaggedText
from vetrepo.records.trust import FunctionFacts, TrustReport, TrustVerdict

SAMPLES = 3  # further tellings, for Polygraph's consistency check
IN_ONE_REQUEST = 10
_CODE_CHARACTERS, _TEXT_CHARACTERS = 10_000, 900  # for a request, and for one explanation

_TASK = """\
You explain functions in a codebase to a manager who does not program.

Under each function's label, write one paragraph of three or four plain sentences about that function alone:
1. Its name, its file, its complexity and its risk level, exactly as given. Complexity counts the paths through it.
2. Why that matters. Where its code shows what it is for, say so in a few words.
3. What to do.
The tone must fit the level: urgent for Critical, concerned for High, neutral for Moderate and reassuring for Low.
Do not hedge. Give no figure that you were not given, and say nothing of incidents, test coverage, people, time or \
money: none of that was measured. No Markdown."""
_REWRITE = """

Each function comes with a `rejected` paragraph and the `fault` that a checker found in it. Write a new one \
without that fault."""


@dataclass(frozen=True)
class _Subject:
    function: FunctionFacts
    code: str
    samples: tuple[str, ...] = ()
    text: str = ""
    trust: TrustReport | None = None
    rewritten: bool = False

    @property
    def flagged(self) -> bool:
        return self.trust is not None and self.trust.verdict is TrustVerdict.FLAG


def explanations_by_model(
    chat: Chat, polygraph: Polygraph, functions: Sequence[FunctionFacts], code_of: Callable[[FunctionFacts], str]
) -> tuple[Explanation, ...]:
    """Rules explain any function for which the model gave no text that may be shown."""
    subjects = [_Subject(function, code_of(function)) for function in functions]
    for at, texts in enumerate(_tellings(chat, "explanations", _TASK, subjects, 1 + SAMPLES)):
        if texts:
            text, *samples = texts
            trust = polygraph.check(text, subjects[at].function, samples)
            subjects[at] = replace(subjects[at], text=text, samples=tuple(samples), trust=trust)

    flagged = [at for at, subject in enumerate(subjects) if subject.flagged]
    rewrites = _tellings(chat, "rewrite", _TASK + _REWRITE, [subjects[at] for at in flagged], 1)
    for at, texts in zip(flagged, rewrites, strict=True):
        for text in texts:
            trust = polygraph.check(text, subjects[at].function, subjects[at].samples)
            subjects[at] = replace(subjects[at], text=text, trust=trust, rewritten=True)
    return tuple(map(_explanation, subjects))


def _tellings(chat: Chat, purpose: str, task: str, subjects: Sequence[_Subject], times: int) -> list[list[str]]:
    """For each subject, what the model wrote of it in as many of `times` separate requests as it answered."""
    batches = [
        {f"f{number}": subject for number, subject in enumerate(subjects[start : start + IN_ONE_REQUEST], 1)}
        for start in range(0, len(subjects), IN_ONE_REQUEST)
    ]
    questions = [_question(purpose, task, batch, sample) for batch in batches for sample in range(times)]
    answers = chat.ask_all(questions)
    return [
        [text for it in answers[at * times :][:times] if it and (text := paragraph(getattr(it, label)))]
        for at, batch in enumerate(batches)
        for label in batch
    ]


def _question(purpose: str, task: str, batch: Mapping[str, _Subject], sample: int) -> Question[BaseModel]:
    data = {label: _described(subject, _CODE_CHARACTERS // max(3, len(batch))) for label, subject in batch.items()}
    fields: dict[str, Any] = {label: (str, prose(_TEXT_CHARACTERS)) for label in batch}
    purpose = "sample for the consistency check" if sample else purpose
    return Question(purpose, task, data, create_model("Explanations", **fields), 250 * len(batch), sample)


def _described(subject: _Subject, characters: int) -> dict[str, object]:
    function, code = subject.function, subject.code
    described = {
        "name": function.qualified_name or function.name,
        "file": function.file,
        "complexity": function.complexity,
        "risk_level": function.risk_level,
        "lines": function.nloc,
        "code": code if len(code) <= characters else code[:characters].rpartition("\n")[0] + "\n[cut short]",
    }
    return described | {"rejected": subject.text, "fault": subject.trust.reason} if subject.trust else described


def _explanation(subject: _Subject) -> Explanation:
    by_rules, text, trust = explanation_by_rules(subject.function), subject.text, subject.trust
    if trust is None:
        return by_rules
    if subject.flagged:
        return by_rules.model_copy(
            update={"rewritten": subject.rewritten, "flagged": FlaggedText(text=text, trust=trust)}
        )
    return Explanation(
        function=subject.function, text=text, written_by="model", trust=trust, rewritten=subject.rewritten
    )
