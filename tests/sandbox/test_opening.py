import subprocess
import sys
from dataclasses import replace
from textwrap import dedent

import pytest

from tests.projects import write
from tests.sandbox.inside import shell
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import open_session
from vetrepo.sandbox.toolchains import host_program
from vetrepo.settings import Network, read_settings

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap needs Linux")


def test_another_system_gets_one_line_that_says_how_to_get_a_sandbox(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("VETREPO_SANDBOX")
    source = """
        import sys
        import filelock
        from vetrepo.settings import read_settings
        settings, sys.platform = read_settings(), "darwin"
        sys.modules.update(fcntl=None, resource=None, termios=None)
        from vetrepo.errors import UnavailableError
        from vetrepo.sandbox import open_session
        try:
            open_session(settings, cache_key="target").__enter__()
        except UnavailableError as error:
            print(error)
    """
    (line,) = subprocess.check_output([sys.executable, "-c", dedent(source)], text=True).splitlines()
    assert line.endswith("Neither Docker nor Podman was found: install Docker Desktop or Podman.")
    assert "ubblewrap" not in line


@pytest.fixture
def nothing_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    return replace(read_settings(), network=Network.NONE, cache_dir=tmp_path / "cache")


@linux_only
def test_bubblewrap_is_not_fetched_with_the_network_off(nothing_cached):
    with pytest.raises(UnavailableError, match="bubblewrap is not on this machine"):
        open_session(nothing_cached, cache_key="target").__enter__()


UBUNTU = {"proc/sys/kernel/apparmor_restrict_unprivileged_userns": "1\n"}


@linux_only
@pytest.mark.parametrize(
    ("system", "fix"),
    [
        ({}, "It needs user namespaces"),
        (UBUNTU, "apt install bubblewrap apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-"),
        (UBUNTU | {"etc/apparmor.d/bwrap-userns-restrict": ""}, "apt install bubblewrap && sudo apparmor_parser -r"),
        ({"proc/sys/user/max_user_namespaces": "0\n"}, "sysctl -w user.max_user_namespaces="),
        ({"proc/sys/kernel/unprivileged_userns_clone": "0\n"}, "sysctl -w kernel.unprivileged_userns_clone=1"),
    ],
)
def test_a_bubblewrap_that_cannot_start_is_quoted_with_this_systems_fix(
    nothing_cached, tmp_path, monkeypatch, system, fix
):
    monkeypatch.setattr("vetrepo.sandbox.backends.bubblewrap.advice.ROOT", write(tmp_path / "system", system))
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions to create a namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    with pytest.raises(UnavailableError, match=f"No permissions to create a namespace.*{fix}"):
        open_session(nothing_cached, cache_key="target").__enter__()
    assert list((nothing_cached.cache_dir / "sessions").iterdir()) == []


@linux_only
def test_the_systems_bubblewrap_is_found_behind_one_that_may_not_start(nothing_cached, tmp_path, monkeypatch):
    write(tmp_path, {"conda/bwrap": "#!/bin/sh\nexit 1"})
    (tmp_path / "conda/bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}/conda:{host_program(read_settings(), 'bubblewrap', 'bwrap').parent}")
    with open_session(nothing_cached, cache_key="target") as session:
        assert session.run(shell("true")).ok


def test_a_warm_session_contacts_nobody(sandbox, settings):
    updates = []
    session = sandbox(replace(settings, network=Network.NONE), progress=updates.append)
    assert session.run(shell("true")).ok
    assert updates == []
