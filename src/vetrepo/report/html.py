"""The report as one page that runs no script and asks for nothing."""

import base64
import hashlib
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from vetrepo.judge.arithmetic import HIGHEST, LOWEST
from vetrepo.narrate.scale import SCALE
from vetrepo.records.assessment import Assessment
from vetrepo.records.record import Location
from vetrepo.records.trust import FunctionFacts
from vetrepo.report import decision_words, edit_words, investigation_words, logs, model_words, outline
from vetrepo.report.entries import answered_by, pointing_to
from vetrepo.report.exhibits import about, exhibits
from vetrepo.report.exhibits.blocks import place
from vetrepo.report.front import ABOUT_THE_CODE, Front, briefly
from vetrepo.report.journeys import told
from vetrepo.report.pictures import Pictures, code_map, module_graph, timeline
from vetrepo.rules.results import Results
from vetrepo.text import printable

OUTPUT_LIMIT = 6000  # characters of each command's output; its log has the rest
_STYLE_SHEETS = ("report.css", "sections.css", "pictures.css")


def render(assessment: Assessment) -> str:
    templates = files("vetrepo.report") / "templates"
    style = "".join((templates / name).read_text(encoding="utf-8") for name in _STYLE_SHEETS)
    results, shown = Results.of(assessment.evidence), exhibits(assessment)
    cited = {step.number for exhibit in shown.values() for step in exhibit.steps}
    repairs = assessment.decision.repairs if assessment.decision else ()
    return (
        _templates()
        .get_template("report.html")
        .render(
            assessment=assessment,
            outline=outline.Outline.of(assessment),
            tone=outline.tone(assessment.score),
            front=Front.of(assessment),
            pictures=Pictures.of(assessment),
            longest=max((repair.high_days for repair in repairs), default=1),
            excerpts={each.location: each for each in assessment.excerpts},
            changes={it.file: it.changes for it in results.architecture.facts.riskiest} if results.architecture else {},
            exhibits=shown,
            other_steps=[step for step in assessment.trajectory.steps if step.number not in cited],
            about=about(assessment),
            style=Markup(style),
            style_hash=base64.b64encode(hashlib.sha256(style.encode()).digest()).decode(),
        )
    )


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("vetrepo.report"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(DISCLAIMER=outline.DISCLAIMER, COSTS=outline.COSTS, STAGES=outline.STAGES, SCALE=SCALE)
    templates.globals.update(DIMENSIONS=outline.DIMENSIONS, NO_CODE=outline.NO_CODE, ABOUT_THE_CODE=ABOUT_THE_CODE)
    templates.globals.update(
        editing=edit_words, answered_by=answered_by, pointing_to=pointing_to, OUTPUT_LIMIT=OUTPUT_LIMIT
    )
    templates.globals.update(words=model_words, deciding=decision_words, location_of=_location_of, measures=_measures)
    templates.globals.update(looking=investigation_words, told=told)
    templates.globals.update(code_map=code_map, module_graph=module_graph, timeline=timeline)
    templates.filters.update(
        along_scale=_along_scale,
        effect=outline.effect,
        ending=logs.ending,
        briefly=briefly,
        mark=outline.mark,
        method=outline.method,
        path_of_score=outline.path_of_score,
        place=place,
        prose=prose,
        spread=outline.spread,
        tail=_tail,
        verified=outline.verified,
    )
    return templates


def _shown(value: object) -> object:
    """Escaping leaves colour codes, and the marks that make text read backwards."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _along_scale(score: float) -> str:
    return f"{(score - LOWEST) / (HIGHEST - LOWEST):.1%}"


def _location_of(function: FunctionFacts) -> Location:
    return Location(path=function.file, line=function.start_line)


def _measures(function: FunctionFacts, changes: int | None) -> Iterator[tuple[str, str]]:
    figures = {
        "Complexity": function.complexity,
        "Lines": function.nloc,
        "Inputs": function.parameters,
        "Risk, of 100": function.risk_score,
        "File edits": changes,
    }
    return ((label, f"{int(value):,}") for label, value in figures.items() if value is not None)


def prose(text: str) -> Markup:
    """A name in backticks is set as code. Everything is escaped first."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _tail(output: str) -> str:
    output = output.strip("\n")
    return output if len(output) <= OUTPUT_LIMIT else "…" + output[-OUTPUT_LIMIT:]
