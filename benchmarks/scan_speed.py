"""Whole-process time of `vetrepo scan`, side by side with lizard, radon and bca.

    python benchmarks/scan_speed.py peers FOLDER --suffix py --peers VENV/bin
    python benchmarks/scan_speed.py scale FOLDER --suffix py

Every tool gets a fresh copy of FOLDER's files with that suffix, and nothing else. Runs take turns, so that a busy
moment on the machine falls on all of them. POSIX only.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

SCAN = [sys.executable, "-m", "vetrepo", "scan", "--format", "json"]


class Cost(NamedTuple):
    cpu: float  # seconds, with every child process
    wall: float


def run(command):
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):  # lizard exits with 1 when it finds a complex function
        sys.exit(f"{command} failed")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started)


def peak_megabytes(command):
    """Of the process and its children together, sampled."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.01)
    return peak / 1e6


def take_turns(commands, repeats):
    costs = defaultdict(list)
    for _ in range(repeats):
        for name, command in commands.items():
            costs[name].append(run(command))
    medians = {name: Cost(*map(median, zip(*runs, strict=True))) for name, runs in costs.items()}
    for name, runs in costs.items():
        spread = f"{min(runs).cpu:.2f} to {max(runs).cpu:.2f}"
        print(f"{name:20} CPU {medians[name].cpu:6.2f} s ({spread})   wall {medians[name].wall:6.2f} s")
    return medians


def copy_sources(folder, suffix, destination):
    for path in folder.rglob(f"*.{suffix}"):
        copy = destination / path.relative_to(folder.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return destination


def against_peers(arguments, scratch):
    sample, peers = copy_sources(arguments.folder, arguments.suffix, scratch), arguments.peers
    commands = {
        "vetrepo": [*SCAN, sample],
        "vetrepo --deep": [*SCAN, sample, "--deep"],
        "bca": [peers / "bca", "metrics", "--format", "json", "--paths", sample],
        "lizard": [peers / "lizard", sample],
    }
    if arguments.suffix == "py":
        commands["radon"] = [peers / "radon", "mi", "--json", sample]
    cpu = {name: cost.cpu for name, cost in take_turns(commands, arguments.repeats).items()}
    slow = [name for name in ("lizard", "radon") if name in cpu]
    print(f"{sum(map(cpu.get, slow)) / cpu['vetrepo']:.1f} times faster than {' plus '.join(slow)}")
    print(f"{cpu['vetrepo'] / cpu['bca']:.2f} times the cost of bca")


def at_scale(arguments, scratch):
    small, large = copy_sources(arguments.folder, arguments.suffix, scratch / "one"), scratch / "ten"
    for number in range(10):
        shutil.copytree(small, large / f"copy{number}")
    commands = {
        "1 copy": [*SCAN, small, "--jobs", "2"],
        "10 copies": [*SCAN, large, "--jobs", "2"],
        "10 copies, one job": [*SCAN, large, "--jobs", "1"],
    }
    if shutil.which("taskset"):  # one job alone would still have a second core for the parent process
        commands["10 copies, one core"] = ["taskset", "--cpu-list", "0", *commands["10 copies, one job"]]
    costs = take_turns(commands, arguments.repeats)
    print(f"Ten times the size takes {costs['10 copies'].cpu / costs['1 copy'].cpu:.1f} times the CPU time")
    for name in list(commands)[2:]:
        print(f"Two jobs are {costs[name].wall / costs['10 copies'].wall:.2f} times as fast as {name[11:]}")
    print(f"Peak memory {peak_megabytes(commands['10 copies']):.0f} MB")


def main():
    modes = {"peers": against_peers, "scale": at_scale}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mode", choices=modes)
    parser.add_argument("folder", type=lambda path: Path(path).resolve())
    parser.add_argument("--suffix", default="py")
    parser.add_argument("--peers", type=Path, default=Path(sys.executable).parent, help="where their commands are")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    print(f"Load average before: {os.getloadavg()[0]:.2f}")
    with tempfile.TemporaryDirectory() as scratch:
        modes[arguments.mode](arguments, Path(scratch))


if __name__ == "__main__":
    main()
