import os
from pathlib import Path

import pytest


@pytest.fixture
def golden():
    """Reads a file of `golden/`. With `UPDATE_GOLDEN=1` it first writes the new text there, for review in the diff."""

    def read(name, new_text):
        path = Path(__file__).with_name("golden") / name
        if os.environ.get("UPDATE_GOLDEN"):
            path.write_text(new_text, encoding="utf-8")
        return path.read_text(encoding="utf-8")

    return read
