"""The report as one page that runs no script and asks for nothing."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from vetrepo.judge.arithmetic import HIGHEST, LOWEST
from vetrepo.narrate.scale import SCALE, band, too_wide_to_name
from vetrepo.records.assessment import Assessment, Score
from vetrepo.report import logs, model_words, outline
from vetrepo.report.exhibits import about, exhibits
from vetrepo.report.exhibits.blocks import place
from vetrepo.text import printable

OUTPUT_LIMIT = 6000  # characters of each command's output; its log has the rest


def render(assessment: Assessment) -> str:
    style = (files("vetrepo.report") / "templates" / "report.css").read_text(encoding="utf-8")
    shown = exhibits(assessment)
    cited = {step.number for exhibit in shown.values() for step in exhibit.steps}
    return (
        _templates()
        .get_template("report.html")
        .render(
            assessment=assessment,
            outline=outline.Outline.of(assessment),
            exhibits=shown,
            other_steps=[step for step in assessment.trajectory.steps if step.number not in cited],
            tone=_tone(assessment.score),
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
    templates.globals.update(words=model_words)
    templates.filters.update(
        along_scale=_along_scale,
        effect=outline.effect,
        ending=logs.ending,
        log_path=logs.log_path,
        mark=outline.mark,
        method=outline.method,
        path_of_score=outline.path_of_score,
        place=place,
        spread=outline.spread,
        tail=_tail,
        verified=outline.verified,
    )
    return templates


def _shown(value: object) -> object:
    """Escaping leaves colour codes, and the marks that make text read backwards."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _tone(score: Score) -> outline.Tone:
    """A large green number would say more than a wide range allows."""
    tones: dict[str, outline.Tone] = {"Strong": "good", "Sound": "good", "Workable": "mixed"}
    return "unknown" if too_wide_to_name(score) else tones.get(band(score.value).name, "bad")


def _along_scale(score: float) -> str:
    return f"{(score - LOWEST) / (HIGHEST - LOWEST):.1%}"


def _tail(output: str) -> str:
    output = output.strip("\n")
    return output if len(output) <= OUTPUT_LIMIT else "…" + output[-OUTPUT_LIMIT:]
