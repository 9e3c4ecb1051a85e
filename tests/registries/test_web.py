from types import SimpleNamespace

from tests.sandbox.servers import Server
from vetrepo.records.progress import silent
from vetrepo.registries import Index, web


def test_a_large_document_that_comes_slowly_is_waited_for(monkeypatch):
    """Each look at the clock takes half a second."""
    ticks = iter(range(10**6))
    monkeypatch.setattr(web, "time", SimpleNamespace(monotonic=lambda: next(ticks) / 2))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = Server()
    server.add("/next", {"readme": "x" * (4 << 20)})
    document = web.Web("a test", web.SECONDS, silent).json(Index(f"{server.url}/"), f"{server.url}/next")
    server.stop()
    assert len(document["readme"]) == 4 << 20
    assert next(ticks) / 2 > 6
