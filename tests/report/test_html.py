"""The page, in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.report.samples import SAMPLES, hostile, sound_library
from vetrepo.report import html

EVERY_SAMPLE = pytest.mark.parametrize("sample", [*SAMPLES.values(), hostile], ids=lambda sample: sample.__name__)
BACKGROUND = "getComputedStyle(document.body).backgroundColor"


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not chromium:
        pytest.skip("Chromium is not on PATH, and installing it needs root")
    with sync_playwright() as playwright:
        # No name resolves, so that neither the page nor the browser itself can reach another host.
        yield playwright.chromium.launch(executable_path=chromium, args=["--host-resolver-rules=MAP * ~NOTFOUND"])


@pytest.fixture
def visit(browser, tmp_path):
    """Opens an assessment's page. Afterwards, fails if it logged anything or asked for anything but itself."""
    file, page, events = tmp_path / "report.html", browser.new_page(), []
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))

    def open_page(assessment):
        file.write_text(html.render(assessment), encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert events == [file.as_uri()]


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
