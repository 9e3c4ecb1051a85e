import base64

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from tests.assessing import PRODUCT, assess, build_of, counts
from vetrepo.ecosystems.stand_ins import stand_in
from vetrepo.ecosystems.variables import named_as_unset
from vetrepo.records.running import Fault, Status


@pytest.mark.parametrize(
    ("trouble", "names"),
    [
        ("  File \"<frozen os>\", line 679, in __getitem__\nKeyError: 'SHOP_MODE'", ["SHOP_MODE"]),
        ("UndefinedValueError: REGION not found. Declare it as envvar or define a default value.", ["REGION"]),
        ("ImproperlyConfigured: Set the SECRET_KEY environment variable", ["SECRET_KEY"]),
        ('Error: Config validation error: "JWT_SECRET" is required', ["JWT_SECRET"]),
        ("Error: Please define the MONGODB_URI environment variable inside .env.local", ["MONGODB_URI"]),
        (
            "2 validation errors for Settings\ndb_host\n  Field required [type=missing]\nmode\n  Field required",
            ["DB_HOST", "MODE"],
        ),
        ("Environment variables validation error\nPORT must be an integer number", ["PORT"]),
        ("Invalid environment variables: { AUTH_SECRET: [ 'Required' ] }", ["AUTH_SECRET"]),
        ('ZodError: [{"code": "invalid_type", "path": [\n  "MAIL_FROM"\n]}]', ["MAIL_FROM"]),
        ("CommandError: You must set settings.ALLOWED_HOSTS if DEBUG is False.", ["DEBUG"]),
        ("1 validation error for Order\nprice\n  Field required", []),
        ("  File \"shop.py\", line 3, in total\nKeyError: 'PRICE'", []),
        ("NameError: name 'TAX_RATE' is not defined", []),
        ("Error: LD_PRELOAD must be set", []),
    ],
)
def test_a_failure_names_the_variables_that_it_lacks(trouble, names):
    assert named_as_unset(trouble) == names


def test_settings_that_no_search_of_the_code_finds_are_learnt_from_the_failure(tmp_path):
    settings = """
        from pydantic_settings import BaseSettings

        class Settings(BaseSettings):
            secret_key: str
            workers: int

        settings = Settings()
    """
    test = "from settings import settings\n\ndef test_workers():\n    assert settings.workers > 0\n"
    files = {"requirements.txt": "pydantic-settings", "settings.py": settings, "tests/test_settings.py": test}
    assessment = assess(tmp_path, PRODUCT | files)
    assert counts(assessment) == {"outcome": "passed", "passed": 1}
    assert [help.text for help in build_of(assessment).help] == ["stand-in values for SECRET_KEY, WORKERS"]


def test_the_failure_that_is_reported_is_the_one_behind_the_missing_setting(tmp_path):
    main = 'import os\n\nKEY = os.environ["SECRET_KEY"]\nundefined_name\n\nif __name__ == "__main__":\n    pass\n'
    assert "NameError" in build_of(assess(tmp_path, {"main.py": main})).start.summary


def test_an_app_that_our_stand_ins_do_not_satisfy_is_not_called_broken(tmp_path):
    main = 'import os\n\nbytes.fromhex(os.environ["SECRET_KEY"])\n\nif __name__ == "__main__":\n    pass\n'
    start = build_of(assess(tmp_path, {"main.py": main})).start
    assert (start.status, start.fault) == (Status.UNDETERMINED, Fault.UNKNOWN)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DB_ENGINE", "postgresql"),
        ("DB_DIALECT", "postgres"),
        ("USER_DB", "vetrepo"),
        ("HOST_DB", "127.0.0.1"),
        ("USE_TLS", ""),
    ],
)
def test_a_stand_in_is_of_the_kind_that_its_name_suggests(name, value):
    assert stand_in(name, ["redis", "postgresql"]) == value


def test_a_stand_in_fits_the_use_of_a_variable_whose_name_misleads(tmp_path):
    settings = """
        import os

        SQLALCHEMY_DATABASE_URI = os.environ.get("TEST_URI")
        WORKERS = int(os.environ["HANDS"])
    """
    test = "import settings\n\ndef test_it():\n    assert settings.SQLALCHEMY_DATABASE_URI.startswith('sqlite:')\n"
    assessment = assess(tmp_path, {"settings.py": settings, "tests/test_settings.py": test})
    assert counts(assessment) == {"outcome": "passed", "passed": 1}


def test_the_example_is_exported_although_a_dependency_brings_a_loader_along(tmp_path):
    test = "import os\n\ndef test_tax():\n    assert os.environ['TAX'] == '7'\n"
    files = {"requirements.txt": "uvicorn[standard]", ".env.sample": "export TAX=7", "tests/test_tax.py": test}
    assert counts(assess(tmp_path, PRODUCT | files)) == {"outcome": "passed", "passed": 1}


def test_an_address_that_only_shows_the_form_is_replaced(tmp_path):
    test = "import os\n\ndef test_url():\n    assert os.environ['DATABASE_URL'].startswith('postgresql:')\n"
    files = {"requirements.txt": "pg8000"}
    files |= {".env.example": "DATABASE_URL=engine://user:password@host:port/name", "tests/test_url.py": test}
    assert counts(assess(tmp_path, PRODUCT | files)) == {"outcome": "passed", "passed": 1}


def test_an_examples_blanks_get_values_of_the_kinds_that_the_code_takes(tmp_path):
    settings = """
        import logging
        from typing import Literal
        from pydantic_settings import BaseSettings

        class Settings(BaseSettings):
            MODE: Literal["PROD", "DEV"]
            LOG_LEVEL: str
            MAIL_PORT: int
            MAIL_FROM: str

        settings = Settings(_env_file=".env")
        logging.getLogger().setLevel(settings.LOG_LEVEL)
    """
    test = (
        "from settings import settings as it\n\ndef test_it():\n    assert it.MODE == 'DEV' and '@' in it.MAIL_FROM\n"
    )
    files = {"requirements.txt": "pydantic-settings", "settings.py": settings, "tests/test_settings.py": test}
    files[".env.example"] = "MODE=\nLOG_LEVEL=\nMAIL_PORT=Port\nMAIL_FROM=YourEmail\n"
    assert counts(assess(tmp_path, PRODUCT | files)) == {"outcome": "passed", "passed": 1}


def test_a_start_that_fails_in_words_of_its_own_is_tried_with_stand_ins(tmp_path):
    main = """
        import os

        if not os.getenv("SECRET_TOKEN_KEY"):
            raise TypeError("The strategy wants a key")

        if __name__ == "__main__":
            pass
    """
    assert build_of(assess(tmp_path, {"main.py": main})).start.status is Status.PASSES_WITH_HELP


def test_a_signing_key_decodes_and_a_token_outlasts_the_visit():
    assert len(base64.b64decode(stand_in("JWT_SECRET", ()), validate=True)) >= 64
    assert int(stand_in("JWT_EXPIRES_IN", ())) > 30 * 60 * 1000


def test_a_database_that_supabase_hosts_is_ours_too():
    assert stand_in("SUPABASE_DATABASE_URL", ["postgresql"]).startswith("postgresql://")


def test_a_service_accounts_key_is_one_that_loads():
    assert load_pem_private_key(stand_in("FIREBASE_ADMIN_PRIVATE_KEY", ()).encode(), None).key_size >= 2048


def test_secrets_that_must_differ_do():
    names = ("TOKEN_SALT", "EDIT_SALT", "TOKEN_SECRET", "REFRESH_TOKEN_SECRET")
    assert len({stand_in(it, ()) for it in names}) == len(names)
