import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

import pytest

from tests.sandbox.inside import processes_marked, python, shell, wait_until
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import CACHE
from vetrepo.sandbox.backends.container.engine import Client
from vetrepo.settings import BackendName


def leftovers(settings):
    """Scratch folders, or containers that still use one of this test's volumes."""
    if settings.backend is BackendName.BUBBLEWRAP:
        return list((settings.cache_dir / "sessions").iterdir())
    containers = Client(settings.engine).ask("ps", "--all", "--format={{.Names}}").split()
    return [name for name in containers if (settings.cache_dir / "volumes" / name).exists()]


@pytest.mark.parametrize("ending", ["true", "kill -9 $PPID"])
def test_detached_processes_end_with_their_command_while_a_service_keeps_its_own(session, marker, ending):
    service = session.start(shell(f"(setsid sleep {marker}1 &); sleep 600"))
    wait_until(lambda: processes_marked(f"{marker}1"))
    session.run(
        shell(f"(setsid sh -c 'touch started; exec sleep {marker}' &); until [ -e started ]; do :; done; {ending}")
    )
    assert not processes_marked(marker)
    assert processes_marked(f"{marker}1")
    service.stop()
    assert not processes_marked(f"{marker}1")


def test_closing_leaves_no_process_and_no_folder_however_awkward(session, settings, marker):
    source = """
        import os
        os.makedirs("locked/inner")
        os.chmod("locked/inner", 0), os.chmod("locked", 0)
        for _ in range(1200):
            os.mkdir("deep"), os.chdir("deep")
        os.chmod("/sandbox", 0)
    """
    session.start(shell(f"sleep {marker}"))
    wait_until(lambda: processes_marked(marker))
    assert session.run(python(session, source)).ok
    session.close()
    assert not processes_marked(marker)
    assert leftovers(settings) == []


def test_closing_from_another_thread_ends_a_run(session, settings, marker):
    with ThreadPoolExecutor() as pool:
        run = pool.submit(session.run, shell(f"sleep {marker}"))
        wait_until(lambda: processes_marked(marker))
        session.close()
        assert isinstance(run.exception(), UnavailableError)
    assert leftovers(settings) == []


def test_a_session_that_closes_while_python_exits_leaves_nothing(settings, monkeypatch):
    monkeypatch.setenv("VETREPO_CACHE_DIR", str(settings.cache_dir.parent))
    source = """
        import atexit
        from vetrepo.sandbox import open_session
        from vetrepo.settings import read_settings
        opening = open_session(read_settings(), cache_key="target")
        atexit.register(opening.__enter__().close)
    """
    assert subprocess.check_output([sys.executable, "-c", dedent(source)], stderr=subprocess.STDOUT) == b""
    assert leftovers(settings) == []


def test_a_cache_that_has_gone_unused_for_long_is_dropped(sandbox, settings):
    old = sandbox(cache_key="old")
    old.put(f"{CACHE}/file", b"stale")
    old.close()
    for kept in (*settings.cache_dir.glob("targets/*"), *settings.cache_dir.glob("volumes/*")):
        os.utime(kept, (0, 0))
    sandbox().close()
    assert sandbox(cache_key="old").get(f"{CACHE}/file") is None


@pytest.fixture
def host(settings, marker, monkeypatch):
    """Another vetrepo in the middle of a command. It has a fork, which holds copies of its descriptors."""
    monkeypatch.setenv("VETREPO_CACHE_DIR", str(settings.cache_dir.parent))
    source = f"""
        import os, signal
        from vetrepo.sandbox import Command, open_session
        from vetrepo.settings import read_settings
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with open_session(read_settings(), cache_key="target") as session:
            if os.fork() == 0:
                os.read(0, 1), os._exit(0)
            session.run(Command(["sleep", "{marker}"]))
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", dedent(source)], **pipes) as process:
        try:
            wait_until(lambda: processes_marked(marker))
            yield process
        finally:
            process.kill()


def test_ctrl_c_leaves_nothing(host, settings, marker):
    host.send_signal(signal.SIGINT)
    host.wait()
    assert not processes_marked(marker)
    assert leftovers(settings) == []


def test_a_killed_host_leaves_no_process_and_the_next_session_sweeps_its_folder(host, settings, sandbox, marker):
    sandbox().close()
    assert len(leftovers(settings)) == 1  # a live session is left alone
    host.kill()
    wait_until(lambda: not processes_marked(marker))
    host.communicate()
    sandbox().close()
    assert leftovers(settings) == []


def test_the_agents_death_is_an_error_and_no_hang(session, marker):
    service = session.start(shell(f"exec sleep {marker}"))
    wait_until(lambda: processes_marked(marker))
    keeper, agent, *_ = processes_marked(marker)[0].parents()
    assert keeper.cmdline() == agent.cmdline()
    assert "from agent." in " ".join(agent.cmdline())
    agent.kill()
    with pytest.raises(UnavailableError, match="ended unexpectedly"):
        session.run(shell("sleep 600"))
    assert not service.running()
