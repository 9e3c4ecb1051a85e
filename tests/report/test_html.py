"""The page, in a real browser. `tab` fails a test on any console error, dialog or outside request."""

import pytest

import vetrepo
from tests import evidence as e
from tests.browsing import accessibility_faults
from tests.projects import commit
from tests.report.samples import SAMPLES, hostile, sound_library, troubled_shop, used_shop
from vetrepo.checks import all_checks
from vetrepo.report import html

BACKGROUND = "getComputedStyle(document.body).backgroundColor"
OPEN_ALL = "all => all.forEach(each => each.open = true)"
BRANCHES = "".join(f"    if kind == {number}:\n        total += {number}\n" for number in range(30))
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """A real assessment, with markup in a file's name, the code, the README, a commit's message and its author."""
    folder = tmp_path_factory.mktemp("real") / "shop"
    first = {
        "README.md": f"# Shop {MARKUP}\n\nRun `python shop/<script>.py`. It has 100% test coverage.\n",
        "shop/cart.py": f"from shop import tax\n\ndef price(kind, total):\n    # </pre>{MARKUP}\n{BRANCHES}",
        "shop/__init__.py": "",
    }
    commit(folder, first, message=f"Add {MARKUP}")
    second = {"shop/tax.py": "def rate():\n    return undefined_rate\n", f"shop/{MARKUP}.py": "import shop.tax\n" * 30}
    commit(folder, second, author="Bo &lt;b&gt; <bo@example.org>", date="2024-09-01T12:00:00+00:00")
    return vetrepo.assess(folder, run=False, network="none", day_rate="€600", reader="buyer")


@pytest.fixture
def visit(tab, tmp_path):
    def open_page(assessment):
        (file := tmp_path / "report.html").write_text(html.render(assessment), encoding="utf-8")
        tab.goto(file.as_uri())
        return tab

    return open_page


@pytest.mark.parametrize("sample", [*SAMPLES.values(), hostile], ids=lambda sample: sample.__name__)
def test_the_page_is_whole_and_fits_a_phone(visit, sample):
    page = visit(sample())
    targets = page.eval_on_selector_all(
        "a, button", "all => all.map(each => each.getAttribute('href') ?? '#' + each.getAttribute('popovertarget'))"
    )
    anchors = page.eval_on_selector_all("[id]", "all => all.map(each => '#' + each.id)")
    assert targets and set(targets) <= set(anchors) and len(anchors) == len(set(anchors))
    for statements in ("#score .claims li", ".finding"):
        assert page.locator(statements).count() == page.locator(f"{statements}:has(button.cite)").count()
    assert "A person makes the decision" in page.inner_text("footer")

    page.set_viewport_size({"width": 360, "height": 740})
    page.eval_on_selector_all("details", OPEN_ALL)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(
    ("real", "scheme", "width"), [(True, "light", 1280), (True, "dark", 360), (False, "dark", 1280)]
)
def test_axe_finds_no_serious_fault(visit, shop, real, scheme, width):
    page = visit(shop if real else hostile())
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.eval_on_selector_all("details", OPEN_ALL)
    assert accessibility_faults(page) == []


def test_the_first_page_stands_alone(visit):
    page = visit(used_shop())
    text = page.inner_text("#first-page")
    for words in ("rare vinyl records", "Built with Lovable", "Stripe", "Renegotiate", "A person decides", "Roughly"):
        assert words in text
    assert "5 of 6 operations and 2 of 2 pages work" in text
    assert page.locator("#works img").evaluate("picture => picture.naturalWidth") == 1
    assert page.locator("#facts .proof").all_inner_texts() == ["Seen in a run", "From reading", "From reading"]
    assert "`" not in page.inner_text("body")

    assert page.locator("#f1 .journey li").first.inner_text().startswith("Ana signs up. POST /users")
    assert "does not have “Ben's”" in page.inner_text("#f1 .outcome")
    assert page.locator(".used", has_text="Operation").locator("tbody .status").first.inner_text() == "broken"
    assert "penalty of 0.8" in page.inner_text("#score") and "email and phone" in page.inner_text("#bought")


