import os
import random
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest

from tests.sandbox.servers import Server
from vetrepo.sandbox import open_session, opening
from vetrepo.sandbox.backends import BACKENDS
from vetrepo.settings import read_settings


@pytest.fixture(scope="session", params=list(BACKENDS))
def backend(request):
    """Fetches what the back end needs, once, into the shared cache."""
    if sys.platform != "linux":
        pytest.skip("the sandbox needs Linux")
    with open_session(read_settings(), cache_key="tests"):
        return request.param


@pytest.fixture
def settings(backend, tmp_path, monkeypatch):
    """One back end, and a cache that holds nothing but the host's programs."""
    monkeypatch.setattr(opening, "BACKENDS", {backend: BACKENDS[backend]})
    shared, own = read_settings().cache_dir / "programs", tmp_path / "cache"
    shared.mkdir(exist_ok=True)
    own.mkdir()
    (own / "programs").symlink_to(shared)
    return replace(read_settings(), cache_dir=own)


@pytest.fixture
def sandbox(settings):
    """Opens sessions, and closes them after the test."""
    with ExitStack() as stack:
        yield lambda settings=settings, cache_key="target", **options: stack.enter_context(
            open_session(settings, cache_key=cache_key, **options)
        )


@pytest.fixture
def session(sandbox):
    return sandbox()


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(*arguments, **options):
            server = Server(*arguments, **options)
            stack.callback(server.stop)
            return server

        yield start


@pytest.fixture
def registry(serve, settings, tmp_path, tmp_path_factory, monkeypatch):
    """A server that stands as the user's only Python index and npm registry."""
    server = serve()
    (answers := tmp_path_factory.getbasetemp() / "answers").mkdir(exist_ok=True)  # so that pip is asked once
    (settings.cache_dir / "registries").symlink_to(answers)
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_", "NPM_CONFIG_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("UV_DEFAULT_INDEX", f"{server.url}/simple")
    monkeypatch.setenv("npm_config_registry", server.url)
    monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "npmrc"))
    monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "global-npmrc"))
    return server


@pytest.fixture
def marker():
    """A number of seconds to sleep, by which a process can be found from outside."""
    return f"600.{random.SystemRandom().randrange(10**9)}"
