import tarfile

from keepsake import archive


def test_an_archive_holds_the_folder(tmp_path):
    photos = tmp_path / "photos"
    photos.mkdir()
    (photos / "heron.jpg").write_bytes(b"heron")
    with tarfile.open(archive.create(photos, tmp_path / "out")) as tar:
        assert "photos/heron.jpg" in tar.getnames()


def test_prune_keeps_the_newest(tmp_path):
    for name in ("1.tar.gz", "2.tar.gz", "3.tar.gz"):
        (tmp_path / name).touch()
    assert [path.name for path in archive.prune(tmp_path, 2)] == ["1.tar.gz"]
