import json
import subprocess
import sys

import pytest

from tests.projects import write


def scan(*arguments):
    command = [sys.executable, "-m", "vetrepo", "scan", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def shop(tmp_path):
    return write(tmp_path, {"cart.py": "def größe(a):\n    return 1 if a else 0\n", "ui.js": "function show() {}\n"})


def test_json_has_the_fixed_fields(shop):
    done = scan(shop, "--format", "json", "--top", "1", "--jobs", "2")
    result = json.loads(done.stdout)
    [function] = result["functions"]
    fixed = {"name": "größe", "qualified_name": "größe", "file": "cart.py", "start_line": 1, "end_line": 2}
    assert function.items() >= {**fixed, "complexity": 2, "nloc": 2, "parameters": 1, "risk_level": "Low"}.items()
    assert 0 < function["risk_score"] < 25 < function["maintainability_index"]
    assert result["files"][1].keys() >= {"path", "language", "role", "nloc", "maintainability_index", "health"}
    assert (result["skipped"], done.stderr, done.returncode) == ([], "", 0)


def test_csv_has_a_row_for_each_function(shop):
    assert [line.split(",")[0] for line in scan(shop, "--format", "csv").stdout.splitlines()] == [
        "name",
        "größe",
        "show",
    ]


def test_the_default_is_a_table(shop):
    output = scan(shop, "--deep").stdout
    assert "cart.py:1" in output
    assert "2 functions in 2 files" in output
    assert "Import cycles: none." in output


@pytest.mark.parametrize(("arguments", "cause"), [(["missing"], "does not exist"), ([".", "--top", "0"], "--top is 0")])
def test_bad_input_gets_one_line_and_exit_2(arguments, cause):
    done = scan(*arguments)
    [line] = done.stderr.splitlines()
    assert cause in line
    assert (done.stdout, done.returncode) == ("", 2)
