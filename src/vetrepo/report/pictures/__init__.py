"""The report's pictures, as geometry. `templates/pictures.html` draws them, and each says in words what it shows."""

from dataclasses import dataclass
from typing import Self

from vetrepo.records.assessment import Assessment
from vetrepo.report.pictures.code_map import CodeMap, draw_map
from vetrepo.report.pictures.module_graph import ModuleGraph, draw_modules
from vetrepo.report.pictures.timeline import Timeline, draw_timeline
from vetrepo.rules.results import Results


@dataclass(frozen=True)
class Pictures:
    """Each is None where there is nothing to draw."""

    code_map: CodeMap | None
    module_graph: ModuleGraph | None
    timeline: Timeline | None

    @classmethod
    def of(cls, assessment: Assessment, results: Results) -> Self:
        atlas, code, history = assessment.atlas, results.architecture, results.history
        return cls(
            code_map=draw_map(atlas.files) if atlas.files else None,
            module_graph=draw_modules(atlas.files, code.facts.import_graph) if code and atlas.files else None,
            timeline=draw_timeline(history.facts, atlas.people, assessment.run.started.date()) if history else None,
        )
