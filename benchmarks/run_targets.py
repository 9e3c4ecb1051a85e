"""Assess a list of targets, and compare each with what it should give.

    python benchmarks/run_targets.py LIST --out DIR [--no-run] [--timeout SECONDS] [--jobs N]

LIST holds one target on each line. It may be a CSV file with a `target` column and any of `ref`, `outcome` (a value of
`tests.outcome`) and `passed`. A row is right when the outcome is that one and at least 97% of the tests pass.
"""

import argparse
import csv
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import vetrepo
from vetrepo.text import decode, one_line

ENOUGH_OF_THE_TESTS = 0.97


@dataclass(frozen=True)
class Measured:
    line: str
    seconds: float
    right: bool | None = None  # None where the list does not say what to expect
    collected: bool = False  # tests were found and every test file loaded


def read_rows(path: Path) -> list[dict[str, str]]:
    lines = [line for line in decode(path.read_bytes()).splitlines() if line.strip(" ,") and not line.startswith("#")]
    header = [name.strip().lower() for name in next(csv.reader(lines), [])]
    if "target" not in header:
        return [{"target": line.strip()} for line in lines]
    return [dict(zip(header, map(str.strip, row), strict=False)) for row in csv.reader(lines[1:])]


def measure(row: dict[str, str], out: Path, options: Sequence[str]) -> Measured:
    name = re.sub(r"[^\w.+-]+", "-", re.sub(r"(/repo|/?\.git|\.tar\.gz|\.zip)*/*$", "", row["target"]).split("/")[-1])
    command = [sys.executable, "-m", "vetrepo", "assess", f"--out={out / name}", *options]
    command += [f"--ref={row['ref']}"] if row.get("ref") else []
    began = time.monotonic()
    done = subprocess.run([*command, "--", row["target"]], capture_output=True, text=True, check=False)
    seconds = time.monotonic() - began
    if done.returncode:
        return Measured(f"{name}: exit {done.returncode}: {one_line(done.stderr[-300:], 300)}", seconds, right=False)

    assessment = vetrepo.load(out / name)
    tests = assessment.tests
    right = None
    if row.get("outcome"):
        right = tests.outcome == row["outcome"] and tests.passed >= ENOUGH_OF_THE_TESTS * int(row.get("passed") or 0)
    unloaded = any(item.data.get("files_not_loaded") for item in assessment.evidence)
    collected = not unloaded and any((tests.passed, tests.failed, tests.errors, tests.skipped, tests.blocked))
    counts = f"{tests.passed} passed, {tests.failed + tests.errors} failed, {tests.blocked} blocked"
    mark = {True: "right", False: "WRONG", None: "-"}[right]
    line = f"{name:36} {mark:5} {seconds:4.0f} s  {assessment.score.value:4}  {tests.outcome:7}  {counts}"
    return Measured(f"{line}\n    {assessment.verdict.sentence}", seconds, right, collected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("list", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="gets one folder of reports for each target")
    parser.add_argument("--no-run", action="store_true", help="only read, and ask no registry")
    parser.add_argument("--timeout", type=float, default=900)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    if not options.list.is_file() or not (rows := read_rows(options.list)):
        parser.error(f"{options.list} is missing or empty. Give a file with one target on each line.")

    how = ["--no-run", "--offline"] if options.no_run else ["--quick", f"--timeout={options.timeout}"]
    results = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for result in pool.map(lambda row: measure(row, options.out, how), rows):
            print(result.line, flush=True)
            results.append(result)
    judged = [result.right for result in results if result.right is not None]
    print(
        f"\n{sum(judged)} of {len(judged)} right. Every test collected in {sum(r.collected for r in results)} of "
        f"{len(results)}. Median {statistics.median(r.seconds for r in results):.0f} s."
    )


if __name__ == "__main__":
    main()
