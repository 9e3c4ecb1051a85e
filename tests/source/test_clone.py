"""Cloning, against git's own HTTP back end on loopback."""

import base64
import os
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest

from tests.projects import commit, git, write
from vetrepo.records.progress import Update
from vetrepo.source import limits, read_history

SIGNED_IN = "Basic " + base64.b64encode(b"ana:hunter2").decode()


class GitHandler(BaseHTTPRequestHandler):
    def serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path.startswith("/private/") and self.headers["Authorization"] != SIGNED_IN:
            self.wfile.write(b'HTTP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic realm="git"\r\n\r\n')
            return
        path, _, query = self.path.partition("?")
        request = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "PATH_INFO": path.replace("/private/", "/ana/"),
            "QUERY_STRING": query,
            "REQUEST_METHOD": self.command,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        reply = subprocess.run(["git", "http-backend"], input=body, env=request, capture_output=True).stdout
        status = b"404 Not Found" if b"Status: 404" in reply[:200] else b"200 OK"
        self.wfile.write(b"HTTP/1.0 " + status + b"\r\n" + reply)

    do_GET = do_POST = serve  # noqa: N815


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    root = tmp_path_factory.mktemp("served") / "ana/shop"
    commit(root, {"app.py": "first", "api/v1/views.py": "first"})
    git(root, "tag", "v1")
    git(root, "switch", "-c", "release/2.x")
    commit(root, {"app.py": "release", "api/v1/views.py": "release"})
    git(root, "switch", "--detach")
    git(root, "update-ref", "refs/pull/7/head", commit(root, {"app.py": "proposed"}))
    git(root, "switch", "main")
    commit(root, {"app.py": "latest"})
    return root


@pytest.fixture(scope="module")
def host(shop):
    with ThreadingHTTPServer(("127.0.0.1", 0), GitHandler) as server:
        server.root = shop.parent.parent
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_url_is_announced_and_cloned_with_its_history(host, opened):
    updates = []
    with opened(f"http://{host}/ana/shop", progress=updates.append) as snapshot:
        assert (snapshot.name, snapshot.read_text("app.py")) == ("shop", "latest")
        assert (snapshot.origin.kind, snapshot.origin.ref) == ("git", "main")
        assert len(read_history(snapshot).commits) == 2
    assert updates[0] == Update(f"Cloning http://{host}/ana/shop", lasting=True, destination="127.0.0.1")


def test_a_ref_may_be_a_branch_a_tag_a_commit_or_a_pull_request(host, shop, opened):
    short, unlisted = git(shop, "rev-parse", "--short", "v1"), git(shop, "rev-parse", "refs/pull/7/head")
    refs = {"release/2.x": "release", "v1": "first", short: "first", "pull/7/head": "proposed", unlisted: "proposed"}
    for ref, content in refs.items():
        with opened(f"http://{host}/ana/shop", ref=ref) as snapshot:
            assert (snapshot.origin.ref, snapshot.read_text("app.py")) == (ref, content)


@pytest.mark.parametrize("page", ["tree", "-/tree"])
def test_a_folders_page_is_split_where_the_ref_ends(host, opened, page):
    with opened(f"http://{host}/ana/shop/{page}/release/2.x/api/v1") as snapshot:
        assert (snapshot.origin.ref, snapshot.origin.folder) == ("release/2.x", "api/v1")
        assert snapshot.read_text("views.py") == "release"
        assert {each.paths for each in read_history(snapshot).commits} == {("views.py",)}


def test_a_private_repository_uses_the_users_credential_helper(host, paths, refusal, user_git_config):
    assert "sign in so that git clone works" in refusal(f"http://{host}/private/shop")
    user_git_config.write_text('[credential]\nhelper = "!f() { echo username=ana; echo password=hunter2; }; f"\n')
    assert "app.py" in paths(f"http://{host}/private/shop")


def test_a_password_in_the_url_is_used_and_never_shown(host, opened, refusal):
    updates = []
    with opened(f"http://ana:hunter2@{host}/private/shop", progress=updates.append) as snapshot:
        assert "hunter2" not in repr([updates, snapshot.origin])
        assert not any(b"hunter2" in source.read_bytes() for _, source in snapshot.working_copy())
    assert "wrong" not in refusal(f"http://ana:wrong@{host}/private/shop")


def test_an_scp_address_goes_through_the_users_own_ssh(shop, tmp_path, paths, user_git_config):
    write(tmp_path, {"ssh": 'for last; do :; done; exec sh -c "git ${last#git-}"'})
    user_git_config.write_text(f"[core]\nsshCommand = sh {tmp_path}/ssh\n[ssh]\nvariant = simple\n")
    assert "app.py" in paths(f"git@127.0.0.1:{shop}")


def test_failures_name_their_cause(host, refusal):
    assert "not found" in refusal(f"http://{host}/ana/gone")
    assert "no branch, tag or commit named 'v9'" in refusal(f"http://{host}/ana/shop", ref="v9")
    assert "no folder 'gone'" in refusal(f"http://{host}/ana/shop/tree/main/gone")
    assert "Download it" in refusal(f"http://{host}/ana/shop/archive/main.zip")
    assert "network off" in refusal(f"http://{host}/ana/shop", network="none")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "your connection" in refusal(f"http://127.0.0.1:{closed.getsockname()[1]}/ana/shop")


def test_a_server_that_never_answers_is_given_up_and_no_process_stays(refusal, monkeypatch):
    monkeypatch.setattr(limits, "CLONE_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/ana/shop"
        assert "timed out" in refusal(url)
        clones = [each for each in psutil.process_iter(["cmdline"]) if url in (each.info["cmdline"] or ())]
    assert psutil.wait_procs(clones, timeout=5)[1] == []
