import os
import random
import shutil
import sys
from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pytest

from tests.sandbox.engine import IMAGE, podman_service
from tests.sandbox.servers import Server
from vetrepo.sandbox import open_session
from vetrepo.sandbox.backends.container.engine import Client
from vetrepo.sandbox.backends.container.volumes import remove_volumes
from vetrepo.settings import BackendName, read_settings


@pytest.fixture(scope="session")
def engine():
    """The variables that point vetrepo at the tests' own Podman."""
    if not shutil.which("podman"):
        pytest.skip("the container back end is tested on Podman")
    with podman_service() as address:
        yield {"VETREPO_ENGINE": f"podman --remote --url={address}", "VETREPO_IMAGE": IMAGE, "DOCKER_HOST": address}


@pytest.fixture(scope="session", params=list(BackendName))
def backend(request):
    """The variables that choose one back end. What it needs is fetched once, into the shared cache."""
    if sys.platform != "linux":
        pytest.skip("these tests look at the sandbox's processes from outside, which needs Linux")
    variables = {"VETREPO_SANDBOX": request.param}
    variables |= request.getfixturevalue("engine") if request.param is BackendName.CONTAINER else {}
    with patch.dict(os.environ, variables), open_session(read_settings(), cache_key="tests"):
        return variables


@pytest.fixture
def settings(backend, tmp_path, monkeypatch):
    """One back end, and a cache that holds nothing but the host's programs and conda-forge's downloads."""
    for name, value in backend.items():
        monkeypatch.setenv(name, value)
    (own := tmp_path / "vetrepo-cache").mkdir()
    for name in ("programs", "conda"):
        (shared := read_settings().cache_dir / name).mkdir(exist_ok=True)
        (own / name).symlink_to(shared)
    yield (settings := replace(read_settings(), cache_dir=own))
    if settings.backend is BackendName.CONTAINER:
        remove_volumes(Client(settings.engine), own, unused_for=0)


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
