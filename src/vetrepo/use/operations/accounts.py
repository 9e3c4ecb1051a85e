"""Gets people in: by signing up, confirming the address and logging in, with a form, a session or a token."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pydantic import JsonValue

from vetrepo.application import Access
from vetrepo.records.journey import STRANGER, Admit, ReadMail
from vetrepo.use.account import Account
from vetrepo.use.driver import keep
from vetrepo.use.operations.asking import Asking, is_taken
from vetrepo.use.operations.endpoint import Deed, Endpoint
from vetrepo.use.operations.fields import leaves
from vetrepo.use.operations.reading_back import locate
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.places import place_of, walk
from vetrepo.use.request import client_of
from vetrepo.use.values import Field, is_named, plain
from vetrepo.use.words import words

_USUAL = {Deed.SIGN_UP: "username email password name", Deed.LOG_IN: "email username password"}


class Doors:
    """The ways in. What one person learns of them serves the next."""

    def __init__(self, tour: Tour) -> None:
        self._tour = tour
        self._schemes = list(words().token_headers)
        self._needs_log_in = self._needs_mail = self._needs_operator = False
        self.has_taken_one = False  # a sign-up, whether or not it then let them in
        self._spellings = ["as they are", "address for name", "name for address"]
        self.sign_ups, self.log_ins = self._endpoints(Deed.SIGN_UP), self._endpoints(Deed.LOG_IN)
        closed = {it.endpoint: it for it in tour.log if it.endpoint and (it.is_denied or it.answer.result == "crashed")}
        ordered = sorted(closed, key=lambda it: (it.is_for_administrators, not it.is_about_accounts))
        self._closed = {it: closed[it].answer.status for it in ordered[:6]}  # with what a stranger gets

    @property
    def role(self) -> Field | None:
        """The field in which whoever signs up says what they are."""
        fields = (it for each in self.sign_ups[:1] for _, it in leaves(each.fields))
        return next((it for it in fields if is_named(it.name, words().fields.role)), None)

    def sign_up(self, who: str, claims: Mapping[str, JsonValue] = {}) -> Item | None:
        tour = self._tour
        for endpoint in self.sign_ups[:3]:
            account = Account.new(who)
            sent = Asking(tour, endpoint, who, claims=claims, why="signs up", account=account).ask()
            is_made = is_taken(sent)
            if not is_made and not endpoint.is_proven:
                tour.note(sent, is_good=False)
            if not is_made and sent.answer.result != "crashed":
                continue
            self.has_taken_one |= is_made
            tour.entries[who] = [sent]  # one that crashed over its mail may have made the account
            account.entered = {plain(name): it for name, it in sent.entered.items()}
            if account.username not in sent.entered.values():
                account.username = account.email
            is_in = is_made and not self._needs_log_in and self._is_let_in(sent, is_sure=False)
            is_in = is_in or (not (self._needs_mail or self._needs_operator) and self.log_in(account))
            if not is_in and not self._needs_operator and self._confirm(account):
                is_in = self._needs_mail = self.log_in(account)
            if not is_in and self.log_ins and (admitted := self.admit(account)).is_done:
                tour.entries[who].append(admitted)
                is_in = self._needs_operator = self.log_in(account)
            if is_in:
                tour.working.update([endpoint] * is_made)
                self.sign_ups, self._needs_log_in = [endpoint], len(tour.entries[who]) > 1
                return self.entered(account)
            del tour.entries[who]
        return None

    def log_in(self, account: Account, who: str = "") -> bool:
        """A field called `username` may want the address, and the other way about."""
        tour, who = self._tour, who or account.who
        for endpoint in self.log_ins[:3]:
            for spelling in list(self._spellings):
                details = _spelt(account, spelling)
                sent = Asking(tour, endpoint, who, why="logs in", account=details).ask()
                if is_taken(sent) and self._is_let_in(sent, is_sure=True):
                    tour.entries.setdefault(who, []).append(sent)
                    self.log_ins.sort(key=lambda it: it is not endpoint)
                    if account.username != account.email:
                        self._spellings = [spelling]
                    return tour.note(sent, is_good=True)
                if details is account and account.is_ours:
                    tour.note(sent, is_good=False)
                if account.username == account.email:
                    break
        return False

    def admit(self, account: Account, role: str = "", hashed_by: str = "") -> Sent:
        account.entered |= {"role": role} if role else {}
        return self._tour.take(self.admission(account, role, hashed_by))

    def admission(self, account: Account, role: str = "", hashed_by: str = "") -> Admit:
        given = {"who": account.who, "email": account.email, "username": account.username, "role": role}
        return Admit.model_validate(given | {"hashed_by": hashed_by, "server": self._tour.folder})

    def entered(self, account: Account) -> Item:
        """The account as a record, with the ids by which paths and bodies may name it."""
        entries = self._tour.entries[account.who]
        item = Item(
            {"user"}, account.who, values={"username": account.username, "email": account.email}, account=account
        )
        item.made = entries[0]
        for sent in entries:
            if not item.ids:
                locate(self._tour, item, sent)
        item.ids |= {"username": account.username, "email": account.email}
        self._tour.items.append(item)
        return item

    def _endpoints(self, deed: Deed) -> list[Endpoint]:
        found = [it for it in self._tour.endpoints if it.deed is deed]
        for it in (it for it in found if not it.fields):
            it.fields, it.guessed = tuple(map(Field, _USUAL[deed].split())), frozenset(_USUAL[deed].split())
        return sorted(found, key=lambda it: (it.is_for_administrators, it.source != "form", not it.is_certain))

    def _is_let_in(self, sent: Sent, *, is_sure: bool) -> bool:
        """`is_sure` is the answer where nothing is closed to strangers, so that nothing can tell."""
        tour, who = self._tour, sent.step.who
        token = next(filter(None, (tour.keep(sent, f"{who}_token", it) for it in _token_places(sent))), None)
        client, plain_step = client_of(tour.visit, who, tour.server), sent.step
        if not token and not client.cookies and not is_sure:
            return False
        for scheme in self._schemes if token else [{}]:
            headers = {name: it.replace("{}", token or "") for name, it in scheme.items()}
            sent.step = plain_step.model_copy(update={"from_now_on": headers})
            keep(tour.visit, sent.step, sent.answer)
            is_in = self._passes(who)
            if is_in or (is_in is None and is_sure):
                self._schemes = [scheme] if token and is_in else self._schemes
                return True
            for name in headers:
                client.headers.pop(name, None)
        sent.step = plain_step
        return False

    def _passes(self, who: str) -> bool | None:
        """Whether the person gets something that a stranger does not."""
        tour = self._tour
        is_still_unknown = False
        for endpoint, status in self._closed.items():
            if (sent := Asking(tour, endpoint, who).ask()).is_done:
                return True
            is_still_unknown |= sent.answer.status == status and sent.is_denied and not endpoint.is_for_administrators
        if any(it.source == "form" for it in self.log_ins):
            links = (it.path for it in tour.take(tour.request(who, "/")).answer.document.links)
            return any(is_named(it.strip("/").rpartition("/")[2], words().deeds["log_out"]) for it in links) or None
        writes = (
            it for it in tour.endpoints if it.deed is Deed.CREATE and not it.parameters and not it.is_for_administrators
        )
        for endpoint in [it for it in writes if not it.route or it.route.access is not Access.OPEN][:2]:
            refused, own = (
                tour.take(tour.request(it, endpoint.path, method="POST", body={})) for it in (STRANGER, who)
            )
            if refused.is_denied:
                return not own.is_denied and not own.answer.holds("authorization")
        return False if is_still_unknown else None

    def _confirm(self, account: Account) -> bool:
        """By the link in the mail, or by its code where the link is the front end's."""
        tour, who = self._tour, account.who
        mail = tour.take(ReadMail(who=who, to=account.email, why="reads the mail"))
        link, code = (tour.keep(mail, f"{who}_{it}", f"json:{it}") for it in ("link", "code"))
        tries: list[Sent] = []
        if link and (page := tour.take(tour.request(who, link, why="opens its link"))).is_done:
            tries.append(page)
            tour.working.update(filter(None, [tour.endpoints.at("GET", page.answer.path)]))
            if any(it.method == "POST" and not it.fields for it in page.answer.document.forms):
                tries.append(
                    tour.take(tour.request(who, link, method="POST", encoding="form", form_on=link, why="confirms"))
                )
        for endpoint in (it for it in tour.endpoints if code and it.deed is Deed.CONFIRM and "resend" not in it.path):
            holder = Item(
                {kind for it in endpoint.parameters for kind in endpoint.kinds_at(it)}, ids={"code": code or ""}
            )
            given = dict.fromkeys(("token", "code", "otp", "key", "verificationcode", "verificationtoken"), code)
            sent = Asking(tour, endpoint, who, holder, given, why="confirms the address", account=account).ask()
            tries += [sent] * tour.note(sent, is_good=is_taken(sent))
        tour.entries[who] += [mail, *tries] * bool(tries)
        return bool(tries)


def _spelt(account: Account, spelling: str) -> Account:
    if spelling == "address for name":
        return replace(account, username=account.email)
    return replace(account, email=account.username) if spelling == "name for address" else account


def _token_places(sent: Sent) -> Iterator[str]:
    texts = [keys for keys, it in walk(sent.answer.data) if isinstance(it, str) and len(it) > 15 and " " not in it[7:]]
    for name in words().fields.token:
        named = (it for it in texts if it and is_named(it[-1], (name,)))
        yield from (
            place_of(it) for it in named if not any(word in plain("".join(it)) for word in ("refresh", "csrf", "verif"))
        )
    yield from (place_of(it) for it in texts if it in ((), ("data",)))
    yield from (f"header:{it}" for it in ("authorization", "x-auth-token", "auth-token") if it in sent.answer.headers)
