"""Make an environment with pip, which brings the user's own index, proxy and certificate settings with it."""

import shutil
from pathlib import Path

from launcher import PINS, PYPROJECT, ROOT, is_ready, python_in, receipt_in, recipe
from launcher.interpreter import find_python
from launcher.programs import PIP_INSTALL, ask, exclusive_setup, find_pip, run, say

# All but the features. pip itself drops what a marker rules out.
_PRINT_THE_CORE = """
from importlib.metadata import requires
print(*(each for each in requires("vetrepo") if not each.startswith("vetrepo[")), sep="\\n")
"""


def set_up(environment: str, *, with_dev_tools: bool) -> None:
    with exclusive_setup():
        if is_ready(environment):  # another launcher made it while this one waited
            return
        say(f"Setting up {environment} from your package index. This is done once, and takes about a minute.")
        made_from, receipt = recipe(), Path(receipt_in(environment))
        base = str(Path(find_python()).resolve())  # it may be a link within the environment that is replaced
        receipt.unlink(missing_ok=True)
        shutil.rmtree(environment, ignore_errors=True)
        _install(base, environment, with_dev_tools)
        receipt.write_bytes(made_from)


def _install(base: str, environment: str, with_dev_tools: bool) -> None:
    python = python_in(environment)
    run([base, "-I", "-m", "venv", "--without-pip", environment], "make a virtual environment")
    pinned = [*PIP_INSTALL, "--constraint", PINS]
    run([python, "-I", find_pip(base), *pinned, "--ignore-installed", "pip"], "install pip")
    pip = [python, "-I", "-m", "pip", *pinned]
    if with_dev_tools:
        run([*pip, "--editable", ROOT, "--group", f"{PYPROJECT}:dev"], "install the dependencies")
    else:
        run([*pip, "--no-deps", "--editable", ROOT], "install vetrepo")
        run([*pip, *ask([python, "-I", "-c", _PRINT_THE_CORE])], "install the dependencies")
        shutil.copyfile(PINS, Path(environment, "vetrepo-pins.txt"))  # vetrepo.features fetches the rest by them
    # On all cores, unlike pip; and ahead of time, since the user's settings may forbid writing bytecode on import.
    ask([python, "-I", "-m", "compileall", "-qq", "-j0", environment, Path(ROOT, "src")])
