"""No finding depends on how the same code happens to be written."""

import ast
from collections import Counter
from random import Random

import pytest

from tests.checks.examples import codebase, each_example
from tests.checks.rewriting import SUFFIXES, Source, reformatted, renamed, respaced, with_a_helper
from vetrepo.checks import at
from vetrepo.checks.check import Example
from vetrepo.checks.run import seen_by
from vetrepo.code.facts import Function

HELPERS = 2  # statements of each example that are moved, one at a time


def variants(check, files, random):
    """Each holds only the files that it changes."""
    code = {path: text for path, text in files.items() if path.rpartition(".")[2] in SUFFIXES}
    restyled = code
    for rewrite in (renamed, respaced, reformatted)["renaming" in check.sensitive_to :]:
        restyled = {path: rewrite(Source(path, text), random) for path, text in restyled.items()}
    moved = [{path: new} for path, text in code.items() for new in with_a_helper(Source(path, text)) if new != text]
    return [restyled, *random.sample(moved, 0 if "helper" in check.sensitive_to else min(HELPERS, len(moved)))]


def assert_unchanged(check, example, folder):
    def seen(name, files):
        with codebase(folder / name / "project", example.model_copy(update={"files": files})) as code:
            return Counter(each.path for each in seen_by(check, code))

    before = seen("before", example.files)
    for number, changed in enumerate(variants(check, example.files, Random(repr(example.files)))):
        shown = "".join(f"\n--- {path}\n{text}" for path, text in changed.items())
        assert seen(str(number), example.files | changed) == before, f"It sees otherwise in:{shown}"


@each_example("fires", "silent")
def test_a_rewriting_changes_no_finding(check, example, tmp_path):
    assert_unchanged(check, example, tmp_path)


PYTHON = """import os
def total(order):
    each = lookup(order.id, kind="net")
    return round(each + 1, 2)
"""
JAVASCRIPT = """const os = require('os');
async function total(order) {
  const { price } = await lookup(order.id, { order });
  return [price].map((each) => each + 1).join(',');
}
"""


@pytest.mark.parametrize(("path", "text"), [("a.py", PYTHON), ("a.js", JAVASCRIPT)], ids=["py", "js"])
@pytest.mark.parametrize(
    ("sought", "sensitive_to"),
    [("each", {"helper": "-"}), ("each + 1", {"helper": "-", "renaming": "-"}), ("", {"renaming": "-"})],
    ids=["a name", "a space", "a function"],
)
def test_a_check_that_reads_the_text_is_caught(path, text, sought, sensitive_to, tmp_path, monkeypatch):
    def naive(check, code):
        found = code.facts.all(Function)
        return [at(it) for it in found if sought in it.text]

    monkeypatch.setitem(globals(), "seen_by", naive)
    check = type("Check", (), {"sensitive_to": sensitive_to})
    with pytest.raises(AssertionError, match="sees otherwise"):
        assert_unchanged(check, Example(files={path: text}), tmp_path)


def test_the_rewritings_keep_what_the_code_does():
    source = Source("a.py", PYTHON)
    for restyled in (respaced(source, Random(1)), reformatted(source, Random(1))):
        assert restyled != PYTHON
        assert ast.dump(ast.parse(restyled)) == ast.dump(ast.parse(PYTHON))
    rewritten = [renamed(source, Random(1)), *with_a_helper(source)]
    assert len({PYTHON, *rewritten}) == 4
    for text in rewritten:
        names = {"lookup": lambda number, kind: number * len(kind)}
        exec(text, names)
        assert names["total"](type("Order", (), {"id": 2})) == 7
