"""Compare bus factors with what projects' own developers said, and time the reading of each history.

    python benchmarks/bus_factor.py TABLE.csv CLONES

The table has the columns `repo` (owner/name), `commit` and `bus_factor`. CLONES is a path to each clone, with
`{owner}` and `{name}` in it. The exit status is 1 if any result is off by more than one.
"""

import argparse
import csv
import os
from pathlib import Path

from vetrepo.inspector import Inspection, Orders, analyze_git_history
from vetrepo.records.history import HistoryFacts
from vetrepo.settings import read_settings
from vetrepo.source import open_target


def measure(clone: str, commit: str | None) -> tuple[HistoryFacts, float]:
    """The facts, and the CPU seconds that they took, git's included."""
    settings = read_settings("none")
    with open_target(clone, ref=commit, settings=settings) as snapshot:
        began = sum(os.times()[:4])
        seen = analyze_git_history.examine(Inspection(snapshot, settings, Orders(run=False)), None)
        if not isinstance(seen.facts, HistoryFacts):
            raise SystemExit(f"{clone}: {seen.summary}")
        return seen.facts, sum(os.times()[:4]) - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path)
    parser.add_argument("clones")
    arguments = parser.parse_args()
    print("| Project | Commits | Its developers | vetrepo | CPU seconds |\n|---|--:|--:|--:|--:|")
    errors = []
    for row in csv.DictReader(arguments.table.read_text().splitlines()):
        owner, name = row["repo"].split("/")
        facts, seconds = measure(arguments.clones.format(owner=owner, name=name), row["commit"] or None)
        errors.append(abs(facts.bus_factor - int(row["bus_factor"])))
        print(f"| {row['repo']} | {facts.commits:,} | {row['bus_factor']} | {facts.bus_factor} | {seconds:.1f} |")
    return int(max(errors) > 1)


if __name__ == "__main__":
    raise SystemExit(main())
