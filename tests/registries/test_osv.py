import json
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import silent
from vetrepo.registries import web
from vetrepo.registries.osv import Advisory, Query, advisories_for, api
from vetrepo.registries.versions import NPM, PYPI
from vetrepo.settings import Network

JINJA, CLICK, FLASK = (Query(PYPI, name, "2.10") for name in ("jinja2", "click", "flask"))


class StandIn(BaseHTTPRequestHandler):
    """OSV's API, with one id to a page."""

    def do_POST(self):
        queries = json.loads(self.rfile.read(int(self.headers["content-length"])))["queries"]
        self.server.seen.append([(each["package"]["name"], each.get("page_token")) for each in queries])
        results = []
        for query in queries:
            ids = self.server.flaws.get((query["package"]["ecosystem"], query["package"]["name"], query["version"]), [])
            page = int(query.get("page_token", 0))
            more = {"next_page_token": str(page + 1)} if ids[page + 1 :] else {}
            results.append({"vulns": [{"id": ids[page], "modified": self.server.modified}]} | more if ids else {})
        self.answer(self.path == "/v1/querybatch" and {"results": results})

    def do_GET(self):
        self.server.seen.append(name := self.path.removeprefix("/v1/vulns/"))
        self.answer(name != "LOST" and {"id": name, "summary": "Bad"})

    def answer(self, document):
        self.send_response(200 if document and next(self.server.is_up, True) else 503)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(web, "_PAUSES", (0, 0, 0))
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.seen, server.flaws = [], {("PyPI", "jinja2", "2.10"): ["A", "B"], ("PyPI", "flask", "2.10"): ["LOST"]}
        server.is_up, server.modified = iter(()), "2024-01-01T00:00:00Z"
        url = f"http://127.0.0.1:{server.server_port}"
        server.settings = replace(settings, network=Network.PUBLIC, osv_url=url, osv_dir=None)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def summaries(found):
    return {query.name: [(each.id, each.summary) for each in advisories] for query, advisories in found.items()}


def test_the_api_is_asked_in_batches_and_page_by_page(service, monkeypatch):
    monkeypatch.setattr(api, "BATCH", 2)
    updates = []
    found = advisories_for([JINJA, CLICK, FLASK], service.settings, updates.append)
    assert summaries(found) == {"jinja2": [("A", "Bad"), ("B", "Bad")], "click": [], "flask": [("LOST", None)]}
    assert service.seen[:2] == [[("jinja2", None), ("click", None)], [("flask", None), ("jinja2", "1")]]
    assert [(each.destination, each.lasting) for each in updates] == [("127.0.0.1", True)]


def test_a_record_is_fetched_once(service):
    for _ in range(2):
        advisories_for([JINJA], service.settings, silent)
    assert service.seen.count("A") == 1


@pytest.mark.parametrize("network", [Network.REGISTRIES, Network.NONE])
def test_osv_is_contacted_only_on_the_public_network(service, network):
    with pytest.raises(UnavailableError, match="within reach"):
        advisories_for([JINJA], replace(service.settings, network=network), silent)
    assert service.seen == []


def test_a_failure_is_not_an_empty_answer(service):
    with pytest.raises(UnavailableError, match="status 503"):
        advisories_for([JINJA], replace(service.settings, osv_url=f"{service.settings.osv_url}/down"), silent)


def test_a_passing_failure_is_tried_again(service):
    service.is_up = iter([False, False, True, False])
    assert summaries(advisories_for([JINJA], service.settings, silent)) == {"jinja2": [("A", "Bad"), ("B", "Bad")]}


def test_the_batches_that_were_answered_hold(service, monkeypatch):
    monkeypatch.setattr(api, "BATCH", 1)
    service.is_up = iter([True, *[False] * 4])
    assert advisories_for([CLICK, JINJA], service.settings, silent) == {CLICK: []}


