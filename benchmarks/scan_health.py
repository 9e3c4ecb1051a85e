"""How well file health separates the files that people called unmaintainable from the rest.

    python benchmarks/scan_health.py LABELS.csv FOLDER

LABELS.csv has the columns `path` (within FOLDER), `unmaintainable` (1 or 0) and `codescene_health`.
"""

import argparse
import csv
import random
from pathlib import Path
from statistics import quantiles

from vetrepo.code import index_code
from vetrepo.records.files import Role, SourceFile

RESAMPLES = 2000


def auc(bad, good):
    """The chance that an unmaintainable file scores below a maintainable one. A tie counts half."""
    return sum((b < g) + (b == g) / 2 for b in bad for g in good) / (len(bad) * len(good))


def interval(values):
    cuts = quantiles(values, n=40)
    return f"{cuts[0]:.3f} to {cuts[-1]:.3f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("labels", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    rows = list(csv.DictReader(arguments.labels.read_text().splitlines()))
    listed = [SourceFile(row["path"], Role.PRODUCT, (arguments.folder / row["path"]).stat().st_size) for row in rows]
    index = index_code(arguments.folder, listed)
    for skipped in index.skipped:
        print(f"Left out of every figure: {skipped.path} ({skipped.reason})")
    files = {file.path: file for file in index.files}
    bad, good = ([row for row in rows if row["unmaintainable"] == label and row["path"] in files] for label in "10")
    measures = {
        "vetrepo health": lambda row: files[row["path"]].health,
        "CodeScene": lambda row: float(row["codescene_health"]),
        "lines of code": lambda row: -files[row["path"]].nloc,
    }
    chance = random.Random(0)
    samples = [(chance.choices(bad, k=len(bad)), chance.choices(good, k=len(good))) for _ in range(RESAMPLES)]
    resampled = {}
    print(f"{len(bad)} unmaintainable and {len(good)} maintainable files; 95% bootstrap intervals")
    for name, score in measures.items():
        whole, *resampled[name] = (auc([*map(score, b)], [*map(score, g)]) for b, g in [(bad, good), *samples])
        print(f"{name}: AUC {whole:.3f} ({interval(resampled[name])})")
    gaps = [ours - theirs for ours, theirs in zip(resampled["vetrepo health"], resampled["CodeScene"], strict=True)]
    print(f"vetrepo health minus CodeScene: {interval(gaps)}")


if __name__ == "__main__":
    main()
