import re

import pytest
from markdown_it import MarkdownIt

from tests import evidence as e
from tests.report.samples import SAMPLES, hostile
from vetrepo.judge.arithmetic import add_up, dimension
from vetrepo.records.assessment import Claim
from vetrepo.report import markdown
from vetrepo.report.formats import FORMATS
from vetrepo.report.html import prose

render = FORMATS["markdown"]
READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.mark.parametrize("name", SAMPLES)
def test_the_report_matches_its_golden_file(name, golden):
    text = render(SAMPLES[name]())
    assert text == golden(f"{name}.md", text)


def test_a_targets_text_stays_text():
    page = READER.render(render(hostile()))
    assert "&lt;script&gt;alert(1)" in page
    assert not re.search(r"<script|<img|<b>|<strong>cell|<em>x|<h1>heading|\x1b|\u202e", page)
    assert {target[:2] for target in re.findall(r'href="([^"]*)"', page)} == {"#e"}


@pytest.mark.parametrize(
    "text",
    ["- a", "1. a", "2) a", "# a", "> a", "===", "__init__.py", "a_b_c", "a\\", "&amp;", "~~a~~", "`a`", "a | b"],
)
def test_escaped_text_reads_back_as_itself(text):
    [inline] = [token for token in READER.parse(markdown.escaped(text)) if token.type == "inline"]
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


@pytest.mark.parametrize("text", ["``<b>`", "`a``<b>`", "`a\\` <b> `", "`` `<b>` ``", "`a` <b> `c", "\\`<b>`"])
def test_no_backtick_lets_markup_through(text):
    assert "<b>" not in READER.render(markdown.from_page(f"<div><p>{prose(text)}</p></div>"))


def test_what_a_model_only_read_stands_apart_and_the_requirements_come_first():
    main, appendix = render(hostile()).split("\n## Appendix\n")
    assert "It meets 0 of 1 requirement." in main
    assert appendix.count("They move no score") == appendix.count("Found by the investigation") == 1


def test_a_struck_claim_is_shown_with_its_reason():
    false = Claim(text="All 900 tests pass.", evidence=("run_tests:python:.",), points=9)
    text = render(e.assessed(e.library(), judgement=add_up([dimension("Tests", 1, [false], judged=True)])))
    assert "struck 1; the score was 10.0 before" in text
    assert "~~All 900 tests pass.~~ It gives 900 for tests that pass; the evidence has 200." in text


def test_it_leaves_out_the_pictures_the_code_and_the_commands_output():
    text = render(SAMPLES["sound_library"]())
    assert "`pytest` exit code 1" in text and "5 failed, 585 passed, 15 skipped" not in text
    assert "base64" not in render(SAMPLES["used_shop"]())


def test_an_error_stays_within_its_fence_inside_a_list():
    page = "<div><dl><dt>Its error</dt><dd><pre>one\n\n```\n&lt;b&gt;</pre></dd></dl></div>"
    [fence] = [token for token in READER.parse(markdown.from_page(page)) if token.type == "fence"]
    assert fence.content == "one\n\n```\n<b>\n"
