"""What only the container back end has. The rest of `tests/sandbox` runs on it too."""

import json
import shutil
from dataclasses import replace

import pytest

from tests.sandbox.inside import python, shell
from vetrepo.errors import InputError, UnavailableError
from vetrepo.sandbox import open_session
from vetrepo.sandbox.backends.container.engine import DEFAULT_IMAGE, Client
from vetrepo.settings import BackendName, Network, read_settings

pytestmark = pytest.mark.parametrize("backend", [BackendName.CONTAINER], indirect=True)


def test_it_shares_no_path_and_no_network_with_the_host(session, settings):
    (stub,) = settings.cache_dir.glob("volumes/*[!k]")
    (container,) = json.loads(Client(settings.engine).ask("container", "inspect", stub.name))
    assert {mount["Type"] for mount in container["Mounts"]} == {"volume"}
    assert (container["HostConfig"]["NetworkMode"], container["HostConfig"]["Privileged"]) == ("none", False)
    assert session.get("/etc/hosts").startswith(b"127.0.0.1 localhost sandbox\n")


def test_the_relay_is_out_of_the_targets_reach(session, registry):
    registry.add_python_project("tiny", {"1.0": "2020-01-01"})
    session.run(shell("kill -9 -1"))
    source = f"import urllib.request as r; print(r.urlopen('{session.registry('python')}tiny/').status)"
    assert session.run(python(session, source, downloads=True)).output == "200\n"


def test_it_is_chosen_by_itself_where_bubblewrap_cannot_start(sandbox, settings, tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions to create a namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    (tmp_path / "podman").symlink_to(shutil.which("podman"))
    (settings.cache_dir / "programs").unlink()
    monkeypatch.setenv("PATH", str(tmp_path))
    session = sandbox(replace(settings, backend=None, network=Network.NONE))
    assert (session.backend, session.run(shell("echo inside")).output) == ("container", "inside\n")


def test_dockers_client_takes_the_same_words(sandbox, settings):
    """It talks to Podman's service, which also speaks Docker's API."""
    if not shutil.which("docker"):
        pytest.skip("Docker's client is not installed")
    assert sandbox(replace(settings, engine=("docker",))).run(shell("echo inside")).output == "inside\n"


def test_a_missing_image_is_not_fetched_from_a_host_that_is_no_package_registry(settings):
    with pytest.raises(UnavailableError, match=f"run `podman pull --platform=linux/\\w+ {DEFAULT_IMAGE}`"):
        open_session(replace(settings, image=None), cache_key="target").__enter__()


def test_an_engine_that_is_not_running_or_not_there_is_named(settings, tmp_path):
    stopped = ("podman", "--remote", f"--url=unix://{tmp_path}/socket")
    for engine, complaint in ((stopped, "podman does not answer.*podman machine start"), (("dokker",), "names dokker")):
        with pytest.raises(UnavailableError, match=complaint):
            open_session(replace(settings, engine=engine), cache_key="target").__enter__()


@pytest.mark.usefixtures("backend")
def test_the_engines_command_may_be_a_path_on_windows(monkeypatch):
    monkeypatch.setenv("VETREPO_ENGINE", r'"C:\Program Files\RedHat\podman.exe" --remote')
    assert read_settings().engine == (r"C:\Program Files\RedHat\podman.exe", "--remote")
    monkeypatch.setenv("VETREPO_SANDBOX", "docker")
    with pytest.raises(InputError, match="bubblewrap or container"):
        read_settings()
