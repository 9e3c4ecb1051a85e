"""The page, in a real browser."""

import pytest

from tests.browsing import accessibility_faults
from tests.report.samples import SAMPLES, hostile, sound_library
from vetrepo.report import html

EVERY_SAMPLE = pytest.mark.parametrize("sample", [*SAMPLES.values(), hostile], ids=lambda sample: sample.__name__)
BACKGROUND = "getComputedStyle(document.body).backgroundColor"


@pytest.fixture
def visit(tab, tmp_path):
    def open_page(assessment):
        (file := tmp_path / "report.html").write_text(html.render(assessment), encoding="utf-8")
        tab.goto(file.as_uri())
        return tab

    return open_page


@EVERY_SAMPLE
def test_the_page_is_whole_and_fits_a_phone(visit, sample):
    page = visit(sample())
    links = page.eval_on_selector_all("a", "links => links.map(link => link.getAttribute('href'))")
    anchors = page.eval_on_selector_all("[id]", "all => all.map(each => '#' + each.id)")
    assert links and set(links) <= set(anchors)
    assert page.locator(".claims li").count() == page.locator(".claims li:has(a.cite)").count() > 0
    assert "A person makes the decision" in page.inner_text("footer")

    page.set_viewport_size({"width": 360, "height": 740})
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert accessibility_faults(page) == []


def test_a_claim_leads_to_the_command_and_its_output(visit):
    page = visit(sound_library())
    page.locator(".claims li", has_text="585 of 590 tests pass").get_by_role("link").click()
    exhibit = page.locator(":target")
    assert "needs Windows" in exhibit.inner_text()
    exhibit.get_by_text("Commands and their output").click()
    exhibit.locator(".command summary").click()
    assert "5 failed, 585 passed" in exhibit.inner_text()


def test_a_targets_text_stays_text(visit):
    page = visit(hostile())
    assert page.locator("script, img").count() == 0
    assert page.inner_text("h1").startswith("<script>alert(1)</script>")
    assert not {"\x1b", "\u202e"} & set(page.content())


def test_the_page_follows_the_readers_colours_and_prints_on_white(visit):
    page = visit(sound_library())
    light = page.evaluate(BACKGROUND)
    page.emulate_media(color_scheme="dark")
    dark = page.evaluate(BACKGROUND)
    page.emulate_media(media="print")
    assert light != dark != page.evaluate(BACKGROUND) == "rgb(255, 255, 255)"


def test_the_policy_would_stop_a_script_that_got_in(browser):
    page = browser.new_page()
    page.set_content(html.render(sound_library()).replace("<main>", "<main><script>document.title = 'ran'</script>"))
    assert page.title().startswith("fetcher")
