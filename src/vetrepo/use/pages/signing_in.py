"""Gets past the log-in through the application's own forms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vetrepo.records.journey import Admit, ReadMail
from vetrepo.use.account import Account
from vetrepo.use.admission import hashes_in, roles_in
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.view import Form
from vetrepo.use.driver import take
from vetrepo.use.pages.forms import Purpose, purpose_of
from vetrepo.use.pages.person import Destination, Person, Scene, Steps, leniently
from vetrepo.use.pages.site import Site
from vetrepo.use.seeded import seeded_accounts

_WHO = "carol"


def signed_in(stranger: Person, accounts: Sequence[Account]) -> Person | None:
    """With an account that we have, else a new one, else one that no page could have made."""
    known = logged_in(stranger, accounts[0]) if accounts else None
    given = (logged_in(stranger, it) for it in (() if accounts else _given_accounts(stranger)))
    return known or _signed_up(stranger) or next(filter(None, given), None)


def _signed_up(stranger: Person) -> Person | None:
    account = Account.new(_WHO)
    person = Person(stranger.visit, stranger.site, stranger.scenes, _WHO, account)
    if not (signing_up := _through(person, "sign up", account)) or not person.here:
        return None
    if _is_inside(person.here) and not _offers_to_log_in(person.here):
        person.signing_in = signing_up
        return person
    account.steps = [*signing_up, *_confirm(person, account)]
    if inside := logged_in(stranger, account):
        return inside
    account.steps.append(approval := Admit(who=_WHO, email=account.email, username=account.username))
    return logged_in(stranger, account) if take(person.visit, approval)[1].result == "done" else None


def _given_accounts(stranger: Person) -> Iterator[Account]:
    """Those that it comes with, and then a first one in its database. A log-in may have no route that we know."""
    if not any(it.view.asks_for_a_password for it in stranger.scenes):
        return
    server = stranger.site.system.servers[0]
    for name, password in seeded_accounts(server.bench.snapshot, server.bench.env | dict(server.step.env))[:3]:
        yield Account(name.partition("@")[0], name, name, password, is_ours=False)
    account = replace(Account.new("the administrator"), is_ours=False)
    given = {"who": account.who, "email": account.email, "username": account.username}
    step = Admit.model_validate(given | {"role": roles_in(server)[0], "hashed_by": hashes_in(server)[0]})
    if take(stranger.visit, step)[1].result == "done":
        yield replace(account, steps=[step])


def logged_in(stranger: Person, account: Account) -> Person | None:
    person = Person(stranger.visit, stranger.site, stranger.scenes, account.who, account)
    if steps := _through(person, "log in", account):
        person.signing_in = (*account.steps, *steps)
    return person if steps else None


def hosted_log_in(site: Site, scenes: Sequence[Scene]) -> str | None:
    """The outside service that would have let us in."""
    tried = [it for it in scenes if it.entered and it.view.asks_for_a_password]
    needs = next((it.answer.diagnosis.needs for it in tried if it.answer.diagnosis.needs), None)
    if needs or any(it.answer.sight.calls for it in tried):
        return needs
    services = sorted((it.service for it in site.system.application.services), key=lambda it: it.kind != "auth")
    return next((it.name for it in services if it.kind in ("auth", "backend")), None)


def _through(person: Person, purpose: Purpose, account: Account) -> Steps:
    """The steps, if the form took what we entered. What the next page then does is a matter of its own."""
    if not (found := _find(person, purpose)):
        return ()
    after = person.send(*found, account)
    is_gone = found[1].shape not in (it.shape for it in after.view.forms)
    is_signed_up = after.answer.has_sent and after.answer.result == "done" and (is_gone or after.claim)
    is_taken = (is_gone and _is_inside(after)) or (purpose == "sign up" and is_signed_up)
    return leniently(after.destination.trail) if is_taken else ()


def _find(person: Person, purpose: Purpose) -> tuple[Scene, Form] | None:
    """On a page of its own, or behind a button, a tab or an introduction. An administrator's page is tried last."""
    sign = signs().log_in if purpose == "log in" else signs().sign_up

    def remoteness(scene: Scene) -> tuple[bool, ...]:
        path = scene.answer.path
        return "admin" in path, not _form(scene, purpose), not sign.search(path), not scene.view.asks_for_a_password

    usable = (it for it in person.scenes if not it.action and it.is_usable)
    likely = sorted((it for it in usable if _form(it, purpose) or _way_on(it, sign)), key=remoteness)
    for address in list(dict.fromkeys(it.answer.path.partition("?")[0] for it in likely))[:2]:
        scene = person.go(Destination(address, (person.opening(address),)))
        for _ in range(2):
            if not _form(scene, purpose) and (button := _way_on(scene, sign)):
                scene = person.click(scene, button)
        if form := _form(scene, purpose):
            return scene, form
    return None


def _way_on(scene: Scene, sign: re.Pattern[str]) -> str | None:
    """A sign-up may be a tab of the log-in's dialog. The last button is the form's own, and the first the header's."""
    wanted = (sign, signs().goes_on if sign.search(scene.answer.path) else signs().log_in)
    texts = [it.text for it in reversed(scene.view.buttons) if not signs().avoided.search(it.text)]
    return next((it for each in wanted for it in texts if each.search(it)), None)


def _form(scene: Scene, purpose: Purpose) -> Form | None:
    return next((it for it in scene.view.forms if purpose_of(it) == purpose), None)


def _is_inside(scene: Scene) -> bool:
    """The next page may be the one that is broken, so the reply to the form counts."""
    posted = [it for it in scene.answer.sight.calls if it.method == "POST" and it.is_own]
    is_accepted = posted[0].has_succeeded if posted else scene.view.has_stored
    return is_accepted and not _form(scene, "log in") and scene.answer.diagnosis.state != "blocked"


def _offers_to_log_in(scene: Scene) -> bool:
    offers = (it.text for it in (*scene.view.links, *scene.view.buttons) if it.is_shown)
    return any(map(signs().log_in.search, offers)) or bool(signs().awaits_mail.search(scene.view.text))


def _confirm(person: Person, account: Account) -> Steps:
    """Follow the link in the mail, if one comes."""
    if not person.here or not signs().awaits_mail.search(person.here.view.text):
        return ()
    steps = ReadMail(who=person.who, to=account.email, keep={"link": "json:link"}), person.opening("{{link}}")
    person.here = None
    return steps if all((seen := take(person.visit, it)[0].seen) and seen.as_expected for it in steps) else ()
