"""Paths that work at any length."""

import ntpath
import os
import sys

_VERBATIM = "\\\\?\\"


def unlimited(path: str | os.PathLike[str]) -> str:
    """For opening a target's file. Windows refuses an ordinary path of 260 characters, unless it is set up for them."""
    return verbatim(ntpath.abspath(path)) if sys.platform == "win32" else os.fspath(path)


def verbatim(absolute: str) -> str:
    """The form in which Windows takes a path as it is written."""
    if absolute.startswith(_VERBATIM):
        return absolute
    return f"{_VERBATIM}UNC{absolute[1:]}" if absolute.startswith("\\\\") else _VERBATIM + absolute
