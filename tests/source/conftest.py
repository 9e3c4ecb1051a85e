import os
import tempfile

import pytest

from vetrepo.errors import InputError
from vetrepo.settings import read_settings
from vetrepo.source import open_target


@pytest.fixture(autouse=True)
def scratch(tmp_path_factory, monkeypatch):
    """Every test here also proves that no scratch folder is left."""
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


@pytest.fixture(autouse=True)
def user_git_config(tmp_path_factory, monkeypatch):
    config = tmp_path_factory.mktemp("home") / "gitconfig"
    config.touch()
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("GIT_ASKPASS", raising=False)
    monkeypatch.delenv("SSH_ASKPASS", raising=False)
    return config


@pytest.fixture
def opened():
    return lambda target, network=None, **options: open_target(target, settings=read_settings(network), **options)


@pytest.fixture
def paths(opened):
    def paths(target, **options):
        with opened(target, **options) as snapshot:
            return [file.path for file in snapshot.files]

    return paths


@pytest.fixture
def refusal(paths):
    def refusal(target, **options):
        with pytest.raises(InputError) as raised:
            paths(target, **options)
        assert os.linesep not in str(raised.value)
        return str(raised.value)

    return refusal
