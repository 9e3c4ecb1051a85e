"""Find out what a codebase is worth. The names in `__all__` are the whole public API; the modules are private."""

from importlib import import_module
from typing import TYPE_CHECKING

from vetrepo.errors import InputError, VetrepoError

if TYPE_CHECKING:
    from vetrepo.pipeline import assess
    from vetrepo.polygraph.api import check_explanation
    from vetrepo.records.assessment import Assessment
    from vetrepo.records.code import CodeIndex
    from vetrepo.records.trust import TrustReport
    from vetrepo.saved import load
    from vetrepo.scanner import scan

__all__ = [
    "Assessment",
    "CodeIndex",
    "InputError",
    "TrustReport",
    "VetrepoError",
    "assess",
    "check_explanation",
    "load",
    "scan",
]

# Each is imported when it is first used, so that `scan` and `--help` do not wait for what `assess` needs.
_HOMES = {
    "Assessment": "records.assessment",
    "CodeIndex": "records.code",
    "TrustReport": "records.trust",
    "assess": "pipeline",
    "check_explanation": "polygraph.api",
    "load": "saved",
    "scan": "scanner",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
