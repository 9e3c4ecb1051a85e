"""How well do scores agree with labels?

    python benchmarks/score_agreement.py LABELS.csv --clones DIR --out DIR [--no-run]

LABELS has the columns `repo` (owner/name, cloned in DIR/owner+name), `commit`, and `engineered` (1 or 0) or a column
whose name ends in `score`. Evidence is gathered once and kept in --out; each later run only judges it again.
"""

import argparse
import csv
import random
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path

import vetrepo
from vetrepo import checks, judge
from vetrepo.records.assessment import Judgement
from vetrepo.records.evidence import Evidence

RESAMPLES = 5000
CLEARLY_APART = 2  # points between two labels


def evidence_on(row: dict[str, str], clones: Path, out: Path, *, run: bool) -> Sequence[Evidence]:
    name = row["repo"].replace("/", "+")
    if (out / name / "assessment.json").exists():
        return vetrepo.load(out / name).evidence
    places = (clones / name / inside for inside in ("repo/.git", "repo", ".git", "."))
    clone = next((place for place in places if (place / "HEAD").is_file()), clones / name)
    network = None if run else "none"
    return vetrepo.assess(clone, ref=row.get("commit") or None, out=out / name, run=run, network=network).evidence


def judged(evidence: Sequence[Evidence]) -> Judgement:
    return judge.verify(judge.judge(evidence, checks.find(evidence)), evidence)[0]


def auc(positive: Sequence[float], negative: Sequence[float]) -> float:
    """The chance that a positive outscores a negative. A tie counts half."""
    wins = sum((high > low) + (high == low) / 2 for high in positive for low in negative)
    return wins / (len(positive) * len(negative))


def separation(scores: dict[str, float], labels: dict[str, float]) -> str:
    positive, negative = ([scores[repo] for repo in scores if labels[repo] == label] for label in (1, 0))
    pick = random.Random(0)
    resampled = sorted(
        auc(pick.choices(positive, k=len(positive)), pick.choices(negative, k=len(negative))) for _ in range(RESAMPLES)
    )
    low, high = resampled[RESAMPLES // 40], resampled[-RESAMPLES // 40]
    sizes = f"{len(positive)} engineered, {len(negative)} not"
    return f"AUC {auc(positive, negative):.3f} (95% bootstrap interval {low:.2f} to {high:.2f}; {sizes})"


def inversions(scores: dict[str, float], labels: dict[str, float]) -> str:
    pairs = [(a, b) for a, b in permutations(scores, 2) if labels[a] - labels[b] >= CLEARLY_APART]
    wrong = [f"\n  {a} is not above {b}" for a, b in pairs if scores[a] <= scores[b]]
    return f"{len(wrong)} inversions in {len(pairs)} pairs {CLEARLY_APART} or more points apart{''.join(wrong)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--clones", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--no-run", action="store_true", help="only read, and offline")
    options = parser.parse_args()
    rows = list(csv.DictReader(options.labels.read_text(encoding="utf-8-sig").splitlines()))
    column = next((name for name in next(iter(rows), ()) if name == "engineered" or name.endswith("score")), None)
    if not column:
        parser.error(f"{options.labels} has no `engineered` column, and none whose name ends in `score`.")

    scores = {}
    for row in rows:
        try:
            judgement = judged(evidence_on(row, options.clones, options.out, run=not options.no_run))
        except vetrepo.InputError as error:
            print(f"{row['repo']}: left out. {error}", flush=True)
            continue
        scores[row["repo"]] = judgement.score.value
        marks = "  ".join(f"{each.name} {each.value or '-':>4}" for each in judgement.dimensions)
        print(f"{row['repo']:44} label {row[column]}  score {judgement.score.value:4}  {marks}", flush=True)
    labels = {row["repo"]: float(row[column]) for row in rows}
    agreement = separation if column == "engineered" else inversions
    print(f"\n{agreement(scores, labels)}\n{len(rows) - len(scores)} of {len(rows)} rows could not be assessed.")


if __name__ == "__main__":
    main()
