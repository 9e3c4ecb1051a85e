from pathlib import Path

from tests.released.surface import surface

PROMISED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())


def test_nothing_that_was_promised_is_gone():
    assert not PROMISED - surface(), "Programs rely on these. Bring them back; never take a line out of surface.txt."


def test_nothing_is_promised_by_accident():
    assert not surface() - PROMISED, "Add these to surface.txt only if every later release can keep them."
