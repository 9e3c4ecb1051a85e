"""A small valid pack to vary, and the packs that we ship."""

from pathlib import Path

import yaml

from tests.projects import write

ROOT = Path(__file__).parents[3]
SHIPPED = ROOT / "cases"
SECTIONS = ["project_summary", "what_works", "what_is_broken", "recommendations"]
CASE = {
    "id": "diagnose-001",
    "track": "diagnose",
    "title": "A till for a market stall",
    "description": "It adds up the day's sales.",
    "case_type": "single_file_buggy",
    "difficulty": "easy",
    "repo_source": "snapshot",
    "supported_modes": ["prompt_only"],
    "expected_sections": SECTIONS,
    "version": "1.0",
}
HINTS = """\
original_intent: Count the marmalade takings.
known_gaps:
  - save_sale swallows every error
  - There are no tests
key_files: [till.py, README.md]
"""
TILL = """\
def save_sale(path, cents):
    try:
        with open(path, "a") as file:
            file.write(f"{cents}\\n")
    except Exception:
        pass
"""
FILES = {
    "hints.yaml": HINTS,
    "tree.txt": "repo/README.md\nrepo/till.py\n",
    "repo/README.md": "# Till\n\nKeeps each sale.\n",
    "repo/till.py": TILL,
}


def pack(root, files=None, **fields):
    """A file or a field that is given as None is left out."""
    case = {name: value for name, value in (CASE | fields).items() if value is not None}
    contents = {"case.yaml": yaml.safe_dump(case), **FILES, **(files or {})}
    folder = root / "cases" / case.get("track", "diagnose") / case.get("id", "unnamed")
    return write(folder, {name: content for name, content in contents.items() if content is not None})
