"""The tools that only read. Their docstrings are what the investigator knows of them."""

from fnmatch import fnmatchcase
from functools import cached_property
from typing import Literal

from vetrepo import checks
from vetrepo.checks.run import is_planted
from vetrepo.errors import InputError
from vetrepo.inspector import Inspection
from vetrepo.records.assessment import Finding
from vetrepo.records.files import Role
from vetrepo.text import one_line

_MOST_ROWS, _MOST_LINES, _LONGEST_LINE = 200, 400, 300
_NOT_ITS_OWN = (Role.VENDORED, Role.GENERATED, Role.BINARY)


class RefusedError(InputError):
    """The investigator is told why, and may try again."""


class Reading:
    def __init__(self, inspection: Inspection, requirements: tuple[str, ...]) -> None:
        self.inspection, self.requirements = inspection, requirements

    def overview(self) -> object:
        """The parts, what each tool saw, the findings so far, and any requirements to judge. Call this first."""
        inspection = self.inspection
        return {
            "parts": [it.label for it in inspection.projects],
            "evidence": {it.id: it.summary for it in inspection.evidence},
            "findings": list(map(_told, checks.find(inspection.evidence))),
            "requirements": dict(enumerate(self.requirements, 1)),
        }

    def list_files(self, pattern: str = "*") -> object:
        """The project's own files, with their sizes. In `pattern`, `*` is any text, also across folders."""
        return _first([f"{path} {size}" for path, size in self._files.items() if fnmatchcase(path, pattern)])

    def read_file(self, path: str, first_line: int = 1, lines: int = _MOST_LINES) -> object:
        """A file's numbered lines. Secrets are masked."""
        if not self.inspection.snapshot.has(path):
            raise RefusedError(f"There is no file {path}. Give a path that `list_files` shows.")
        numbered = [f"{number}: {line}" for number, line in self.lines_of(path).items() if number >= first_line]
        return _first(numbered, max(1, min(lines, _MOST_LINES)))

    def search_code(self, texts: list[str], pattern: str = "*") -> object:
        """The lines that hold any of these plain texts, in any case, in the files that fit `pattern`."""
        wanted, read = [it.lower() for it in texts if it], self.inspection.snapshot.read_text
        paths = [it for it in self._files if fnmatchcase(it, pattern) and any(map(read(it).lower().count, wanted))]
        lines = ((path, *it) for path in paths for it in self.lines_of(path).items())
        return _first(
            [f"{path}:{n}: {line.strip()}" for path, n, line in lines if any(map(line.lower().count, wanted))]
        )

    def query_application(self, what: Literal["routes", "pages", "tables", "settings", "services"]) -> object:
        """What reading found of the application, with the place of each in the code."""
        app = self.inspection.application
        match what:
            case "routes":
                rows = [
                    f"{it.method} {it.template} {it.access} {it.node.file.path}:{it.node.line} "
                    + " ".join(dict.fromkeys(f"{each.place}.{each.name}" for each in app.inputs(it) if each.name))
                    for it in app.routes
                ]
            case "pages":
                rows = [f"{it.path} {it.file}" for it in app.pages]
            case "tables":
                rows = [f"{it.name}({', '.join(it.columns)}) {it.path}:{it.line}" for it in app.tables]
            case "settings":
                rows = list(dict.fromkeys(it.name for it in app.settings))
            case "services":
                rows = list(dict.fromkeys(it.service.name for it in app.services))
        return _first(rows)

    def read_evidence(self, evidence_id: str) -> object:
        """All that one tool recorded, by its id in the overview. That of a failed start has the log of what failed."""
        item = next((it for it in self.inspection.evidence if it.id == evidence_id), None)
        if not item:
            raise RefusedError(f"There is no evidence {evidence_id}. Give an id that `overview` shows.")
        stages = (it for it in item.data.values() if isinstance(it, dict) and it.get("fault"))
        failed = [self.inspection.steps[it["steps"][-1] - 1] for it in stages if it.get("steps")]
        data = {name: it for name, it in item.data.items() if name not in ("screenshots", "packages", "needs")}
        return {"summary": item.summary, "logs": {it.command: it.output[-3000:] for it in failed}, **data}

    def lines_of(self, path: str) -> dict[int, str]:
        """Masked as a whole, since a key can span lines; and without any note to automated reviewers."""
        text, code = self.inspection.snapshot.read_text(path), self.inspection.codebase
        lines, masked = text.split("\n"), self.inspection.mask(text).split("\n")
        shown = masked if len(masked) == len(lines) else _realigned(lines, masked)
        return {n: it[:_LONGEST_LINE].rstrip() for n, it in enumerate(shown, 1) if not is_planted(code, path, n)}

    @cached_property
    def _files(self) -> dict[str, int]:
        return {it.path: it.size for it in self.inspection.snapshot.files if it.role not in _NOT_ITS_OWN}


def _told(finding: Finding) -> str:
    places = ", ".join(f"{it.path}:{it.line or 1}" for it in finding.locations[:3])
    return f"{finding.severity}, {finding.proof}: {finding.message} {places}".strip()


def _realigned(lines: list[str], masked: list[str]) -> list[str]:
    """Each line that masking touched is left out whole, so that the others keep their numbers."""
    untouched = set(masked)
    return [it if it in untouched else "[masked]" for it in lines]


def _first(rows: list[str], most: int = _MOST_ROWS) -> list[str]:
    rest = [f"…and {len(rows) - most:,} more: ask more narrowly"] if len(rows) > most else []
    return [*(it if len(it) < 600 else one_line(it, 600) for it in rows[:most]), *rest]
