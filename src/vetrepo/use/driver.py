"""Runs any journey, whoever wrote it. What it records is what it saw itself."""

from collections.abc import Callable, Iterator
from typing import Any

from pydantic import JsonValue

from vetrepo.records.journey import (
    Admit,
    Click,
    Expect,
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
from vetrepo.text import one_line
from vetrepo.use.admission import admit
from vetrepo.use.browser.steps import click, fill, open_page
from vetrepo.use.mail import mailbox_of, read_mail
from vetrepo.use.places import is_same, value_at
from vetrepo.use.request import client_of, send
from vetrepo.use.sql import migrate, run_sql
from vetrepo.use.system import System
from vetrepo.use.values import with_new_marks
from vetrepo.use.visit import Answer, Visit

RUNNERS: dict[type, Callable[[Visit, Any], Answer]] = {
    Request: send,
    ReadMail: read_mail,
    Open: open_page,
    Fill: fill,
    Click: click,
    Sql: run_sql,
    Admit: admit,
    Migrate: migrate,
    FollowExample: lambda *_: Answer("not run", "Only the README's own examples are followed."),
}
_RESULTS = {"done": ("done",), "refused": ("refused",), "no crash": ("done", "refused")}


def run(system: System, journey: Journey) -> Journey:
    """With new people and new marks. It stops at the first step that does not go as expected."""
    steps = _renewed(journey)
    taken = [step for step, _ in _until_unexpected(system, steps)]
    return Journey(steps=(*taken, *steps[len(taken) :]))


def answered(system: System, journey: Journey) -> list[tuple[Step, Answer]]:
    """The same, for whoever needs the whole of each answer."""
    return list(_until_unexpected(system, _renewed(journey)))


def _renewed(journey: Journey) -> tuple[Step, ...]:
    unseen = Journey(steps=tuple(it.model_copy(update={"seen": None}) for it in journey.steps))
    return Journey.model_validate_json(with_new_marks(unseen.model_dump_json())).steps


def _until_unexpected(system: System, steps: tuple[Step, ...]) -> Iterator[tuple[Step, Answer]]:
    with Visit(system) as visit:
        for step in steps:
            taken, answer = take(visit, step)
            yield taken, answer
            if not (taken.seen and taken.seen.as_expected):
                break


def take(visit: Visit, step: Step) -> tuple[Step, Answer]:
    """One step, for whoever decides the next by the answer. It comes back with what was seen."""
    mailbox_of(visit)  # an application that cannot hand over its mail often fails the request
    try:
        ready = type(step).model_validate(_filled(visit, step))
    except KeyError as missing:
        ready, answer = step, Answer("not run", f"No earlier step kept {missing}.")
    else:
        is_late = visit.system.seconds_left <= 0
        answer = Answer("not run", "The time ran out.") if is_late else RUNNERS[type(step)](visit, ready)
    has_kept = keep(visit, ready, answer)
    seen = Seen(
        result=answer.result,
        as_expected=has_kept and _is_met(ready.expect, answer, ready.about),
        status=answer.status,
        text=visit.system.mask(_excerpt(answer, ready)),
        error=visit.system.mask(answer.error),
        location=answer.location,
    )
    return step.model_copy(update={"seen": seen}), answer


def keep(visit: Visit, step: Step, answer: Answer) -> bool:
    """Keep what the step names, from an answer to it. False if something is not there."""
    found = {name: value_at(answer, place, step.about) for name, place in step.keep.items()}
    visit.values |= {name: it for name, it in found.items() if it is not None}
    if None in found.values():
        return False
    if isinstance(step, Request) and step.from_now_on:
        try:
            headers = {name: str(it) for name, it in visit.filled(step.from_now_on).items()}
            for server in visit.system.servers:
                client_of(visit, step.who, server).headers.update(headers)
        except (KeyError, UnicodeError):
            return False
    return True


def _filled(visit: Visit, step: Step) -> dict[str, Any]:
    """Only in a body does a number stay one. `from_now_on` waits for what this step keeps."""
    given = step.model_dump(exclude={"seen"})
    return {name: it if name == "from_now_on" else visit.filled(it, name == "body") for name, it in given.items()}


def _is_met(expect: Expect, answer: Answer, about: str) -> bool:
    def has(place: str, value: JsonValue) -> bool:
        return is_same(value_at(answer, place, about), value)

    return (
        answer.result in _RESULTS.get(expect.result, ("done", "refused", "crashed"))
        and (answer.has_sent or not expect.sends)
        and all(map(answer.holds, expect.shows))
        and not any(map(answer.holds, expect.hides))
        and all(has(*it) for it in expect.has.items())
        and not any(has(*it) for it in expect.has_not.items())
    )


def _excerpt(answer: Answer, step: Step) -> str:
    """From a little before the first text that the step looks for."""
    text = answer.document.text if answer.is_page else answer.text
    keys = [f'"{it.rpartition(".")[2].removeprefix("json:")}"' for it in (*step.expect.has, *step.expect.has_not)]
    found = (text.lower().find(it.lower()) for it in (*step.expect.hides, *keys, *step.expect.shows))
    start = max(next((it for it in found if it >= 0), 0) - 80, 0)
    return "…" * bool(start) + one_line(text[start : start + 1000], 240)
