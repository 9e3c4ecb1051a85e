"""The ranking and the comparison as pages in the report's look."""

from vetrepo.portfolio import reviewer_tests, words
from vetrepo.portfolio.comparison import Comparison
from vetrepo.portfolio.ranking import Ranking
from vetrepo.report.html import style_sheet, templates

SHEETS = ("report/templates/report", "portfolio/templates/portfolio")


def ranking_page(ranking: Ranking, title: str) -> str:
    return _page("ranking.html", ranking=ranking, title=title, reviewer_log=reviewer_tests.LOG)


def comparison_page(comparison: Comparison) -> str:
    return _page("comparison.html", comparison=comparison, title="Comparison")


def _page(name: str, **values: object) -> str:
    return templates(__package__).get_template(name).render(style=style_sheet(*SHEETS), words=words, **values)
