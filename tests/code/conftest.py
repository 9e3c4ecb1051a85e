from collections import namedtuple

import pytest

from tests.projects import write
from vetrepo.code import index_code
from vetrepo.code.worker import read_file
from vetrepo.records.files import Role, SourceFile

Row = namedtuple("Row", "name qualified_name start end complexity cognitive nloc parameters nesting index risk")


@pytest.fixture
def read(tmp_path):
    """Read one file as a worker would, without starting one."""

    def read(name, content, *, deep=False, is_test=False):
        return read_file(str(write(tmp_path, {name: content}) / name), deep, is_test)

    return read


@pytest.fixture
def functions(read):
    """A file's functions by qualified name."""
    return lambda name, content: {row[1]: Row(*row) for row in read(name, content).functions}


@pytest.fixture
def index(tmp_path):
    """Index `{path: content}`. A file's role is the name of its top folder, where that is one."""

    def index(files, *, folder="project", **options):
        root = write(tmp_path / folder, files)
        roles = {role.value: role for role in Role}
        listed = [
            SourceFile(path, roles.get(path.split("/")[0], Role.PRODUCT), (root / path).stat().st_size)
            for path in files
        ]
        return index_code(root, listed, **options)

    return index
