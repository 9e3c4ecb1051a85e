"""Show what a change to vetrepo altered: scores, verdicts, findings and recipes.

    python benchmarks/run_targets.py LIST --out BEFORE [--no-run]     with the code as it was
    python benchmarks/run_targets.py LIST --out AFTER [--no-run]      with the change
    python benchmarks/changes.py BEFORE AFTER [--rule NAME]...

With one folder, it lists that recording's findings by rule, to be read against the code.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from pathlib import Path
from typing import Any, NamedTuple

from vetrepo.text import one_line

Saved = dict[str, Any]  # read as plain JSON, so that any release's recording can be set beside any other's


class Finding(NamedTuple):
    rule: str
    severity: str
    places: tuple[str, ...]


def recording(folder: Path) -> dict[str, Saved]:
    return {path.parent.name: json.loads(path.read_bytes()) for path in sorted(folder.glob("*/assessment.json"))}


def findings(saved: Saved, rules: Sequence[str]) -> dict[Finding, str]:
    """Each with its message. One that was only reworded is the same finding."""
    return {
        Finding(
            each["rule"],
            "red flag" if each["red_flag"] else each["severity"],
            tuple(sorted(f"{place['path']}:{place['line']}".removesuffix(":None") for place in each["locations"])),
        ): each["message"]
        for each in saved["findings"]
        if not rules or each["rule"] in rules
    }


def shown(finding: Finding, message: str) -> str:
    return one_line(f"{finding.rule} ({finding.severity}): {message} [{', '.join(finding.places)}]", 900)


def recipes(saved: Saved) -> list[str]:
    return [line for item in saved["evidence"] for line in item["data"].get("recipe", "").splitlines()]


def changes(before: Saved, after: Saved, rules: Sequence[str]) -> Iterator[str]:
    if not rules:
        if before["score"] != after["score"]:
            yield "score: " + " → ".join("{value} ({low} to {high})".format(**it["score"]) for it in (before, after))
        if (was := before["verdict"]["sentence"]) != (now := after["verdict"]["sentence"]):
            yield f"verdict: {one_line(was, 400)} → {one_line(now, 400)}"
        difference = list(unified_diff(recipes(before), recipes(after), n=0, lineterm=""))[2:]
        yield from (f"recipe: {one_line(line, 300)}" for line in difference if not line.startswith("@@"))
    old, new = findings(before, rules), findings(after, rules)
    yield from (f"- {shown(each, message)}" for each, message in old.items() if each not in new)
    yield from (f"+ {shown(each, message)}" for each, message in new.items() if each not in old)


def list_findings(recorded: dict[str, Saved], rules: Sequence[str]) -> None:
    found = [(each, text, name) for name, saved in recorded.items() for each, text in findings(saved, rules).items()]
    for finding, message, name in sorted(found):
        print(f"{name}: {shown(finding, message)}")
    counts = Counter(finding.rule for finding, _, _ in found)
    print(f"\n{counts.total()} findings of {len(counts)} rules in {len(recorded)} targets.")


def compare(before: dict[str, Saved], after: dict[str, Saved], rules: Sequence[str]) -> None:
    both = sorted(before.keys() & after.keys())
    altered = {name: lines for name in both if (lines := list(changes(before[name], after[name], rules)))}
    for name, lines in altered.items():
        print(name, *lines, sep="\n    ")
    print(f"\n{len(altered)} of {len(both)} targets changed.")
    if lone := sorted(before.keys() ^ after.keys()):
        print(f"In one recording only: {', '.join(lone)}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("before", type=Path)
    parser.add_argument("after", type=Path, nargs="?")
    parser.add_argument("--rule", action="append", default=[], help="show only this rule's findings")
    options = parser.parse_args()
    recorded = [recording(folder) for folder in (options.before, options.after) if folder]
    if not all(recorded):
        parser.error("A folder holds no recording. Make one with benchmarks/run_targets.py.")
    if options.after:
        compare(recorded[0], recorded[1], options.rule)
    else:
        list_findings(recorded[0], options.rule)


if __name__ == "__main__":
    main()
