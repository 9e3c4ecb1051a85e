"""A journey as the driver ran it, with each whole answer: who wrote what, and who then saw it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from urllib.parse import urlsplit

from pydantic import JsonValue

from vetrepo.application import Route
from vetrepo.application.paths import fits
from vetrepo.records.journey import Admit, Journey, Open, Request, Sql, Step
from vetrepo.use import places
from vetrepo.use.admission import withdraw
from vetrepo.use.driver import answered
from vetrepo.use.system import System
from vetrepo.use.values import is_named, marks_in
from vetrepo.use.visit import PLACEHOLDER, Answer
from vetrepo.use.words import singular, words, words_in

_EXCERPT = 1200


@dataclass(eq=False)
class Taken:
    system: System
    step: Step
    answer: Answer

    @property
    def who(self) -> str:
        return self.step.who

    @property
    def is_done(self) -> bool:
        return self.answer.result == "done"

    @property
    def is_write(self) -> bool:
        """Many applications delete by a link."""
        is_fetched = getattr(self.step, "method", self.step.do) in ("GET", "open", "mail")
        return not is_fetched or self.is_among((*words().verbs["delete"], "cancel"))

    @property
    def is_at_the_door(self) -> bool:
        is_only_confirmed = isinstance(self.step, Admit) and not (self.step.role or self.step.hashed_by)
        return is_only_confirmed or self.has_password or any(map(self.is_among, words().deeds.values()))

    @cached_property
    def asked(self) -> str:
        """All that decides what is sent, and by whom."""
        return self.step.model_dump_json(exclude={"why", "expect", "keep", "about", "seen"})

    @property
    def has_made_up_headers(self) -> bool:
        headers = {**getattr(self.step, "headers", {}), **getattr(self.step, "from_now_on", {})}
        usual = ("accept", "contenttype", "xrequestedwith")
        return any(not (PLACEHOLDER.search(it) or is_named(name, usual)) for name, it in headers.items())

    @property
    def path(self) -> str:
        return self.step.path if isinstance(self.step, Request | Open) else ""

    @cached_property
    def route(self) -> Route | None:
        method, path = getattr(self.step, "method", "GET"), PLACEHOLDER.sub("1", urlsplit(self.path).path)
        fitting = (
            it for it in self.system.application.routes if it.method in (method, "ANY") and fits(it.template, path)
        )
        return min(fitting, key=lambda it: ("*" in it.template, it.template.count("{")), default=None) if path else None

    @property
    def about(self) -> str:
        path = self.route.template if self.route else PLACEHOLDER.sub(r"{\1}", urlsplit(self.path).path)
        return f"{self.step.method} {path}" if isinstance(self.step, Request) else path

    @property
    def takes_an_id(self) -> bool:
        return bool(PLACEHOLDER.search(self.path))

    @property
    def names_only_what_exists(self) -> bool:
        """Each value in its path is one that the application gave."""
        is_known = self.route or any(it.path == self.path for it in self.system.application.pages)
        return bool(is_known) and "?" not in self.path and self.about.count("{") == len(PLACEHOLDER.findall(self.path))

    @cached_property
    def sent(self) -> dict[str, JsonValue]:
        """By each field's own name, whatever envelope it lies in."""
        return {_name(keys): it for keys, it in _leaves(getattr(self.step, "body", getattr(self.step, "values", None)))}

    @property
    def shape(self) -> str:
        """Requests of one shape differ only in their marks and in digits other than 0."""
        return re.sub(r"(?i)vrq[a-z]{5}|[1-9]", "1", f"{self.about} {self.sent}")

    @property
    def marks(self) -> list[str]:
        return marks_in(self.sent)

    @property
    def has_password(self) -> bool:
        return bool(self.given(words().fields.password))

    @property
    def names(self) -> list[str]:
        """The marks by which it signs up or in. Where no field is known for that, each text must have one."""
        if known := self.given(words().fields.identity):
            return marks_in(known)
        texts = [it for it in self.sent.values() if it not in self.given(words().fields.password)]
        return marks_in(texts) if all(map(marks_in, texts)) else []

    def given(self, names: tuple[str, ...]) -> list[JsonValue]:
        return [it for name, it in self.sent.items() if is_named(name, names)]

    @property
    def excerpt(self) -> str:
        return (self.answer.document.text if self.answer.is_page else self.answer.text)[:_EXCERPT]

    def shows(self, mark: str) -> bool:
        return self.is_done and self.answer.holds(mark)

    def is_among(self, names: tuple[str, ...]) -> bool:
        """Its method, or a word of its path."""
        fixed = PLACEHOLDER.sub("", urlsplit(self.path).path)
        found = [each for it in words_in(fixed) for each in (it, singular(it))]
        return any(is_named(it, names) for it in (getattr(self.step, "method", "get"), *found))

    def received(self, names: tuple[str, ...], about: str = "") -> dict[str, JsonValue]:
        """The values of these fields, by their place. Of a list, only the item that holds `about` counts."""
        named = (keys for keys, _ in _leaves(self.answer.data) if is_named(_name(keys), names))
        found = {it: places.value_at(self.answer, it, about) for it in map(places.place_of, named)}
        return {place: it for place, it in found.items() if it is not None}


