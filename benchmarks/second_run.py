"""What `assess --quick` costs on a target's second run, beside its recipe alone. The aim is 1.3 times, plus 5 seconds.

    python benchmarks/second_run.py TARGET...

Each target is one project that needs no database. The recipe runs in the sandbox too, with the same warm caches.
"""

import shlex
import subprocess
import sys
import tempfile
import time

import vetrepo
from vetrepo.records.build import BuildFacts
from vetrepo.records.evidence import facts_in


def second_run(target: str, out: str) -> float:
    for _ in range(2):
        began = time.monotonic()
        command = [sys.executable, "-m", "vetrepo", "assess", "--quick", f"--out={out}", "--", target]
        subprocess.run(command, capture_output=True, check=True)
    return time.monotonic() - began


def recipe_alone(target: str, out: str) -> float:
    [(_, build)] = facts_in(vetrepo.load(out).evidence, BuildFacts)
    command = f"sh -c {shlex.quote(build.recipe)}"
    steps = vetrepo.assess(target, quick=True, install_command=command, test_command="true").trajectory.steps
    step = next(step for step in steps if "throwaway copy" in step.command)
    if step.exit_code:
        sys.exit(f"The recipe of {target} failed:\n{step.output[-1000:]}")
    return step.seconds


if __name__ == "__main__":
    for each in sys.argv[1:] or sys.exit(__doc__):
        with tempfile.TemporaryDirectory() as folder:
            ours, recipe = second_run(each, folder), recipe_alone(each, folder)
        print(f"{each}: {ours:.1f} s; the recipe {recipe:.1f} s; the aim {1.3 * recipe + 5:.1f} s", flush=True)
