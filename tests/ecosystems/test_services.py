import pytest

from tests.assessing import PRODUCT, assess, build_of, counts
from vetrepo.ecosystems.accounts import accounts_in


@pytest.mark.parametrize(
    ("title", "driver", "url", "check"),
    [
        ("Redis", "redis", "redis://cache:6380/1", "redis.from_url(URL).ping()"),
        (
            "MongoDB",
            "pymongo",
            "mongodb+srv://<you>@cloud.example/shop",
            "pymongo.MongoClient(URL).shop.command('ping')",
        ),
        (
            "MySQL",
            "pymysql",
            "mysql://ana:s3cret@db/shop",
            "pymysql.connect(host=urlsplit(URL).hostname, user='ana', password='s3cret', database='shop').open",
        ),
        (
            "MySQL",
            "pymysql",
            "mysql://root:@db/shop",
            "pymysql.connect(host='127.0.0.1', user='root', database='shop')",
        ),
    ],
)
def test_a_database_that_the_example_settings_name_is_started(tmp_path, title, driver, url, check):
    test = f"""
        import os, {driver}
        from urllib.parse import urlsplit

        URL = os.environ["STORE_URL"]

        def test_connects():
            assert {check}
    """
    files = {
        "requirements.txt": f"{driver}\ncryptography",
        ".env.example": f"STORE_URL={url}",
        "tests/test_db.py": test,
    }
    assessment = assess(tmp_path, PRODUCT | files)
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert build_of(assessment).supplied == (f"a {title} server", "a `.env` made from .env.example")


def test_a_port_and_an_account_are_learnt_from_the_failures(tmp_path):
    test = """
        import psycopg2

        def test_connects():
            assert psycopg2.connect(host="localhost", port=6024, user="postgres", dbname="ledger").status
    """
    assessment = assess(tmp_path, PRODUCT | {"requirements.txt": "psycopg2-binary", "tests/test_db.py": test})
    setup = build_of(assessment).attempts[-1].setup
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert (setup.ports, setup.accounts) == ({"postgresql": 6024}, ("ledger",))


def test_a_database_answers_at_the_port_that_its_container_is_given(tmp_path):
    test = """
        import redis

        def test_connects():
            assert redis.Redis(port=7001).ping()
    """
    compose = "services:\n  cache:\n    image: redis\n    ports: ['7001:6379']\n"
    files = {"requirements.txt": "redis", "compose.yml": compose, "tests/test_db.py": test}
    assessment = assess(tmp_path, PRODUCT | files)
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert len(build_of(assessment).attempts) == 1


def test_accounts_are_read_from_settings_urls_and_compose_files():
    accounts = accounts_in(
        [
            '"NAME": os.environ.get("POSTGRES_DB", "shop"),\n"USER": "ana",\n"PASSWORD": "",',
            "      - POSTGRES_USER=ben\nDATABASE_URL=postgresql+asyncpg://cy:pw@db:5432/orders",
        ]
    )
    assert {"ana", "ben", "cy"} <= set(accounts.users)
    assert {"shop", "orders"} <= set(accounts.databases)
    assert accounts.password == ""


def test_a_variables_name_and_another_services_user_are_no_accounts():
    accounts = accounts_in(
        [
            "MAIL_USERNAME = os.environ.get('MAIL_USERNAME')\nSMTP_USER=postman",
            "username: this.get('DB_USERNAME'),\ndatabase: env['DB_DATABASE'] ?? 'bank',",
        ]
    )
    assert (accounts.users, accounts.databases) == (["vetrepo"], ["vetrepo", "bank"])


def test_a_name_that_could_break_out_of_a_statement_is_never_used():
    accounts = accounts_in(["DB_USER=x;DROP\nDB_PASSWORD=it's\nDB_NAME=a`b"])
    assert {*accounts.users, *accounts.databases, accounts.password} == {"vetrepo"}


def test_a_database_that_is_named_after_the_environment_is_made_for_tests():
    assert "shop_test" in accounts_in(["database: `shop_${process.env.NODE_ENV}`,"]).databases


def test_the_names_of_its_containers_lead_to_loopback(tmp_path):
    compose = "services:\n  db:\n    image: mysql\n    container_name: 'mysql-container'\n    hostname: example.org\n"
    test = """
        import socket

        def test_names():
            assert {socket.gethostbyname(name) for name in ("db", "mysql-container")} == {"127.0.0.1"}
            assert "example.org" not in open("/etc/hosts").read()
    """
    assessment = assess(tmp_path, PRODUCT | {"docker-compose.yml": compose, "tests/test_names.py": test})
    assert counts(assessment) == {"outcome": "passed", "passed": 1}


@pytest.mark.parametrize(("calls", "fault"), [("urlopen(RATES)", "environment"), ("open(RATES)", "project")])
def test_a_start_that_hides_its_need_of_an_outside_service_is_not_blamed(tmp_path, calls, fault):
    main = f"""
        from urllib.request import urlopen

        RATES = "https://api.rates.invalid/today"

        try:
            {calls}
        except OSError:
            raise LookupError("No rates were found") from None

        if __name__ == "__main__":
            pass
    """
    assert build_of(assess(tmp_path, {"main.py": main})).start.fault == fault


@pytest.mark.parametrize(
    ("folder", "made", "fault"),
    [
        ("/data/shop", "/data", None),
        ("/var/log/shop", "/other", None),
        ("/var/lib/shop", "/var/lib/shop", "environment"),
        ("/shop", "/other", "project"),
    ],
)
def test_a_folder_that_its_container_would_have_is_not_held_against_it(tmp_path, folder, made, fault):
    main = f"import os\n\nos.makedirs('{folder}/uploads')\n\nif __name__ == '__main__':\n    pass\n"
    files = {"main.py": main, "Dockerfile": f"FROM python\nRUN mkdir -p {made}\n"}
    assert build_of(assess(tmp_path, files)).start.fault == fault
