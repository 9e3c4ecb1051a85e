"""Uses a server's operations, as its users would and as those who should be kept out might."""

from vetrepo.records.journey import STRANGER
from vetrepo.records.use import UseFacts
from vetrepo.use.account import Account
from vetrepo.use.operations import leaks, lifecycle, outcomes, ownership, privileges
from vetrepo.use.operations.people import People
from vetrepo.use.operations.tour import Tour
from vetrepo.use.system import Server, System
from vetrepo.use.visit import Visit

_SECONDS = 70  # for each server
_SECONDS_TO_CONFIRM = 40


def use(system: System, accounts: list[Account]) -> UseFacts:
    """It adds the accounts that it got in with, the first being the one that has records."""
    facts = UseFacts()
    for server in system.servers:
        with Visit(system) as visit:
            facts += _use(visit, server, accounts)
    return facts


def _use(visit: Visit, server: Server, accounts: list[Account]) -> UseFacts:
    system = visit.system
    with system.within(_SECONDS):
        tour = Tour(visit, server)
        if not tour.endpoints and server is not system.servers[0]:
            return UseFacts()
        tour.endpoints.add_entrances()
        lifecycle.survey(tour, STRANGER, counts=False)
        people = People(tour)
        _explore(tour, people)
        tour.is_cut_short = system.seconds_left <= 0
    with system.within(_SECONDS_TO_CONFIRM):
        leaks.look_for_leaks(tour, people.outsiders)
        outcomes.suspect_crashes(tour, people.has_doors)
        faults = outcomes.confirmed(tour, people.users[0])
    accounts += people.accounts()
    accused = {(it.sighting.kind, it.sighting.about) for it in tour.suspects}
    return UseFacts(
        operations=tuple(outcomes.operations(tour, faults)),
        sightings=tuple(it.sighting for it in faults),
        refuted=tuple(it for it in dict.fromkeys(tour.refuted) if (it.kind, it.about) not in accused),
        signed_in=bool(people.owner) if people.has_doors else None,
        out_of_time=tour.is_cut_short,
    )


def _explore(tour: Tour, people: People) -> None:
    first = people.users[0]
    lifecycle.survey(tour, first)
    if people.outsider and people.outsider.account and people.outsider.account.is_ours:
        people.add_administrator(privileges.try_choosing_roles(tour, people.doors, people.outsider))
    lifecycle.create_all(tour, people.users)
    for who in people.users[1:]:
        is_administrator = people.administrator is not None and people.administrator.owner == who
        lifecycle.survey(tour, who, counts=is_administrator, passed_over=tour.working)
    lifecycle.update_all(tour, people.users)
    lifecycle.act_on_all(tour, people.users)
    if people.owner:
        for who in people.outsiders:
            lifecycle.survey(tour, who, counts=False)
        ownership.try_intruding(tour, first, people.outsiders)
        privileges.try_admin_routes(tour, people.outsiders)
        privileges.try_own_prices(tour, people.outsiders[-1])
    lifecycle.delete_all(tour, people.users)
    people.leave()
    for kind, endpoint in (it for it in tour.refused if it[1] in tour.working):
        tour.refute(kind, endpoint)
