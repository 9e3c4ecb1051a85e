"""How the cost of reading grows: each kind of target at a large size, and at ten times that.

    python benchmarks/growth.py

It prints the seconds and peak memory of `assess --no-run`. Unix only.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

TEXTS = "README.md CHANGELOG.md requirements.txt tox.ini Makefile Dockerfile .env .npmrc yarn.lock run.sh".split()


def function(number: int) -> str:
    return f"def f{number}(a):\n    if a > {number}:\n        return a * {number}\n    return f{number // 2}(a + 1)\n"


def many_files(folder: Path, scale: int) -> None:
    for number in range(1000 * scale):
        body = "".join(function(number * 10 + each) for each in range(10))
        (folder / f"m{number}.py").write_text(f"import m{number // 2}\n{body}")


def one_file(folder: Path, scale: int) -> None:
    (folder / "large.py").write_text("".join(map(function, range(1000 * scale))))


def long_history(folder: Path, scale: int) -> None:
    commits = (
        f"commit refs/heads/main\ncommitter Dev{n % 40} <{n % 40}@example.org> {1_600_000_000 + n * 3600} +0000\n"
        f"data <<END\nChange\nEND\nM 644 inline m{n % 200}.py\ndata <<END\n{function(n)}END\n"
        for n in range(3000 * scale)
    )
    git = partial(subprocess.run, cwd=folder, check=True, text=True)
    git(["git", "init", "--quiet", "--initial-branch=main"])
    git(["git", "fast-import", "--quiet"], input="".join(commits))
    git(["git", "reset", "--quiet", "--hard"])


def endless_line(unit: str, folder: Path, scale: int) -> None:
    """What makes a careless pattern take its length squared."""
    line = unit * (15_000 * scale // len(unit))
    for name in TEXTS:
        (folder / name).write_text(line)
    (folder / "app.py").write_text(f'import flask\nDATA = """{line}"""\n')
    (folder / "package.json").write_text(json.dumps({"scripts": {"postinstall": line}}))


KINDS: dict[str, Callable[[Path, int], None]] = {
    "1,000 files": many_files,
    "a file of 1,000 functions": one_file,
    "3,000 commits": long_history,
    **{f"15 KB of {unit!r} in 12 files": partial(endless_line, unit) for unit in ("a", "a.", " ", "\n", "[")},
}


def cost(make: Callable[[Path, int], None], scale: int) -> str:
    with tempfile.TemporaryDirectory() as target, tempfile.TemporaryDirectory() as out:
        make(Path(target), scale)
        began = time.monotonic()
        command = [sys.executable, "-m", "vetrepo", "assess", target, "--no-run", "--offline", f"--out={out}"]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    megabytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return "failed" if status else f"{time.monotonic() - began:.1f} s, {megabytes} MB"


if __name__ == "__main__":
    for kind, maker in KINDS.items():
        print(f"| {kind} | {cost(maker, 1)} | {cost(maker, 10)} |", flush=True)
