import pytest
from hypothesis import given
from hypothesis import strategies as st

from vetrepo.sandbox.gate.policy import (
    Origin,
    Policy,
    address_refusal,
    host_refusal,
    is_plain_path,
    method_refusal,
    origin_of,
)
from vetrepo.settings import Network


def passes(network, url):
    policy = Policy(network, ("extra.example", "*.cdn.example", "odd.example:8443"), {Origin("index.example", 443)})
    return host_refusal(policy, origin_of(url)) is None


@pytest.mark.parametrize(
    ("url", "under_registries", "under_public"),
    [
        ("https://index.example/simple/", True, True),
        ("https://INDEX.example./", True, True),
        ("https://index.example:22/", False, False),
        ("https://index.example.other.example/", False, False),
        ("https://index.example@other.example/", False, False),
        ("https://github.com/a/b", False, True),
        ("https://github.com:22/a/b", False, False),
        ("https://notgithub.com/", False, False),
        ("http://extra.example/", True, True),
        ("https://a.cdn.example/", True, True),
        ("https://acdn.example/", False, False),
        ("https://odd.example:8443/", True, True),
        ("https://odd.example/", False, False),
    ],
)
def test_hosts_pass_by_network_mode(url, under_registries, under_public):
    assert passes(Network.REGISTRIES, url) is under_registries
    assert passes(Network.PUBLIC, url) is under_public
    assert not passes(Network.NONE, url)


@pytest.mark.parametrize("url", ["file:///etc", "ftp://a.example", "https://", "https://a:x", "/path", "http://a b/"])
def test_only_web_addresses_have_an_origin(url):
    assert origin_of(url) is None


@given(st.text())
def test_no_text_after_the_scheme_gives_an_unprintable_host(text):
    origin = origin_of(f"https://{text}")
    assert origin is None or (origin.host.isascii() and origin.host.isprintable())


@pytest.mark.parametrize(
    ("method", "path", "body", "allowed"),
    [
        ("GET", "/file", b"", True),
        ("HEAD", "/file", b"", True),
        ("GET", "/file", b"data", False),
        ("GET", "/file", None, False),
        ("PUT", "/file", b"", False),
        ("POST", "/a/b.git/git-upload-pack", b"want", True),
        ("POST", "/a/b.git/git-upload-pack", None, False),
        ("POST", "/a/b.git/git-receive-pack", b"pack", False),
        ("POST", "/upload?name=/git-upload-pack", b"data", False),
        ("POST", "/upload#/git-upload-pack", b"data", False),
    ],
)
def test_only_downloads_pass(method, path, body, allowed):
    assert (method_refusal(method, f"https://host.example{path}", body) is None) is allowed


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"),
        *("::1", "::", "fe80::1", "fec0::1", "fd00::1", "::ffff:10.1.2.3", "64:ff9b::a01:203", "2002:a01:203::"),
    ],
)
def test_an_address_that_is_not_public_is_refused_unless_it_is_the_indexs(address):
    assert address_refusal(address)
    assert address_refusal(address, index_addresses={address}) is None


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::5db8:d822"])
def test_a_public_address_passes(address):
    assert address_refusal(address) is None


@pytest.mark.parametrize("path", ["/a/../b", "/a/%2e%2e/b", "/a/%252e%252e/b", "/a/..", "/a\\b", "/api;/a.whl"])
def test_a_path_that_could_lead_elsewhere_is_not_plain(path):
    assert not is_plain_path(f"https://host.example{path}")
    assert is_plain_path("https://host.example/a/b-1.0%2Bcpu.whl")
