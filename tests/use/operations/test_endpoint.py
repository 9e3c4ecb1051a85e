import pytest

from vetrepo.use.operations.endpoint import Endpoint
from vetrepo.use.values import Field


@pytest.mark.parametrize(
    ("route", "fields", "deed"),
    [
        ("POST /api/users", "email password", "sign_up"),
        ("POST /auth/register", "email first_name", "sign_up"),
        ("POST /marathon/register", "email first_name", "create"),
        ("POST /api/auth", "email password", "log_in"),
        ("POST /auth/register/student", "email password", "sign_up"),
        ("POST /patients", "name email password", "sign_up"),
        ("POST /reg", "nickname email password", "sign_up"),
        ("POST /vault", "site username password", "create"),
        ("POST /events/{id}/register", "seats", "create"),
        ("POST /newsletter/signup", "email", "create"),
        ("POST /links", "url password", "create"),
        ("POST /addnote", "title", "create"),
        ("POST /notes/{id}/edit", "title", "update"),
        ("POST /posts/comment/{id}", "text", "create"),
        ("GET /delete/{id}", "", "delete"),
        ("DELETE /articles/{slug}/favorite", "", "act"),
        ("POST /stripe/webhook", "", "left_alone"),
        ("POST /auth/logout/all", "", "log_out"),
        ("GET /api/seed", "", "left_alone"),
    ],
)
def test_what_a_route_does_by_its_name(route, fields, deed):
    assert Endpoint(None, *route.split(), fields=tuple(map(Field, fields.split()))).deed == deed
