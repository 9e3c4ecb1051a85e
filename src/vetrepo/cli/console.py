"""Printing to a console whose encoding lacks most characters, as an old Windows one does."""

import codecs
import io
import sys

_LOOK_ALIKES = {"–": "-", "—": "-", "−": "-", "…": "...", "→": "->", "×": "x", "’": "'", "“": '"', "”": '"'}


def tolerate_a_legacy_console() -> None:
    codecs.register_error("look-alike", _look_alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="look-alike")


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_LOOK_ALIKES.get(each, "?") for each in error.object[error.start : error.end]), error.end
