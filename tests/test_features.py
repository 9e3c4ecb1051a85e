"""Fetching a feature at its first use, in a real environment whose index is a loopback server."""

import os
import site
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.projects import write
from tests.sandbox.servers import Server

METADATA = """
    Metadata-Version: 2.1
    Name: vetrepo
    Version: 1
    Requires-Dist: tiny; extra == 'polygraph'
    Requires-Dist: absent; extra == 'cluster'
"""
USE = """
import sys
from vetrepo.errors import UnavailableError
from vetrepo.features import require
from vetrepo.settings import read_settings
try:
    require(sys.argv[1], read_settings(sys.argv[2]), lambda update: print(update.message))
    import tiny
except UnavailableError as error:
    print(error)
"""


@pytest.fixture
def index():
    server = Server()
    elsewhere = type("FileHost", (), {"url": f"http://localhost:{server.server_port}", "add": server.add})
    server.add_python_project("tiny", {"1.0": "2020-01-01", "2.0": "2021-01-01"}, files_at=elsewhere)
    yield server
    server.stop()


@pytest.fixture
def use(index, tmp_path):
    """The environment borrows this one's packages, and has a vetrepo with two small features."""
    venv.create(home := tmp_path / "environment", symlinks=os.name != "nt")
    folders = {name: sysconfig.get_path(name, "venv", {"base": home}) for name in ("purelib", "scripts")}
    borrowed = f"import site; site.addsitedir({site.getsitepackages()[-1]!r})"
    write(home, {"vetrepo-pins.txt": "tiny==1.0\n"})
    write(home / folders["purelib"], {"vetrepo-1.dist-info/METADATA": METADATA, "borrowed.pth": borrowed})
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("PIP_", "UV_"))}
    variables |= {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": f"{index.url}/simple", "PIP_RETRIES": "1"}
    variables |= {"PIP_NO_CACHE_DIR": "1", "VETREPO_CACHE_DIR": str(tmp_path)}

    def use(feature, network="registries"):
        python = home / folders["scripts"] / "python"
        return subprocess.check_output([python, "-c", USE, feature, network], env=variables, text=True).splitlines()

    return use


def test_a_feature_is_fetched_once_at_its_pin_with_each_host_named_and_never_offline(use, index):
    assert use("polygraph", "none") == ["tiny must be fetched first, and the network is off: run this once with it on."]
    assert index.seen == []
    assert use("polygraph") == [
        "Fetching tiny, which happens once",
        "Contacting 127.0.0.1 for vetrepo's own packages",
        "Contacting localhost for vetrepo's own packages",
        "1.0",
    ]
    index.seen.clear()
    assert (use("polygraph", "none"), index.seen) == (["1.0"], [])


def test_a_package_with_no_wheel_and_an_index_that_is_down_are_told_apart(use, index):
    assert use("cluster")[-1].startswith("absent has no wheel for Python 3.")
    index.stop()
    assert use("polygraph")[-1] == "tiny could not be fetched: check `pip config list` and your connection."


def test_an_environment_of_the_users_own_is_left_alone(use, index, tmp_path):
    (tmp_path / "environment" / "vetrepo-pins.txt").unlink()
    assert use("polygraph")[0].startswith("tiny must be installed: run `pip install '.[polygraph]'`")
    assert index.seen == []


def test_only_a_features_own_modules_import_its_packages():
    source = """
import importlib, pkgutil, sys, vetrepo
sys.modules.update(dict.fromkeys(sys.argv[1:]))
for module in pkgutil.walk_packages(vetrepo.__path__, "vetrepo."):
    try:
        module.name.endswith("__main__") or importlib.import_module(module.name)
    except ModuleNotFoundError:
        print(module.name)
"""
    packages = (
        "anthropic distributed google huggingface_hub mcp numpy onnxruntime openai pydantic_ai tokenizers".split()
    )
    needing = subprocess.check_output([sys.executable, "-c", source, *packages], text=True).split()
    own = "llm.conversation llm.ollama_tools llm.sdk mcp_server.server".split()
    own += ["polygraph.account.probes", "polygraph.runtime", "polygraph.tone.head"]
    assert needing == [f"vetrepo.{it}" for it in own]
