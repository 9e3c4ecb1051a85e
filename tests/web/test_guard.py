"""Only the user who launched the app gets an answer."""

import http.client

import psutil
import pytest

from tests.report.samples import sound_library
from tests.web.serving import App
from vetrepo import pipeline
from vetrepo.errors import InputError
from vetrepo.settings import read_settings
from vetrepo.web import server
from vetrepo.web.app import ROUTERS
from vetrepo.web.guard import MOST_UPLOAD_MB, Access

ROUTES = sorted((method, route.path) for router in ROUTERS for route in router.routes for method in route.methods)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    data = tmp_path_factory.mktemp("guarded")
    pipeline.save(sound_library(), data / "assessments/library")
    pipeline.save(sound_library(), data / "elsewhere")
    with App(data, "--offline") as running:
        yield running
        assert not list(data.glob("web/jobs/*")), "a refused request made a job"


def test_the_routes_are_those_that_the_docs_promise(pytestconfig):
    docs = (pytestconfig.rootpath / "docs/web.md").read_text(encoding="utf-8")
    listed = [line.split("`")[1] for line in docs.splitlines() if line.startswith(("| `GET", "| `POST"))]
    spelled = [f"{method} {path.format(name='ID', job_id='ID', file='NAME')}" for method, path in ROUTES]
    assert sorted(listed) == sorted(spelled)


def test_it_listens_on_loopback_alone(app):
    listening = [each for each in psutil.Process(app.process.pid).net_connections() if each.status == "LISTEN"]
    assert [tuple(each.laddr) for each in listening] == [("127.0.0.1", app.port)]


def test_no_route_answers_without_the_token(app):
    for method, path in [*ROUTES, ("GET", "/static/app.js"), ("GET", "/docs")]:
        url = path.format(name="library", job_id="1", file="report.html")
        for credentials in ({}, {"params": {"token": "wröng"}}, {"headers": {"Authorization": "Bearer"}}):
            answer = app.stranger.request(method, url, **credentials)
            assert (answer.status_code, "launch link" in answer.text) == (401, True)


def test_the_link_becomes_a_cookie_that_no_script_can_read(app):
    answer = app.user.get(app.link)
    assert (answer.status_code, answer.headers["location"]) == (303, f"{app.url}/")
    assert "HttpOnly" in answer.headers["set-cookie"] and "SameSite=lax" in answer.headers["set-cookie"]
    assert "default-src 'none'" in app.user.get("/").headers["content-security-policy"]


def test_the_link_that_opens_the_browser_works_once():
    access = Access(8765)
    ticket = access.ticket
    assert [access.redeem(each) for each in (ticket, ticket, "", access.token)] == [True, False, False, True]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "127.0.0.1.example.org"},
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_another_host_or_origin_is_refused_even_with_the_token(app, headers):
    assert app.user.post("/jobs", data={"target": str(app.data), "depth": "read"}, headers=headers).status_code == 403


@pytest.mark.parametrize(
    ("path", "header", "status"),
    [
        ("/jobs", {"Content-Length": str((MOST_UPLOAD_MB + 1) << 20)}, 413),
        ("/polygraph", {"Content-Length": str(1 << 20)}, 413),
        ("/jobs", {"Transfer-Encoding": "chunked"}, 411),
    ],
)
def test_too_much_is_refused_before_any_of_it_is_sent(app, path, header, status):
    connection = http.client.HTTPConnection("127.0.0.1", app.port)
    connection.request("POST", path, headers={"Authorization": f"Bearer {app.token}", **header})
    assert connection.getresponse().status == status
    connection.close()


@pytest.mark.parametrize(
    "path",
    [
        "/assessments/%2e%2e%2felsewhere",
        "/assessments/%2e%2e/files/report.html",
        "/assessments/library/files/trajectory.json",
        "/compare?id=library&id=../elsewhere",
        "/static/%2e%2e%2fguard.py",
        "/jobs/none",
    ],
)
def test_no_address_leads_to_another_file(app, path):
    assert app.user.get(path).status_code == 404


def test_a_stored_page_is_never_served(app):
    (app.data / "assessments/library/report.html").write_text("<script>planted</script>")
    assert "planted</script>" not in app.user.get("/assessments/library/files/report.html").text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"target": " "}, "Paste the address"),
        ({"target": "a\0b"}, "Nothing was found"),
        ({"target": "ftp://me:hunter2@example.org/a"}, "not the URL of a git repository"),
        ({"top": "0"}, "from 1 to 100"),
        ({"reader": "boss"}, "Give one of buyer"),
        ({"model": "anthropic"}, "needs a key"),
        ({"model": "other"}, "Type the model"),
    ],
)
def test_a_bad_order_is_explained(app, fields, message):
    answer = app.user.post("/jobs", data={"target": str(app.data)} | fields)
    assert answer.status_code == 400 and message in answer.text and "hunter2" not in answer.text


def test_a_port_that_is_taken_is_named(app):
    with pytest.raises(InputError, match="already in use"):
        server.serve(read_settings(), app.port, print)
