"""The ranking and the comparison as pages that run no script and ask for nothing, in the report's look."""

import base64
import hashlib
from functools import cache
from importlib.resources import files

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from vetrepo.checks.check import title
from vetrepo.judge.arithmetic import HIGHEST, LOWEST
from vetrepo.portfolio import reviewer_tests, words
from vetrepo.portfolio.comparison import Comparison
from vetrepo.portfolio.ranking import Ranking
from vetrepo.report import outline
from vetrepo.report.front import ADVICE
from vetrepo.report.html import prose
from vetrepo.text import counted, printable


def ranking_page(ranking: Ranking, title: str) -> str:
    return _page("ranking.html", ranking=ranking, title=title)


def comparison_page(comparison: Comparison) -> str:
    return _page("comparison.html", comparison=comparison, title="Comparison")


def style() -> str:
    sheets = (files("vetrepo.report") / "templates" / "report.css", files(__package__) / "templates" / "portfolio.css")
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


@cache
def templates(*packages: str) -> Environment:
    """These templates, behind those of `packages`."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in (*packages, __package__, "vetrepo.report")]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        words=words, ADVICE=ADVICE, DISCLAIMER=outline.DISCLAIMER, REVIEWER_LOG=reviewer_tests.LOG
    )
    environment.filters.update(
        along_scale=lambda score: f"{(score - LOWEST) / (HIGHEST - LOWEST):.1%}",
        counted=counted,
        rule_title=title,
        prose=prose,
        tone=outline.tone,
        spread=outline.spread,
        thousands="{:,}".format,
    )
    return environment


def _page(name: str, **values: object) -> str:
    sheet = style()
    digest = base64.b64encode(hashlib.sha256(sheet.encode()).digest()).decode()
    return templates().get_template(name).render(style=Markup(sheet), style_hash=digest, **values)
