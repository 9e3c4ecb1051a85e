from margins import create_app


def test_a_note_can_be_found(tmp_path):
    app = create_app(tmp_path / "test.db")
    app.testing = True
    client = app.test_client()
    client.post("/notes", data={"book": "Emma", "note": "Box Hill"})
    assert client.get("/notes?q=hill").json == [["Emma", "Box Hill"]]
