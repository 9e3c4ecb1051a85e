"""With the other files in this folder, the suite that every back end must pass."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.projects import write
from tests.sandbox.inside import python, shell, wait_until
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import CACHE, HOME, MIB, PROJECT, SCRATCH, Command


def test_a_command_gives_its_exit_code_and_both_streams_in_order(session):
    result = session.run(shell("echo one; echo two >&2; echo three >/dev/stdout; exit 3"))
    assert (result.exit_code, result.output, result.stopped_by) == (3, "one\ntwo\nthree\n", None)


def test_exit_codes_are_those_that_a_shell_gives(session):
    session.put("plain", b"")
    commands = [Command(["no-such-program"]), Command(["./plain"]), shell("kill -9 $$"), shell("true", cwd="missing")]
    assert [session.run(command).exit_code for command in commands] == [127, 126, 137, 127]


def test_a_command_gets_its_folder_variables_and_path(session):
    session.put("tools/greet", b'#!/bin/sh\necho "$GREETING from $PWD"', executable=True)
    result = session.run(Command(["greet"], cwd="tools", env={"GREETING": "héllo"}, path=[f"{PROJECT}/tools"]))
    assert result.output == f"héllo from {PROJECT}/tools\n"


def test_a_command_starts_clean(session):
    script = "cat; ls -A $HOME; grep -E '^Sig(Blk|Ign)' /proc/self/status | cut -f2; ls /proc/self/fd"
    assert session.run(shell(script)).output.split() == ["0" * 16, "0" * 16, "0", "1", "2", "3"]


def test_what_test_suites_expect_of_a_machine_is_there(session):
    source = """
        import getpass, multiprocessing, os, pwd, socket
        multiprocessing.Lock(), os.openpty(), os.listdir("/sys/devices/system/cpu"), getpass.getuser()
        print(pwd.getpwuid(os.getuid()).pw_dir, *map(socket.gethostbyname, ["localhost", socket.gethostname()]))
    """
    output = session.run(python(session, source)).output
    assert output.split() == [HOME, "127.0.0.1", "127.0.0.1"], output


def test_files_keep_their_bytes_executable_bits_times_and_links(session, tmp_path):
    large, odd_name = os.urandom(2 * MIB), os.fsdecode(b"caf\xe9")
    root = write(tmp_path / "target", {"a/b/run": "echo ran", "large": large, "empty": "", odd_name: "x"})
    (root / "a/b/run").chmod(0o700)
    os.utime(root / "large", (1e9, 1e9))
    (root / "link").symlink_to("a/b/run")
    os.mkfifo(root / "pipe")
    session.put_files((name, root / name) for name in ("a/b/run", "large", "empty", "link", "pipe", odd_name))
    assert [session.get(name) for name in ("large", "empty", odd_name)] == [large, b"", b"x"]
    result = session.run(shell("./link; stat -c %Y large; readlink link; test ! -e pipe"))
    assert (result.ok, result.output.split()) == (True, ["ran", "1000000000", "a/b/run"])


def test_only_regular_files_within_the_limit_come_out(session):
    session.run(shell("echo 12345 >file; mkfifo pipe; mkdir folder; ln -s file link"))
    assert session.get("file", limit=6) == b"12345\n"
    assert session.get("file", limit=5) is None
    assert [session.get(path) for path in ("pipe", "folder", "link", "missing", "/dev/zero")] == [None] * 5


def test_a_file_that_cannot_be_written_is_named_and_the_session_goes_on(session):
    with pytest.raises(UnavailableError, match="/usr/new"):
        session.put("/usr/new", b"")
    session.put("new", b"fine")
    assert session.get("new") == b"fine"


def test_a_service_is_reachable_from_later_commands_until_it_is_stopped(session):
    session.put("page", b"served")
    service = session.start(python(session, "import http.server as s; s.test(s.SimpleHTTPRequestHandler, port=8123)"))
    wait_until(lambda: session.listening(8123))
    fetch = python(session, "import urllib.request as r; print(r.urlopen('http://localhost:8123/page').read())")
    assert [session.run(fetch).output for _ in range(2)] == ["b'served'\n"] * 2
    assert service.running()
    assert "GET /page" in service.stop().output
    assert not service.running()
    assert not session.listening(8123)


def test_a_service_that_ended_by_itself_gives_its_result(session):
    service = session.start(shell("echo no database; exit 1"))
    wait_until(lambda: not service.running())
    assert (service.stop().exit_code, service.stop().output) == (1, "no database\n")


def test_commands_run_side_by_side_from_many_threads(session):
    with ThreadPoolExecutor(8) as pool:
        outputs = list(pool.map(lambda number: session.run(shell(f"sleep 0.05; echo {number}")).output, range(32)))
    assert outputs == [f"{number}\n" for number in range(32)]


def test_only_the_cache_outlives_a_session_and_only_for_its_key(sandbox):
    first = sandbox()
    assert first.run(shell(f"echo kept >{CACHE}/file && ln {CACHE}/file {SCRATCH}/file")).ok
    first.close()
    assert sandbox(cache_key="another").get(f"{CACHE}/file") is None
    second = sandbox()
    assert (second.get(f"{CACHE}/file"), second.get(f"{SCRATCH}/file")) == (b"kept\n", None)


def test_two_sessions_with_one_key_do_not_share_a_live_cache(sandbox):
    first, second = sandbox(), sandbox()
    first.put(f"{CACHE}/first", b"1")
    second.put(f"{CACHE}/second", b"2")
    assert second.get(f"{CACHE}/first") is None
    first.close()
    second.close()
    assert sandbox().run(shell(f"ls {CACHE}")).output == "first\n"


def test_a_closed_session_says_so(session):
    session.close()
    with pytest.raises(UnavailableError):
        session.run(shell("true"))
