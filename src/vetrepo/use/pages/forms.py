"""What a form is for, and what a person would enter in it."""

from typing import Literal

from vetrepo.use.account import Account
from vetrepo.use.browser.signs import signs
from vetrepo.use.browser.view import Control, Form, View
from vetrepo.use.values import Field, is_named, marks_in, new_mark, value_for
from vetrepo.use.words import words

Purpose = Literal["log in", "sign up", "save", "leave alone"]
_NOTICE_LINES = 4
_TEXTS = ("text", "textarea")
_TICKS = ("checkbox", "radio")


def purpose_of(form: Form) -> Purpose:
    typed = [it for it in form.fields if it.type not in (*_TICKS, "password", "select", "file")]
    if form.passwords and typed and not any(it.value and it.type == "textarea" for it in typed):
        if signs().log_in.search(form.button) and form.passwords == 1 and len(typed) < 3:
            return "log in"
        is_longer = form.passwords > 1 or len(typed) > 1
        return "sign up" if is_longer or signs().sign_up.search(form.button) else "log in"
    is_search = all(it.type == "search" or any(map(signs().only_asks.search, it.names)) for it in typed)
    is_avoided = any(it.search(form.button) for it in (signs().avoided, signs().removes, signs().only_asks))
    return "leave alone" if form.passwords or is_search or is_avoided else "save"


def entries(form: Form, account: Account | None = None) -> dict[str, str | bool]:
    """With an account, for signing up or logging in. Of a form that comes filled in, one text is changed."""
    mark, is_log_in = new_mark(), purpose_of(form) == "log in"
    is_editing = not account and any(it.value and it.type in _TEXTS for it in form.fields)
    values: dict[str, str | bool] = {}
    for each in form.fields:
        if account and (known := _of_the_account(each, account, is_log_in)):
            values[each.key] = known
        elif each.value not in ("", "0") or is_log_in or (is_editing and not each.is_required):
            continue
        elif each.type in _TICKS:  # a sign-up's are its terms
            values |= {each.key: True} if each.is_required or each.type == "radio" or _is_consent(each, account) else {}
        elif each.type != "select" or each.choices:
            values[each.key] = _value(each, mark)
    if is_editing and (text := next((it for it in form.fields if _is_free_text(it)), None)):
        values[text.key] = _value(text, mark)
    return values


def claim_of_success(before: View, after: View) -> str:
    """The words in which the page says that it has done something. One step of several makes no such claim."""
    buttons = (*(it.text for it in after.buttons), *(it.button for it in after.forms))
    if any(map(signs().goes_on.search, buttons)):
        return ""
    old = set(before.text.splitlines())
    new = [it.strip() for it in after.text.splitlines() if it not in old and len(it) < 200]
    wanted = (signs().success, signs().done) if len(new) <= _NOTICE_LINES else (signs().success,)
    return next((it for sign in wanted for it in new if sign.search(it) and not signs().failure.search(it)), "")


def _of_the_account(control: Control, account: Account, is_log_in: bool) -> str:
    names = " ".join(control.names).lower()
    if control.type == "password":
        return account.password
    if control.type not in ("text", "email"):
        return ""
    if "mail" in names:
        return account.email or account.username
    return account.username if is_log_in or any(is_named(it, ("*username*", "user")) for it in control.names) else ""


def _is_consent(control: Control, account: Account | None) -> bool:
    is_agreement = any(value_for(Field(it)) is True for it in control.names)
    return is_agreement or bool(account and not any(is_named(it, words().fields.role) for it in control.names))


def _is_free_text(control: Control) -> bool:
    is_identity = any(is_named(it, words().fields.identity) for it in control.names)
    return (
        control.type in _TEXTS
        and not is_identity
        and " " in (value := _value(control, new_mark()))
        and bool(marks_in(value))
    )


def _value(control: Control, mark: str) -> str:
    """By the first of its names that says more than any name would."""
    if control.type in ("select", "file"):
        return "#1" if control.type == "select" else f"{mark}.png"
    kind = "" if control.type == "text" else control.type
    unnamed, *named = (
        value_for(Field(it, kind, minimum=control.minimum, maximum=control.maximum), mark)
        for it in ("", *control.names)
    )
    value = next((it for it in named if it != unnamed and not isinstance(it, bool)), unnamed)
    return str(value[0] if isinstance(value, list) else value)
