"""Someone at the browser. Each thing that they do is a step of a journey, kept with the steps that led to it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from vetrepo.records.journey import STRANGER, Click, Expect, Fill, Open, Step
from vetrepo.use.account import Account
from vetrepo.use.browser.bidi import BrowserError
from vetrepo.use.browser.steps import PageAnswer, act, tab_of
from vetrepo.use.browser.view import Form, View
from vetrepo.use.driver import take
from vetrepo.use.pages.forms import claim_of_success, entries
from vetrepo.use.pages.site import Site
from vetrepo.use.visit import Answer, Visit

Steps = tuple[Step, ...]


def leniently(steps: Steps) -> Steps:
    """For steps that only prepare: a page on the way may have a fault of its own."""
    return tuple(it.model_copy(update={"expect": Expect(result="anything")}) for it in steps)


@dataclass(frozen=True)
class Destination:
    address: str
    trail: Steps  # that lead there, even in another run, where records have other ids
    source: str = ""  # the page that shows a link to it
    href: str = ""  # of that link


@dataclass
class Scene:
    """What someone saw after one thing that they did."""

    page: str  # that they asked for, or acted on
    destination: Destination
    answer: PageAnswer
    signing_in: Steps = ()
    saved: tuple[Steps, ...] = ()  # the forms that they had sent by then
    action: str = ""  # the button, unless they only went there
    entered: dict[str, str | bool] = field(default_factory=dict)
    claim: str = ""  # of success
    picture: str = ""

    @property
    def view(self) -> View:
        return self.answer.sight.view

    @property
    def is_shown(self) -> bool:
        return self.answer.diagnosis.state == "shown"

    @property
    def is_usable(self) -> bool:
        """Its links and forms are there, even if some of its data is not."""
        has_failed = self.answer.result == "crashed" or self.answer.diagnosis.state == "not found"
        page = self.answer.sight.document
        return bool(self.view.text) and not has_failed and (not page or page.has_succeeded)


@dataclass
class Person:
    visit: Visit
    site: Site
    scenes: list[Scene]  # everyone's
    who: str = STRANGER
    account: Account | None = None
    signing_in: Steps = ()
    saved: tuple[Steps, ...] = ()
    here: Scene | None = None

    def opening(self, address: str) -> Open:
        several = len(self.site.system.servers) > 1
        return Open(who=self.who, path=address, server=self.site.server.project.path if several else None)

    def go(self, destination: Destination) -> Scene:
        """Without loading a single-page application again, where that can be spared."""
        here, address, page = self.here, destination.address, self.site.name_of(destination.address)
        if here and here.is_usable and here.answer.path != address and self.site.is_own(here.view.url):
            if any(it.url == self.site.server.url + address and it.is_shown for it in here.view.links):
                return self._see(page, destination, take(self.visit, Click(who=self.who, text=address))[1])
            if self.site.is_single_page and page in self.site.declared:
                return self._see(page, destination, act(self.visit, self.who, lambda tab: tab.jump(address)))
        return self._see(page, destination, take(self.visit, self.opening(address))[1])

    def click(self, scene: Scene, text: str, about: str = "", before: Steps = ()) -> Scene:
        step = Click(who=self.who, text=text, about=about)
        destination = replace(scene.destination, trail=(*scene.destination.trail, *before, step))
        after = self._see(self.site.name_of(scene.answer.path), destination, take(self.visit, step)[1])
        after.action = text or "Enter"
        return after

    def send(self, scene: Scene, form: Form, account: Account | None = None) -> Scene:
        filling = Fill(who=self.who, values=entries(form, account))
        take(self.visit, filling)
        after = self.click(scene, form.button, before=(filling,))
        after.entered, after.claim = filling.values, claim_of_success(scene.view, after.view)
        return after

    def return_to(self, scene: Scene) -> Scene:
        """To the page as it opens."""
        return scene if scene is self.here else self.go(scene.destination)

    def _see(self, page: str, destination: Destination, answer: Answer) -> Scene:
        seen = answer if isinstance(answer, PageAnswer) else PageAnswer("not run")
        self.here = Scene(page, destination, seen, self.signing_in, self.saved)
        if self._is_worth_a_picture(self.here):
            with suppress(BrowserError):
                self.here.picture = tab_of(self.visit, self.who).picture()
        self.scenes.append(self.here)
        return self.here

    def _is_worth_a_picture(self, scene: Scene) -> bool:
        view = scene.view
        shown = "\n".join(
            [view.text, view.overlay, *(it.value for form in view.forms for it in form.fields if it.type != "password")]
        )
        if not view.url or self.site.system.mask(shown) != shown:
            return False
        return (
            bool(self.signing_in) or scene.answer.result == "crashed" or sum(bool(it.picture) for it in self.scenes) < 3
        )
