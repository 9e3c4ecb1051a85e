"""Explanations by a model. Polygraph reads each, and what it flags is rewritten once or set aside."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, create_model

from vetrepo.llm import Chat, Question, prose
from vetrepo.narrate.explanation import explanation_by_rules
from vetrepo.narrate.prose import paragraph
from vetrepo.polygraph import Polygraph
from vetrepo.polygraph.account.code import Source
from vetrepo.polygraph.account.project import ProjectCode
from vetrepo.records.explanation import Explanation, FlaggedText
from vetrepo.records.trust import Answer, FunctionFacts, TrustReport, TrustVerdict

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
_CHECK = """\
You check what a text says that a function does. For each of the `statements` that its `code` settles, give the \
`statement` unchanged, whether it `holds`, and as `quote` one line copied exactly from the code that shows it. A \
program will look for the quote. Leave out a statement that no line settles."""


class _Answers(BaseModel):
    answers: list[Answer]


@dataclass(frozen=True)
class _Subject:
    function: FunctionFacts
    code: str
    sources: Sequence[Source]
    samples: tuple[str, ...] = ()
    text: str = ""
    trust: TrustReport | None = None
    rewritten: bool = False

    @property
    def flagged(self) -> bool:
        return self.trust is not None and self.trust.verdict is TrustVerdict.FLAG

    @property
    def open_statements(self) -> list[str]:
        claims = self.trust.claims if self.trust and self.code and self.sources and not self.flagged else ()
        return [it.text for it in claims if it.of_behaviour and not it.location]

    def checked(self, polygraph: Polygraph, answers: Sequence[Answer] = ()) -> "_Subject":
        trust = polygraph.check(self.text, self.function, self.samples, sources=self.sources, answers=answers)
        return replace(self, trust=trust)


def explanations_by_model(
    chat: Chat,
    polygraph: Polygraph,
    functions: Sequence[FunctionFacts],
    code_of: Callable[[FunctionFacts], str],
    project: ProjectCode | None = None,  # what Polygraph reads; the model reads only `code_of`
) -> tuple[Explanation, ...]:
    """Rules explain any function for which the model gave no text that may be shown."""
    subjects = [
        _Subject(it, code_of(it)[:_CODE_CHARACTERS], project.sources(it) if project else ()) for it in functions
    ]
    for at, texts in enumerate(_tellings(chat, "explanations", _TASK, subjects, 1 + SAMPLES)):
        if texts:
            text, *samples = texts
            subjects[at] = replace(subjects[at], text=text, samples=tuple(samples)).checked(polygraph)
    subjects = _settled(chat, polygraph, subjects)

    flagged = [at for at, subject in enumerate(subjects) if subject.flagged]
    rewrites = _tellings(chat, "rewrite", _TASK + _REWRITE, [subjects[at] for at in flagged], 1)
    for at, texts in zip(flagged, rewrites, strict=True):
        for text in texts:
            subjects[at] = replace(subjects[at], text=text, rewritten=True).checked(polygraph)
    return tuple(map(_explanation, subjects))


def _settled(chat: Chat, polygraph: Polygraph, subjects: Sequence[_Subject]) -> list[_Subject]:
    """The model is asked about the statements that Polygraph left open, in one request for each function."""
    doubted = [at for at, subject in enumerate(subjects) if subject.open_statements]
    data = ({"code": subjects[at].code, "statements": subjects[at].open_statements} for at in doubted)
    replies = chat.ask_all([Question("check of an explanation", _CHECK, each, _Answers, 600) for each in data])
    answers = {at: reply.answers for at, reply in zip(doubted, replies, strict=True) if reply}
    return [each.checked(polygraph, answers[at]) if at in answers else each for at, each in enumerate(subjects)]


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
