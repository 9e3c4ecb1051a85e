import os
import shutil

import pytest

from tests.ecosystems.compiled.registries import cargo_settings
from tests.inspector.audit_dependencies.auditing import run_audit
from tests.projects import write
from tests.sandbox.servers import Server


@pytest.fixture(scope="session")
def registry_server(tmp_path_factory):
    """One for all tests, with one cache, so that pip and npm are asked for their settings once."""
    server, cache = Server(), tmp_path_factory.mktemp("cache")
    write(cache / "cargo", {"config.toml": cargo_settings(server)})
    yield server, cache
    server.stop()


@pytest.fixture(autouse=True)
def registry(registry_server, monkeypatch):
    """The user's only registry, and the only OSV, are on the loopback."""
    server, cache = registry_server
    server.pages.clear()
    server.seen.clear()
    shutil.rmtree(cache / "vetrepo-cache" / "listings", ignore_errors=True)
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_", "NPM_CONFIG_", "VETREPO_OSV_")):
            monkeypatch.delenv(name)
    for name, value in {
        "PIP_CONFIG_FILE": os.devnull,
        "UV_DEFAULT_INDEX": server.url.replace("//", "//ana:secret@") + "/simple",
        "npm_config_registry": server.url,
        "npm_config_userconfig": cache / "npmrc",
        "npm_config_globalconfig": cache / "global-npmrc",
        "GOPROXY": server.url,
        "CARGO_HOME": cache / "cargo",
        "no_proxy": "127.0.0.1",
        "VETREPO_CACHE_DIR": cache,
        "VETREPO_OSV_URL": server.url,
    }.items():
        monkeypatch.setenv(name, str(value))
    return server


@pytest.fixture
def audit(tmp_path):
    return lambda files, **options: run_audit(tmp_path / "shop", files, **options)
