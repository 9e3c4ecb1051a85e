import pytest

from tests.checks.examples import codebase
from vetrepo.checks.check import Example

PACKAGE = {"pyproject.toml": '[project]\nname = "kit"\nversion = "1"\n[build-system]\nrequires = ["hatchling"]\n'}
README = {"README.md": "    from kit import parser\n"}
COMMAND = {"kit/__init__.py": "import argparse\nparser = argparse.ArgumentParser()\n"}


def serving(routes):
    views = "".join(f'@app.get("/{number}")\ndef view{number}(): ...\n' for number in range(routes))
    return {"kit/__init__.py": f"from flask import Flask\napp = Flask(__name__)\n{views}"}


@pytest.mark.parametrize(
    ("files", "shape"),
    [
        (serving(1), "application"),
        (PACKAGE | serving(1), "application"),
        (PACKAGE | serving(1) | README, "library"),
        (PACKAGE | serving(9) | README, "application"),
        (PACKAGE | COMMAND, "program"),
        (PACKAGE | COMMAND | README, "library"),
        ({"tool.py": 'if __name__ == "__main__":\n    print(1)\n'}, "program"),
        ({"kit.py": "def add(a, b):\n    return a + b\n"}, "library"),
    ],
)
def test_shape(files, shape, tmp_path):
    with codebase(tmp_path, Example(files=files)) as code:
        assert code.shape == shape
