import pytest

from tests.projects import write
from vetrepo.registries import npm_registries
from vetrepo.registries.index import basic
from vetrepo.sandbox.toolchains import host_program, local
from vetrepo.settings import read_settings


@pytest.fixture(scope="module")
def npm():
    return local.npm() or host_program(read_settings(), "nodejs", "npm")


def test_npms_own_default_is_used_whatever_the_current_folder_holds(settings, npm, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "target", {"package.json": "{}", ".npmrc": "registry=https://target.example"}))
    default = npm_registries(settings, npm).default
    assert default.url.startswith("https://")
    assert "target.example" not in default.url


def test_each_scope_has_its_registry_and_its_credentials(settings, npm, tmp_path, monkeypatch):
    npmrc = """
        registry=https://mirror.example/npm/
        @acme:registry=https://mirror.example/acme/npm
        @old:registry=https://old.example
        @url:registry=https://bo:planted-two@url.example/
        //mirror.example/acme/:_authToken=${ACME_TOKEN}
        ; //mirror.example/:_authToken=commented-out
        //old.example/:username=ana
        //old.example/:_password="b25l"
        strict-ssl=false
    """
    write(tmp_path, {"npmrc": npmrc})
    monkeypatch.setenv("ACME_TOKEN", "planted-one")
    registries = npm_registries(settings, npm)
    indexes = [registries.serving(name) for name in ("plain", "@types/node", "@acme/a", "@old/a", "@url/a")]
    assert [(index.url, index.authorization) for index in indexes] == [
        ("https://mirror.example/npm/", None),
        ("https://mirror.example/npm/", None),
        ("https://mirror.example/acme/npm/", "Bearer planted-one"),
        ("https://old.example/", basic("ana", "one")),
        ("https://url.example/", basic("bo", "planted-two")),
    ]
    assert not registries.default.route.verify
    assert not [path for path in settings.cache_dir.rglob("*.json") if "planted" in path.read_text()]
