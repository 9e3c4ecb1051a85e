"""A cache that a full disk or a crash has damaged is fetched again."""

import os
from dataclasses import replace

import pytest

from tests.sandbox.inside import shell
from vetrepo.errors import UnavailableError
from vetrepo.records.progress import silent
from vetrepo.sandbox import open_session
from vetrepo.sandbox.backends.container.depot import VolumeDepot
from vetrepo.sandbox.backends.container.engine import MODEST_LIMITS, find_engine
from vetrepo.settings import BackendName, Network

DAMAGE = {
    "cut short": lambda program: os.truncate(program, 1000),
    "gone": lambda program: program.unlink(),
    "label": lambda program: (program.parent.parent / "vetrepo.json").write_bytes(b"\xff"),
}


@pytest.mark.parametrize("backend", [BackendName.BUBBLEWRAP], indirect=True)
def test_a_damaged_bubblewrap_is_named_offline_and_fetched_again_online(settings, monkeypatch):
    shared = (settings.cache_dir / "conda").resolve()
    for name in ("programs", "conda"):  # the damage must not reach the other tests
        (settings.cache_dir / name).unlink()
    (settings.cache_dir / "conda").mkdir()
    (settings.cache_dir / "conda" / "repodata").symlink_to(shared / "repodata")
    monkeypatch.setenv("PATH", "")

    def runs(settings):
        with open_session(settings, cache_key="target") as session:
            return session.run(shell("true")).ok

    assert runs(settings)
    (program,) = settings.cache_dir.glob("programs/*/bin/bwrap")
    for damage in DAMAGE.values():
        damage(program)
        with pytest.raises(UnavailableError, match="bubblewrap is damaged in the cache: allow the network"):
            runs(replace(settings, network=Network.NONE))
        assert runs(settings)


def test_a_damaged_toolchain_is_fetched_again(sandbox, settings):
    folder = sandbox().toolchain("patch").prefix.rpartition("/")[2]
    if settings.backend is BackendName.CONTAINER:
        volume = f"--volume={VolumeDepot(engine := find_engine(settings, silent, None)).name}:/kept"
        engine.ask(*engine.run_script([*MODEST_LIMITS, volume], f": >/kept/{folder}/bin/patch"))
    else:
        (program := settings.cache_dir / "toolchains" / folder / "bin" / "patch").unlink()  # it is a shared hard link
        program.touch(0o755)
    session = sandbox()
    assert session.run(shell(f"{session.toolchain('patch').bin}/patch --version")).output.startswith("GNU patch")
