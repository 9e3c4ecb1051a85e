from textwrap import dedent

import pytest

from vetrepo.code.facts import CodeFacts


@pytest.fixture
def read():
    return lambda texts: CodeFacts({path: dedent(text) for path, text in texts.items()})


@pytest.fixture
def probed(read):
    """The argument of the first call of `probe` in a project."""
    return lambda texts: read(texts).calls_named("probe")[0].arguments[0]
