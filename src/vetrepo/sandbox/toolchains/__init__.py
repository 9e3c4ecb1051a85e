"""Interpreters, compilers and services: those on this machine, and those that conda-forge supplies."""

from pathlib import Path

from vetrepo.records.progress import Progress, silent
from vetrepo.sandbox.destinations import Destinations
from vetrepo.sandbox.toolchains.conda import CondaForge
from vetrepo.settings import Settings


def host_program(
    settings: Settings, package: str, program: str, progress: Progress = silent, *, versions: str = "*"
) -> Path:
    """A program from a conda-forge package, for use outside the sandbox. Raises `UnavailableError`."""
    return CondaForge(settings, progress, Destinations(progress)).program(package, program, versions)
