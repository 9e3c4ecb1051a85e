"""The saved pages in a real browser, and the terminal."""

import io

import pytest
from rich.console import Console

from tests.browsing import accessibility_faults
from tests.portfolio.entries import entry
from tests.report.samples import ATTACK, hostile, troubled_shop
from vetrepo.portfolio import pages, terminal
from vetrepo.portfolio.comparison import Comparison, entry_of
from vetrepo.portfolio.ranking import Ranking
from vetrepo.records.portfolio import Entry, OwnWork, ReviewerRun


def ranking():
    def run(passed, found):
        return ReviewerRun(passed=passed, found=found, decided=True, summary=ATTACK)

    work = OwnWork(lines=120, supplied_files=3, supplied_tests=4)
    entries = [
        entry("Ana", 8, 8.5, 9, reviewer_run=run(5, 5), own_work=work),
        entry(ATTACK, 3, 4, 8, reviewer_run=run(0, 1), sentence=ATTACK, red_flags=(ATTACK,)),
        Entry(name=ATTACK, target=ATTACK, problem=ATTACK),
    ]
    return Ranking.of(entries, [ATTACK])


def comparison():
    pair = [(entry_of("shop", troubled_shop(), "a"), troubled_shop()), (entry_of(ATTACK, hostile(), "b"), hostile())]
    return Comparison.of(pair, versions=True)


@pytest.mark.parametrize(
    ("render", "expected"),
    [
        (lambda: pages.ranking_page(ranking(), ATTACK), ["1–2", "0 of 5 pass", "Passing all of your tests: Ana."]),
        (lambda: pages.comparison_page(comparison()), ["What changed", "Put right", "Red flag."]),
    ],
    ids=["ranking", "comparison"],
)
def test_a_page_is_accessible_fits_a_phone_and_keeps_markup_as_text(tab, tmp_path, render, expected):
    (tmp_path / "page.html").write_text(render(), encoding="utf-8")
    tab.goto((tmp_path / "page.html").as_uri())
    text = tab.inner_text("main")
    assert [each for each in [*expected, "<script>alert(1)</script>"] if each not in text] == []
    assert tab.locator("script, img").count() == 0 and not {"\x1b", "\u202e"} & set(text)
    assert accessibility_faults(tab) == []
    tab.emulate_media(color_scheme="dark")
    tab.set_viewport_size({"width": 360, "height": 740})
    assert accessibility_faults(tab) == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_the_terminal_obeys_nothing_that_a_target_wrote():
    console = Console(file=io.StringIO(), width=400)
    terminal.show_ranking(ranking(), console)
    terminal.show_comparison(comparison(), console)
    assert "[bold red]markup[/]" in console.file.getvalue() and "\x1b" not in console.file.getvalue()
