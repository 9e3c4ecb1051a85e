import pytest

from tests.sandbox.inside import processes_marked, python, shell
from vetrepo.sandbox import CACHE, MIB, Limits


def test_at_the_time_limit_a_command_is_interrupted_and_may_write_its_report(session):
    result = session.run(shell("trap 'sleep 0.2; echo report; exit 0' INT; sleep 600", timeout=1))
    assert (result.exit_code, result.stopped_by, result.output) == (None, "time", "report\n")


def test_a_command_that_ignores_the_interrupt_is_killed(sandbox, marker, monkeypatch):
    monkeypatch.setattr("vetrepo.sandbox.session.GRACE_SECONDS", 0.2)
    assert sandbox().run(shell(f"trap '' INT; sleep {marker}", timeout=0.3)).stopped_by == "time"
    assert not processes_marked(marker)


def test_the_memory_limit_stops_the_hungry_command_and_spares_a_service(sandbox):
    session = sandbox(limits=Limits(memory_bytes=100 * MIB))
    service = session.start(shell("sleep 600"))
    result = session.run(python(session, "import time; held = b'x' * (150 << 20); time.sleep(600)", timeout=30))
    assert (result.exit_code, result.stopped_by) == (None, "memory")
    assert service.running()


def test_reserved_and_shared_memory_do_not_count_many_times_over(sandbox):
    session = sandbox(limits=Limits(memory_bytes=150 * MIB))
    source = """
        import mmap, os, time
        reserved, shared = mmap.mmap(-1, 1 << 30), b"x" * (60 << 20)
        os.fork(), os.fork()
        time.sleep(0.5)
    """
    assert session.run(python(session, source)).ok


def test_the_process_limit_fires(sandbox, marker):
    session = sandbox(limits=Limits(processes=20))
    assert (
        session.run(shell(f"for n in $(seq 30); do sleep {marker} & done; wait", timeout=30)).stopped_by == "processes"
    )
    assert not processes_marked(marker)
    assert session.run(shell("true")).ok


@pytest.mark.parametrize("folder", [CACHE, "/tmp", "/dev/shm"])
def test_the_disk_limit_fires_and_does_not_haunt_the_next_session(sandbox, folder):
    session = sandbox(limits=Limits(disk_bytes=4 * MIB))
    assert session.run(shell(f"head -c 40M /dev/zero >{folder}/large; sleep 600", timeout=40)).stopped_by == "disk"
    session.close()
    assert sandbox().run(shell(f"ls {folder}")).output == ""


def test_long_output_keeps_its_start_and_its_end(sandbox):
    result = sandbox(limits=Limits(output_bytes=1000)).run(shell("seq 1000000"))
    assert result.ok
    assert len(result.output) < 1100
    assert result.output.startswith("1\n2\n")
    assert "bytes left out" in result.output
    assert result.output.endswith("999999\n1000000\n")
