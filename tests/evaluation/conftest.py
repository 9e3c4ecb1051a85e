from contextlib import ExitStack

import pytest
from typer.testing import CliRunner

from tests.llm.chatting import cache_without_replies
from tests.llm.stand_ins import StandIn
from vetrepo.cli import app


@pytest.fixture
def vetrepo(tmp_path, monkeypatch):
    """Runs the command in this process, in an empty folder. What would exit with 2 and a message is raised."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def serve_model(tmp_path_factory, monkeypatch):
    """Starts a stand-in, by default for `--model local:small`, and gives the list of the requests that reach it."""
    monkeypatch.setenv("VETREPO_CACHE_DIR", cache_without_replies(tmp_path_factory.mktemp("model") / "cache"))
    with ExitStack() as stack:

        def serve(answer, provider="local"):
            server = stack.enter_context(StandIn(provider, answer))
            for name, value in server.variables.items():
                monkeypatch.setenv(name, value)
            return server.requests

        yield serve
