"""A project that never ends, and whether a process has."""

import time
import uuid
from contextlib import suppress

import psutil

from tests.assessing import PRODUCT
from tests.projects import write


def endless_project(folder):
    """Its install sleeps. Gives the argument by which that process can be seen from outside the sandbox."""
    marker = f"600.{uuid.uuid4().int % 10**9}"
    backend = "[build-system]\nrequires = []\nbuild-backend = 'slow'\nbackend-path = ['.']\n"
    manifest = f"{backend}[project]\nname = 'shop'\nversion = '1'\n"
    write(folder, PRODUCT | {"pyproject.toml": manifest, "slow.py": f"import os\nos.system('sleep {marker}')\n"})
    return marker


def wait_until(condition):
    """Patient enough for whole assessments on a loaded machine."""
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
