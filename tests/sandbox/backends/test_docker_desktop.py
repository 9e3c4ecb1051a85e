"""Docker Desktop's ways, played by a wrapper around Docker's client, which talks to Podman's service."""

import shutil
from dataclasses import replace

import pytest

from tests.sandbox.inside import shell
from vetrepo.errors import UnavailableError
from vetrepo.settings import BackendName

pytestmark = [
    pytest.mark.parametrize("backend", [BackendName.CONTAINER], indirect=True),
    pytest.mark.skipif(not shutil.which("docker"), reason="Docker's client is not installed"),
]


def wrapped(settings, folder, script):
    (folder / "docker").write_text(f'#!/bin/sh\n{script}\nexec {shutil.which("docker")} "$@"\n')
    (folder / "docker").chmod(0o755)
    return replace(settings, engine=(str(folder / "docker"),))


def test_a_default_platform_for_another_processor_is_overruled(sandbox, settings, tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_DEFAULT_PLATFORM", "linux/s390x")
    # Podman's service would take the image that it has, where Docker's engine refuses.
    strict = 'case "$*" in run*--platform=linux/a*) ;; run*) echo "no match for platform" >&2; exit 125;; esac'
    assert sandbox(wrapped(settings, tmp_path, strict)).run(shell("echo inside")).output == "inside\n"


def test_an_image_that_resource_saver_denies_is_still_used(sandbox, settings, tmp_path):
    asleep = f"""[ "$1" = run ] && : >{tmp_path}/awake
        [ "$2" = inspect ] && [ ! -e {tmp_path}/awake ] && {{ echo "Error: No such image" >&2; exit 1; }}"""
    assert sandbox(wrapped(settings, tmp_path, asleep)).run(shell("echo inside")).output == "inside\n"


def test_windows_containers_are_named_before_any_pull(sandbox, settings, tmp_path):
    windows = """[ "$1" = version ] && exec echo '{"Client": {}, "Server": {"Os": "windows", "Arch": "amd64"}}'"""
    with pytest.raises(UnavailableError, match="windows/amd64: switch it to Linux containers"):
        sandbox(wrapped(settings, tmp_path, windows))