@dataclass
class Walk:
    system: System
    planned: int
    steps: list[Taken]  # up to the first that did not go as expected

    @classmethod
    def of(cls, system: System, journey: Journey) -> "Walk":
        walk = cls(system, len(journey.steps), [Taken(system, *it) for it in answered(system, journey)])
        for step, server in product(walk.appointments, system.servers):
            withdraw(system, server, step)
        return walk

    @property
    def appointments(self) -> list[Admit]:
        """The steps that made an account, or gave one a role, behind the application's back."""
        return [it.step for it in self.steps if isinstance(it.step, Admit) and not it.is_at_the_door]

    @property
    def journey(self) -> Journey:
        return Journey(steps=tuple(it.step for it in self.steps))

    @property
    def last(self) -> Taken:
        return self.steps[-1]

    @property
    def is_whole(self) -> bool:
        return len(self.steps) == self.planned and self.last.answer.result != "not run"

    def why_no_proof(self) -> str | None:
        if not self.is_whole:
            went_well = self.steps and (seen := self.steps[-1].step.seen) and seen.as_expected
            why = "lacked a value to keep" if went_well else "did not go as expected"
            return f"Step {len(self.steps)} {why}, so the journey ended."
        has_sql = any(isinstance(it.step, Sql) for it in self.steps)
        return "SQL could itself break what is then found broken, so it proves nothing." if has_sql else None

    def obstacle(self) -> str | None:
        """What kept it from proving anything, as far as that can be told."""
        other = next((it for it in reversed(self.steps) if it.who != self.last.who), self.last)
        pair = (other.who, self.last.who, other) if self.same_before(self.last) else (self.last.who, other.who, None)
        why = None if other is self.last else self.why_no_outsider(*pair)
        return self.why_no_proof() or (why and f"If it is to show that {pair[0]} reaches what is {pair[1]}'s: {why}")

    def between(self, first: Taken, last: Taken) -> list[Taken]:
        return self.steps[self.steps.index(first) + 1 : self.steps.index(last)]

    def same_before(self, step: Taken) -> Taken | None:
        return next((it for it in reversed(self.steps[: self.steps.index(step)]) if it.asked == step.asked), None)

    def of_person(self, who: str) -> list[Taken]:
        return [it for it in self.steps if it.who == who]

    def marks_of(self, who: str) -> list[str]:
        """In what this person alone wrote, other than their name."""
        writes = [it for it in self.steps if it.who == who and it.is_done]
        others = marks_in([it.asked for it in self.steps if it.who != who or it.has_password])
        return [mark for it in writes for mark in it.marks if mark not in others]

    def name_of(self, who: str) -> str:
        """The mark by which this person first signed up or in. No seeded account has one."""
        first = next((it for it in self.of_person(who) if it.has_password and it.is_done), None)
        return next(iter(marks_in(first and first.given(words().fields.identity))), "")

    def is_signed_in(self, who: str) -> bool:
        return any(it.has_password and it.is_done for it in self.of_person(who))

    def has_signed_up(self, who: str) -> bool:
        """So it is no seeded or appointed administrator, and nobody else's account."""
        names = [it.names for it in self.of_person(who) if it.has_password]
        others = marks_in([it.asked for it in self.steps if it.who != who and not isinstance(it.step, Admit)])
        return bool(names) and not self.is_appointed(who) and all(it and set(it).isdisjoint(others) for it in names)

    def is_appointed(self, who: str) -> bool:
        appointed = marks_in([(it.email, it.username) for it in self.appointments])
        return any(it in appointed for it in marks_in([it.asked for it in self.of_person(who)]))

    def why_no_outsider(self, who: str, owner: str, deed: Taken | None = None) -> str | None:
        """An outsider is a stranger or an ordinary user, who does nothing but the deed."""
        if self.is_appointed(who) or (self.is_signed_in(who) and not self.has_signed_up(who)):
            return f"{who} was given a role, or signs in by a name that has no mark or is another's too."
        if any(it.step.do == "mail" and marks_in(it.asked) != [self.name_of(who)] for it in self.of_person(who)):
            return f"{who} reads another's mail."
        if any(it.is_write and it.is_done and not it.is_at_the_door for it in self.of_person(who) if it is not deed):
            return f"{who} makes another write, which may have given them the right."
        return self.why_favoured(who, owner)

    def why_favoured(self, who: str, owner: str) -> str | None:
        """Unless the owner gave them nothing, and they know only the ids of records."""
        if who == owner or not self.is_signed_in(owner):
            return f"{owner} must be someone else, who has signed in."
        usual = [role for it in self.of_person(owner) for role in it.given(words().fields.role)]
        if any(role not in usual for it in self.of_person(who) for role in it.given(words().fields.role)):
            return f"{who} asks for a role that {owner} does not."
        for each in self.steps:
            borrowed = [(keeper, place) for keeper, place in self.kept_for(each) if keeper != each.who]
            if each.who == who and (each.has_made_up_headers or not all(is_an_id(it) for _, it in borrowed)):
                return f"{who} sends a made-up header, or something of another's that is no id."
            if each.who != who and any(keeper == who for keeper, _ in borrowed):
                return f"{each.who} uses something of {who}'s, and so may have let them in."
        return None

    def kept_for(self, step: Taken) -> list[tuple[str, str]]:
        """Who kept each value that the step uses, and from which place."""
        used = PLACEHOLDER.findall(step.asked)
        return [(it.who, place) for it in self.steps for name, place in it.step.keep.items() if name in used]


def is_an_id(place: str) -> bool:
    name = place.replace(":", ".").rpartition(".")[2]
    return place.startswith("link:") or is_named(name, ("*id", "pk", "slug", "*number"))


def _name(keys: places.Keys) -> str:
    return next((it for it in reversed(keys) if it != "*"), "")


def _leaves(value: JsonValue) -> list[tuple[places.Keys, JsonValue]]:
    return [(keys, it) for keys, it in places.walk(value) if keys and not isinstance(it, dict | list)]
