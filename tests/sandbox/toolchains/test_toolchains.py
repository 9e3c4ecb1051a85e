import platform
import subprocess
from dataclasses import replace

import pytest

from tests.projects import write
from tests.sandbox.inside import shell
from vetrepo.errors import UnavailableError
from vetrepo.records.progress import silent
from vetrepo.sandbox.backends.container.depot import VolumeDepot
from vetrepo.sandbox.backends.container.engine import MODEST_LIMITS, find_engine
from vetrepo.sandbox.toolchains import host_program, local
from vetrepo.sandbox.toolchains.conda import fits
from vetrepo.settings import BackendName, Network, read_settings


def test_our_own_version_of_python_comes_first_and_works_with_uv(session, settings):
    python, uv = session.toolchain("python"), session.toolchain("uv")
    assert python.version.split(".")[:2] == list(platform.python_version_tuple()[:2])
    assert (python.origin == "this machine") == (settings.backend is BackendName.BUBBLEWRAP)
    script = f"uv venv -q -p {python.bin}/python env && env/bin/python -c 'import ssl' && env/bin/python -V"
    assert session.run(shell(script, path=[uv.bin])).output == f"Python {python.version}\n"


def test_a_conda_package_is_fetched_into_an_open_session_once_and_runs_there(sandbox, settings):
    if settings.backend is BackendName.CONTAINER:  # its volume of toolchains outlives the tests
        volume = f"--volume={VolumeDepot(engine := find_engine(settings, silent, None)).name}:/kept"
        engine.ask(*engine.run_script([*MODEST_LIMITS, volume], "rm -rf /kept/make-*"))
    updates = []
    session = sandbox(progress=updates.append)
    make = session.toolchain("make", "4.*")
    assert session.run(shell(f"{make.bin}/make --version")).output.startswith(f"GNU Make {make.version}")
    assert not session.run(shell(f"touch {make.bin}/make")).ok
    assert updates[0].lasting
    assert updates[0].destination in updates[0].message
    assert 1 in [update.fraction for update in updates]
    assert sandbox(replace(settings, network=Network.NONE)).toolchain("make", ">=4") == make


def test_a_toolchain_that_does_not_run_inside_is_passed_over(sandbox, settings, tmp_path, monkeypatch):
    fake_python(tmp_path / "pyenv/versions/3.98.0", "3.98.0")
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path / "pyenv"))
    with pytest.raises(UnavailableError, match=r"python 3\.98\.\*"):
        sandbox(replace(settings, network=Network.NONE)).toolchain("python", "3.98.*")


@pytest.mark.parametrize(
    "request_", [("other::make",), ("make", "4[channel=other]"), ("make", "*", ["other::make"]), ("../make",)]
)
def test_no_request_can_name_another_channel(sandbox, settings, request_):
    with pytest.raises(UnavailableError, match="does not name a conda-forge package"):
        sandbox(replace(settings, network=Network.NONE)).toolchain(*request_)


def test_a_host_program_runs_outside_and_is_found_again_offline():
    program = host_program(read_settings(), "bubblewrap", "bwrap")
    assert subprocess.check_output([program, "--version"]).startswith(b"bubblewrap")
    assert host_program(read_settings("none"), "bubblewrap", "bwrap") == program


def fake_python(prefix, version, *, headers=True):
    short = "python" + version.rpartition(".")[0]
    write(prefix, {f"bin/{short}": "", f"lib/{short}/ensurepip/__init__.py": ""})
    if headers:
        write(prefix, {f"include/{short}/patchlevel.h": f'#define PY_VERSION   "{version}"'})


def test_pythons_are_found_newest_first_if_they_are_whole_releases(tmp_path, monkeypatch):
    for version in ("3.9.1", "3.10.2", "3.15.0a1"):
        fake_python(tmp_path / "versions" / version, version)
    fake_python(tmp_path / "versions/3.12.0", "3.12.0", headers=False)
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path))
    assert [each.version for each in local.pythons() if each.prefix.is_relative_to(tmp_path)] == ["3.10.2", "3.9.1"]


def test_a_node_counts_only_with_npm_and_shows_no_other_global_package(tmp_path, monkeypatch):
    header = "#define NODE_MAJOR_VERSION 16\n#define NODE_MINOR_VERSION 20\n#define NODE_PATCH_VERSION 2\n"
    node = {"bin/node": "", "include/node/node_version.h": header, "lib/node_modules/private/index.js": ""}
    write(tmp_path / "versions/node/bare", node)
    whole = write(tmp_path / "versions/node/whole", {**node, "bin/npm": "", "lib/node_modules/npm/index.js": ""})
    monkeypatch.setenv("NVM_DIR", str(tmp_path))
    (found,) = [each for each in local.nodes() if each.prefix.is_relative_to(tmp_path)]
    assert found.version == "16.20.2"
    assert found.parts == (whole / "bin", whole / "include/node", whole / "lib/node_modules/npm")


@pytest.mark.parametrize(
    ("versions", "expected"),
    [("3.10.*", True), ("3.1.*", False), (">=3.9,<3.13", True), ("3.8.*|3.10.*", True), (">>", False)],
)
def test_versions_are_matched_as_conda_does(versions, expected):
    assert fits("3.10.4", versions) is expected
