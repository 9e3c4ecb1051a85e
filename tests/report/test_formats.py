import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from tests import evidence as e
from tests.projects import commit
from tests.report.samples import PIXEL, SAMPLES, hostile, sound_library, troubled_shop, used_shop
from vetrepo.errors import InputError
from vetrepo.masking import Mask
from vetrepo.pipeline import assess
from vetrepo.records.assessment import Assessment, Trajectory
from vetrepo.records.use import Screenshot
from vetrepo.report import schema
from vetrepo.report.formats import FORMATS, files

PUBLISHED = Path(__file__).parents[2] / "docs" / "assessment.schema.json"


def validator():
    return jsonschema.Draft202012Validator(json.loads(PUBLISHED.read_text(encoding="utf-8")))


def test_the_output_folder_holds_the_reports_and_a_log_for_each_step():
    saved = files(sound_library())
    logs = ["logs/001-install.log", "logs/002-run-the-tests.log", "logs/003-list-versions.log"]
    assert list(saved) == ["assessment.json", "report.md", "report.html", "trajectory.json", *logs]
    assert saved[logs[1]] == (
        "# . (python): run the tests, from tox.ini\n"
        "$ pytest\n"
        "5 failed, 585 passed, 15 skipped\n"
        "# exit code 1 after 2.5 s\n"
    )


def test_a_log_has_a_safe_name_and_no_escape_codes():
    logs = {name: text for name, text in files(hostile()).items() if name.startswith("logs/")}
    assert len(logs) == 2
    assert all(re.fullmatch(r"logs/\d{3}-[a-z0-9-]{1,40}\.log", name) for name in logs)
    assert not any("\x1b" in text for text in logs.values())


def test_what_is_saved_renders_the_same_when_loaded():
    saved = files(sound_library())
    trajectory = Trajectory.model_validate_json(saved["trajectory.json"])
    loaded = Assessment.model_validate_json(saved["assessment.json"]).model_copy(update={"trajectory": trajectory})
    assert files(loaded) == saved


def test_a_screenshot_is_not_masked_as_if_it_were_a_key():
    assert f'base64,{PIXEL}"' in FORMATS["html"](Mask()(used_shop()))
    assert Mask()(Screenshot(path="/", media_type="image/png", image=PIXEL)).image == PIXEL != Mask()(PIXEL)


def test_a_file_name_that_is_not_unicode_can_be_saved():
    evidence = e.library()
    evidence[0].data["committed_environments"] = ["caf\udce9/node_modules"]
    assessment = e.assessed(evidence)
    saved = {
        name: text.encode() for name, text in (files(assessment) | {"sarif": FORMATS["sarif"](assessment)}).items()
    }
    assert Assessment.model_validate_json(saved["assessment.json"]).score == assessment.score


@pytest.mark.parametrize("name", ["markdown", "sarif"])
def test_a_report_says_who_decides(name):
    assert "A person makes the decision. This does not judge any developer's skill." in FORMATS[name](sound_library())


def test_the_published_schema_is_current():
    renew = "python -m vetrepo.report.schema > docs/assessment.schema.json"
    assert PUBLISHED.read_text(encoding="utf-8") == schema.render(), f"Run: {renew}"


@pytest.mark.parametrize("sample", [*SAMPLES.values(), hostile])
def test_the_output_meets_the_schema(sample):
    assert list(validator().iter_errors(json.loads(FORMATS["json"](sample())))) == []


def test_a_real_assessment_meets_the_schema_and_loses_no_claim(tmp_path):
    project = {
        "pyproject.toml": '[project]\nname = "cart"\nversion = "1"\n',
        "cart.py": "def total(prices):\n    return sum(prices)\n",
        "test_cart.py": "from cart import total\n\ndef test_total():\n    assert total([1, 2]) == 3\n",
    }
    commit(tmp_path / "cart", project)
    output = json.loads(FORMATS["json"](assess(tmp_path / "cart", run=False, network="none")))
    assert list(validator().iter_errors(output)) == []
    assert [item["tool"] for item in output["evidence"] if not item["data"]] == ["check_test_strength", "check_readme"]
    assert output["verification"]["corrections"] == []


def test_the_reader_is_recorded_and_an_unknown_one_is_refused(tmp_path):
    commit(tmp_path, {"cart.py": "def total(prices):\n    return sum(prices)\n"})
    output = json.loads(FORMATS["json"](assess(tmp_path, run=False, network="none", reader="hiring")))
    assert (output["run"]["reader"], output["dimensions"][-1]["weight"]) == ("hiring", 0)
    with pytest.raises(InputError, match="buyer, hiring, takeover, dependency"):
        assess(tmp_path, run=False, network="none", reader="investor")


def test_the_schema_knows_each_tools_data():
    output = json.loads(FORMATS["json"](troubled_shop()))
    output["evidence"][1]["data"]["commits"] = "many"
    assert [error.json_path for error in validator().iter_errors(output)] == ["$.evidence[1].data.commits"]


def test_sarif_gives_every_finding_a_rule_a_level_and_a_place():
    assessment = troubled_shop()
    log = json.loads(FORMATS["sarif"](assessment))
    [run] = log["runs"]
    rules = run["tool"]["driver"]["rules"]
    assert log["version"] == "2.1.0"
    assert [rules[result["ruleIndex"]]["id"] for result in run["results"]] == [f.rule for f in assessment.findings]
    assert {result["level"] for result in run["results"]} == {"error", "warning", "note"}
    places = [result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for result in run["results"]]
    assert places[0] == "backend/package.json" and all(places)


def test_sarif_gives_the_proof_and_the_steps_that_showed_it():
    first, *_, last = json.loads(FORMATS["sarif"](used_shop()))["runs"][0]["results"]
    steps = first["codeFlows"][0]["threadFlows"][0]["locations"]
    assert (first["properties"]["proof"], last["properties"]["proof"]) == ("reproduced", "read")
    assert steps[-1]["location"]["message"]["text"] == "Ana reads her order. GET /orders/1"


def test_sarif_keeps_a_targets_text_from_becoming_a_link_or_a_broken_address():
    [run] = json.loads(FORMATS["sarif"](hostile()))["runs"]
    for result in run["results"]:
        assert "[link](" not in result["message"]["text"]
        assert re.fullmatch(r"[\w%./~-]+", result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"])


def test_importing_the_package_costs_neither_pydantic_nor_jinja():
    code = "import sys, vetrepo.report; print({'pydantic', 'jinja2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
