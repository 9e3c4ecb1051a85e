import pytest

from vetrepo.use.seeded import accounts_in


@pytest.mark.parametrize(
    "text",
    [
        "Log in as ann@example.com / open123",
        "| Admin | `ann@example.com` | `open123` |",
        "- **Email:** ann@example.com\n- **Password:** open123",
        "{ email: 'ann@example.com', password: bcrypt.hashSync('open123', 10) }",
        "ADMIN_EMAIL=ann@example.com\nADMIN_PASSWORD=open123",
    ],
)
def test_an_account_that_the_project_gives(text):
    assert ("ann@example.com", "open123") in accounts_in(text)


def test_the_login_of_a_database_or_a_mail_server_is_never_tried():
    text = "DB_USER=ann\nDB_PASSWORD=open123\nEMAIL_USER=ann@example.com\nEMAIL_PASSWORD=open123"
    assert not list(accounts_in(text))
