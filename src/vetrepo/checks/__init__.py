"""Every check, found by its file: `<folder>/<name>.yaml`, with any logic in `<name>.py` beside it."""

from vetrepo.checks.check import Check, Theme, all_checks, names_of
from vetrepo.checks.codebase import Codebase, Seen, at, ticked
from vetrepo.checks.findings import find

__all__ = ["Check", "Codebase", "Seen", "Theme", "all_checks", "at", "find", "names_of", "ticked"]
