import subprocess

import pytest

from tests.projects import write
from vetrepo.errors import UnavailableError
from vetrepo.registries import python_indexes
from vetrepo.registries.index import basic


def test_with_no_settings_pips_own_default_is_used_whatever_the_current_folder_holds(settings, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "target", {"pip.py": "raise SystemExit(1)", "json.py": "raise SystemExit(1)"}))
    (index,) = python_indexes(settings)
    assert index.url.startswith("https://")
    assert index.url.endswith("/simple/")


def test_pips_settings_are_remembered_until_they_change(settings, tmp_path, monkeypatch):
    config = """
        [global]
        index-url = https://general.example/simple
        extra-index-url = file:///wheels https://extra.example/simple
        trusted-host = extra.example
        proxy = http://proxy.example:3128
        [install]
        index-url = https://mirror.example/simple
    """
    monkeypatch.setenv("PIP_CONFIG_FILE", str(write(tmp_path, {"pip.conf": config}) / "pip.conf"))
    main, extra = python_indexes(settings)
    assert (main.url, main.route.verify) == ("https://mirror.example/simple/", True)
    assert (extra.url, extra.route.verify) == ("https://extra.example/simple/", False)
    assert main.route.proxy == "http://proxy.example:3128"
    with monkeypatch.context() as patch:
        patch.delattr(subprocess, "run")
        assert python_indexes(settings) == [main, extra]
    write(tmp_path, {"pip.conf": "[install]\nindex-url = https://new.example/simple"})
    assert python_indexes(settings)[0].url == "https://new.example/simple/"


def test_a_password_is_split_from_its_url_and_never_written_down(settings, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "https://ana:planted%40value@mirror.example/simple")
    (index,) = python_indexes(settings)
    assert (index.url, index.authorization) == ("https://mirror.example/simple/", basic("ana", "planted@value"))
    assert index.authorization not in repr(index)
    assert list(settings.cache_dir.rglob("*.json")) == []


def test_uvs_variables_win_and_each_host_gets_only_its_own_login(settings, tmp_path, monkeypatch):
    write(tmp_path, {"netrc": "machine main.example login bo password two\ndefault login any password any"})
    monkeypatch.setenv("UV_DEFAULT_INDEX", "https://main.example/simple")
    monkeypatch.setenv("UV_INDEX", "our-team=https://team.example/simple https://open.example/simple")
    monkeypatch.setenv("UV_INDEX_OUR_TEAM_USERNAME", "ana")
    monkeypatch.setenv("UV_INDEX_OUR_TEAM_PASSWORD", "one")
    assert [(index.url, index.authorization) for index in python_indexes(settings)] == [
        ("https://main.example/simple/", basic("bo", "two")),
        ("https://team.example/simple/", basic("ana", "one")),
        ("https://open.example/simple/", None),
    ]


@pytest.mark.parametrize(
    ("name", "value"), [("PIP_NO_INDEX", "1"), ("PIP_INDEX_URL", "file:///x"), ("PIP_TIMEOUT", "x")]
)
def test_unusable_settings_are_our_fault(settings, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(UnavailableError, match="pip"):
        python_indexes(settings)
