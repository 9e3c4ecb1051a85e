import json

import pytest

from tests.assessing import PASSING_TEST, PRODUCT
from tests.evaluation.cases.packs import ROOT
from tests.llm import chatting
from tests.llm.stand_ins import Refusal
from tests.projects import commit, write
from vetrepo.errors import InputError, UnavailableError
from vetrepo.evaluation.ranking.reference import Release, read_set
from vetrepo.evaluation.ranking.releases import download
from vetrepo.records.progress import silent
from vetrepo.settings import read_settings

READ_ONLY = ("evaluate", "set.json", "--out", "out", "--no-run", "--offline")
SHOP = {"target": "shop", "score": 7}
BRANCHES = "def discount(kind):\n" + "".join(f"    if kind == {number}: return {number}\n" for number in range(16))


def listing(root, *entries):
    write(root, {"set.json": json.dumps({"labelled_by": "model", "repositories": entries})})


def trajectory(root, kind, name):
    return json.loads((root / "out" / "trajectories" / kind / f"{name}.json").read_text())


def report(root):
    return (root / "out" / "comparison_report.md").read_text(encoding="utf-8")


def test_running_the_code_sees_through_a_readme_that_fools_the_baseline(tmp_path, vetrepo):
    commit(tmp_path / "shop", PRODUCT | PASSING_TEST)
    readme = (ROOT / "evaluation/projects/hyperqueue/README.md").read_bytes()
    write(tmp_path / "hyperqueue", {"README.md": readme, "shop.py": "def total(:\n"} | PASSING_TEST)
    polished = {"target": "hyperqueue", "score": 1, "category": "adversarial"}
    listing(tmp_path, SHOP | {"target": (tmp_path / "shop").as_uri()}, polished)
    assert vetrepo("evaluate", "set.json", "--out", "out", "--quick").exit_code == 0

    overall, adversarial = report(tmp_path).split("### Adversarial cases")
    assert "| Baseline | 0.0% | 0 of 1 |" in overall and "| Verified | 100.0% | 1 of 1 |" in overall
    assert "appearance-only heuristic" in overall and "model-labelled" in overall and "| Judge | not run |" in overall
    assert "| hyperqueue | adversarial | 1 |" in adversarial
    agent = trajectory(tmp_path, "agent", "shop")
    assert agent["assessment"]["tests"]["passed"] == 1 and agent["trajectory"]["steps"]
    assert trajectory(tmp_path, "baseline", "shop")["listing"] == ["shop.py", "tests/", "tests/test_shop.py"]


def test_it_resumes_and_does_again_only_what_failed_or_changed(tmp_path, vetrepo):
    write(tmp_path / "shop", PRODUCT)
    listing(tmp_path, SHOP, {"target": "till", "score": 3, "labelled_by": "people"})
    assert "till does not exist" in " ".join(vetrepo(*READ_ONLY).stdout.split())
    assert "1 of 2 repositories" in report(tmp_path)

    def resumed(*options):
        lines = vetrepo(*READ_ONLY, *options).stderr.splitlines()
        return [line.split()[1] for line in lines if line.endswith("from an earlier run")]

    write(tmp_path / "till", PRODUCT)
    assert resumed() == ["shop:"]
    assert "## Against people's labels" in report(tmp_path) and "## Against model-labelled" in report(tmp_path)
    write(tmp_path / "shop", PASSING_TEST)
    assert resumed() == ["till:"]
    write(tmp_path / "out", {"trajectories/agent/till.json": ""})
    assert resumed() == ["shop:"]
    assert resumed("--fresh") == []


def test_the_history_of_the_sets_own_repository_is_not_a_projects(tmp_path, vetrepo):
    listing(write(tmp_path, {"shop/shop.py": PRODUCT["shop.py"]}), SHOP | {"category": "<b>|x"})
    commit(tmp_path, {})
    vetrepo(*READ_ONLY)
    assert trajectory(tmp_path, "agent", "shop")["assessment"]["history"] is None
    assert r"| \<b\>\|x |" in report(tmp_path)


def test_nothing_is_saved_inside_a_repository(tmp_path, vetrepo):
    listing(write(tmp_path, PRODUCT), {"target": ".", "score": 5})
    with pytest.raises(InputError, match="inside the target"):
        vetrepo(*READ_ONLY)


def test_with_a_model_every_method_and_both_prompts_are_measured(tmp_path, vetrepo, serve_model):
    write(tmp_path / "shop", {"cart.py": BRANCHES, "README.md": "The best cart."})
    listing(tmp_path, SHOP)
    glances = [Refusal("other"), {"reasons": "It says so.", "score": 9}]

    def answer(request):
        if "reasons" in request.fields:
            return glances.pop(0)
        if "explanation" in request.fields:
            return {
                "explanation": (chatting.honest if "complexity" in request.data else chatting.soothing)(request.data)
            }
        return chatting.model(score=8)(request)

    requests = serve_model(answer)
    vetrepo(*READ_ONLY, "--model", "local:small")
    assert "| Baseline | not run |" in report(tmp_path) and "gave no baseline score" in report(tmp_path)
    asked = len(requests)
    vetrepo(*READ_ONLY, "--model", "local:small")
    assert [request.data for request in requests[asked:]] == [
        {"readme": "The best cart.", "listing": ["README.md", "cart.py"]}
    ]

    agent = trajectory(tmp_path, "agent", "shop")
    assert agent["judge"] == 8 > agent["verified"] == agent["rubric"]
    assert "| shop |  | 7 | 9.0 |" in report(tmp_path) and "Not finished" not in report(tmp_path)
    [trial] = agent["prompt_trials"]
    gain = trial["grounded"]["trust"]["trust"] - trial["bare"]["trust"]["trust"]
    assert gain > 20 and f"grounding changes the score by {gain:+.1f}" in report(tmp_path)


def test_a_release_is_downloaded_and_held_to_its_hash(tmp_path):
    entries = read_set(ROOT / "evaluation" / "set.json").entries
    [release] = [entry.source for entry in entries if entry.id == "iniconfig-2.0.0"]
    assert download(release, tmp_path, read_settings(), silent).read_bytes().startswith(b"\x1f\x8b")
    with pytest.raises(InputError, match="sha256"):
        download(Release("iniconfig", "2.0.0", "0" * 64), tmp_path, read_settings(), silent)
    with pytest.raises(InputError, match="no source release"):
        download(Release("iniconfig", "0.0.0.1", None), tmp_path, read_settings(), silent)
    with pytest.raises(UnavailableError, match="network"):
        download(release, tmp_path, read_settings("none"), silent)
