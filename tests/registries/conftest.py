import os
from dataclasses import replace

import pytest

from vetrepo.settings import read_settings


@pytest.fixture
def settings(tmp_path, monkeypatch):
    """An empty cache, and none of the user's own registry settings."""
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_", "NPM_CONFIG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "npmrc"))
    monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "global-npmrc"))
    return replace(read_settings(), cache_dir=tmp_path / "cache")
