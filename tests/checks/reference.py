"""Writes docs/checks.md from the checks: `python -m tests.checks.reference`."""

from pathlib import Path
from textwrap import fill

from vetrepo.checks import Theme, all_checks
from vetrepo.narrate.decision.repairs import SMALL_THINGS
from vetrepo.narrate.decision.units import UNITS

PAGE = Path(__file__).parents[2] / "docs" / "checks.md"
OPENING = """# Checks

<!-- Generated from src/vetrepo/checks by `python -m tests.checks.reference`. -->

Each finding bears the name of its check. The severity is the usual one. What a check on code sees in a library is low,
and so is a finding about a sub-project with under 10% of the code, unless it is a red flag. A note appears only in
[briefs](briefs.md). A check's own file, under [`checks/`](../src/vetrepo/checks), has its reason, its fix and examples.
"""


def reference():
    checks, page = all_checks().values(), [OPENING]
    compiled = ", ".join(sorted(f"`{it.name}`" for it in checks if it.in_java_and_go))
    page.append(
        fill(
            f"Checks on code read Python, JavaScript and TypeScript. These also read Java and Go: {compiled}.",
            125,
            break_on_hyphens=False,
        )
        + "\n"
    )
    for theme in Theme:
        page += [f"## {theme.capitalize()}\n", "| Check | Severity | What it finds |", "|---|---|---|"]
        for check in sorted((it for it in checks if it.theme is theme), key=lambda it: it.name):
            severity = "red flag" if check.red_flag else check.severity if check.is_finding else "note"
            page.append(f"| `{check.name}` | {severity} | {_what_it_finds(check)} |")
        page.append("")
    page += ["## Repairs\n", "| Job | Days | For each |", "|---|---|---|"]
    for job in dict.fromkeys([*(it.repair for it in checks if it.repair and it.is_finding), SMALL_THINGS]):
        unit = UNITS.get(job.per)
        each = "The whole job" if not unit else f"{unit.size:,} {unit.many}" if unit.size > 1 else job.per.capitalize()
        page.append(f"| {job.title} | {job.days[0]:g} to {job.days[1]:g} | {each} |")
    return "\n".join(page) + "\n"


def _what_it_finds(check):
    blanks = {"within": "…", "subject": "…", "detail": "…", "s": "", "is": "is"}
    text = (check.fires_when or check.message.format(**blanks)).removeprefix("In …, ").replace("`…`", "…").strip()
    return (text[0].upper() + text[1:]).removesuffix(".").replace("|", "\\|")


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
