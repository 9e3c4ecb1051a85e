"""A small application, started and used in a real browser. Its comments name the mistakes."""

import base64
from dataclasses import replace
from pathlib import Path

from vetrepo.inspector import Inspection, Orders, use_application
from vetrepo.settings import Network, read_settings
from vetrepo.source import open_target
from vetrepo.use import pages
from vetrepo.use.merging import each_once
from vetrepo.use.system import System


def test_a_site_with_a_browser_and_where_none_can_be_had(tmp_path):
    settings = read_settings()
    with open_target(Path(__file__).parent / "club", settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(quick=True))
        with inspection.closing, use_application.started(inspection) as system:
            system.mask = lambda text: text.replace("Your shelf", "[secret]")
            facts = each_once(pages.use(system, []))

            (tmp_path / "programs").symlink_to(settings.cache_dir / "programs")
            offline = replace(settings, network=Network.NONE, cache_dir=tmp_path)
            bare = System(
                snapshot, system.application, offline, system.mask, servers=system.servers, ports=system.ports
            )
            with bare.started([]):
                requested = each_once(pages.use(bare, []))

    assert facts.signed_in and not facts.without_browser
    assert {it.path: it.needs or it.outcome for it in facts.pages} == {
        "/": "broken",
        "/signup": "works",
        "/shelf": "works",
        "/news": "broken",
        "/map": "maps.invalid",
        "/books/{number}": "broken",
    }
    faults = {(it.kind, it.about): it for it in facts.sightings}
    assert {key: (it.location.path, it.location.line) for key, it in faults.items()} == {
        ("broken-page", "/news"): ("templates/news.html", 5),
        ("broken-page", "/books/{number}"): ("app.py", 33),
        ("fake-success", "/"): ("templates/home.html", 10),
        ("dead-link", "/terms"): ("templates/home.html", 5),
    }
    assert faults["fake-success", "/"].detail == '"Thank you, we have your message.", yet nothing is sent'
    assert {it.journey.verdict for it in facts.sightings} == {"fault"}
    steps = faults["broken-page", "/books/{number}"].journey.steps
    assert [it.do for it in steps] == ["open", "fill", "click", "open", "fill", "click", "click"]
    assert steps[-1].seen.error == "KeyError: 'author'"
    assert ("POST /shelf", "works") in {(it.about, it.outcome) for it in facts.operations}

    assert facts.screenshots[0].path == "/" and "/shelf" not in {it.path for it in facts.screenshots}
    assert base64.b64decode(facts.screenshots[0].image).startswith(b"\xff\xd8")

    assert requested.without_browser and not requested.sightings
    outcomes = {it.path: it.outcome for it in requested.pages}
    assert outcomes == {"/": "works", "/signup": "works", "/news": "not_reached", "/map": "not_reached"}
