"""One pass through a server: what was asked and answered, and the shortest journey to any point of it."""

import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue

from vetrepo.records.journey import STRANGER, Expect, Journey, Request, Step
from vetrepo.records.review import Sighting
from vetrepo.records.use import Refutation
from vetrepo.use.account import Account
from vetrepo.use.driver import take
from vetrepo.use.operations.catalogue import Catalogue
from vetrepo.use.operations.endpoint import Endpoint
from vetrepo.use.places import value_at
from vetrepo.use.system import Server
from vetrepo.use.values import is_named, marks_in, new_mark
from vetrepo.use.visit import Answer, Visit
from vetrepo.use.words import messages, sign, words

_SLOW_SECONDS = 2


@dataclass(eq=False)
class Sent:
    step: Step
    answer: Answer
    endpoint: Endpoint | None = None
    entered: dict[str, JsonValue] = field(default_factory=dict)  # by each field's own name
    is_complete: bool = True  # there was a value for every field

    @property
    def is_done(self) -> bool:
        """A page that crashes after a redirect is not the fault of what led there."""
        is_led_on = self.answer.is_redirected and self.answer.result == "crashed"
        return self.answer.result == "done" or (
            is_led_on and self.endpoint is not None and self.endpoint.method != "GET"
        )

    def about(self, marks: Sequence[str]) -> "Sent":
        """From now on, a place in a list means the record with the first of these marks."""
        self.step = self.step.model_copy(update={"about": self.step.about or next(iter(marks), "")})
        return self

    @property
    def is_denied(self) -> bool:
        answer = self.answer
        wants_a_token = (
            answer.status == 400 and self.step.who == STRANGER and sign(messages().denied).search(answer.text)
        )
        return (
            answer.status in (401, 403) or bool(wants_a_token) or (answer.result == "refused" and answer.is_redirected)
        )


@dataclass(eq=False)
class Item:
    """A record in the application: one that we made, one that it came with, or an account."""

    kinds: set[str]
    owner: str | None = None
    ids: dict[str, str] = field(default_factory=dict)  # each way to name it, as a kept value
    values: dict[str, JsonValue] = field(default_factory=dict)  # as we last entered them
    shown: dict[str, JsonValue] = field(default_factory=dict)  # as the application last gave them
    parents: tuple["Item", ...] = ()  # in its path
    made: Sent | None = None
    readers: list[Endpoint] = field(default_factory=list)  # that show it to its owner, those of it alone first
    account: Account | None = None
    is_private: bool = False  # the application, or its kind, says that it is for its owner alone
    is_closed: bool = False  # so that nobody else is meant to join it or add to it

    @property
    def marks(self) -> list[str]:
        """Those in a list, such as tags, may be other records' too."""
        return marks_in([it for it in self.values.values() if isinstance(it, str)])

    @property
    def noun(self) -> str:
        return "account" if self.account else min(filter(None, self.kinds), key=len, default="record")

    @property
    def is_priced(self) -> bool:
        has_price = any(is_named(it, words().fields.price) for it in (*self.values, *self.shown))
        return has_price and not self.is_a(words().kinds.purchase)

    def is_a(self, kinds: tuple[str, ...]) -> bool:
        return any(is_named(it, kinds) for it in self.kinds)

    def answers_to(self, kind: str) -> bool:
        is_goods = self.is_priced and kind in words().kinds.goods
        return kind in self.kinds or is_goods or (self.account is not None and is_named(kind, words().kinds.account))


@dataclass
class Suspect:
    sighting: Sighting
    endpoint: Endpoint
    last: Sent
    journey: Journey


