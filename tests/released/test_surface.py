from pathlib import Path

from tests.released.surface import surface

PROMISED = set(Path(__file__).with_name("surface.txt").read_text().splitlines())


def test_nothing_that_was_promised_is_gone():
    assert not PROMISED - surface(), "The docs show these, so programs rely on them. Bring them back."


def test_each_command_option_and_route_is_promised():
    """A record's field is promised only once the docs show it."""
    offered = {line for line in surface() if line.startswith(("vetrepo", "GET ", "POST "))}
    assert not offered - PROMISED, "Add these to surface.txt only if every later release can keep them."
