"""Is one natural mistake found, and what does it cost? Each application is assessed sound, and then with its mistake.

    python benchmarks/twins.py --out DIR [NAME]...

The applications in twins/ are model-written. One that is `held_back` took no part in tuning: whoever tunes to it must
say so there, and write another. Read what is printed: only that shows whether a finding is the mistake.
"""

import argparse
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import yaml

import vetrepo

TWINS = Path(__file__).with_name("twins")


def assessed(files: dict[str, str], folder: Path) -> vetrepo.Assessment:
    for path, text in files.items():
        (file := folder / "code" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "vetrepo", "assess", folder / "code", "--quick", "--out", folder / "result"]
    subprocess.run(command, capture_output=True, check=True)
    return vetrepo.load(folder / "result")


def compared(path: Path, out: Path) -> str:
    twin: dict[str, Any] = yaml.safe_load(path.read_bytes())
    files, text = twin["files"], twin["files"][twin["in"]]
    for right, wrong in twin["edit"].items():
        text = text.replace(right, wrong)
    sound = assessed(files, out / f"{path.stem}-sound")
    mistaken = assessed(files | {twin["in"]: text}, out / f"{path.stem}-mistaken")
    known = {(it.rule, it.proof) for it in sound.findings}
    lines = [f"{path.stem}: {sound.score.value} → {mistaken.score.value}. {twin['mistake']}", sound.verdict.sentence]
    lines += [f"found ({it.proof}): {it.message}" for it in mistaken.findings if (it.rule, it.proof) not in known]
    lines += [f"of the sound one: {it.message}" for it in sound.findings if it.journeys or it.severity != "low"]
    return "\n  ".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    paths = [it for it in sorted(TWINS.glob("*.yaml")) if not options.names or it.stem in options.names]
    with ThreadPoolExecutor(options.jobs) as pool:
        for report in pool.map(lambda path: compared(path, options.out), paths):
            print(report, flush=True)


if __name__ == "__main__":
    main()
