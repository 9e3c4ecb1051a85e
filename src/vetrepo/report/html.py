"""Pages that run no script and ask for nothing."""

import base64
import hashlib
import re
from functools import cache
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from vetrepo.checks.check import title
from vetrepo.judge.arithmetic import HIGHEST, LOWEST
from vetrepo.narrate.decision.repairs import phase_name
from vetrepo.narrate.scale import SCALE
from vetrepo.records.assessment import Assessment
from vetrepo.records.decision import Phase
from vetrepo.records.record import Location
from vetrepo.report import costs, model_words, scores
from vetrepo.report.exhibits import exhibits
from vetrepo.report.exhibits.blocks import place
from vetrepo.report.front import Front, briefly
from vetrepo.report.journeys import told
from vetrepo.report.logs import ending
from vetrepo.report.pictures import Pictures, code_map, module_graph, timeline
from vetrepo.report.stages import STAGES, Stages
from vetrepo.rules.phrases import agreeing, as_sentence, listed
from vetrepo.rules.results import Results
from vetrepo.text import counted, one_line, printable


def render(assessment: Assessment) -> str:
    results, shown = Results.of(assessment.evidence), exhibits(assessment)
    cited = {step.number for exhibit in shown.values() for step in exhibit.steps}
    return (
        templates()
        .get_template("report.html")
        .render(
            assessment=assessment,
            results=results,
            front=Front.of(assessment, results),
            stages=Stages.of(results),
            pictures=Pictures.of(assessment, results),
            excerpts={each.location: each for each in assessment.excerpts},
            exhibits=shown,
            other_steps=[step for step in assessment.trajectory.steps if step.number not in cited],
            style=style_sheet("report/templates/report", "report/templates/sections", "report/templates/pictures"),
        )
    )


def style_sheet(*names: str) -> Markup:
    return Markup("".join(files("vetrepo").joinpath(f"{name}.css").read_text(encoding="utf-8") for name in names))


@cache
def templates(*packages: str) -> Environment:
    """The report's, behind those of `packages`."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in (*packages, "vetrepo.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(scores=scores, costs=costs, model_words=model_words, Location=Location, Phase=Phase)
    environment.globals.update(code_map=code_map, module_graph=module_graph, timeline=timeline)
    environment.globals.update(SCALE=SCALE, STAGES=STAGES)
    filters = (agreeing, as_sentence, briefly, counted, ending, listed, one_line, phase_name, place, prose, told)
    environment.filters.update({it.__name__: it for it in (*filters, along_scale, sha256, scores.spread, scores.tone)})
    environment.filters.update(rule_title=title, thousands="{:,}".format)
    return environment


def _shown(value: object) -> object:
    """Escaping leaves colour codes, and the marks that make text read backwards."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def along_scale(score: float) -> str:
    return f"{(score - LOWEST) / (HIGHEST - LOWEST):.1%}"


def sha256(style: str) -> Markup:
    """By which a page's policy allows its own style sheet."""
    return Markup(base64.b64encode(hashlib.sha256(style.encode()).digest()).decode())


def prose(text: str) -> Markup:
    """A name in backticks is set as code. Everything is escaped first."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))
