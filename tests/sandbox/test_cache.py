import os
from dataclasses import replace

import pytest

from tests.projects import write
from vetrepo.errors import UnavailableError
from vetrepo.sandbox import GIB, MIB, cache
from vetrepo.settings import read_settings


@pytest.fixture
def small(tmp_path):
    """Three targets' caches of 1 MiB each, and room for two."""
    for age, name in enumerate(("new", "older", "oldest")):
        os.utime(write(tmp_path / "targets" / name, {"deep/file": bytes(MIB)}), (0, 1_000_000 - age))
    return replace(read_settings(), cache_dir=tmp_path, cache_gib=2.5 * MIB / GIB)


def targets(settings):
    return sorted(path.name for path in (settings.cache_dir / "targets").iterdir())


def test_the_last_to_leave_drops_the_oldest_entries(small):
    with cache.in_use(small):
        with cache.in_use(small):
            pass
        assert targets(small) == ["new", "older", "oldest"]
    assert targets(small) == ["new", "older"]


def test_a_cache_in_use_is_not_cleared(small):
    with cache.in_use(small), pytest.raises(UnavailableError, match="Another vetrepo"):
        cache.clear(small)
    assert targets(small) == ["new", "older"]


@pytest.mark.parametrize("shelf", ["poms", "listings", "downloads"])
def test_clearing_forgets_which_packages_were_asked_for(small, shelf):
    write(small.cache_dir / shelf, {"answer": "private-package"})
    cache.clear(small)
    assert not any((small.cache_dir / shelf).iterdir())


def test_clearing_follows_no_link(small, tmp_path_factory):
    outside = write(tmp_path_factory.mktemp("outside"), {"precious": "kept"})
    (small.cache_dir / "targets" / "link").symlink_to(outside)
    (small.cache_dir / "targets" / "new" / "link").symlink_to(outside)
    cache.clear(small)
    assert (targets(small), (outside / "precious").read_text()) == ([], "kept")
