"""Do the assessments tell a buyer what a careful review would?

    python benchmarks/buyer_points.py LABELS.jsonl FOLDER [--missed]

Each line of LABELS has `repo` (owner/name, assessed in FOLDER/owner+name), a `score`, and `points`: each a sentence,
its `places` and perhaps `words`, a regular expression. It may have `advice`, `frameworks`, `services` and `generator`.

A point is made by a finding of medium severity or more that lies near one of its places, or whose message fits its
words. Neither shows that the two mean the same, so each point is printed with its findings: read them.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from statistics import StatisticsError, correlation, mean
from typing import Any

NEAR = 10  # lines
Json = dict[str, Any]


def findings_for(point: Json, assessment: Json) -> list[Json]:
    def is_near(place: Json, location: Json) -> bool:
        return place["path"] == location["path"] and abs((place["line"] or 1) - (location.get("line") or 1)) <= NEAR

    return [
        finding
        for finding in assessment["findings"]
        if finding["severity"] != "low"
        and (
            any(is_near(place, location) for place in point["places"] for location in finding["locations"])
            or ("words" in point and re.search(point["words"], finding["message"], re.IGNORECASE))
        )
    ]


def is_named(label: str, names: list[str]) -> bool:
    """`gmail` is named by "Gmail (SMTP)", and `mongodb atlas` by "MongoDB"."""
    wanted, *given = (re.sub(r"\W", "", it.lower()) for it in (label, *names))
    return any(it and (wanted in it or wanted.startswith(it)) for it in given)


def names_in(assessment: Json) -> list[str]:
    inventory = assessment.get("inventory") or {}
    listed = [it["name"] for kind in ("frameworks", "services") for it in inventory.get(kind, ())]
    return [*listed, str(inventory.get("generator") or "")]


def tally(label: Json, assessment: Json, *, only_missed: bool) -> Counter[str]:
    counts = Counter(points=len(label["points"]))
    score, advice = assessment["score"]["value"], (assessment.get("decision") or {}).get("advice")
    print(f"{label['repo']}: {score} (labelled {label['score']}), {advice} ({label.get('advice')})")
    for point in label["points"]:
        found = findings_for(point, assessment)
        counts["made"] += bool(found)
        if not (found and only_missed):
            print(f"  {'made  ' if found else 'MISSED'} {point['point']}")
            print("".join(f"           {it['rule']}: {it['message']}\n" for it in found), end="")
    if label.get("advice"):
        counts.update(advised=1, agreed=(advice == "proceed") == (label["advice"] == "proceed"))
    wanted = [*label.get("frameworks", ()), *label.get("services", ()), *filter(None, [label.get("generator")])]
    if unnamed := [it for it in wanted if not is_named(it, names_in(assessment))]:
        print(f"  not named: {', '.join(unnamed)}")
    counts.update(names=len(wanted), named=len(wanted) - len(unnamed))
    return counts


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    return [mean(rank for rank, other in enumerate(sorted(values)) if other == value) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("labels", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--missed", action="store_true", help="list only the points that were not made")
    options = parser.parse_args()
    counts, ours, theirs = Counter[str](), [], []
    for label in map(json.loads, options.labels.read_text(encoding="utf-8").splitlines()):
        path = options.folder / label["repo"].replace("/", "+") / "assessment.json"
        if not path.exists():
            print(f"{label['repo']}: not assessed, and left out")
            continue
        assessment = json.loads(path.read_bytes())
        counts += tally(label, assessment, only_missed=options.missed)
        ours.append(assessment["score"]["value"])
        theirs.append(label["score"])
    print(f"\nPoints made: {counts['made']} of {counts['points']}")
    print(f"Advice agrees on proceed or not: {counts['agreed']} of {counts['advised']}")
    print(f"Frameworks, services and generators named: {counts['named']} of {counts['names']}")
    try:
        print(f"Rank correlation of {len(ours)} scores: {correlation(ranks(ours), ranks(theirs)):.2f}")
    except StatisticsError:
        print("Rank correlation: too few different scores")


if __name__ == "__main__":
    main()
