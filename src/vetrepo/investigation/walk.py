"""A journey as the driver ran it, with each whole answer: who wrote what, and who then saw it."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from pydantic import JsonValue

from vetrepo.application import Access, Route
from vetrepo.application.paths import fits
from vetrepo.records.journey import Journey, Open, Request, Sql, Step
from vetrepo.use import places
from vetrepo.use.driver import answered
from vetrepo.use.system import System
from vetrepo.use.values import is_named, marks_in
from vetrepo.use.visit import PLACEHOLDER, Answer
from vetrepo.use.words import words, words_in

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
        return self.step.method != "GET" if isinstance(self.step, Request) else self.step.do not in ("open", "mail")

    @property
    def path(self) -> str:
        return self.step.path if isinstance(self.step, Request | Open) else ""

    @cached_property
    def route(self) -> Route | None:
        method, path = getattr(self.step, "method", "GET"), PLACEHOLDER.sub("1", urlsplit(self.path).path)
        fitting = (
            it for it in self.system.application.routes if it.method in (method, "ANY") and fits(it.template, path)
        )
        return min(fitting, key=lambda it: it.template.count("{"), default=None) if path else None

    @property
    def about(self) -> str:
        path = self.route.template if self.route else PLACEHOLDER.sub(r"{\1}", urlsplit(self.path).path)
        return f"{self.step.method} {path}" if isinstance(self.step, Request) else path

    @property
    def is_guarded(self) -> bool:
        return self.route is not None and self.route.access is not Access.OPEN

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
        return dict(_fields(getattr(self.step, "body", None) or getattr(self.step, "values", None)))

    @property
    def shape(self) -> dict[str, tuple[type, bool]]:
        return {name: (type(it), bool(it)) for name, it in self.sent.items()}

    @property
    def marks(self) -> list[str]:
        return marks_in(self.sent)

    @property
    def has_password(self) -> bool:
        return any(is_named(it, words().fields.password) for it in self.sent)

    @cached_property
    def received(self) -> list[tuple[str, JsonValue]]:
        return _fields(self.answer.data)

    @property
    def excerpt(self) -> str:
        return (self.answer.document.text if self.answer.is_page else self.answer.text)[:_EXCERPT]

    def shows(self, mark: str) -> bool:
        return self.is_done and self.answer.holds(mark)

    def is_among(self, names: tuple[str, ...]) -> bool:
        """Its method, or a word of its path."""
        fixed = PLACEHOLDER.sub("", urlsplit(self.path).path)
        return any(is_named(it, names) for it in (getattr(self.step, "method", ""), *words_in(fixed)))

    def place_of(self, name: str, value: JsonValue) -> str:
        found = (keys for keys, it in places.walk(self.answer.data) if (_name(keys), it) == (name, value))
        return places.place_of(next(found))

    def value_at(self, place: str) -> JsonValue:
        return places.value_at(self.answer, place)


@dataclass
class Walk:
    system: System
    planned: int
    steps: list[Taken]  # up to the first that did not go as expected

    @classmethod
    def of(cls, system: System, journey: Journey) -> "Walk":
        return cls(system, len(journey.steps), [Taken(system, *it) for it in answered(system, journey)])

    @property
    def journey(self) -> Journey:
        return Journey(steps=tuple(it.step for it in self.steps))

    @property
    def last(self) -> Taken:
        return self.steps[-1]

    @property
    def is_whole(self) -> bool:
        return len(self.steps) == self.planned and self.last.answer.result != "not run"

    @property
    def can_prove(self) -> bool:
        """With SQL, a journey could itself break what it then finds broken."""
        return self.is_whole and not any(isinstance(it.step, Sql) for it in self.steps)

    def between(self, first: Taken, last: Taken) -> list[Taken]:
        return self.steps[self.steps.index(first) + 1 : self.steps.index(last)]

    def same_read_before(self, read: Taken) -> Taken | None:
        earlier = reversed(self.steps[: self.steps.index(read)])
        same = (
            it for it in earlier if (it.who, it.path, it.is_write, it.is_done) == (read.who, read.path, False, True)
        )
        return None if read.is_write else next(same, None)

    def marks_of(self, who: str) -> list[str]:
        """In what this person alone wrote, other than their name."""
        writes = [it for it in self.steps if it.who == who and it.is_done]
        others = {mark for it in self.steps if it.who != who or it.has_password for mark in it.marks}
        return [mark for it in writes for mark in it.marks if mark not in others]

    def is_signed_in(self, who: str) -> bool:
        return any(it.who == who and it.has_password and it.is_done for it in self.steps)

    def has_signed_up(self, who: str) -> bool:
        """So it is no seeded administrator, and nobody else's account."""
        own = [it for it in self.steps if it.who == who and it.has_password]
        others = {mark for it in self.steps if it.who != who for mark in it.marks}
        names = [
            marks_in([value for name, value in it.sent.items() if is_named(name, words().fields.identity)])
            for it in own
        ]
        return bool(own) and all(it and others.isdisjoint(it) for it in names)

    def is_outsider(self, who: str, owner: str) -> bool:
        """A stranger or an ordinary user, to whom the owner gave nothing, and who knows only the ids of records."""
        if who == owner or not self.is_signed_in(owner) or (self.is_signed_in(who) and not self.has_signed_up(who)):
            return False
        keepers = {name: (it.who, place) for it in self.steps for name, place in it.step.keep.items()}
        for each in self.steps:
            given = each.step.model_dump_json(exclude={"seen", "expect"})
            borrowed = [keepers[it] for it in PLACEHOLDER.findall(given) if keepers[it][0] != each.who]
            headers = {**getattr(each.step, "headers", {}), **getattr(each.step, "from_now_on", {})}
            is_forged = any(not PLACEHOLDER.search(it) for name, it in headers.items() if name.lower() != "accept")
            if each.who == who and (is_forged or not all(_is_an_id(place) for _, place in borrowed)):
                return False
            if each.who != who and any(keeper == who for keeper, _ in borrowed):
                return False
        return True


def _is_an_id(place: str) -> bool:
    return place.startswith("link:") or is_named(place.replace(":", ".").rpartition(".")[2], ("*id", "pk", "slug"))


def _name(keys: places.Keys) -> str:
    return next((it for it in reversed(keys) if it != "*"), "")


def _fields(value: JsonValue) -> list[tuple[str, JsonValue]]:
    return [(_name(keys), it) for keys, it in places.walk(value) if keys and not isinstance(it, dict | list)]
