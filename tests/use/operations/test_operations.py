"""Small applications, started and used. Their comments name the mistakes."""

import shutil
from pathlib import Path

from vetrepo.inspector import Inspection, Orders, use_application
from vetrepo.settings import read_settings
from vetrepo.source import open_target
from vetrepo.use import operations

APPS = Path(__file__).parent / "apps"


def used(name):
    settings, accounts = read_settings(), []
    with open_target(APPS / name, settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(quick=True))
        with inspection.closing, use_application.started(inspection) as system:
            facts = operations.use(system, accounts)
    assert facts.signed_in
    assert all(it.journey.verdict == "fault" for it in facts.sightings)
    outcomes = {f"{it.method} {it.path}": it.outcome for it in facts.operations}
    return facts, {(it.kind, it.about): it for it in facts.sightings}, outcomes, accounts


def test_an_api_with_tokens():
    facts, faults, outcomes, accounts = used("shop")

    assert set(faults) == {
        ("role-chosen-by-caller", "POST /api/users"),
        ("private-data-returned", "POST /api/forgot-password"),
        ("private-data-returned", "GET /api/members"),
        ("unguarded-admin-route", "GET /api/admin/notes"),
        ("no-ownership-check", "GET /api/notes/{note_id}"),
        ("no-ownership-check", "DELETE /api/posts/{post_id}"),
        ("lost-write", "PUT /api/notes/{note_id}"),
        ("broken-operation", "POST /api/posts"),
        ("broken-operation", "POST /api/posts/{post_id}/like"),
        ("price-from-client", "POST /api/orders"),
    }
    assert {(it.kind, it.about) for it in facts.refuted} >= {
        ("no-ownership-check", "DELETE /api/notes/{note_id}"),
        ("unguarded-admin-route", "GET /api/admin/orders"),
    }
    assert outcomes["POST /api/notes"] == outcomes["PUT /api/posts/{post_id}"] == "works"
    assert (outcomes["GET /api/rates"], outcomes["POST /api/imports"]) == ("blocked", "not_reached")

    crash = faults["broken-operation", "POST /api/posts/{post_id}/like"]
    entering = [it.why for it in accounts[0].steps]
    assert entering == ["signs up", "reads the mail", "opens its link", "logs in"]
    assert [it.why for it in crash.journey.steps[:-1]] == [*entering, "creates a new post"]
    assert crash.journey.steps[-1].seen.error == "AttributeError: 'dict' object has no attribute 'likes'"
    assert ".likes" in (APPS / "shop" / crash.location.path).read_text().splitlines()[crash.location.line - 1]


def test_forms_behind_the_account_that_the_readme_gives():
    _, faults, outcomes, _ = used("diary")

    assert {key: it.detail for key, it in faults.items()} == {
        ("lost-write", "POST /entries/{key}/edit"): "its `text` is as it was",
        ("broken-operation", "POST /entries/{key}/pin"): "a crash of the whole server",
    }
    assert {name for name, it in outcomes.items() if it == "works"} == {
        "POST /login",
        "POST /entries/new",
        "POST /entries/{key}/delete",
    }


def test_accounts_are_approved_and_an_administrator_is_named_in_the_database():
    _, faults, outcomes, (clerk, administrator) = used("depot")

    assert set(outcomes.values()) == {"works"}
    assert [it.do for it in clerk.steps] == ["request", "admit", "request"]
    assert [it.role for it in administrator.steps if it.do == "admit"] == ["", "ADMIN"]
    assert set(faults) == {("no-ownership-check", "DELETE /crates/{crate_id}")}


def test_where_nobody_can_sign_up_the_first_account_is_made_in_the_database(tmp_path):
    app = shutil.copytree(APPS / "depot", tmp_path / "depot") / "app.py"
    app.write_text(app.read_text().replace('@app.post("/register")', ""))

    _, faults, outcomes, (first,) = used(app.parent)

    assert (first.steps[0].role, first.steps[0].hashed_by) == ("ADMIN", "werkzeug")
    assert set(outcomes.values()) == {"works"}
    assert not faults


def test_a_500_that_it_gives_for_every_refusal_is_no_crash():
    _, faults, outcomes, _ = used("inn")

    assert not faults
    assert (outcomes["POST /rooms"], outcomes["POST /ratings"]) == ("works", "not_reached")
