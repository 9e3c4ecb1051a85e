"""Audit a tiny project for real, and write what registries and OSV would say about its packages."""

import json
from dataclasses import dataclass

from tests.projects import write
from vetrepo.checks import find
from vetrepo.inspector import Inspection, Orders, audit_dependencies, check_dependencies
from vetrepo.records.audit import AuditFacts
from vetrepo.records.evidence import Evidence
from vetrepo.settings import read_settings
from vetrepo.source import open_target

MIT = "MIT License\n\nCopyright (c) 2026 Example\n"


@dataclass
class Audit:
    facts: AuditFacts
    findings: dict
    """By rule."""
    destinations: list
    evidence: list

    @property
    def part(self):
        [part] = self.facts.parts
        return part


def run_audit(folder, files, *, network="none", earlier=()):
    settings, updates = read_settings(network), []
    with open_target(write(folder, files), settings=settings) as snapshot:
        inspection = Inspection(snapshot, settings, Orders(run=False), updates.append, evidence=list(earlier))
        for tool in (check_dependencies, audit_dependencies):
            for subject in tool.subjects(inspection).values():
                seen = tool.examine(inspection, subject)
                data = seen.facts.model_dump(mode="json") if seen.facts else {}
                inspection.evidence.append(
                    Evidence(id=tool.NAME, tool=tool.NAME, status=seen.status, summary="", data=data)
                )
    findings = {finding.rule: finding for finding in find(inspection.evidence) if AuditFacts.TOOL in finding.evidence}
    return Audit(seen.facts, findings, [each.destination for each in updates if each.destination], inspection.evidence)


def python_library(*dependencies, code="", more=""):
    manifest = f'[project]\nname = "shop"\nversion = "1.0"\ndependencies = {json.dumps(dependencies)}\n{more}'
    manifest += '\n[build-system]\nrequires = ["hatchling"]\n'
    return {"pyproject.toml": manifest, "shop/__init__.py": f"import os\n{code}\n"}


def python_app(*requirements, code=""):
    return {"requirements.txt": "\n".join(requirements), "app.py": f"import os\n{code}\n"}


def node_app(dependencies, code="", **fields):
    return {
        "package.json": json.dumps({"dependencies": dependencies, **fields}, indent=2),
        "index.js": f"{code}\nrun()\n",
    }


def publish_python(registry, name, days, *, yanked=(), **info):
    releases = {
        version: [{"upload_time": f"{day}T00:00:00", "yanked": version in yanked, "yanked_reason": "It loses data"}]
        for version, day in days.items()
    }
    registry.add(f"/pypi/{name}/json", {"info": info, "releases": releases})


def advisory(identifier, name, fixed, *, ecosystem="PyPI", **fields):
    ranges = [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": fixed}]}]
    return {
        "id": identifier,
        "affected": [{"package": {"ecosystem": ecosystem, "name": name}, "ranges": ranges}],
        **fields,
    }


def download_osv(folder, monkeypatch, *advisories):
    write(folder / "osv", {f"{place}.json": json.dumps(each) for place, each in enumerate(advisories)})
    monkeypatch.setenv("VETREPO_OSV_DIR", str(folder / "osv"))
