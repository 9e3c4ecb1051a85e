import subprocess
import sys
from dataclasses import replace
from textwrap import dedent

import pytest

from tests.sandbox.inside import shell
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import open_session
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


@linux_only
def test_a_bubblewrap_that_cannot_start_is_quoted(nothing_cached, tmp_path):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions to create a namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    with pytest.raises(UnavailableError, match=r"No permissions to create a namespace.*user namespaces"):
        open_session(nothing_cached, cache_key="target").__enter__()
    assert list((nothing_cached.cache_dir / "sessions").iterdir()) == []


def test_a_warm_session_contacts_nobody(sandbox, settings):
    updates = []
    session = sandbox(replace(settings, network=Network.NONE), progress=updates.append)
    assert session.run(shell("true")).ok
    assert updates == []