def test_however_much_is_found_the_main_part_is_short_and_its_first_page_prints_on_one(visit):
    checks = [it.name for it in all_checks().values() if it.is_on_code and it.is_finding]
    long = "`checkout` and many more words " * 30
    seen = [e.sighting(it, subject=long, detail=long, within=long, severity="high") for it in checks]
    page = visit(used_shop(e.review(*seen), e.audit(), e.readme("coverage")))
    assert page.locator("#facts li").count() == 5
    assert len(page.inner_text("#main-part").split()) < 1200
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 672, "height": 900})  # A4, less its margins
    box = page.locator("#first-page").bounding_box()
    assert box["y"] + box["height"] < 1016


def test_by_keyboard_a_claim_opens_its_command_and_output_and_the_reader_keeps_their_place(visit):
    page = visit(sound_library())
    citation = page.locator(".claims li", has_text="585 of 590 tests pass").get_by_role("button")
    citation.focus()
    place = citation.bounding_box()
    page.keyboard.press("Enter")
    assert "$ pytest\n5 failed, 585 passed" in page.inner_text(":popover-open")
    page.keyboard.press("Tab")
    assert page.inner_text(":popover-open :focus") == "Close"
    page.keyboard.press("Escape")
    assert page.locator(":popover-open").count() == 0
    assert page.locator(":focus").bounding_box() == place


def test_a_real_report_has_its_pictures_code_briefs_and_prices(visit, shop):
    page = visit(shop)
    for picture, words in (("#map", "cart.py"), ("#timeline", "Bo &lt;b"), ("#modules", "shop/tax.py")):
        assert words in page.locator(f"{picture} svg.picture:visible").text_content()
    card = page.locator(".explanation").first
    assert card.locator("dd").first.inner_text() == "31"
    assert card.locator(".listing .meant").inner_text().strip() == "def price(kind, total):"
    assert card.locator(".polygraph").count() == 0

    bug = page.locator(".finding", has_text="likely bug")
    assert bug.locator("p code").first.inner_text() == "undefined_rate"
    bug.get_by_text("The lines").click()
    assert "return undefined_rate" in bug.locator(".meant").inner_text()
    assert "`" not in page.text_content("#evidence")
    assert "€" in page.inner_text("#repairs") and "Questions to ask the seller" in page.inner_text("#questions")
    assert page.locator("#week li").count() == 5
    page.get_by_text("Diagnosis:").click()
    assert "What is broken" in page.inner_text("#briefs") and "100%" in page.inner_text("#briefs")


def test_no_red_flag_is_said_only_after_a_search_that_found_none():
    said = {name: "Red flags</dt><dd>None found" in html.render(sample()) for name, sample in SAMPLES.items()}
    assert said == {"sound_library": True, "troubled_shop": False, "used_shop": False, "unrun_library": False}


def test_with_no_day_rate_nothing_speaks_of_money():
    assert "your rate" not in html.render(troubled_shop())


def test_a_flagged_text_has_its_bars_and_its_fault_marked(visit):
    flagged = visit(hostile()).locator(".explanation .flagged")
    assert "FLAG, 10 out of 100" in flagged.inner_text() and "consistency not run" in flagged.inner_text()
    assert (flagged.locator("meter").count(), flagged.locator("mark").inner_text()) == (3, "ript>aler")


@pytest.mark.parametrize("real", [True, False])
def test_a_targets_text_and_a_models_stay_text(visit, shop, real):
    page = visit(shop if real else hostile())
    assert page.locator("script, img:not([src^='data:image/png;'])").count() == 0
    assert MARKUP in page.text_content("#map") and MARKUP in page.text_content("#functions")
    assert not {"\x1b", "\u202e"} & set(page.content())


def test_the_page_follows_the_readers_colours_and_prints_on_white(visit, shop):
    page = visit(shop)
    light = page.evaluate(BACKGROUND)
    page.emulate_media(color_scheme="dark")
    dark = page.evaluate(BACKGROUND)
    page.emulate_media(media="print")
    assert light != dark != page.evaluate(BACKGROUND) == "rgb(255, 255, 255)"
    assert page.locator("nav").is_hidden() and page.locator("#map .wide").is_visible()
    page.set_viewport_size({"width": 672, "height": 900})  # A4, less its margins
    assert page.evaluate("document.documentElement.scrollWidth") == 672


def test_the_policy_would_stop_a_script_that_got_in(tab):
    tab.set_content(html.render(sound_library()).replace("<main>", "<main><script>document.title = 'ran'</script>"))
    assert tab.title().startswith("fetcher")
    assert "Content Security Policy" in tab.complaints.pop()
