import io
import re

import pytest
from rich.console import Console

from tests import evidence as e
from tests.report.samples import SAMPLES, hostile, troubled_shop
from vetrepo.records.running import Help, Project
from vetrepo.report import terminal


def screen(assessment, encoding="utf-8", width=80, **options):
    stream = io.TextIOWrapper(io.BytesIO(), encoding=encoding, errors="replace", newline="")
    terminal.show(assessment, Console(file=stream, width=width, **{"force_terminal": False} | options))
    stream.seek(0)
    return stream.read()


@pytest.mark.parametrize("name", SAMPLES)
def test_the_screen_matches_its_golden_file(name, golden):
    text = screen(SAMPLES[name]())
    assert text == golden(f"{name}.txt", text)
    assert len(text.splitlines()) <= terminal.MAX_HEIGHT


@pytest.mark.parametrize("width", [60, 80])
def test_no_line_is_wider_than_the_terminal(width):
    assert max(map(len, screen(hostile(), width=width).splitlines())) <= width


def test_thirty_parts_still_fit_on_a_screen():
    evidence = [e.architecture(), e.history(), e.lint()]
    for number in range(30):
        part = Project(path=f"services/s{number}", ecosystem="node", lines=100)
        needs = (Help(text=f"server {number}"),)
        evidence += [e.build(part, help=needs), e.suite(part, e.failures(1)), e.dependencies(part)]
    text = screen(e.assessed(evidence))
    assert len(text.splitlines()) <= terminal.MAX_HEIGHT
    assert "and 26 more" in text


def test_colour_adds_nothing_to_the_words():
    coloured = screen(troubled_shop(), force_terminal=True, color_system="standard", no_color=False)
    assert "\x1b[" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured).split() == screen(troubled_shop()).split()


def test_a_targets_text_is_neither_markup_nor_escape_codes():
    text = screen(hostile(), width=100)
    assert "[bold red]markup[/]" in text
    assert not {"\x1b", "\x07", "\u202e"} & set(text)


def test_a_terminal_that_knows_only_ascii_still_gets_the_verdict():
    assert "out of 10" in screen(e.assessed(e.library(), name="商店"), encoding="ascii")