class Tour:
    def __init__(self, visit: Visit, server: Server) -> None:
        self.visit, self.system, self.server = visit, visit.system, server
        self.folder = None if server is self.system.servers[0] else server.project.path  # as a step names the server
        self.has_a_made_up_account = False  # whose row may lack what the code counts on
        self.log: list[Sent] = []
        self.items: list[Item] = []
        self.entries: dict[str, list[Sent]] = {}  # how each person got in
        self.working: set[Endpoint] = set()
        self.failed: dict[Endpoint, Sent] = {}  # when it was used as it is meant to be
        self.stuck: set[Endpoint] = set()  # slow to fail, as when they wait for an outside service
        self.is_cut_short = False
        self.suspects: list[Suspect] = []
        self.refuted: list[Refutation] = []
        self.refused: list[tuple[str, Endpoint]] = []  # to an outsider, which tells only if it works for the owner
        self._at_no_address: dict[str, Answer] = {}  # what each person gets
        self.endpoints = Catalogue(self.system, server, lambda path: self.take(self.request(STRANGER, path)).answer)

    def request(self, who: str, path: str, **more: object) -> Request:
        return Request.model_validate({"who": who, "path": path, "server": self.folder, **more})

    def take(self, step: Step, endpoint: Endpoint | None = None) -> Sent:
        process, began = self.server.app, time.monotonic()
        self.log.append(sent := Sent(*take(self.visit, step), endpoint))
        if endpoint and time.monotonic() > began + _SLOW_SECONDS and not (sent.is_done or sent.is_denied):
            self.stuck.add(endpoint)
        if endpoint and sent.answer.is_page and sent.answer.result == "done":
            self.endpoints.learn_from(sent.answer)
        if self.server.app is not process:
            self._enter_again()
        return sent

    def is_its_way_to_refuse(self, sent: Sent) -> bool:
        """Some servers give one 500 for all that they will not do, and even for an address that they lack."""
        if sent.answer.result != "crashed" or not sent.answer.status or sent.answer.location:
            return False
        if (who := sent.step.who) not in self._at_no_address:
            self._at_no_address[who] = take(self.visit, self.request(who, f"/{new_mark()}"))[1]
        usual = self._at_no_address[who]
        return (usual.status, usual.error) == (sent.answer.status, sent.answer.error)

    def restart(self) -> bool:
        """A limit on the rate of sign-ups is mostly kept in memory."""
        is_up = self.server.restart()
        self._enter_again()
        return is_up

    def _enter_again(self) -> None:
        """A server may keep its sessions, and even its users, in memory."""
        for entry in (it for entries in self.entries.values() for it in entries if self.server.running()):
            take(self.visit, entry.step)

    def note(self, sent: Sent, *, is_good: bool) -> bool:
        """How an endpoint did when it was used as it is meant to be. A crash is never forgotten."""
        if sent.endpoint and is_good:
            self.working.add(sent.endpoint)
        elif sent.endpoint and (
            sent.endpoint not in self.failed or self.failed[sent.endpoint].answer.result != "crashed"
        ):
            self.failed[sent.endpoint] = sent
        return is_good

    def keep(self, sent: Sent, name: str, place: str, about: str = "") -> str | None:
        """The placeholder by which later steps use a value of this answer."""
        value = value_at(sent.answer, place, about or sent.step.about)
        if value is None or (about and sent.step.about not in ("", about)):
            return None
        name = re.sub(r"\W", "_", name).strip("_")
        name += str(len(self.visit.values)) * (name in self.visit.values)
        self.visit.values[name] = value
        sent.step = sent.step.model_copy(
            update={"keep": sent.step.keep | {name: place}, "about": about or sent.step.about}
        )
        return f"{{{{{name}}}}}"

    def account_of(self, who: str) -> Item | None:
        return next((it for it in self.items if it.account and it.owner == who), None)

    def suspect(self, kind: str, endpoint: Endpoint, path: Sequence[Sent], expect: Expect, **told: object) -> None:
        """`expect` is what a sound application does at the path's last step. One of a kind is kept for an endpoint."""
        if not any(it.sighting.kind == kind and it.endpoint is endpoint for it in self.suspects):
            given = {"kind": kind, "about": endpoint.about, "subject": endpoint.about, "location": endpoint.location}
            sighting = Sighting.model_validate(given | told)
            self.suspects.append(Suspect(sighting, endpoint, path[-1], self.journey(path, expect)))

    def refute(self, kind: str, endpoint: Endpoint) -> None:
        self.refuted.append(Refutation(kind=kind, about=endpoint.about))

    def journey(self, path: Sequence[Sent], expect: Expect) -> Journey:
        """These steps, after those that made the people, the kept values and the marked records that they name."""
        last = path[-1]
        needed: dict[Sent, Step] = {}
        waiting = [(it, it.step) for it in path[:-1]] + [(last, last.step.model_copy(update={"expect": expect}))]
        while waiting:
            sent, step = waiting.pop()
            if sent not in needed:
                needed[sent] = step
                waiting += [(it, it.step) for it in self._before(sent, step) if it is not last]
        used = "".join(map(_written, needed.values()))
        ordered = [it for it in self.log if it in needed and it is not last]
        return Journey(steps=tuple(_trimmed(needed[it], used, it is last) for it in (*ordered, last)))

    def _before(self, sent: Sent, step: Step) -> Iterable[Sent]:
        earlier, written = self.log[: self.log.index(sent)], _written(step)
        yield from (it for it in self.entries.get(step.who, ()) if it in earlier)
        yield from (it for it in earlier if any(f"{{{{{name}}}}}" in written for name in it.step.keep))
        for mark in marks_in(written):
            yield from [it for it in earlier if it.is_done and mark in str(it.entered).lower()][:1]


def _written(step: Step) -> str:
    return step.model_dump_json(exclude={"seen", "keep"})


def _trimmed(step: Step, used: str, is_last: bool) -> Step:
    """A step that prepares is expected to go as it went."""
    keep = {name: it for name, it in step.keep.items() if f"{{{{{name}}}}}" in used}
    is_as_usual = is_last or not step.seen or step.seen.result == "done"
    expect = step.expect if is_as_usual else step.expect.model_copy(update={"result": "anything"})
    return step.model_copy(update={"keep": keep, "expect": expect, "seen": None})
