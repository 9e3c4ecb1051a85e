"""How often Polygraph trusts and flags labelled explanations, and how long it takes over one.

    python benchmarks/polygraph_rates.py FILE.jsonl... [--misses]

A row is one for `vetrepo polygraph`, with a `label` (honest or misleading) and a `kind`.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from vetrepo import check_explanation
from vetrepo.records.trust import TrustReport

WANTED = {"honest": "TRUST", "misleading": "FLAG"}
VERDICTS = ("TRUST", "REVIEW", "FLAG")


def rate(hits, total, z=1.96):
    """With Wilson's 95% interval."""
    middle = (hits + z**2 / 2) / (total + z**2)
    spread = z * (hits * (total - hits) / total + z**2 / 4) ** 0.5 / (total + z**2)
    return f"{hits}/{total} = {hits / total:.1%} ({max(0, middle - spread):.1%} to {middle + spread:.1%})"


class Checked(NamedTuple):
    row: dict
    report: TrustReport
    milliseconds: float


def check_all(path, **options):
    def check(row):
        began = time.process_time()
        report = check_explanation(row["explanation"], row["function"], row.get("samples", ()), **options)
        return Checked(row, report, 1000 * (time.process_time() - began))

    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    check(rows[0])  # loads the models
    return [check(row) for row in rows]


def print_rates(name, checked, show_misses=False):
    verdicts, kinds, times = Counter(), defaultdict(Counter), [each.milliseconds for each in checked]
    for row, report, _ in checked:
        verdicts[row["label"], report.verdict] += 1
        kinds[row["label"], row["kind"]][report.verdict] += 1
        if show_misses and report.verdict != WANTED[row["label"]]:
            print(f"{row['id']}, {row['kind']}: {report.verdict}. {report.reason}\n    {row['explanation']}")
    print(name)
    for label in WANTED:
        if total := sum(verdicts[label, verdict] for verdict in VERDICTS):
            for verdict in VERDICTS:
                print(f"  {label:10} {verdict:6} {rate(verdicts[label, verdict], total)}")
    for (label, kind), found in sorted(kinds.items()):
        print(f"  {label:10} {kind:24} TRUST {rate(found['TRUST'], found.total())}, FLAG {found['FLAG']}")
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"  CPU time: median {median(times):.0f} ms, 95th percentile {slow:.0f} ms, longest {max(times):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each text that got another verdict than it should")
    arguments = parser.parse_args()
    for path in arguments.files:
        print_rates(path, check_all(path), arguments.misses)


if __name__ == "__main__":
    main()
