"""What an application's operator does in its database: makes the first account, and names an administrator."""

from itertools import product

from vetrepo.use.account import Account
from vetrepo.use.admission import hashes_in, roles_in, withdraw
from vetrepo.use.operations.accounts import Doors
from vetrepo.use.operations.asking import Asking
from vetrepo.use.operations.endpoint import Deed
from vetrepo.use.operations.tour import Item, Tour

_WHO = "the administrator"


class Operator:
    def __init__(self, tour: Tour, doors: Doors) -> None:
        self._tour, self._doors = tour, doors

    def first_account(self) -> Item | None:
        """For an application that lets nobody sign up."""
        tour, account = self._tour, Account.new(_WHO)
        account.is_ours = False  # it may lack what the application's own accounts have
        for hashed_by, role in product(hashes_in(tour.server)[:3], roles_in(tour.server)[:2]):
            if not (sent := self._doors.admit(account, role, hashed_by)).is_done:
                break
            tour.entries[_WHO] = [sent]
            if self._doors.log_in(account):
                tour.has_a_made_up_account = True
                return self._doors.entered(account)
        if tour.entries.pop(_WHO, None):
            withdraw(tour.system, tour.server, self._doors.admission(account))
        return None

    def administrator(self) -> Item | None:
        """Someone who signs up, and is then given the role that opens what others are refused."""
        tour = self._tour
        refused = (it for it, sent in tour.failed.items() if sent.is_denied and it not in tour.working)
        closed = [it for it in refused if it.deed is Deed.READ and not it.parameters][:4]
        if not any(it in tour.server.code.lower() for it in ("role", "isadmin", "is_admin", "superuser")):
            return None
        if not (item := self._doors.sign_up(_WHO)) or not (account := item.account):
            return None
        signing_up = list(tour.entries[_WHO])
        for role in roles_in(tour.server):
            tour.entries[_WHO] = [*signing_up, sent := self._doors.admit(account, role)]
            is_in = sent.is_done and self._doors.log_in(account)
            if is_in and (not closed or any(not Asking(tour, it, _WHO).ask().is_denied for it in closed)):
                return item
        tour.items.remove(item)
        del tour.entries[_WHO]
        withdraw(tour.system, tour.server, self._doors.admission(account))
        return None
