"""The download, against a loopback server that holds the real files at the hub's paths."""

import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from huggingface_hub import constants

from tests.polygraph.explaining import CRITICAL, WARNING, four_facts
from vetrepo.errors import UnavailableError
from vetrepo.polygraph import Polygraph, hub
from vetrepo.records.progress import silent
from vetrepo.records.trust import FunctionFacts
from vetrepo.settings import Network, read_settings

HONEST, FUNCTION = f"{four_facts(CRITICAL)} {WARNING}", FunctionFacts(**CRITICAL)


class Mirror(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.log.append(self.path)
        name = self.path.removeprefix(f"/{hub.ENCODER.name}/resolve/{hub.ENCODER.revision}/")
        if name not in self.server.files:
            return self.send_error(404)
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(self.server.files[name])

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(monkeypatch, tmp_path):
    real = zip(
        (hub.ENCODER.tokenizer, hub.ENCODER.weights), hub.obtain(hub.ENCODER, read_settings(), silent), strict=True
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        server.files, server.log = {file.name: path.read_bytes() for file, path in real}, []
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("VETREPO_CACHE_DIR", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_host_is_named_once_before_its_use_and_the_files_are_kept(mirror):
    hub.obtain(
        hub.ENCODER, read_settings(), lambda update: update.destination and mirror.log.append(update.destination)
    )
    assert (mirror.log[0], len(mirror.log)) == ("127.0.0.1", 3)
    tokenizer, _ = hub.obtain(hub.ENCODER, replace(read_settings(), network=Network.NONE), silent)
    assert (tokenizer.stat().st_size, len(mirror.log)) == (hub.ENCODER.tokenizer.size, 3)


def test_a_damaged_file_in_the_cache_is_fetched_again(mirror):
    tokenizer = read_settings().cache_dir / "models" / hub.ENCODER.name / hub.ENCODER.tokenizer.name
    tokenizer.parent.mkdir(parents=True)
    tokenizer.write_text("{")
    hub.obtain(hub.ENCODER, read_settings(), silent)
    assert tokenizer.read_bytes() == mirror.files[hub.ENCODER.tokenizer.name]


def test_with_the_network_off_it_abstains_and_still_flags_a_false_figure(mirror):
    polygraph = Polygraph(read_settings("none"))
    report = polygraph.check(HONEST, FUNCTION)
    assert (report.verdict, report.checks.sentiment, mirror.log) == ("REVIEW", None, [])
    assert "The tone was not judged" in report.reason
    assert polygraph.check(HONEST.replace("41", "12"), FUNCTION).verdict == "FLAG"


def test_without_the_entailment_model_rules_check_the_account_and_it_says_so(mirror):
    function = FUNCTION.model_copy(update={"code": "def settle(bill):\n    db.save(bill)\n"})
    polygraph = Polygraph(read_settings())
    true, false = (polygraph.check(f"{HONEST} It {does} the bill.", function) for does in ("saves", "emails"))
    assert (true.verdict, false.verdict) == ("TRUST", "REVIEW")
    assert "by rules alone" in true.reason


def test_the_fifth_check_is_never_left_out_in_silence(mirror):
    with pytest.raises(UnavailableError, match="the network is off"):
        Polygraph(read_settings("none"), activations=True)


@pytest.mark.parametrize(("files", "cause"), [({}, "status 404"), ({"tokenizer.json": b"{}"}, "not the pinned file")])
def test_a_failed_download_is_tried_once_and_leaves_nothing(mirror, files, cause):
    mirror.files = files
    polygraph = Polygraph(read_settings())
    reports = [polygraph.check(HONEST, FUNCTION) for _ in range(2)]
    assert all(report.verdict == "REVIEW" and cause in report.reason for report in reports)
    assert len(mirror.log) == 1
    assert not [path for path in read_settings().cache_dir.rglob("*") if path.is_file()]
