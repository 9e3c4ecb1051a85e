"""Entries for a ranking, without assessing anything."""

from functools import cache

from tests.report.samples import sound_library
from vetrepo.portfolio.figures import figures_of
from vetrepo.records.assessment import Score
from vetrepo.records.portfolio import Entry


@cache
def _figures():
    return figures_of(sound_library())


def entry(name, low, value, high, **changes):
    figures = _figures().model_copy(update={"score": Score(low=low, value=value, high=high), **changes})
    return Entry(name=name, target=name, report="reports/one", figures=figures)
