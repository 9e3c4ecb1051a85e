"""Single requests from a real sandbox, all aimed at servers that the test starts."""

import hashlib
import os
import socket
from dataclasses import replace
from pathlib import Path

import pytest
import trustme

from tests.projects import commit, git
from tests.sandbox.inside import python, shell
from vetrepo.errors import UnavailableError
from vetrepo.registries.index import basic
from vetrepo.sandbox import MIB, Request
from vetrepo.settings import Network

RELEASES = {"1.0": "2020-01-01"}
WHEEL = "tiny-1.0-py3-none-any.whl"

pytestmark = pytest.mark.usefixtures("registry")


def request(session, url, *, data=None, proxied=False, downloads=True):
    """A command that prints the status of one request, or the kind of its failure."""
    source = f"""
        import urllib.request
        try:
            answer = urllib.request.urlopen({url!r}, {data})
            answer.read()
            print(answer.status, end="")
        except Exception as error:
            print(getattr(error, "code", "failed"), end="")
    """
    return python(session, source, env={"no_proxy": ""} if proxied else {}, downloads=downloads)


def fetch(session, url, **options):
    result = session.run(request(session, url, **options))
    return result.output, [each.refused for each in result.requests if each.refused]


def test_only_a_command_that_may_download_gets_through(session, registry):
    registry.add_python_project("tiny", RELEASES)
    url = f"{session.registry('python')}tiny/"
    assert fetch(session, url, downloads=False) == ("failed", [])
    install = session.start(python(session, "import time; time.sleep(600)", downloads=True))
    assert fetch(session, url, downloads=False) == ("failed", [])
    assert registry.seen == []
    assert session.run(request(session, url)).requests == (Request("127.0.0.1", 1),)
    assert install.stop().requests == ()


def test_a_missing_package_is_no_refusal_but_a_failing_registry_is(session, registry):
    registry.add("/simple/failing/", status=503)
    mirror = session.registry("python")
    assert fetch(session, f"{mirror}missing/") == ("404", [])
    assert fetch(session, f"{mirror}failing/") == ("503", ["it answered with status 503"])


def test_a_registry_that_is_down_is_a_refusal(session, registry):
    registry.stop()
    assert fetch(session, f"{session.registry('python')}tiny/") == ("502", ["it could not be reached"])


def test_a_file_with_the_wrong_hash_neither_arrives_nor_is_kept(session, registry, settings):
    registry.add_python_project("tiny", RELEASES)
    registry.add(f"/files/{WHEEL}", b"something else")
    url = f"{session.registry('python')}tiny/{WHEEL}"
    assert fetch(session, url) == ("failed", ["a file did not match its published hash"])
    assert list((settings.cache_dir / "downloads").iterdir()) == []


def test_many_connections_stream_large_files_at_once(session, registry):
    content = os.urandom(3 * MIB)
    digest = hashlib.sha256(content).hexdigest()
    registry.add("/simple/large/", f'<a href="../../large.whl#sha256={digest}"></a>'.encode())
    registry.add("/large.whl", content)
    url = f"{session.registry('python')}large/large.whl"
    source = f"""
        import concurrent.futures, hashlib, urllib.request
        def digest(_):
            return hashlib.sha256(urllib.request.urlopen({url!r}).read()).hexdigest()
        print(*set(concurrent.futures.ThreadPoolExecutor(40).map(digest, range(40))))
    """
    assert session.run(python(session, source, downloads=True)).output == f"{digest}\n"


def test_the_npm_mirror_serves_packages_and_nothing_else(session, registry):
    registry.add_npm_package("tiny", {"1.0.0": "2020-01-01"})
    mirror = session.registry("npm")
    for path in ("-/whoami", "tiny/../-/whoami", "tiny/%2e%2e", "_session"):
        assert fetch(session, mirror + path) == ("404", [])
    assert fetch(session, f"{mirror}tiny", data=b"upload") == ("405", [])
    assert registry.seen == []
    assert fetch(session, f"{mirror}tiny", proxied=True) == ("200", [])


def test_an_unlisted_host_is_recorded_and_refused_before_any_lookup(session, serve, monkeypatch):
    other, looked_up, look_up = serve(host="localhost"), [], socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *a, **k: looked_up.append(host) or look_up(host, *a, **k))
    for url in (other.url, other.url.replace("http", "https")):
        (asked,) = session.run(request(session, url, proxied=True)).requests
        assert asked == Request("localhost", 1, "not an allowed host; --allow-host adds it")
    assert "localhost" not in looked_up
    assert other.seen == []


def test_an_allowed_host_with_a_private_address_is_still_refused(sandbox, settings, serve):
    other = serve(host="localhost")
    session = sandbox(replace(settings, allowed_hosts=(f"localhost:{other.server_port}",)))
    assert fetch(session, other.url, proxied=True) == ("403", ["it has a private address"])
    assert other.seen == []


