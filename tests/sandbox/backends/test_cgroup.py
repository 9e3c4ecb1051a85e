import os

import pytest

from tests.projects import write
from vetrepo.sandbox.backends.bubblewrap.cgroup import delegated

MEMBERSHIP = "0::/app.slice/terminal.scope\n"


@pytest.fixture
def owner(tmp_path):
    write(tmp_path, {"app.slice/cgroup.subtree_control": "cpu memory pids"})
    uid = os.getuid() or 1000
    os.chown(tmp_path / "app.slice", uid, -1)
    return uid


def test_the_users_own_slice_is_delegated(tmp_path, owner):
    assert delegated(tmp_path, MEMBERSHIP, owner) == tmp_path / "app.slice"


def test_no_other_cgroup_is_touched(tmp_path, owner):
    assert delegated(tmp_path, MEMBERSHIP, owner + 1) is None
    assert delegated(tmp_path, MEMBERSHIP, 0) is None
    assert delegated(tmp_path, "4:memory:/app.slice/terminal.scope\n0::/\n", owner) is None
    write(tmp_path, {"app.slice/cgroup.subtree_control": "cpu pids"})
    assert delegated(tmp_path, MEMBERSHIP, owner) is None
