import pytest

from tests.sandbox.servers import Server


@pytest.fixture
def registry():
    server = Server()
    yield server
    server.stop()
