"""Make an environment with pip, which brings the user's own index, proxy and certificate settings with it."""

import shutil
from pathlib import Path

from launcher import PINS, PYPROJECT, ROOT, is_ready, python_in, receipt_in, recipe
from launcher.interpreter import find_python
from launcher.programs import PIP_INSTALL, ask, exclusive_setup, find_pip, run, say


def set_up(environment: str, *, with_dev_tools: bool) -> None:
    with exclusive_setup():
        if is_ready(environment):  # another launcher made it while this one waited
            return
        say(f"Setting up {environment} from your package index. This is done once, and takes about a minute.")
        made_from, receipt = recipe(), Path(receipt_in(environment))
        receipt.unlink(missing_ok=True)
        shutil.rmtree(environment, ignore_errors=True)
        _install(environment, with_dev_tools)
        receipt.write_bytes(made_from)


def _install(environment: str, with_dev_tools: bool) -> None:
    base, python = find_python(), python_in(environment)
    run([base, "-I", "-m", "venv", "--without-pip", environment], "make a virtual environment")
    pinned = [*PIP_INSTALL, "--constraint", PINS]
    run([python, "-I", find_pip(base), *pinned, "--ignore-installed", "pip"], "install pip")
    groups = ["--group", f"{PYPROJECT}:dev"] if with_dev_tools else []
    run([python, "-I", "-m", "pip", *pinned, "--editable", ROOT, *groups], "install the dependencies")
    # On all cores, unlike pip; and ahead of time, since the user's settings may forbid writing bytecode on import.
    ask([python, "-I", "-m", "compileall", "-qq", "-j0", environment, Path(ROOT, "src")])
