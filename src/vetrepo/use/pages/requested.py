"""Without a browser: requests each page, and follows its links. What only a script would draw is not seen."""

from vetrepo.records.journey import STRANGER, Journey, Request
from vetrepo.records.review import Sighting
from vetrepo.records.use import Outcome, Page, UseFacts
from vetrepo.use.account import Account
from vetrepo.use.blame import blame
from vetrepo.use.browser.signs import signs
from vetrepo.use.driver import run, take
from vetrepo.use.pages.site import Site
from vetrepo.use.request import client_of
from vetrepo.use.visit import Answer, Visit

_MOST_PAGES = 40
_LEAST_TEXT = 60  # a single-page application's shell has its title, and a plea for JavaScript


def requested(site: Site, account: Account | None) -> UseFacts:
    pages, crashes = [], []
    waiting, who = {site.name_of(it): it for it in site.served}, account.who if account else STRANGER
    with Visit(site.system) as visit:
        client_of(visit, who, site.server).cookies.update(account.cookies if account else {})
        seen: set[str] = set()
        while (name := next((it for it in waiting if it not in seen), None)) and len(seen) < _MOST_PAGES:
            seen.add(name)
            step, answer = take(visit, Request(who=who, path=waiting[name], server=site.server.project.path))
            if answer.result == "crashed" and blame(site.system, answer).cause in ("code", "unknown"):
                crashes.append((name, step))
            elif answer.is_page and answer.result == "done":
                pages.append(_page(site, answer))
                links = (it.path for it in answer.document.links)
                safe = (it for it in links if not signs().avoided.search(it) and not signs().removes.search(it))
                waiting = waiting | {site.name_of(it): it for it in safe if site.name_of(it) not in waiting}
    sightings = []
    for name, step in crashes:
        journey = run(site.system, Journey(steps=(*(account.steps if account else ()), step)))
        if journey.verdict == "fault" and (last := journey.steps[-1].seen) and last.result == "crashed":
            place, detail = last.location or site.location_of(name), f"the server answers it with HTTP {last.status}"
            pages.append(Page(path=name, outcome=Outcome.BROKEN, note="The server crashes on it.", location=place))
            sightings.append(
                Sighting(kind="broken-page", about=name, subject=name, detail=detail, location=place, journey=journey)
            )
    return UseFacts(pages=tuple(pages), sightings=tuple(sightings), without_browser=True)


def _page(site: Site, answer: Answer) -> Page:
    name, text = site.name_of(answer.path), answer.document.text
    if answer.document.forms or (len(text) >= _LEAST_TEXT and "enable javascript" not in text.lower()):
        return Page(path=name, outcome=Outcome.WORKS, location=site.location_of(name))
    return Page(
        path=name, outcome=Outcome.NOT_REACHED, note="Only a browser could show it.", location=site.location_of(name)
    )
