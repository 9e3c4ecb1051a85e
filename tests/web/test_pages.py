"""Each path through the app, in real Chromium. `tab` fails a test on a console error or an outside request."""

import base64
import io
import json
import re
import zipfile

import psutil
import pytest
from playwright.sync_api import expect

from tests.assessing import PRODUCT
from tests.browsing import accessibility_faults
from tests.llm import chatting
from tests.llm.stand_ins import KEY, StandIn
from tests.portfolio.processes import endless_project, wait_until
from tests.projects import commit, write
from tests.report.samples import hostile, sound_library, troubled_shop, used_shop
from tests.sandbox.inside import processes_marked
from tests.web.serving import App
from vetrepo import pipeline

MARKUP = "<img src=x onerror=alert(1)>"
TANGLED = "def route(x):\n" + "".join(f"    if x > {n} and x < 9{n}:\n        x += {n}\n" for n in range(30))
DROP = """([name, content]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt())], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def provider():
    with StandIn("openai", chatting.model()) as server:
        yield server


@pytest.fixture(scope="module")
def app(tmp_path_factory, provider):
    data = tmp_path_factory.mktemp("browsed")
    for name, sample in {"1-fetcher": sound_library, "2-shop": troubled_shop, "3-hostile": hostile}.items():
        pipeline.save(sample(), data / "assessments" / name)
    write(data, {"assessments/4-damaged/assessment.json": "{"})
    with App(data, **provider.variables) as running:
        yield running


@pytest.fixture
def page(app, tab):
    tab.goto(app.link)
    return tab


def assert_sound(page):
    """In light on a desktop, and in dark on a phone."""
    assert page.locator("main img, main script").count() == 0
    assert accessibility_faults(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 360, "height": 740})
    assert accessibility_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.emulate_media(color_scheme="light")
    page.set_viewport_size({"width": 1280, "height": 720})


def expect_status(page, status):
    [complaint] = page.complaints
    assert f"status of {status}" in complaint
    page.complaints.clear()


def names(page):
    return page.locator(".functions tbody strong")


def test_without_the_link_the_page_says_where_to_find_it(app, tab):
    tab.goto(app.url)
    expect(tab.locator("h1")).to_have_text("This needs your launch link")
    assert_sound(tab)
    expect_status(tab, 401)


def test_a_dropped_zip_becomes_a_report_by_the_model_whose_key_was_found(app, page, provider):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr(f"{MARKUP}.py", TANGLED)
        files.writestr("shop.py", PRODUCT["shop.py"] + "def tax(a, b, c):\n    return a if b else c\n")
        files.writestr("test_shop.py", "def test_total():\n    assert 1\n")
    assert app.token not in page.url and KEY not in page.content()
    page.evaluate(DROP, [f"{MARKUP}.zip", base64.b64encode(archive.getvalue()).decode()])
    expect(page.locator("#chosen")).to_have_text(f"Chosen: {MARKUP}.zip")
    for choice in ("Buying it", "Read only", "OpenAI"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Risky functions to explain").fill("1")
    assert_sound(page)
    assert not provider.requests
    page.get_by_role("button", name="Assess it").click()

    report = page.frame_locator("iframe").locator("main")
    expect(report).to_contain_text(f"The function route in {MARKUP}.py has a complexity of 61")
    assert provider.requests and report.locator("img, script").count() == 0
    assert_sound(page)
    saved = {}
    for label in ("JSON", "One file to forward", "without code"):
        page.get_by_text("Download").click()
        with page.expect_download() as download:
            page.get_by_role("link", name=label).click()
        saved[label] = download.value.path().read_text(encoding="utf-8")
    assessment = json.loads(saved["JSON"])
    assert (assessment["run"]["reader"], len(assessment["explanations"])) == ("buyer", 1)
    assert ["x += 1" in saved[label] for label in ("One file to forward", "without code")] == [True, False]
    assert not list(app.data.glob("web/uploads/*"))

    page.get_by_role("link", name="All functions").click()
    expect(names(page)).to_have_text(["route", "tax", "total"])
    expect(page.locator("tbody")).to_contain_text(f"{MARKUP}.py:1")
    assert_sound(page)
    page.get_by_role("link", name="Inputs").click()
    expect(names(page)).to_have_text(["tax", "route", "total"])
    page.get_by_label("Name or file").fill("SHOP")
    expect(names(page)).to_have_text(["tax", "total"])
    page.get_by_label("Code", exact=True).select_option("all")
    expect(names(page)).to_have_text(["tax", "total", "test_total"])
    page.get_by_label("Risk", exact=True).select_option("Critical")
    expect(page.locator("#found")).to_have_text("No function matches.")
    page.get_by_label("Name or file").fill("")
    page.get_by_role("link", name="Check a text about route").click()
    expect(page.get_by_label("Paths")).to_have_value("61")


def test_a_job_shows_its_progress_and_cancelling_it_leaves_no_process(app, page, tmp_path):
    marker = endless_project(tmp_path / "endless")
    page.get_by_label("address or folder").fill(f'"{tmp_path / "endless"}"')
    page.get_by_role("button", name="Assess it").click()
    expect(page.locator("[aria-current=step]")).to_contain_text("Install, start and test it")
    expect(page.locator(".finished").last).to_contain_text("lines of product code")
    running = page.url
    assert_sound(page)

    page.goto(app.url + app.user.post("/jobs", data={"target": str(tmp_path)}).headers["location"])
    expect(page.get_by_role("status")).to_have_text("Waiting its turn, behind 1 other job.")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_label("address or folder")).to_have_value(str(tmp_path))
    page.locator("#side").get_by_role("link", name="endless").click()
    page.wait_for_url(running)
    wait_until(lambda: processes_marked(marker))
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("status")).to_contain_text("Cancelled")
    assert not processes_marked(marker) and not psutil.Process(app.process.pid).children()


def test_a_mistake_is_explained_and_nothing_typed_is_lost(page, tmp_path):
    page.get_by_label("address or folder").fill(f'/no/such">{MARKUP}')
    page.get_by_role("radio", name="Hiring").check()
    page.get_by_role("button", name="Assess it").click()
    expect(page.get_by_role("alert")).to_contain_text(f'Nothing was found at /no/such">{MARKUP}')
    expect(page.get_by_role("radio", name="Hiring")).to_be_checked()
    expect_status(page, 400)

    page.get_by_label("A zip file").set_input_files(write(tmp_path, {"cv.zip": "no zip"}) / "cv.zip")
    page.get_by_role("button", name="Assess it").click()
    expect(page.locator("#job .warning")).to_contain_text("cv.zip is damaged")
    assert_sound(page)
    page.get_by_role("link", name="History").click()
    expect(page.locator("#failed p").first).to_have_text(re.compile("^cv.zip is damaged"))


def test_past_assessments_are_found_and_compared(page):
    page.get_by_role("link", name="History").click()
    expect(page.locator("main")).to_contain_text("4-damaged/assessment.json is damaged")
    expect(page.get_by_role("button", name="Compare")).to_be_disabled()
    page.locator("[value='3-hostile']").check()
    assert_sound(page)
    page.get_by_label("Find by name").fill("no such name")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_label("Find by name").fill("2.32")  # the name on the screen, which its folder's lacks
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_label("Compare fetcher").check()
    page.get_by_role("button", name="Compare 2").click()
    expect(page.locator(".lead")).to_contain_text("fetcher-2.32.3 is clearly first")
    expect(page.locator(".beside thead")).to_contain_text("<script>alert(1)</script>")
    assert_sound(page)
    page.get_by_role("link", name="Show as two versions").click()
    expect(page.locator("h1")).to_have_text("What changed")
    sides = page.locator(".beside thead a").all_inner_texts()
    page.get_by_role("link", name="Swap before and after").click()
    expect(page.locator(".beside thead a").first).to_have_text(sides[1])
    page.get_by_role("link", name="fetcher-2.32.3").click()
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("fetcher-2.32.3")


def test_an_assessment_of_the_command_lines_opens_and_gets_its_functions(page, tmp_path):
    many = "".join(f"def rule{number:03}():\n    return {number}\n" for number in range(101))
    commit(tmp_path / "rules", {"rules.py": many})
    pipeline.assess(tmp_path / "rules", ref="main", run=False, network="none", out=tmp_path / "out")
    commit(tmp_path / "rules", {"later.py": "def later():\n    pass\n"})
    page.get_by_label("address or folder").fill(str(tmp_path / "out"))
    page.get_by_role("button", name="Assess it").click()
    page.get_by_role("link", name="All functions").click()
    page.get_by_role("button", name="List all functions").click()
    expect(page.locator("#count strong")).to_have_text("101 functions")
    page.get_by_role("link", name="Next").click()
    expect(names(page)).to_have_text(["rule100"])


def test_a_consultant_adds_an_assessment_edits_prints_and_deletes_it(app, page, tmp_path):
    pipeline.save(used_shop(), folder := tmp_path / "deal # 2")
    homes = {app.user.post("/jobs", data={"target": str(folder)}).headers["location"] for _ in range(2)}
    [home] = homes
    page.goto(f"{app.url}{home}/edits")
    page.get_by_role("combobox", name="Users can reach each other's data").select_option("strike")
    page.get_by_label("What you found").fill(MARKUP)
    page.get_by_label("Why it matters").fill("It could be lost.")
    page.get_by_label("Your name").fill("Zoë")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("lacks its reason")
    expect_status(page, 400)
    assert accessibility_faults(page) == []
    page.get_by_label("Your reason: Users can reach each other's data").fill("Orders are shared.")
    page.get_by_role("button", name="Save").click()
    report = page.frame_locator("iframe")
    expect(report.locator(".edited")).to_contain_text("Zoë reviewed the findings, and struck 1 and added 1")
    expect(report.locator("#edits")).to_contain_text(MARKUP)
    expect(report.locator("footer")).to_be_attached()
    assert page.pdf(format="A4").count(b"/Type /Page\n") > 3

    page.get_by_role("link", name="Review").click()
    expect(page.get_by_label("Your reason: Users can reach each other's data")).to_have_value("Orders are shared.")
    page.get_by_text("Delete", exact=True).click()
    page.get_by_role("button", name="Delete this assessment").click()
    page.wait_for_url("**/assessments")
    assert not (app.data / home.lstrip("/")).exists() and (folder / "assessment.json").exists()


def test_polygraph_marks_the_words_at_fault_and_trusts_an_honest_text(page):
    page.get_by_role("link", name="Polygraph").click()
    page.get_by_role("link", name="Fill in an example").click()
    text = page.get_by_label("The explanation")
    text.fill(f"{text.input_value()} </textarea>{MARKUP}")
    page.get_by_role("button", name="Check it").click()
    expect(page.locator(".ruling strong")).to_have_text("FLAG")
    expect(page.locator("mark").first).to_contain_text("complexity of 12")
    expect(page.locator("blockquote")).to_contain_text(MARKUP)
    assert_sound(page)
    facts = {"name": "process_refund", "file": "billing/refunds.py", "complexity": 38, "risk_level": "Critical"}
    text.fill(chatting.honest(facts))
    page.get_by_role("button", name="Check it").click()
    expect(page.locator(".ruling strong")).to_have_text("TRUST")
