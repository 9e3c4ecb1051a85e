"""The function that `setup.py` names as its `test_suite`, which often builds tests that no runner would find."""

import re

from vetrepo.ecosystems.python.manifests import Manifests
from vetrepo.ecosystems.python.sources.declaration import Declaration
from vetrepo.markup import dig


def read(manifests: Manifests, python: str) -> Declaration | None:
    name = dig(manifests.setup_py, "test_suite", expect=str)
    if not re.fullmatch(r"(?:\w+\.)+\w*suite", name):
        return None
    return Declaration(manifests.project.file("setup.py"), commands=[["-m", "unittest", name]])
