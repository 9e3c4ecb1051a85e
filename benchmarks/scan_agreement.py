"""How often vetrepo and lizard agree on a function's first line, last line and complexity.

    python benchmarks/scan_agreement.py PROJECT... [--show N]

Functions are paired by where they lie. "Equal" is a share of all that either tool lists, the strictest reading.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import lizard

from vetrepo.code.languages import PARSED
from vetrepo.scanner import scan
from vetrepo.text import decode

DIFFERENCES = ("complexity", "boundaries", "only lizard", "only vetrepo")
FEWEST_FUNCTIONS = 200  # a project's few scripts in another language say little


def compare(ours, theirs):
    """Yield an outcome and a line for each function. Both arguments are lists of (start, end, complexity)."""
    ours, theirs = Counter(ours), Counter(theirs)
    yield from (("equal", row, row) for row in (ours & theirs).elements())
    ours, theirs = list((ours - theirs).elements()), list((theirs - ours).elements())
    for outcome, same in (("complexity", lambda a, b: a[:2] == b[:2]), ("boundaries", share_an_end)):
        for mine in list(ours):
            if other := next((row for row in theirs if same(mine, row)), None):
                ours.remove(mine)
                theirs.remove(other)
                yield outcome, mine, other
    yield from (("only lizard", None, row) for row in theirs)
    yield from (("only vetrepo", row, None) for row in ours)


def share_an_end(a, b):
    return a[0] == b[0] or a[1] == b[1]


def outcomes_by_language(project):
    index = scan(project)
    ours = defaultdict(list)
    for function in index.functions:
        ours[function.file].append((function.start_line, function.end_line, function.complexity))
    found = defaultdict(list)
    for file in index.files:
        if file.language in PARSED and lizard.get_reader_for(file.path):
            text = decode((project / file.path).read_bytes())
            listed = lizard.analyze_file.analyze_source_code(file.path, text).function_list
            theirs = [(each.start_line, each.end_line, each.cyclomatic_complexity) for each in listed]
            found[file.language] += [(*row, file.path) for row in compare(ours[file.path], theirs)]
    return found


def table_row(rows):
    counts = Counter(outcome for outcome, *_ in rows)
    pairs = [(mine, other) for _, mine, other, _ in rows if mine and other]
    shares = (
        counts["equal"] / len(rows),
        counts["equal"] / (len(rows) - counts["only vetrepo"]),
        sum(mine[2] == other[2] for mine, other in pairs) / len(pairs),
    )
    return [f"{len(rows):,}", *(f"{share:.1%}" for share in shares), *(str(counts[name]) for name in DIFFERENCES)]


def show_differences(project, rows, count):
    for outcome in DIFFERENCES:
        alike = [row for row in rows if row[0] == outcome]
        for _, mine, other, path in alike[:: max(1, len(alike) // count)][:count]:
            line = decode((project / path).read_bytes()).split("\n")[(mine or other)[0] - 1].strip()
            print(f"    {outcome}: {path} vetrepo {mine} lizard {other}: {line[:80]}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("projects", nargs="+", type=Path)
    parser.add_argument("--show", type=int, metavar="N", help="print N differences of each kind")
    arguments = parser.parse_args()
    shares = ("Equal", "Equal, of lizard's", "Same complexity, of pairs")
    print("|", " | ".join(("Project", "Language", "Functions", *shares, *DIFFERENCES)), "|")
    for project in arguments.projects:
        for language, rows in sorted(outcomes_by_language(project).items()):
            if len(rows) >= FEWEST_FUNCTIONS:
                print("|", " | ".join((project.name, language, *table_row(rows))), "|")
                if arguments.show:
                    show_differences(project, rows, arguments.show)


if __name__ == "__main__":
    main()
