"""Goes through the pages as one person: follows links, sends forms, and tries the buttons of what they made."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from vetrepo.records.journey import Click
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.view import Clickable, address_of
from vetrepo.use.pages.forms import purpose_of
from vetrepo.use.pages.person import Destination, Person, Scene
from vetrepo.use.values import marks_in

_MOST_PAGES = 40
_MOST_FORMS = 10
_MOST_BUTTONS = 8
_MOST_ALIKE = 5  # in one folder, such as the articles of a help section


@dataclass
class Tour:
    person: Person
    seen: dict[str, Scene] = field(default_factory=dict)  # the latest of each page
    waiting: dict[str, Destination] = field(default_factory=dict)
    passed_over: set[str] = field(default_factory=set)  # pages that someone else has seen to work
    _until: float = 0  # on the monotonic clock
    _tried: set[tuple[str, ...]] = field(default_factory=set)
    _marks: list[str] = field(default_factory=list)  # of the records that this person made

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._until

    def begin(self, address: str) -> None:
        person = self.person
        first = person.go(Destination(address, (person.opening(address),), "the start"))
        self.seen[first.page] = first
        self.note_links(first)
        urls = (first.view.url, *(it.url for it in first.view.links))
        is_routed_by_hash = any("#/" in it and self.person.site.is_own(it) for it in urls)
        for each in person.site.starts:
            each = f"/#{each}" if is_routed_by_hash and each in person.site.declared else each
            if not signs().avoided.search(each):
                self._wait_for(Destination(each, (person.opening(each),)))

    def look_around(self, until: float = 0) -> None:
        """The way in comes first, then what links lead to, then what only the code names."""

        def urgency(name: str) -> tuple[bool, bool, bool]:
            is_entrance = signs().log_in.search(name) or signs().sign_up.search(name)
            return name != "/", not is_entrance, not self.waiting[name].source

        self._until = until or self._until
        while self.waiting and self.has_time and len(self.seen) < _MOST_PAGES:
            name = min(self.waiting, key=urgency)
            self.seen[name] = self.person.go(self.waiting.pop(name))
            self.note_links(self.seen[name])

    def act(self, until: float) -> None:
        """Nothing is removed until all else has been seen."""
        self._until = until
        self._send_forms()
        if self._marks:
            self._look_again()
            self._send_forms()
            self._try_buttons()

    def note_links(self, scene: Scene) -> None:
        links = scene.view.links if scene.is_usable and self.person.site.is_own(scene.view.url) else ()
        for link in sorted(links, key=lambda it: not set(it.marks) & set(self._marks)):
            address, path = address_of(link.url), urlsplit(link.url).path
            is_file = "." in path.rpartition("/")[2] and not path.endswith((".html", ".htm", ".php"))
            is_risky = signs().avoided.search(f"{link.text} {path}") or signs().removes.search(address)
            if self.person.site.is_own(link.url) and not is_file and not is_risky:
                self._wait_for(self._by_link(scene, link, address))

    def _by_link(self, scene: Scene, link: Clickable, address: str) -> Destination:
        person, source = self.person, self.person.site.name_of(scene.answer.path)
        about = next((it for it in link.marks if it in self._marks), "")
        is_alike = any(it.text == link.text and it.url != link.url for it in scene.view.links) and not about
        step = Click(who=person.who, text=address if is_alike or not link.text else link.text, about=about)
        start = scene.destination.trail
        if not scene.action and "{" not in source:
            start = (person.opening(scene.answer.path),)
        return Destination(address, (*start, step), source if link.is_shown else "", link.href)

    def _wait_for(self, destination: Destination) -> None:
        name = self.person.site.name_of(destination.address)
        folder = name.rpartition("/")[0]
        alike = sum(it.rpartition("/")[0] == folder for it in (*self.seen, *self.waiting)) if folder else 0
        is_known = self.person.site.location_of(name) is not None
        is_better = name not in self.waiting or (destination.source and not self.waiting[name].source)
        if is_better and name not in self.seen and name not in self.passed_over and (is_known or alike < _MOST_ALIKE):
            self.waiting[name] = destination

    def _scenes(self) -> Iterator[Scene]:
        """Also those that are seen meanwhile. Settings come last, as they may change how all else behaves."""
        done = set[str]()
        while self.has_time and (left := [it for it in self.seen if it not in done]):
            done.add(name := min(left, key=lambda it: bool(signs().settings.search(it))))
            if self.seen[name].is_usable and not signs().avoided.search(name):
                yield self.seen[name]

    def _send_forms(self) -> None:
        for scene in self._scenes():
            account = self.person.account
            if account and not account.is_ours and signs().settings.search(scene.page):
                continue
            for form in scene.view.forms:
                if purpose_of(form) == "save" and self._is_new("form", *form.shape):
                    self._send(self.person.return_to(scene), form.shape)
            for button in scene.view.buttons:
                if signs().opens_a_form.search(button.text) and self._is_new("button", button.text):
                    self._click(self.person.return_to(scene), button.text)

    def _send(self, scene: Scene, shape: tuple[str, ...]) -> None:
        if not (form := next((it for it in scene.view.forms if it.shape == shape), None)):
            return
        after = self.person.send(scene, form)
        if after.view.has_stored or any(it.method != "GET" and it.has_succeeded for it in after.answer.sight.calls):
            self._marks += marks_in(after.entered)
            self.person.saved += (after.destination.trail,)
        self._go_on_from(after)

    def _click(self, scene: Scene, text: str, about: str = "") -> None:
        """With the form or the question that it brings up."""
        after = self.person.click(scene, text, about)
        shapes, texts = {it.shape for it in scene.view.forms}, {it.text for it in scene.view.buttons}
        form = next((it for it in after.view.forms if it.shape not in shapes and purpose_of(it) == "save"), None)
        asked = (it.text for it in after.view.buttons if it.text not in texts and signs().confirms.search(it.text))
        self._go_on_from(after, stays=True)
        if form and self._is_new("form", *form.shape):
            self._send(after, form.shape)
        elif signs().removes.search(text) and (yes := next(asked, None)):
            self.person.click(after, yes)

    def _go_on_from(self, after: Scene, stays: bool = False) -> None:
        name = self.person.site.name_of(after.answer.path)
        if name not in self.seen and after.is_shown and self.person.site.is_own(after.view.url):
            self.waiting.pop(name, None)
            self.seen[name] = replace(
                after, page=name, destination=replace(after.destination, address=after.answer.path)
            )
        self.note_links(after)
        if not stays:
            self.look_around()

    def _look_again(self) -> None:
        """A list that was empty may not survive its first record."""
        lists = [
            name
            for name, it in self.seen.items()
            if "{" not in name and not it.saved and it.is_usable and not it.view.asks_for_a_password
        ]
        for name in sorted(lists, key=lambda it: (not self.seen[it].answer.sight.data, bool(self.seen[it].view.forms)))[
            :5
        ]:
            if self.has_time:
                self.seen[name] = self.person.go(self.seen[name].destination)
                self.note_links(self.seen[name])
        self.look_around()

    def _try_buttons(self) -> None:
        found = [
            (scene, button.text, mark)
            for scene in self.seen.values()
            for button in scene.view.buttons
            for mark in button.marks[:1]
            if mark in self._marks and not signs().avoided.search(button.text)
        ]
        for scene, text, mark in sorted(found, key=lambda it: bool(signs().removes.search(it[1]))):
            if self._is_new("button", text):
                self._click(self.person.return_to(scene), text, mark)

    def _is_new(self, kind: str, *key: str) -> bool:
        """It then counts as tried."""
        most = _MOST_FORMS if kind == "form" else 2 * _MOST_BUTTONS
        is_new = self.has_time and (kind, *key) not in self._tried and sum(it[0] == kind for it in self._tried) < most
        self._tried.add((kind, *key))
        return is_new
