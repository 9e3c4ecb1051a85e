"""A batch of 100 on a real Dask scheduler: does it survive kills, and do two workers give 1.7 times one?

    python benchmarks/batch_scale.py [--count 100] [--run]

It writes COUNT small Python projects, and starts a scheduler and two worker processes on loopback. It ranks them three
times with `vetrepo batch --scheduler`: on one worker; on two; and on two while it kills a worker, then the client, and
reruns. A time is that of the whole command, on workers that have already done a few others. The projects are only
read, unless `--run` has them installed and tested too, which takes much longer. It exits with 1 if a check fails.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.portfolio.clusters import Cluster, finished, survive_kills
from tests.projects import write

WANTED = 1.7
MODULES, FUNCTIONS = 32, 12


def project(number: int) -> dict[str, str]:
    """About 4,000 lines, with a number of tests and of branches that differs from one to the next."""
    files = {"pyproject.toml": f"[project]\nname = 'shop{number}'\nversion = '1'\n", "shop/__init__.py": ""}
    for module in range(MODULES):
        product, tests = [], [f"from shop import part{module}\n"]
        for each in range(FUNCTIONS):
            limits = range(1 + (number + module + each) % 8)
            steps = "".join(f"    if x > {each + limit}:\n        x -= {module + limit}\n" for limit in limits)
            product.append(f"def rule{each}(x):\n{steps}    return x\n")
            tests.append(f"def test_rule{each}():\n    assert part{module}.rule{each}(-{each}) == -{each}\n")
        files[f"shop/part{module}.py"] = "\n\n".join(product)
        files[f"tests/test_part{module}.py"] = "\n\n".join(tests[: 1 + number % FUNCTIONS])
    return files


def timed(cluster: Cluster, arguments: list[str], out: Path) -> float:
    began = time.monotonic()
    finished(cluster.batch(*arguments, "--out", out))
    return time.monotonic() - began


def scores(out: Path) -> list[tuple[str, float]]:
    return [(row["name"], row["score"]) for row in json.loads((out / "ranking.json").read_text())["entries"]]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--run", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, Cluster(Path(scratch)) as cluster:
        root = Path(scratch)
        for number in range(options.count):
            write(root / "projects" / f"shop{number:03}", project(number))
        depth = ["--quick", "--network=registries"] if options.run else ["--no-run", "--offline"]
        arguments = [str(root / "projects"), "--model=none", *depth]

        for number in range(4):
            write(root / "warm-up" / f"shop{number}", project(number))
        times = []
        for name in ("one", "two"):
            cluster.add_workers(1)
            timed(cluster, [str(root / "warm-up"), *arguments[1:]], root / f"before-{name}")
            times.append(timed(cluster, arguments, root / name))
        one, two = times
        cpu = sum(json.loads(path.read_text())["cpu_seconds"] for path in root.glob("one/reports/*/entry.json"))
        print(f"{options.count} projects on {os.cpu_count()} cores; {cpu / options.count:.2f} s of CPU each")
        print(f"One worker: {one:.1f} s. Two: {two:.1f} s. Speed-up: {one / two:.2f}, against {WANTED}", flush=True)

        kept, redone = survive_kills(cluster, arguments, root / "killed", options.count)
        whole = scores(root / "killed") == scores(root / "one") == scores(root / "two")
        print(f"After killing a worker and the client: {kept} kept, {redone} assessed by the rerun, none twice")
        print(f"The three rankings are {'the same' if whole else 'NOT the same'}")
    return int(not whole or one / two < WANTED)


if __name__ == "__main__":
    sys.exit(main())
