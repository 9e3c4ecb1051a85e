import os

import pytest
from hypothesis import settings

from tests.browsing import browser, tab  # noqa: F401 - fixtures for every test

os.environ["VETREPO_NETWORK"] = "registries"
os.environ["VETREPO_MODEL"] = "none"  # whatever the developer uses
os.environ["VETREPO_SANDBOX"] = "bubblewrap"  # so that no test falls back on the developer's container engine

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path_factory, monkeypatch):
    """No test adds to the user's saved assessments. The cache is shared, so that toolchains download once."""
    monkeypatch.setenv("VETREPO_DATA_DIR", str(tmp_path_factory.mktemp("data")))
