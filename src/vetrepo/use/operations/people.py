"""Who takes part in a tour: those who use the application, and those who have no business with their records."""

from vetrepo.records.journey import STRANGER, Expect
from vetrepo.use.account import Account
from vetrepo.use.operations.accounts import Doors
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.leaks import try_recovery
from vetrepo.use.operations.lifecycle import survey
from vetrepo.use.operations.operator import Operator
from vetrepo.use.operations.ownership import accuse
from vetrepo.use.operations.reading_back import find_readers
from vetrepo.use.operations.tour import Item, Tour
from vetrepo.use.request import client_of
from vetrepo.use.seeded import seeded_accounts
from vetrepo.use.values import is_named
from vetrepo.use.words import words


class People:
    """Alice makes the records, and Bob does what she cannot do to her own. Carol is the outsider."""

    def __init__(self, tour: Tour) -> None:
        self._tour, self.doors = tour, Doors(tour)
        self.has_doors = any(it.is_a_door for it in tour.endpoints)
        self._users: list[Item] = []
        self.outsider: Item | None = None
        self.administrator: Item | None = None
        role = self.doors.role
        roles = [it for it in role.choices if not is_named(str(it), words().administrators)] if role else []
        roles.sort(key=lambda it: not is_named(str(it), words().providers))
        first, last = ({role.name: roles[it]} if role and roles else {} for it in (0, -1))
        if alice := self.doors.sign_up("alice", first):
            self._users = [alice, *filter(None, [self.doors.sign_up("bob", last)])]
            self.outsider = self.doors.sign_up("carol", first)
        if self.doors.log_ins and (
            not alice or any(it.is_for_administrators for it in tour.endpoints) or role or self._has_roles(alice)
        ):
            self._add_seeded()
        if self.doors.log_ins and not self._users and not self.doors.has_taken_one:
            self._users += filter(None, [Operator(tour, self.doors).first_account()])
        for it in filter(None, (*self._users[:1], self.outsider)):
            find_readers(tour, it)

    @property
    def owner(self) -> Item | None:
        return next(iter(self._users), None)

    @property
    def users(self) -> list[str]:
        return [it.owner for it in self._users if it.owner] or [STRANGER]

    @property
    def outsiders(self) -> list[str]:
        return [STRANGER, self.outsider.owner] if self.outsider and self.outsider.owner else [STRANGER]

    def add_administrator(self, item: Item | None) -> None:
        """One who made themselves so, else one that it came with, else one that we name in its database."""
        item = item or next((it for it in self._users[1:] if _is_an_administrator(it)), None)
        self.administrator = item = item or Operator(self._tour, self.doors).administrator()
        if item and item.owner:
            self._users = [*(it for it in self._users if it is not item), item]
            survey(self._tour, item.owner, counts=False)

    def accounts(self) -> list[Account]:
        """The one with the records, and any administrator. Each has the steps that get it in, and its open session."""
        found = [it.account for it in (self.owner, self.administrator) if it and it.account]
        for account in found:
            entries, client = (
                self._tour.entries[account.who],
                client_of(self._tour.visit, account.who, self._tour.server),
            )
            account.steps = [it.step.model_copy(update={"seen": None}) for it in entries]
            account.cookies = {it.name: it.value or "" for it in client.cookies.jar}
            account.headers = {
                name: client.headers[name]
                for it in entries
                for name in getattr(it.step, "from_now_on", ())
                if name in client.headers
            }
        return found

    def leave(self) -> None:
        """What ends a session or an account is tried last, on the outsider."""
        tour, item = self._tour, self.outsider
        if not item or not (account := item.account) or not account.is_ours:
            return
        if not set(self.doors.log_ins) & tour.working:
            self.doors.log_in(account, "carol elsewhere")
        try_recovery(tour, account)
        endings = [
            it for it in tour.endpoints if it.deed is Deed.PASSWORD and not it.parameters and "reset" not in it.path
        ]
        endings += [it for it in tour.endpoints if it.deed is Deed.LOG_OUT and (it.is_certain or it.form_on)]
        for endpoint in endings:
            sent = Asking(tour, endpoint, account.who, account=account).ask()
            if tour.note(sent, is_good=is_taken(sent)) and endpoint.deed is Deed.PASSWORD:
                account.password += "2"
        deletions = (it for it in tour.endpoints if it.deed is Deed.DELETE and it.is_about_accounts)
        for endpoint, name in zip(deletions, ("erin", "eve"), strict=False):
            self._try_deleting(endpoint, name)

    def _try_deleting(self, endpoint: Endpoint, name: str) -> None:
        """Only its owner should be able to delete an account. Whether it can still log in tells."""
        tour, victim = self._tour, self.doors.sign_up(name)
        if not victim or not victim.account or not self.doors.log_ins:
            return
        log_in = Asking(tour, self.doors.log_ins[0], f"{name} elsewhere", why="logs in", account=victim.account)
        others = [STRANGER, *{"bob"} & set(self.users)] if endpoint.parameters else []
        for who in (*others, name) if is_taken(log_in.ask()) else ():
            asking = Asking(tour, endpoint, who, victim, why=f"deletes {name}'s account", account=victim.account)
            if asking.bound is not None and is_taken(sent := asking.ask()) and not is_taken(after := log_in.ask()):
                tour.note(sent, is_good=True)
                if who != name and after.answer.result == "refused" and after.answer.status != 429:
                    accuse(tour, endpoint, victim, "delete", [sent, after], Expect())
                return

    def _has_roles(self, item: Item) -> bool:
        return any(is_named(it, words().fields.role) for it in item.shown)

    def _add_seeded(self) -> None:
        """An outsider among them must be plainly no administrator."""
        tour, seen = self._tour, set[str]()
        for name, password in seeded_accounts(tour.system.snapshot, tour.server.bench.env | dict(tour.server.step.env)):
            who = name.partition("@")[0]
            account = Account(who, name, name, password, is_ours=False)
            if who not in {*seen, *tour.entries, STRANGER} and len(seen) < 4 and self.doors.log_in(account):
                seen.add(who)
                item = self.doors.entered(account)
                role = [it for key, it in item.shown.items() if is_named(key, words().fields.role)]
                is_plain = role and all(it is False or is_named(str(it), ("user", "member", "customer")) for it in role)
                if self._users and not self.outsider and is_plain:
                    self.outsider = item
                else:
                    self._users.append(item)


def _is_an_administrator(item: Item) -> bool:
    roles = (it for key, it in item.shown.items() if is_named(key, words().fields.role))
    return any(it is True or is_named(str(it), words().administrators) for it in (*roles, item.owner))
