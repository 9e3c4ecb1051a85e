"""Fills in an endpoint's path and body, and asks again in other ways until the server takes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from urllib.parse import urlencode

from pydantic import JsonValue

from vetrepo.use.account import Account
from vetrepo.use.operations.complaints import mended
from vetrepo.use.operations.endpoint import PARAMETER, Deed, Encoding, Endpoint
from vetrepo.use.operations.fields import Fields, changed, envelope, leaves, members, named, nested
from vetrepo.use.operations.tour import Item, Sent, Tour
from vetrepo.use.values import Field, is_familiar, is_named, marks_in, new_mark, plain, value_for
from vetrepo.use.words import messages, noun_in, sign, words, words_in

_MENDINGS = 6
_LEFT_OUT: JsonValue = {"left": "out"}


@dataclass
class Asking:
    """One person's request to an endpoint, about one record or none."""

    tour: Tour
    endpoint: Endpoint
    who: str
    item: Item | None = None
    given: Mapping[str, JsonValue] = field(default_factory=dict)  # values, by plain names
    claims: Mapping[str, JsonValue] = field(default_factory=dict)  # values that are sent even if it has no such field
    why: str = ""
    account: Account | None = None  # whose name and password are entered

    @property
    def bound(self) -> list[Item] | None:
        """The record for each parameter of the path. None if one is lacking."""
        found: list[Item] = []
        for name in reversed(self.endpoint.parameters):
            kinds = [it for it in self.endpoint.kinds_at(name) if not any(each.answers_to(it) for each in found)]
            if not (item := self.find([it for it in kinds if it not in self._kinds_before(name)])):
                return None
            found.insert(0, item)
        return found

    @property
    def subject(self) -> Item | None:
        """The last record in the path."""
        return bound[-1] if (bound := self.bound) else None

    @property
    def is_ready(self) -> bool:
        """Whether there is a record for each field that names one."""
        references = (it for _, it in leaves(self.endpoint.fields) if self._kind_in(it))
        selects = (it for it in self.endpoint.fields if it.type == "select")
        return all(self._reference(it) is not _LEFT_OUT for it in references) and all(it.choices for it in selects)

    def ask(self) -> Sent:
        """It learns the endpoint's fields on the way. Of attempts that all fail, the best founded one is given."""
        endpoint, failures = self.endpoint, []
        if endpoint.is_proven or endpoint.method in ("GET", "DELETE"):
            return self._by_any_id()
        for fields, encoding in self._ways():
            for _ in range(_MENDINGS):
                sent = self._by_any_id(fields, encoding)
                if is_taken(sent):
                    is_echoed = any(map(sent.answer.holds, marks_in(sent.entered)))
                    if envelope(fields) and not (envelope(endpoint.fields) or is_echoed):  # it may have looked past it
                        endpoint.guessed |= frozenset(sent.entered)
                    endpoint.fields, endpoint.encoding, endpoint.is_proven = fields, encoding, True
                    return sent
                is_final = sent.is_denied or sent.answer.status in (None, 404, 405, 429)
                better = fields if is_final or endpoint.source == "form" else self._mended(fields, sent)
                if better == fields:
                    break
                fields = better
            failures.append(sent)
            if is_final and (endpoint.deed is not Deed.LOG_IN or sent.answer.status in (None, 405, 429)):
                break
        return failures[0]

    def _kinds_before(self, name: str) -> list[str]:
        """Those that a parameter cannot mean. `POST /posts/comment/{id}` names a post, and its `DELETE` a comment."""
        endpoint = self.endpoint
        if name != endpoint.parameters[-1] or not endpoint.pieces[-1].endswith("}"):
            return []
        is_strict = len(endpoint.parameters) > 1 or endpoint.deed in (Deed.DELETE, Deed.UPDATE, Deed.READ)
        is_named_by_itself = noun_in(name.lower().removesuffix("id")) in endpoint.nouns
        return [it for it in endpoint.nouns if it != endpoint.nouns[-1]] if is_strict and not is_named_by_itself else []

    def _mended(self, fields: Fields, sent: Sent) -> Fields:
        """Where the server's words do not help, a field that it names and whose type is open is tried as a number."""
        better = mended(fields, sent.answer, [*self.endpoint.kinds, *self.endpoint.nouns])
        open_ = [it for _, it in leaves(fields) if not it.type and not is_familiar(it) and sent.answer.holds(it.name)]
        if better != fields or not open_ or sent.answer.result != "refused":
            return better
        return changed(fields, lambda it: replace(it, type="integer") if it is open_[-1] else it)

    def _ways(self) -> Iterator[tuple[Fields, Encoding]]:
        endpoint, fields = self.endpoint, self.endpoint.fields
        needed = (*words().fields.prose, *words().fields.identity, *words().fields.password)
        fewest = changed(
            fields, lambda it: it if it.is_required or (it.is_required is None and is_named(it.name, needed)) else None
        )
        ways = [fields, fewest] if fewest and fewest != fields else [fields]
        if endpoint.source == "form" and (plainer := changed(fields, self._plainer)) != fields:
            ways.insert(1, plainer)
        if fields and not envelope(fields) and endpoint.source != "form" and endpoint.nouns:
            noun = "user" if endpoint.deed in (Deed.SIGN_UP, Deed.LOG_IN) else endpoint.kinds[0]
            wrapped = [nested((noun,), tuple(each for each in it if each.name != noun)) for it in ways]
            customs = {bool(envelope(it.fields)) for it in self.tour.endpoints if it.is_proven and it.fields}
            ways = [*wrapped, *ways] if customs == {True} else [*ways, *wrapped]
        yield from ((it, endpoint.encoding) for it in ways)
        if fields and endpoint.source != "form" and not envelope(fields):
            yield fields, "form" if endpoint.encoding == "json" else "json"

    def _plainer(self, field: Field) -> Field:
        """A form's own default, today for a date, and for a box of unknown purpose a number, which is also a text."""
        if (default := self.endpoint.defaults.get(field.name)) and not marks_in(default) and field.type != "select":
            return replace(field, choices=(default,))
        if field.type == "date":
            return replace(field, choices=(str(date.today()),))
        return replace(field, type="number") if field.type == "text" and not is_familiar(field) else field

    def _by_any_id(self, fields: Fields | None = None, encoding: Encoding | None = None) -> Sent:
        """A parameter's name may not tell which of a record's ids it takes."""
        first = self._send(fields, encoding)
        is_elsewhere = first.answer.status == 404 or "APPEND_SLASH" in first.answer.text
        if is_elsewhere and (again := self._with_the_other_ending(fields, encoding)):
            return again
        item = self.subject
        if item and not first.is_done and not first.is_denied and self.endpoint not in self.tour.working:
            tried = _id_for(self.endpoint.parameters[-1], item)
            is_sure = plain(self.endpoint.parameters[-1]).endswith(plain(tried)) and first.answer.status != 404
            for key in [] if is_sure else [it for it in item.ids if it != tried][:2]:
                if (sent := self._send(fields, encoding, key)).is_done:
                    self.endpoint.id_key = key
                    for each in (it for it in self.tour.items if it.kinds & item.kinds and key in it.ids):
                        each.ids = {key: each.ids[key]} | each.ids
                    return sent
        return first

    def _with_the_other_ending(self, fields: Fields | None, encoding: Encoding | None) -> Sent | None:
        """Whether a router's paths end with a slash is not always in the model."""
        endpoint, path = self.endpoint, self.endpoint.path
        other = endpoint.template if endpoint.route and path.endswith("/") else f"{endpoint.template}/"
        if not endpoint.location or endpoint.has_tried_both_endings or path == other or endpoint in self.tour.working:
            return None
        endpoint.path, endpoint.has_tried_both_endings = other, True
        if (sent := self._by_any_id(fields, encoding)).answer.status == 404 or self.tour.is_its_way_to_refuse(sent):
            endpoint.path = path
            return None
        return sent

    def _send(self, fields: Fields | None, encoding: Encoding | None, key: str = "") -> Sent:
        endpoint, entered = self.endpoint, dict[str, JsonValue]()
        fields = endpoint.fields if fields is None else fields
        body = self._body(fields, entered)
        within = body[envelope(fields)[0]] if envelope(fields) else body
        extra = {name: it for name, it in self.claims.items() if not named(fields, name)}
        if isinstance(within, dict):
            within |= extra
        files = {it.name: "sample.png" for it in fields if it.type == "file" and encoding != "json"}
        form_on = endpoint.form_on or (self.tour.endpoints.token_page if endpoint.method != "GET" else None)
        page = replace(self, endpoint=form_on) if form_on else None
        encoding = encoding or endpoint.encoding
        step = self.tour.request(
            self.who,
            self._path(key),
            method=endpoint.method,
            why=self.why,
            body=[body["*"]] if "*" in body else body if body or endpoint.method not in ("GET", "DELETE") else None,
            encoding=encoding,
            files=files if encoding == "multipart" else {},
            form_on=page._path() if page and page.bound is not None else None,
        )
        sent = self.tour.take(step, endpoint)
        sent.entered, sent.is_complete = entered | extra, self.is_ready
        return sent

    def _path(self, key: str = "") -> str:
        endpoint, bound = self.endpoint, self.bound or []
        keys = [_id_for(name, it) for name, it in zip(endpoint.parameters, bound, strict=True)]
        if bound and (last := key or endpoint.id_key) in bound[-1].ids:
            keys[-1] = last
        ids = iter([it.ids[name] for it, name in zip(bound, keys, strict=True)])
        asked = (it for it in endpoint.query if it.is_required or endpoint.takes_an_id)
        in_its_form = {it.name for it in endpoint.fields if endpoint.source == "form"}  # Spring would join the two
        values = ((it.name, self._value(it)) for it in asked if it.name not in in_its_form)
        query = {name: value for name, value in values if value is not _LEFT_OUT}
        return PARAMETER.sub(lambda _: next(ids), endpoint.path) + f"?{urlencode(query, safe='{}')}" * bool(query)

    def _body(self, fields: Fields, entered: dict[str, JsonValue]) -> dict[str, JsonValue]:
        body: dict[str, JsonValue] = {}
        for it in fields:
            if members(it) and len(fields) > 1 and not it.is_required and is_named(it.name, words().fields.owner):
                continue
            if members(it):
                line = tuple(_as_goods(each) if it.type == "array" else each for each in members(it))
                inner: JsonValue = self._body(line, entered)
                body[it.name] = [inner] if it.type == "array" else inner
            elif (value := self._value(it)) is not _LEFT_OUT:
                body[it.name] = value
                people = (each.ids.values() for each in self.tour.items if each.account)
                is_a_person = self._kind_in(it) and any(value in each for each in people)
                entered |= {} if is_a_person else {it.name: value}
        return body

    def _value(self, field: Field) -> JsonValue:
        name, known = plain(field.name), words().fields
        if name in (given := {**self.given, **{plain(key): it for key, it in self.claims.items()}}):
            return given[name]
        if self.account and (value := self._detail(field, self.account)):
            return value
        if field.type in ("file", "select"):  # the page's own choice is sent
            return _LEFT_OUT
        if field.type == "checkbox" and is_named(name, known.never_ticked):
            return _LEFT_OUT
        if self._kind_in(field):
            return self._reference(field)
        if not field.is_required and self.endpoint.source != "form" and is_named(name, known.set_by_server):
            return _LEFT_OUT
        is_a_choice = name == "status" and (field.choices or self.endpoint.deed is not Deed.CREATE)
        if is_named(name, (*known.role, *known.paid)) and not field.is_required and not is_a_choice:
            return _LEFT_OUT
        return value_for(field, new_mark())

    def _detail(self, field: Field, account: Account) -> JsonValue:
        known, deed = words().fields, self.endpoint.deed
        if field.type in ("checkbox", "boolean", "date", "datetime", "date-time"):
            return None
        if is_named(field.name, known.password) or field.type == "password":
            if deed is Deed.PASSWORD and not is_named(field.name, known.old_password):
                return account.password + "2"
            return _LEFT_OUT if deed is Deed.UPDATE and not field.is_required else account.password
        if field.type == "email" or "@" in str(value_for(Field(field.name))):
            return account.email
        if is_named(field.name, (*known.identity, *["name"] * (deed is not Deed.UPDATE))):
            return account.username
        return account.entered.get(plain(field.name)) if deed is Deed.LOG_IN else None

    def _kind_in(self, field: Field) -> str:
        """Of the record whose id the field takes, if it takes one."""
        *before, last = words_in(field.name.rpartition("[")[2]) or [""]
        if field.choices or field.type in ("select", "checkbox", "object") or members(field):
            return ""
        if plain(field.name) == "id" and self.endpoint.takes_an_id:
            return self.endpoint.kinds[0]
        if field.refers_to or (before and last in ("id", "ids", "uuid")):
            return noun_in(field.refers_to or "_".join(before))
        is_an_id = field.type in ("integer", "uuid") or (not field.type and self.endpoint.source != "form")
        is_known = any(it.ids and noun_in(field.name) in it.kinds for it in self.tour.items)
        return noun_in(field.name) if is_an_id and is_known and noun_in(field.name) not in self.endpoint.kinds else ""

    def _reference(self, field: Field) -> JsonValue:
        kind, known = self._kind_in(field), words().fields
        if is_named(noun_in(field.name.removesuffix("Id").removesuffix("_id")), known.other_person):
            item = next((it for it in self.tour.items if it.account and it.owner != self.who), None)
        else:
            item = self.find([kind]) or (self.tour.account_of(self.who) if is_named(kind, known.owner) else None)
        is_its_own_id = item and item.account and self.endpoint.deed is Deed.SIGN_UP  # it would replace that account
        if not item or not item.ids or is_its_own_id:
            return _LEFT_OUT
        value = item.ids[_id_for("id", item)]
        return [value] if field.type == "array" or plain(field.name).endswith("ids") else value

    def find(self, kinds: list[str]) -> Item | None:
        """The record in question or one that holds it, else the person's own, else anyone's."""
        items = [it for it in self.tour.items if it.ids]
        wants_another = self.endpoint.deed is Deed.ACT
        pool = sorted(items, key=lambda it: (it.owner == self.who) == (wants_another and it.account is not None))
        if self.item:
            owner = None if wants_another else self.tour.account_of(self.item.owner or "")
            pool = [it for it in (self.item, *self.item.parents, owner) if it and it.ids] + pool
        return next((it for kind in kinds for it in pool if it.answers_to(kind)), None)


def is_taken(sent: Sent) -> bool:
    """A form that is refused comes back, mostly with what was entered or with a word of why."""
    answer, endpoint = sent.answer, sent.endpoint
    if not sent.is_done or not answer.is_page or not endpoint or endpoint.method == "GET":
        return sent.is_done
    again = [it for it in answer.document.forms if it.method != "GET" and endpoint.matches(it.action) and it.fields]
    if not again:
        return True
    if endpoint.deed in (Deed.SIGN_UP, Deed.LOG_IN):
        return False
    is_filled = any(marks_in(it.values) for it in again) and endpoint.deed is Deed.CREATE
    is_listed = any(it in answer.document.text.lower() for it in marks_in(sent.entered)) and not is_filled
    now, before = (len(sign(messages().failure).findall(it)) for it in (answer.document.text, endpoint.page_text))
    return is_listed or not (is_filled or now > before)


def _as_goods(field: Field) -> Field:
    """The id in an order's line is that of what is bought."""
    return replace(field, refers_to="product") if plain(field.name) in ("id", "product") else field


def _id_for(parameter: str, item: Item) -> str:
    return next((it for it in item.ids if plain(parameter).endswith(plain(it))), next(iter(item.ids)))
