import os
import subprocess
import tempfile

from vetrepo.source.scratch import Scratch


def test_only_an_old_copy_of_a_run_that_has_ended_is_removed(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with subprocess.Popen(["git", "--version"], stdout=subprocess.DEVNULL) as ended:
        pass
    kept = {f"vetrepo-scratch-{os.getpid()}-running", "vetrepo-main", "vetrepo-scratch-my-notes"}
    for name in (*kept, f"vetrepo-scratch-{ended.pid}-old"):
        (tmp_path / name / "src").mkdir(parents=True)
        os.utime(tmp_path / name, (0, 0))
    (recent := tmp_path / f"vetrepo-scratch-{ended.pid}-recent").mkdir()
    with Scratch() as scratch:
        scratch.folder()
    assert {folder.name for folder in tmp_path.iterdir()} == {*kept, recent.name}
