import pytest

from tests.ecosystems.node.benches import manifest, package_of
from vetrepo.ecosystems.node.registries import private_scopes, through_gate

GATE = "http://127.0.0.1:9/"


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("https://public.example/ms/-/ms-2.0.0.tgz#abc", f"{GATE}ms/-/ms-2.0.0.tgz#abc"),
        ("https://corp.example/api/npm/@a/b/-/@a/b-1.0.0-rc.1.tgz", f"{GATE}@a/b/-/b-1.0.0-rc.1.tgz"),
        ("http://public.example/@a%2fb/-/b-1.0.0.tgz", f"{GATE}@a/b/-/b-1.0.0.tgz"),
        ("https://mirror.example/ms/download/ms-2.0.0.tgz?cache=0&a=b", f"{GATE}ms/-/ms-2.0.0.tgz"),
        ("https://git.example/a/b/tar.gz/0123abc", None),
        ("https://corp.example/@acme/b/-/b-1.0.0.tgz", None),
    ],
)
def test_a_release_is_known_by_the_shape_of_its_address(address, expected):
    assert through_gate(f'"{address}"', GATE, {"@acme": ""}) == f'"{expected or address}"'


def test_a_scope_is_private_when_the_project_gets_it_from_a_registry_of_its_own(tmp_path):
    lock = """
        "https://public.example/ms/-/ms-2.0.0.tgz" "https://second.example/@types/ms/-/ms-2.0.0.tgz"
        "https://corp.example/feed/@billing/a/-/a-1.0.0.tgz"
    """
    npmrc = "@acme:registry=https://corp.example/\n@open:registry=https://public.example"
    with package_of(tmp_path, {"package.json": manifest(), ".npmrc": npmrc}) as package:
        assert set(private_scopes(package, lock)) == {"@acme", "@billing"}
