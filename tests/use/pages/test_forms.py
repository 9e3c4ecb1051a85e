import pytest

from vetrepo.use.account import Account
from vetrepo.use.browser.view import Clickable, Control, Form, View
from vetrepo.use.pages.forms import claim_of_success, entries, purpose_of
from vetrepo.use.values import marks_in


def form(button, *fields):
    """Each field is `name`, `name:type` or `name:type:value`."""
    parts = [[*it.split(":"), "", ""] for it in fields]
    controls = [Control(key=name, names=(name,), type=kind or "text", value=value) for name, kind, value, *_ in parts]
    return Form(fields=controls, button=button)


@pytest.mark.parametrize(
    ("given", "purpose"),
    [
        (form("Go", "email", "password:password"), "log in"),
        (form("Sign in", "company", "user", "password:password"), "log in"),
        (form("Create account", "email", "password:password"), "sign up"),
        (form("Go", "email", "password:password", "again:password"), "sign up"),
        (form("Change", "old:password", "new:password"), "leave alone"),
        (form("Search", "q"), "leave alone"),
        (form("Delete my account", "reason"), "leave alone"),
        (form("Publish", "title", "body:textarea"), "save"),
    ],
)
def test_what_a_form_is_for(given, purpose):
    assert purpose_of(given) == purpose


def test_a_log_in_takes_the_name_or_the_address_that_it_asks_for():
    account = Account("ann", "ann1", "ann@example.com", "secret")
    assert entries(form("Log in", "Your e-mail", "pw:password", "remember:checkbox"), account) == {
        "Your e-mail": "ann@example.com",
        "pw": "secret",
    }
    assert entries(form("Log in", "login", "pw:password"), account)["login"] == "ann1"


def test_of_a_filled_form_only_a_free_text_is_changed():
    changed = entries(form("Save", "username:text:ann", "email:email:a@example.com", "domain:url", "bio:textarea:Hi"))
    assert list(changed) == ["bio"] and marks_in(changed)


@pytest.mark.parametrize(
    ("after", "claim"),
    [
        (View(text="Saved drafts\nMessage sent!"), "Message sent!"),
        (View(text="Saved drafts"), ""),
        (View(text="It could not be sent."), ""),
        (View(text="Overview\nName\nCreated\nOwner\nStatus"), ""),
        (View(text="Details saved", buttons=[Clickable(text="Next")]), ""),
    ],
)
def test_only_new_and_final_words_claim_success(after, claim):
    assert claim_of_success(View(text="Saved drafts"), after) == claim
