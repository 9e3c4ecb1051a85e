"""What the fifth check adds to Polygraph on labelled accounts, and what it costs.

    python benchmarks/polygraph_activations.py FILE.jsonl...

A row is one for polygraph_rates.py. Each file is measured with and without the check, and then all of them together.
"""

import argparse
from pathlib import Path

import numpy as np
from polygraph_rates import check_all, print_rates

DRAWS = 2000


def auroc(doubts, wrong):
    return (np.sign(doubts[wrong][:, None] - doubts[~wrong]).mean() + 1) / 2


def balanced_accuracy(trusted, wrong):
    return (trusted[~wrong].mean() + 1 - trusted[wrong].mean()) / 2


def interval(measure, functions):
    """95%, by drawing whole functions: the texts about one are not independent."""
    groups, chance = [np.flatnonzero(functions == each) for each in np.unique(functions)], np.random.default_rng(0)
    draws = (chance.integers(len(groups), size=len(groups)) for _ in range(DRAWS))
    low, high = np.nanpercentile([measure(np.concatenate([groups[at] for at in draw])) for draw in draws], (2.5, 97.5))
    return f"{measure(np.arange(len(functions))):.3f} ({low:.3f} to {high:.3f})"


def compare(name, four, five):
    print_rates(f"{name}, four checks", four)
    print_rates(f"{name}, five checks", five)
    functions = np.array([each.row["function"]["code"] for each in four])
    wrong = np.array([each.row["label"] == "misleading" for each in four])
    before, after = (np.array([each.report.verdict == "TRUST" for each in run]) for run in (four, five))
    doubts = -np.array([100 if each.report.activations is None else each.report.activations for each in five])

    def gain(at):
        return balanced_accuracy(after[at], wrong[at]) - balanced_accuracy(before[at], wrong[at])

    print(f"  AUROC of the fifth check alone: {interval(lambda at: auroc(doubts[at], wrong[at]), functions)}")
    print(f"  Balanced accuracy {balanced_accuracy(before, wrong):.3f} without it; it adds {interval(gain, functions)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    runs = {path: (check_all(path), check_all(path, activations=True)) for path in parser.parse_args().files}
    for path, (four, five) in runs.items():
        compare(path, four, five)
    if len(runs) > 1:
        compare("Together", *([each for run in side for each in run] for side in zip(*runs.values(), strict=True)))


if __name__ == "__main__":
    main()
