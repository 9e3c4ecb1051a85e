"""Rank correlation between vetrepo's maintainability index of a Python file and radon's.

python benchmarks/scan_index.py PROJECT... --peers VENV/bin
"""

import argparse
import json
import subprocess
import sys
from bisect import bisect_left, bisect_right
from pathlib import Path
from statistics import correlation

from vetrepo.scanner import scan


def ranks(values):
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def spearman(pairs):
    return correlation(*map(ranks, zip(*pairs, strict=True)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("projects", nargs="+", type=Path)
    parser.add_argument("--peers", type=Path, default=Path(sys.executable).parent, help="where radon's command is")
    arguments = parser.parse_args()
    print("| Project | Files | Spearman | Without the files that radon rates 100 |")
    for project in arguments.projects:
        ours = {str(project / f.path): f.maintainability_index for f in scan(project).files if f.language == "python"}
        output = subprocess.run([arguments.peers / "radon", "mi", "--json", *ours], capture_output=True, check=True)
        pairs = [(ours[path], row["mi"]) for path, row in json.loads(output.stdout).items() if "mi" in row]
        below = [pair for pair in pairs if pair[1] < 100]
        print(f"| {project.name} | {len(pairs):,} | {spearman(pairs):.3f} | {spearman(below):.3f} |")


if __name__ == "__main__":
    main()