def test_an_index_cannot_link_or_redirect_to_another_private_server(session, registry, serve):
    other = serve()
    registry.add_python_project("tiny", RELEASES, files_at=other)
    registry.add("/simple/moved/", status=302, location=other.url)
    for path in (f"tiny/{WHEEL}", "moved/"):
        assert fetch(session, session.registry("python") + path) == ("403", ["it has a private address"])
    assert other.seen == []


def test_a_file_host_is_learned_from_the_index_and_gets_no_credentials(session, registry, monkeypatch):
    monkeypatch.setenv("UV_DEFAULT_INDEX", registry.url.replace("//", "//ana:planted-value@") + "/simple")
    file_url = f"http://localhost:{registry.server_port}/file.whl"
    registry.add("/simple/pip/", f'<a href="{file_url}"></a>'.encode())
    registry.add("/simple/moved/", f'<a href="{registry.url}/moved.whl"></a>'.encode())
    registry.add("/moved.whl", status=302, location=file_url)
    registry.add("/file.whl", b"wheel")
    assert fetch(session, file_url, proxied=True) == ("200", [])
    assert fetch(session, f"{session.registry('python')}moved/moved.whl") == ("200", [])
    assert [seen.authorization for seen in registry.seen if seen.path == "/file.whl"] == [None, None]


@pytest.fixture
def secure(serve, registry, tmp_path, monkeypatch):
    """An index on HTTPS, with a login and the user's own certificate authority."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    server = serve(authority)
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    monkeypatch.setenv("UV_DEFAULT_INDEX", server.url.replace("//", "//ana:planted-value@") + "/team/simple")
    return server


def test_through_the_proxy_credentials_open_only_the_indexs_own_files(session, secure):
    paths = (f"/team/files/{WHEEL}", "/team/account", "/other/source.zip", "/team/../other/source.zip")
    for path in paths:
        secure.add(path, b"content")
        assert fetch(session, secure.url + path, proxied=True) == ("200", [])
    assert [seen.authorization for seen in secure.seen] == [basic("ana", "planted-value"), None, None, None]


def test_inside_tls_a_fetch_passes_and_an_upload_does_not(session, secure):
    secure.add("/repo/git-upload-pack", b"pack")
    assert fetch(session, f"{secure.url}/repo/git-upload-pack", data=b"want", proxied=True) == ("200", [])
    for path, data in (("git-receive-pack", b"pack"), ("git-upload-pack", "b'x' * (2 << 20)")):
        assert fetch(session, f"{secure.url}/repo/{path}", data=data, proxied=True)[1] == ["the gate only downloads"]
    assert len(secure.seen) == 1


@pytest.mark.parametrize("scheme", ["https://", "ssh://git@"])
def test_git_clones_through_the_proxy(session, secure, tmp_path, scheme):
    commit(tmp_path / "repo", {"README": "cloned"})
    git(tmp_path / "repo", "update-server-info")
    for path in filter(Path.is_file, (folder := tmp_path / "repo/.git").rglob("*")):
        secure.add(f"/repo/{path.relative_to(folder)}", path.read_bytes())
    url = secure.url.replace("https://", scheme)
    secure.pages["/repo/info/refs?service=git-upload-pack"] = secure.pages["/repo/info/refs"]
    result = session.run(shell(f"no_proxy= NO_PROXY= git clone -q {url}/repo && cat repo/README", downloads=True))
    assert result.output == "cloned"


def test_an_index_with_an_unknown_certificate_is_refused(session, secure, monkeypatch):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    assert fetch(session, f"{session.registry('python')}tiny/") == ("502", ["its certificate is not trusted"])


def test_a_program_that_distrusts_the_gate_is_recorded_as_our_fault(session, secure):
    command = request(session, secure.url, proxied=True)
    result = session.run(replace(command, env={**command.env, "SSL_CERT_FILE": os.devnull}))
    assert result.requests == (Request("127.0.0.1", 1, "the program did not accept the gate's certificate"),)


def test_the_users_proxy_carries_the_gates_requests(session, registry, serve, monkeypatch):
    proxy = serve()
    proxy.add(f"{registry.url}/simple/tiny/", b'<a href="tiny.whl"></a>')
    monkeypatch.setenv("http_proxy", proxy.url)
    assert fetch(session, f"{session.registry('python')}tiny/") == ("200", [])
    assert registry.seen == []


def test_with_the_network_off_nothing_opens(sandbox, settings, registry):
    updates = []
    session = sandbox(replace(settings, network=Network.NONE), progress=updates.append)
    with pytest.raises(UnavailableError, match="switched off"):
        session.registry("python")
    assert fetch(session, registry.url, proxied=True) == ("403", ["the network is switched off"])
    assert (registry.seen, updates) == ([], [])
