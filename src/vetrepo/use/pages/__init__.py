"""Visits the application's pages in a real browser, signed out and signed in."""

import threading
import time

from vetrepo.records.use import UseFacts
from vetrepo.use.account import Account
from vetrepo.use.browser.launch import browser_of, fetch, starting
from vetrepo.use.browser.signs import signs
from vetrepo.use.pages import outcomes
from vetrepo.use.pages.faults import confirmed
from vetrepo.use.pages.person import Person, Scene
from vetrepo.use.pages.requested import requested
from vetrepo.use.pages.signing_in import hosted_log_in, logged_in, signed_in
from vetrepo.use.pages.site import Site, sites_of
from vetrepo.use.pages.tour import Tour
from vetrepo.use.system import System
from vetrepo.use.visit import Visit

_TOUR_SECONDS = 50  # after the first page, which a development server may be slow to compile
_ADMINISTRATORS_SECONDS = 15
_SHARE = 0.5  # of the time that is left. The rest is for showing faults again, and for the other ways of using it.


def fetch_ahead(system: System) -> None:
    """Download the browser while the project is being installed, if its code has pages."""
    paths = (it.path for it in system.snapshot.files)
    if system.application.pages or (system.application.routes and any(map(signs().templates.search, paths))):
        threading.Thread(target=fetch, args=[system], name="browser", daemon=True).start()


def start_ahead(system: System) -> None:
    """Start the browser while the application is used in other ways, if it serves a page."""
    if any(Site(system, it).has_a_first_page() for it in system.servers):
        starting(system)


def use(system: System, accounts: list[Account]) -> UseFacts:
    facts, sites = UseFacts(), sites_of(system)
    for site in sites:
        toured = _toured(site, accounts, _TOUR_SECONDS / len(sites)) if browser_of(system) else None
        facts += toured or requested(site, next(iter(accounts), None))
    return facts


def _toured(site: Site, accounts: list[Account], seconds: float) -> UseFacts | None:
    """None if the browser cannot reach what answered our own request."""
    scenes: list[Scene] = []
    with Visit(site.system) as visit:
        outside = Tour(Person(visit, site, scenes))
        outside.begin(site.served[0])
        if not scenes[0].view.url.startswith("http"):
            return None
        start, seconds = time.monotonic(), min(seconds, site.system.seconds_left * _SHARE)
        outside.look_around(start + seconds * 0.35)
        tours = [outside]
        if person := signed_in(outside.person, accounts):
            working = {name for name, it in outside.seen.items() if outcomes.is_open_to_all(site, it)}
            tours.insert(0, inside := Tour(person, passed_over=working - {"/"}))
            inside.begin(person.here.answer.path if person.here else "/")
        for tour in tours:
            tour.look_around(start + seconds * 0.7)
            tour.act(start + seconds)
            tour.look_around(start + seconds)
        if person and accounts[1:] and person.account is accounts[0]:
            _as_the_administrator(outside.person, accounts[1], tours)
    is_given = person and person.account and not person.account.is_ours  # so it may lack what a sign-up makes
    faults = confirmed(site, [it for it in scenes if not (is_given and signs().lacks_a_record.search(it.answer.error))])
    has_a_log_in = any(it.view.asks_for_a_password for it in scenes)
    service = None if person else hosted_log_in(site, scenes)
    return UseFacts(
        pages=tuple(outcomes.pages(site, scenes, faults, service)),
        operations=tuple(outcomes.operations(site, scenes, faults)),
        screenshots=tuple(outcomes.screenshots(site, scenes, faults)),
        sightings=tuple(it.sighting for it in faults),
        signed_in=True if person else False if has_a_log_in and not service else None,
        out_of_time=any(it.waiting for it in tours) and time.monotonic() > start + seconds,
    )


def _as_the_administrator(stranger: Person, account: Account, earlier: list[Tour]) -> None:
    """The pages from which the others were turned away."""
    site, seen = stranger.site, [pair for it in earlier for pair in it.seen.items()]
    shown = {name for name, it in seen if outcomes.is_open_to_all(site, it)}
    is_worth_it = any(name not in shown for name, _ in seen) and site.system.seconds_left > 3 * _ADMINISTRATORS_SECONDS
    if is_worth_it and (person := logged_in(stranger, account)):
        tour = Tour(person, passed_over=shown)
        tour.begin(person.here.answer.path if person.here else "/")
        tour.look_around(time.monotonic() + _ADMINISTRATORS_SECONDS)
