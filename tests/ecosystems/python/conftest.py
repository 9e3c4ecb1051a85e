from contextlib import ExitStack
from itertools import count

import pytest

from tests.projects import write
from vetrepo.code import index_code
from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.records.running import Project
from vetrepo.settings import read_settings
from vetrepo.source import open_target


@pytest.fixture
def read(tmp_path):
    """Write a project, and give its manifests and its indexed code."""
    numbers = count()
    with ExitStack() as opened:

        def read(files, folder="."):
            root = write(tmp_path / f"project{next(numbers)}", {"app.py": "VALUE = 1\n", **files})
            snapshot = opened.enter_context(open_target(root, settings=read_settings()))
            code = index_code(snapshot.root, snapshot.files, jobs=1, deep=True).files
            return Manifests(snapshot, Project(path=folder, ecosystem="python")), code

        yield read
