import json

import pytest

import vetrepo
from tests.report.samples import used_shop
from vetrepo.errors import InputError
from vetrepo.pipeline import save
from vetrepo.report.edits import with_edits
from vetrepo.report.edits_file import read_edits
from vetrepo.report.formats import FORMATS
from vetrepo.report.no_code import without_code

STRIKE = "  - strike: No ownership check\n    reason: Orders are shared on purpose.\n"
RATE = "  - rate: sql-injection\n    severity: Low\n    reason: Only staff can search.\n"
ADD = "  - add: Backups were never tried.\n    severity: high\n    reason: One failure ends it.\n    where: ops.sh:4\n"


@pytest.fixture(scope="module")
def shop():
    return used_shop()


@pytest.fixture
def edit(shop, tmp_path):
    def with_file(*items, top="by: Zoë\nedits:\n", of=shop):
        (file := tmp_path / "edits.yaml").write_text(top + "".join(items), encoding="utf-8")
        return with_edits(of, *read_edits(file))

    return with_file


def test_a_struck_finding_loses_its_cap_its_repair_and_its_place_in_the_briefs(shop, edit):
    edited = edit(STRIKE)
    assert edited.score.value > 4 > shop.score.value
    told = json.dumps(edited.model_dump(mode="json", include={"findings", "decision", "verdict", "briefs", "summary"}))
    assert "who owns the record" not in told
    for name in ("html", "markdown"):
        page = FORMATS[name](edited)
        assert f"The score was {shop.score.value}, and is {edited.score.value}" in page
        assert "Zoë" in page and "Orders are shared on purpose." in page and "who owns the record" in page


def test_a_rating_and_an_added_finding_move_the_score_by_their_severity(shop, edit):
    assert edit(ADD).score.value < shop.score.value < edit(RATE).score.value
    [added] = [it for it in edit(ADD).findings if not it.evidence]
    assert (added.locations[0].line, added.severity) == (4, "high")
    assert [it.phase for it in edit(ADD).decision.repairs if added.rule in it.rules] == ["before"]


def test_nothing_of_the_original_is_lost(shop, edit):
    edited = edit(STRIKE, RATE, ADD)
    assert edit(of=edited) == shop
    assert edit(RATE, of=edited) == edit(RATE)


def test_an_edited_assessment_adds_up_until_it_is_tampered_with(edit, tmp_path):
    edited = edit(STRIKE, RATE, ADD)
    for each in (without_code(edited), edited):
        save(each, tmp_path / "saved")
        loaded = vetrepo.load(tmp_path / "saved")
        assert (loaded.score, loaded.edited.edits) == (edited.score, edited.edited.edits)
    data = json.loads((file := tmp_path / "saved" / "assessment.json").read_text())
    for change in ({"score": data["score"] | {"value": 9.0}}, {"findings": data["findings"][1:]}, {"edited": None}):
        file.write_text(json.dumps(data | change))
        with pytest.raises(InputError, match="does not add up"):
            vetrepo.load(file)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("  - strike: sql-injection\n", "lacks its reason"),
        (STRIKE.replace("No ownership", "ownership"), "This assessment has: no-ownership-check"),
        (RATE.replace("Low", "minor"), "Give one of critical, high"),
        (RATE + "    colour: red\n", "has `colour`"),
        (STRIKE + STRIKE, "edited twice"),
        (STRIKE + "\t- x", "not YAML, at line 5"),
        ("  - sql-injection\n", "Edit 1 must say"),
    ],
)
def test_a_mistake_in_the_file_is_named(edit, text, said):
    with pytest.raises(InputError, match=said):
        edit(text)
