"""The form takes a function's code, and finds it by itself in a saved assessment."""

from tests.report.samples import sound_library
from tests.web.serving import App
from vetrepo import pipeline
from vetrepo.records.atlas import Excerpt
from vetrepo.records.record import Location

LINES = ("def ship(order):", "    mailer.send(order.email)")
SHIP = {"name": "ship", "file": "a.py", "complexity": 1, "risk_level": "Low", "start_line": 7, "end_line": 8}


def test_the_code_is_filled_in_only_if_it_is_whole_and_then_decides(tmp_path):
    excerpt = Excerpt(location=Location(path="a.py", line=7), first_line=7, lines=LINES)
    pipeline.save(sound_library().model_copy(update={"excerpts": (excerpt,)}), tmp_path / "assessments/shop")
    with App(tmp_path, "--offline") as app:
        app.user.get(app.link)
        asked = SHIP | {"assessment": "shop"}
        assert LINES[1] in app.user.get("/polygraph", params=asked).text
        assert LINES[1] not in app.user.get("/polygraph", params=asked | {"end_line": 200}).text
        text = "ship in a.py is rated Low. It never emails the customer."
        page = app.user.post("/polygraph", data=SHIP | {"explanation": text, "code": "\r\n".join(LINES)}).text
    assert "is contradicted by the code for sending mail at line 8" in page
