"""Run checks on code over real repositories, in one process, and print all that they see with its source line.

    python benchmarks/run_checks.py LIST_OR_TARGET... [--check NAME_OR_FOLDER]...

A list is a `.txt` file with one target on each line. The last lines give each check's count and CPU time.
"""

import argparse
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from vetrepo.checks import Check, Codebase, all_checks
from vetrepo.checks.run import seen_by, sighting
from vetrepo.inspector import Inspection, Orders
from vetrepo.settings import read_settings
from vetrepo.source import open_target
from vetrepo.text import one_line


def targets(given: Sequence[Path]) -> Iterator[str]:
    for path in given:
        lines = path.read_text(encoding="utf-8").splitlines() if path.suffix == ".txt" else [str(path)]
        yield from (line.split()[0] for line in lines if line.strip() and not line.startswith("#"))


def show(check: Check, code: Codebase, most: int) -> int:
    seen = seen_by(check, code)
    for each in seen[:most]:
        message = check.message.format(**dict(sighting(code, check.name, each)), s="", **{"is": "is"})
        print(f"  {check.name} {each.path}:{each.line}: {one_line(message, 300)}")
        if each.path and each.line:
            print("      |", one_line("".join(code.text(each.path).split("\n")[each.line - 1 : each.line]), 160))
    if len(seen) > most:
        print(f"  {check.name}: {len(seen) - most} more")
    return len(seen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", type=Path, nargs="+")
    parser.add_argument("--check", action="append", default=[], help="a check or a folder of them (default: all)")
    parser.add_argument("--most", type=int, default=10, help="places to show for one check in one target")
    options = parser.parse_args()
    on_code = [check for check in all_checks().values() if not check.reads]
    checks = [it for it in on_code if not options.check or {it.name, it.folder} & {*options.check}]
    places, hit, seconds = Counter[str](), Counter[str](), dict.fromkeys((it.name for it in checks), 0.0)
    settings = read_settings("none", ())
    for target in targets(options.targets):
        with open_target(target, settings=settings) as snapshot:
            code = Codebase(Inspection(snapshot, settings, Orders(run=False)))
            print(f"{target} ({code.shape})", flush=True)
            for check in checks:
                start = time.process_time()
                try:
                    count = show(check, code, options.most)
                except Exception:
                    print(f"  {check.name} CRASHED\n{traceback.format_exc(limit=-3)}")
                    continue
                seconds[check.name] += time.process_time() - start
                places[check.name] += count
                hit[check.name] += bool(count)
    for name, spent in seconds.items():
        print(f"{name}: {places[name]} places in {hit[name]} targets, {spent:.2f} s")


if __name__ == "__main__":
    main()