def test_an_older_record_serves_when_the_newer_one_fails(service):
    advisories_for([JINJA], service.settings, silent)
    service.modified, service.is_up = "2025-01-01T00:00:00Z", iter([True, True, *[False] * 8])
    assert summaries(advisories_for([JINJA], service.settings, silent)) == {"jinja2": [("A", "Bad"), ("B", "Bad")]}
    assert service.seen.count("A") == 5


def record(scheme, *events, **fields):
    """Each event is written `kind version`."""
    ranges = [{"type": "SEMVER" if scheme is NPM else "ECOSYSTEM", "events": [dict([each.split()]) for each in events]}]
    ranges.append({"type": "GIT", "events": [{"introduced": "0"}, {"fixed": "1234567"}]})
    package = {"ecosystem": scheme.name, "name": "jinja2"}
    return Advisory(id="A", affected=[{"package": package, "ranges": ranges, **fields}])


def test_a_downloaded_archive_is_read_in_place_of_the_api(service, tmp_path):
    settings = replace(service.settings, osv_dir=tmp_path)
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("A.json", record(PYPI, "introduced 0", "fixed 3").model_dump_json())
        archive.writestr("notes.json", "[]")
    found = advisories_for([JINJA, CLICK, Query(NPM, "qs", "1.0.0")], settings, silent)
    assert (summaries(found), service.seen) == ({"jinja2": [("A", None)], "click": []}, [])
    (tmp_path / "all.zip").write_bytes(b"cut short")
    with pytest.raises(UnavailableError, match="damaged"):
        advisories_for([JINJA], settings, silent)


@pytest.mark.parametrize(
    ("scheme", "events", "fixes", "safe"),
    [
        (PYPI, ["introduced 0", "fixed 2.10"], {"2.9": "2.10", "2.10rc1": "2.10", "0.dev1": "2.10"}, ["2.10.0", "1!1"]),
        (PYPI, ["fixed 3.1", "introduced 3", "fixed 2.2", "introduced 2"], {"2": "2.2", "3.0.5": "3.1"}, ["1", "2.5"]),
        (PYPI, ["introduced 1", "fixed 2", "introduced 2", "last_affected 2"], {"2": None}, ["2.post1", "nightly"]),
        (PYPI, ["introduced 0"], {"1": None}, []),
        (PYPI, ["introduced 1", "limit 2"], {"1.5": None}, ["2"]),
        (NPM, ["introduced 1.0.0-beta.2", "fixed 1.0.0"], {"1.0.0-beta.11": "1.0.0"}, ["1.0.0-beta", "1.0.0+7"]),
        (NPM, ["introduced 0", "last_affected 4.9.0"], {"4.9.0": None, "0.0.0-0": None}, ["4.10.0"]),
    ],
)
def test_ranges_follow_each_ecosystems_order(scheme, events, fixes, safe):
    advisory = record(scheme, *events)
    queries = [Query(scheme, "jinja2", version) for version in (*fixes, *safe)]
    assert {query.version: advisory.fixed_in(query) for query in queries if advisory.affects(query)} == fixes


def test_a_listed_version_is_affected_in_its_own_ecosystem_only():
    advisory = record(PYPI, versions=["2.10.0"])
    assert (advisory.affects(JINJA), advisory.affects(Query(NPM, "jinja2", "2.10.0"))) == (True, False)


@pytest.mark.parametrize(
    ("fields", "rating"),
    [
        ({"CVSS_V3": "CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N"}, "medium"),
        ({"CVSS_V4": "CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N"}, "critical"),
        ({"CVSS_V2": "AV:N/AC:L/Au:N/C:P/I:P/A:P"}, "high"),
        ({"CVSS_V3": "nonsense"}, "unrated"),
    ],
)
def test_a_vector_gives_the_rating_unless_the_database_gives_one(fields, rating):
    severity = [{"type": kind, "score": vector} for kind, vector in fields.items()]
    assert Advisory(id="A", severity=severity).rating(JINJA) == rating
    assert Advisory(id="A", severity=severity, database_specific={"severity": "LOW"}).rating(JINJA) == "low"
