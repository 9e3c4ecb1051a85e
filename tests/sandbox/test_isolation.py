import os
import sys
from pathlib import Path

from tests.sandbox.inside import python, shell
from vetrepo.sandbox import CACHE, open_session


def test_a_file_or_variable_planted_outside_cannot_be_read(sandbox, tmp_path, monkeypatch):
    (tmp_path / "secret").write_text("planted-value")
    monkeypatch.setenv("PLANTED", "planted-value")
    session = sandbox()
    script = f"cat {tmp_path}/secret /proc/1/root{tmp_path}/secret /proc/[0-9]*/environ; env"
    assert "planted-value" not in session.run(shell(script)).output
    assert session.get(f"{tmp_path}/secret") is None


def test_of_the_users_own_files_only_bare_toolchains_are_visible(session):
    result = session.run(shell(f"ls -A {Path.home()} 2>/dev/null"))
    assert not {".ssh", ".bashrc", ".profile", ".cache", ".config"} & set(result.output.split())
    assert not session.run(shell(f"test -e {__file__} -o -e /etc/shadow -o -e /etc/ssl/private")).ok
    if session.toolchain("python").origin == "this machine" and not Path(sys.base_prefix).resolve().is_relative_to(
        "/usr"
    ):
        assert (
            session.run(python(session, "import os, site; print(os.listdir(*site.getsitepackages()))")).output == "[]\n"
        )


def test_nothing_but_the_scratch_folders_can_be_written(session, tmp_path):
    toolchain = session.toolchain("python")
    folders = ["/", "/usr", "/etc", "/dev", "/opt/vetrepo/conda", toolchain.bin, str(tmp_path)]
    assert [folder for folder in folders if session.run(shell(f"touch {folder}/planted")).ok] == []
    assert session.run(shell(f"mkdir -p {tmp_path}; touch {tmp_path}/planted; true")).ok
    assert not (tmp_path / "planted").exists()


def test_a_server_on_the_hosts_loopback_cannot_be_reached(session, serve):
    server = serve()
    for downloads in (False, True):
        source = f"import socket; socket.create_connection(('127.0.0.1', {server.server_port}))"
        assert "ConnectionRefusedError" in session.run(python(session, source, downloads=downloads)).output
    assert not session.listening(server.server_port)
    assert server.seen == []


def test_commands_have_no_privileges(session):
    lines = session.run(shell("cat /proc/self/status")).output.splitlines()
    status = {name: value.split() for name, _, value in (line.partition(":") for line in lines)}
    assert "0" not in status["Uid"] + status["Gid"]
    assert {status[name][0] for name in ("CapInh", "CapPrm", "CapEff", "CapAmb")} == {"0" * 16}
    assert status["NoNewPrivs"] == ["1"]
    new_user_namespace = "import ctypes; print(ctypes.CDLL(None).unshare(0x10000000))"
    assert session.run(python(session, new_user_namespace)).output == "-1\n"


def test_the_host_follows_no_symlink(settings, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir(mode=0o750)
    (outside / "secret").write_text("planted-value")
    (tmp_path / "link").symlink_to(outside / "secret")
    before = outside.stat().st_mode
    with open_session(settings, cache_key="target") as session:
        session.put_files([("copied", tmp_path / "link")])
        script = f"ln -s {outside} folder; ln -s {outside}/secret report; rmdir {CACHE}; ln -s {outside} {CACHE}"
        session.run(shell(script))
        assert [session.get(path) for path in ("copied", "report", "folder/secret")] == [None] * 3
        session.put("report", b"overwritten")
    with open_session(settings, cache_key="target") as session:
        assert session.get(f"{CACHE}/secret") is None
    assert (os.listdir(outside), (outside / "secret").read_text()) == (["secret"], "planted-value")  # noqa: PTH208
    assert outside.stat().st_mode == before


def test_the_agent_cannot_be_signalled_traced_starved_or_spoken_for(session):
    source = """
        import ctypes, os, resource, signal
        for number in signal.valid_signals():
            os.kill(1, number)
        print(ctypes.CDLL(None).ptrace(16, 1, 0, 0))
        for attempt in (
            lambda: open("/proc/1/mem", "rb"),
            lambda: open("/proc/1/fd/1", "wb"),
            lambda: resource.prlimit(1, resource.RLIMIT_NOFILE, (0, 0)),
        ):
            try:
                attempt()
            except PermissionError:
                print("denied")
    """
    assert session.run(python(session, source)).output.split() == ["-1", "denied", "denied", "denied"]
    assert session.run(shell("echo alive")).output == "alive\n"
