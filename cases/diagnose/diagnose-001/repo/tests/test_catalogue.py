import pytest

from shed import create_app


@pytest.fixture
def client(tmp_path):
    return create_app(str(tmp_path / "shed.db")).test_client()


def test_a_new_tool_is_listed(client):
    client.post("/tools", json={"name": "Hedge trimmer"})
    assert client.get("/tools").json == [{"id": 1, "name": "Hedge trimmer", "available": 1}]


def test_a_tool_needs_a_name(client):
    assert client.post("/tools", json={"name": " "}).status_code == 400
