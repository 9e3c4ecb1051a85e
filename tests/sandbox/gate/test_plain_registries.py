"""Maven's, Go's and Cargo's registries: shared downloads, pauses and redirects."""

import hashlib
import time
from email.utils import formatdate

import pytest

from tests.sandbox.gate.test_gate import fetch
from tests.sandbox.inside import python
from vetrepo.registries import Index
from vetrepo.settings import BackendName

JAR = "org/shop/cart/1.0/cart-1.0.jar"

pytestmark = pytest.mark.parametrize(
    "backend", [BackendName.BUBBLEWRAP], indirect=True
)  # the gate is the same for both


def publish(server, path, content, sha1=None):
    server.add(f"/{path}", content)
    server.add(f"/{path}.sha1", (sha1 or hashlib.sha1(content).hexdigest()).encode() + b"  a-name\n")


def get(session, server, path, **headers):
    """The status, the body and the `Retry-After`."""
    source = f"""
        import urllib.error, urllib.request as r
        try:
            answer = r.urlopen(r.Request({session.mirror(Index(f"{server.url}/")) + path!r}, headers={headers!r}))
        except urllib.error.HTTPError as error:
            answer = error
        print(answer.status, answer.read().decode().strip(), answer.headers["retry-after"], sep="|", end="")
    """
    return tuple(session.run(python(session, source, downloads=True)).output.split("|"))


def test_two_targets_share_one_download_of_a_release(sandbox, registry):
    publish(registry, JAR, b"classes")
    for target in ("first", "second"):
        session = sandbox(cache_key=target)
        assert get(session, registry, JAR)[:2] == ("200", "classes")
        assert get(session, registry, f"{JAR}.sha1")[1] == hashlib.sha1(b"classes").hexdigest()
    assert registry.paths() == [f"/{JAR}.sha1", f"/{JAR}"]


def test_two_targets_share_one_download_of_a_module_or_a_crate(sandbox, registry):
    paths = ["/example.org/tax/@v/v1.0.0.zip", "/taxes/1.0.0/download"]
    for session in (sandbox(cache_key="first"), sandbox(cache_key="second")):
        for path in paths:
            registry.add(path, b"code")
            assert get(session, registry, path[1:])[:2] == ("200", "code")
    assert registry.paths() == paths


@pytest.mark.parametrize(
    "path",
    ["example.org/tax/@v/list", "org/shop/cart/maven-metadata.xml", "org/shop/cart/2-SNAPSHOT/cart-2-SNAPSHOT.jar"],
)
def test_what_may_change_is_asked_for_again(session, registry, path):
    for content in ("old", "new"):
        publish(registry, path, content.encode())
        assert get(session, registry, path)[1] == content


def test_only_the_registrys_whole_file_reaches_the_next_target(sandbox, registry, serve, settings):
    first, second, other = sandbox(cache_key="first"), sandbox(cache_key="second"), serve()
    publish(other, JAR, b"another registry's")
    assert get(first, other, JAR)[1] == "another registry's"
    publish(registry, JAR, b"classes")
    registry.add(f"/{JAR}", b"cl", status=206)
    assert get(first, registry, JAR, range="bytes=0-1")[:2] == ("206", "cl")
    registry.add(f"/{JAR}", b"a proxy's sign-in page")
    assert get(first, registry, JAR)[1] == "a proxy's sign-in page"
    registry.add(f"/{JAR}", b"classes")
    assert get(second, registry, JAR)[1] == "classes"

    for kept in (settings.cache_dir / "downloads").iterdir():
        kept.write_bytes(kept.read_bytes()[:3])
    assert get(second, registry, JAR)[1] == "classes"


def test_a_release_with_no_hash_still_arrives(session, registry):
    registry.add(f"/{JAR}", b"classes")
    assert get(session, registry, JAR)[:2] == ("200", "classes")


@pytest.mark.parametrize("in_ten_minutes", [lambda: "600", lambda: formatdate(time.time() + 600, usegmt=True)])
def test_a_long_pause_is_passed_on_and_no_target_asks_meanwhile(sandbox, registry, in_ten_minutes):
    registry.add(f"/{JAR}.sha1", status=429, retry_after=in_ten_minutes())
    for target in ("first", "second"):
        status, _, retry_after = get(session := sandbox(cache_key=target), registry, JAR)
        assert (status, 300 < int(retry_after) <= 600) == ("429", True)
    result = session.run(
        python(session, f"import urllib.request as r; r.urlopen('{session.registry('python')}tiny/')", downloads=True)
    )
    assert [request.met_an_outage for request in result.requests] == [True]
    assert len(registry.seen) == 1


def test_a_short_pause_is_sat_out(session, registry):
    class BusyOnce(dict):
        def get(self, path, default):
            return (200, b"v1.0.0", {}) if len(registry.seen) > 1 else (503, b"", {"retry-after": "1"})

    registry.pages = BusyOnce()
    assert get(session, registry, "example.org/cart/@v/list")[:2] == ("200", "v1.0.0")
    assert len(registry.seen) == 2


def test_a_redirect_opens_one_address_and_not_its_host(session, registry):
    storage = f"http://localhost:{registry.server_port}"
    registry.add("/example.org/cart/@v/v1.0.0.zip", status=302, location=f"{storage}/modules/cart.zip?signed=1")
    registry.add("/modules/cart.zip?signed=1", b"module")
    registry.add("/a-strangers-bucket/file", b"content")
    assert get(session, registry, "example.org/cart/@v/v1.0.0.zip")[:2] == ("200", "module")
    refused = ("403", ["not an allowed host; --allow-host adds it"])
    assert fetch(session, f"{storage}/a-strangers-bucket/file", proxied=True) == refused
    assert "/a-strangers-bucket/file" not in registry.paths()


def test_cargos_download_folder_is_open_and_not_its_host(session, registry):
    storage = f"http://localhost:{registry.server_port}"
    registry.add("/config.json", {"dl": f"{storage}/crates"})
    registry.add("/crates/cart/1.0.0/download", b"crate")
    inside = get(session, registry, "config.json")[1].split('"')[3]
    assert fetch(session, inside.format(crate="cart", version="1.0.0")) == ("200", [])
    assert fetch(session, f"{storage}/a-strangers-bucket/file", proxied=True)[0] == "403"
