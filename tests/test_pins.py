"""The pins resolve to wheels alone on each system, for each Python that the launcher would choose there."""

import os
import re
import runpy
import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from uv import find_uv_bin

from vetrepo.registries import python_indexes
from vetrepo.settings import read_settings

ROOT = Path(__file__).parent.parent
PINS = ROOT / "scripts/pins.txt"
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
EXTRAS = PYPROJECT["project"]["optional-dependencies"]
CORE = [each for each in PYPROJECT["project"]["dependencies"] if not each.startswith("vetrepo[")]
versions_with_wheels = runpy.run_path(str(ROOT / "scripts/launcher/wheels.py"))["versions_with_wheels"]

# As uv names each, and as the launcher sees it.
SYSTEMS = [
    ("x86_64-manylinux_2_28", {"system": "linux-x86_64"}),
    ("aarch64-manylinux_2_28", {"system": "linux-aarch64"}),
    ("x86_64-unknown-linux-musl", {"system": "linux-x86_64", "musl": True}),
    ("x86_64-apple-darwin", {"system": "macosx-10.13-x86_64", "macos": 13}),
    ("aarch64-apple-darwin", {"system": "macosx-11.0-arm64", "macos": 13}),
    ("aarch64-apple-darwin", {"system": "macosx-11.0-arm64", "macos": 14}),
    ("x86_64-pc-windows-msvc", {"system": "win-amd64"}),
    ("aarch64-pc-windows-msvc", {"system": "win-arm64"}),
]
on_each_system = pytest.mark.parametrize(
    ("target", "system"), SYSTEMS, ids=[f"{target}{system.get('macos', '')}" for target, system in SYSTEMS]
)


def complaint(requirements, target, minor, macos=13, pins=PINS):
    """Empty if they resolve."""
    options = [f"--python={sys.executable}", f"--python-version=3.{minor}", f"--python-platform={target}"]
    options += [f"--default-index={python_indexes(read_settings())[0].url}", f"--constraints={pins}"]
    done = subprocess.run(
        [find_uv_bin(), "pip", "compile", "-", "--only-binary=:all:", "--no-config", "--quiet", *options],
        input="\n".join(requirements),
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{macos}.0"},
        capture_output=True,
        text=True,
    )
    return f"Python 3.{minor}: {done.stderr}" if done.returncode else ""


@on_each_system
def test_the_launchers_choice_has_every_feature_and_a_newer_python_all_but_polygraph(target, system):
    chosen = versions_with_wheels(**system)
    for minor in range(chosen.start, 16):
        lacking = ("polygraph", "activations") if minor not in chosen or system.get("musl") else ()
        features = chain(*(packages for name, packages in EXTRAS.items() if name not in lacking))
        assert complaint([*CORE, *features], target, minor, system.get("macos", 13)) == ""


@on_each_system
def test_the_oldest_starting_python_can_install_what_fetches_a_newer_one(target, system):
    oldest = 11 if system["system"] == "win-arm64" else 9  # the first to be released for it
    assert complaint(["py-rattler", "uv"], target, oldest, pins=os.devnull) == ""


@pytest.mark.parametrize(
    ("minor", "platform", "machine", "has_wheels"),
    [(14, "linux", "x86_64", True), (15, "linux", "x86_64", False), (14, "darwin", "arm64", True),
     (13, "darwin", "x86_64", True), (14, "darwin", "x86_64", False)],
)  # fmt: skip
def test_pip_brings_polygraph_just_where_it_has_wheels(minor, platform, machine, has_wheels):
    where = {"python_version": f"3.{minor}", "sys_platform": platform, "platform_machine": machine}
    own = [each for each in map(Requirement, PYPROJECT["project"]["dependencies"]) if each.name == "vetrepo"]
    extras = {extra for each in own if not each.marker or each.marker.evaluate(where) for extra in each.extras}
    assert extras == {"anthropic", "gemini", "mcp", "openai"} | ({"polygraph"} if has_wheels else set())


def test_a_release_with_no_wheel_is_noticed():
    assert "cryptography" in complaint(["cryptography==51.0.1"], "x86_64-apple-darwin", 12, pins=os.devnull)


def test_every_dependency_is_pinned_within_its_range_and_without_an_address():
    pins = re.findall(r"^([\w.-]+)==(\S+)", text := PINS.read_text(), re.MULTILINE)
    unmet = [
        str(each)
        for each in map(Requirement, chain(CORE, *EXTRAS.values(), *PYPROJECT["dependency-groups"].values()))
        if not any(name == canonicalize_name(each.name) and version in each.specifier for name, version in pins)
    ]
    assert unmet == [], "run scripts/pin"
    assert "/" not in text
