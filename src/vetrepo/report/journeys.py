"""A journey as numbered steps that a person could follow."""

import json
from dataclasses import dataclass

from vetrepo.records.journey import (
    STRANGER,
    Admit,
    Click,
    Fill,
    FollowExample,
    Journey,
    Migrate,
    Open,
    ReadMail,
    Request,
    Seen,
    Sql,
    Step,
)
from vetrepo.records.record import Location
from vetrepo.rules.phrases import as_sentence, listed
from vetrepo.text import one_line

_EXPECTED = {"done": "it works", "refused": "it is refused", "no crash": "it does not crash", "anything": ""}
_SEEN = {"done": "it went through", "refused": "it was refused", "crashed": "it crashed", "not run": "it was not run"}
_LONGEST_DETAIL, _LONGEST_OUTPUT = 240, 1500


@dataclass(frozen=True)
class Action:
    words: str
    detail: str
    """For an engineer: the request, the statement or the values."""


@dataclass(frozen=True)
class ToldJourney:
    actions: tuple[Action, ...]
    expected: str
    seen: str
    """Both of the last step, which is the test."""
    answer: str
    error: str
    location: Location | None


def told(journey: Journey) -> ToldJourney:
    last = journey.steps[-1]
    seen = last.seen or Seen(result="not run")
    status = f" ({'status' if isinstance(last, Request | Open) else 'code'} {seen.status})" if seen.status else ""
    differs = not seen.as_expected and seen.result == "done" and last.expect.result != "refused"
    return ToldJourney(
        actions=tuple(map(_action, journey.steps)),
        expected=_expected(last),
        seen=f"{_SEEN[seen.result].capitalize()}{status}{', but not with that result' if differs else ''}.",
        answer="" if seen.error else one_line(seen.text, 2 * _LONGEST_DETAIL),
        error=seen.error.strip()[:_LONGEST_OUTPUT],
        location=seen.location,
    )


def _action(step: Step) -> Action:
    verb, detail = _what(step)
    who = "A stranger" if step.who == STRANGER else one_line(step.who, 40).capitalize()
    who = "vetrepo" if isinstance(step, Migrate | FollowExample) or (isinstance(step, Sql) and step.unchecked) else who
    return Action(as_sentence(f"{who} {step.why or verb}"), one_line(detail, _LONGEST_DETAIL))


def _what(step: Step) -> tuple[str, str]:
    match step:
        case Admit():
            return f"is let in{f' as {step.role}' * bool(step.role)} by a change to the database", ""
        case Request():
            body = "" if step.body is None else json.dumps(step.body, ensure_ascii=False)
            return "sends a request", f"{step.method} {step.path} {body}"
        case ReadMail():
            return "opens the mail that it sent", step.to
        case Open():
            return "opens a page", step.path
        case Fill():
            return "fills in the form", ", ".join(f"{name}: {value}" for name, value in step.values.items())
        case Click():
            return f"clicks “{step.text}”" if step.text else "sends the form", step.text if step.why else ""
        case Sql():
            return "asks the database", step.statement
        case Migrate():
            return "applies the project's migrations to an empty database", ""
        case FollowExample():
            return "follows the README's example", step.code


def _expected(step: Step) -> str:
    expect = step.expect
    shown = [*(f"“{it}”" for it in expect.shows), *(f"{_field(at)} “{it}”" for at, it in expect.has.items())]
    hidden = [*(f"“{it}”" for it in expect.hides), *(f"{_field(at)} “{it}”" for at, it in expect.has_not.items())]
    wishes = [
        _EXPECTED[expect.result],
        "the page sends or stores something" if expect.sends else "",
        f"the answer has {listed(shown)}" if shown else "",
        f"the answer does not have {listed(hidden)}" if hidden else "",
    ]
    text = ", and ".join(filter(None, wishes)) or "any answer"
    return f"{text[0].upper()}{text[1:]}."


def _field(place: str) -> str:
    """`json:user.role` is the role."""
    return f"the {place.rpartition(':')[2].rpartition('.')[2]}"
