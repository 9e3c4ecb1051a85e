"""Puts one of our own modules into the project's environment."""

from importlib.resources import files

from vetrepo.ecosystems.python.install import VENV
from vetrepo.ecosystems.workbench import Workbench


def put_probe(bench: Workbench, module: str, function: str = "", *, when: str = "") -> None:
    """With a `function`, every Python process calls it at start-up if the variable `when` is set."""
    version = ".".join(bench.log.runtime.removeprefix("Python ").split(".")[:2])
    place = f"{VENV}/lib/python{version}/site-packages/{module}"
    bench.session.put(f"{place}.py", files(__package__).joinpath(f"{module}.py").read_bytes())
    if function:
        start_up = f"import os; {when!r} in os.environ and __import__({module!r}).{function}()\n"
        bench.session.put(f"{place}.pth", start_up.encode())
