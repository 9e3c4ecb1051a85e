import json
import shutil
from itertools import cycle

import pytest

from tests.evaluation.cases.packs import HINTS, SECTIONS, SHIPPED, pack
from tests.llm.stand_ins import Refusal
from tests.projects import commit, write
from vetrepo.errors import InputError
from vetrepo.evaluation.cases.judge import DIMENSIONS

MODEL = ("--model", "local:small")


def contestant(request):
    part = {"content": "1. save_sale swallows errors.", "evidence": [{"type": "Code", "ref": "till.py:5"}]}
    return dict.fromkeys(request.fields, part)


def saved(path):
    return json.loads(path.read_text())


def foreign_run(root, name, scores):
    """As another tool writes it: no version, no pack, and layers of its own."""
    for case_id, score in scores.items():
        response = {"case_id": case_id, "track": "diagnose", "model": {"name": name, "provider": "x"}, "sections": {}}
        evaluation = {"case_id": case_id, "track": "diagnose", "layers": {"structure": True}, "composite_score": score}
        write(root / name / case_id, {"response.json": json.dumps(response), "evaluation.json": json.dumps(evaluation)})
    return root / name


def test_our_briefs_compete_with_no_key(tmp_path, vetrepo):
    vetrepo("cases", "run", SHIPPED / "diagnose" / "diagnose-003", "--model", "vetrepo", "--run-id", "ours")
    assert "diagnose-003" in vetrepo("cases", "score", "results/ours").stdout
    response, evaluation = (
        saved(tmp_path / f"results/ours/diagnose-003/{it}.json") for it in ("response", "evaluation")
    )
    assert (response["mode"], response["model"], list(response["sections"])) == (
        "prompt_only",
        {"name": "vetrepo"},
        SECTIONS,
    )
    heuristics = evaluation["layers"]["heuristics"]
    assert "flush" in heuristics["gaps"][0]["found_in"]
    assert heuristics["references_resolved"] and not heuristics["references_unresolved"]


def test_our_briefs_answer_a_packs_own_sections_and_read_only_its_history(tmp_path, vetrepo):
    names = ["Overview", "key_risks", "testing_gaps", "security_review", "next_steps", "evolution_timeline"]
    folder = pack(tmp_path, expected_sections=names)
    around = commit(tmp_path, {}, author="Outsider <out@example.org>")
    vetrepo("cases", "run", folder, "--model", "vetrepo", "--run-id", "ours")
    response = tmp_path / "results/ours/diagnose-001/response.json"
    sections = {name: section["content"] for name, section in saved(response)["sections"].items()}
    assert list(sections) == names and len(set(sections.values())) == len(names)
    assert "save_sale" in sections["key_risks"] and "no fault" in sections["security_review"]
    assert "test" in sections["testing_gaps"].lower() and "no fault" not in sections["testing_gaps"]
    assert around[:7] not in response.read_text() and "Outsider" not in response.read_text()


def test_no_way_leads_from_a_contestant_to_the_hints(tmp_path, vetrepo, serve_model):
    folder = pack(tmp_path, {"repo/copy.yaml": HINTS, "docs/notes.md": "Refunds come later."}, tags=["swallowing"])
    for link, target in {"repo/a.py": "../hints.yaml", "repo/up": "..", "issues.md": "hints.yaml"}.items():
        (folder / link).symlink_to(target)
    requests = serve_model(contestant)
    printed = vetrepo("cases", "run", folder, *MODEL, "--dry-run").stdout
    assert not requests and not (tmp_path / "results").exists()
    vetrepo("cases", "run", folder, *MODEL)
    [request] = requests
    assert printed.partition("===\n")[2].startswith(request.instructions)
    assert json.loads(printed[printed.index("\n{") :]) == request.data
    assert request.data["files"]["till.py"][5] == "6|         pass" and "Refunds" in request.prompt
    assert not [word for word in ("marmalade", "swallow", "single_file_buggy") if word in printed]


def test_a_dry_run_needs_no_key_and_masks_secrets(tmp_path, vetrepo):
    folder = pack(tmp_path, {"repo/.env": "DB_PASSWORD=made-up-7Hq2xW9z\n"})
    printed = vetrepo("cases", "batch", folder.parent, "--model", "openai/gpt-4o", "--dry-run").stdout
    assert "DB_PASSWORD=[masked]" in printed


def test_a_model_answers_and_a_judge_grades_it_blind(tmp_path, vetrepo, serve_model):
    folder, marks = pack(tmp_path, expected_sections=["model_config", "What next?"]), cycle([0.5, 0.7, 0.9])

    def answer(request):
        if "reasons" not in request.fields:
            return contestant(request)
        return {"reasons": "Half of it.", **dict.fromkeys(DIMENSIONS, next(marks)), "gap_detection": 0}

    requests = serve_model(answer)
    vetrepo("cases", "run", folder, *MODEL, "--run-id", "small")
    printed = vetrepo("cases", "score", "results/small", "--judge-model", "local:small", "--repeat", 3).stdout
    evaluation = saved(tmp_path / "results/small/diagnose-001/evaluation.json")
    layers = evaluation["layers"]
    assert (layers["judge"]["score"], layers["judge"]["deviation"]) == (0.595, 0.17)
    assert "0.595 ± 0.170" in printed
    assert evaluation["scores"] == dict.fromkeys(DIMENSIONS, 0.7) | {"gap_detection": 0}
    assert evaluation["composite_score"] == round(0.1 + 0.3 * layers["heuristics"]["score"] + 0.6 * 0.595, 3)
    assert len(requests) == 4 and "marmalade" in requests[1].prompt and "local:small" not in requests[1].prompt


def test_a_judge_that_fails_leaves_the_earlier_evaluation(tmp_path, vetrepo, serve_model):
    pack(tmp_path)
    run = foreign_run(tmp_path / "results", "theirs", {"diagnose-001": 0.42})
    (evaluation := run / "diagnose-001" / "evaluation.json").unlink()
    vetrepo("cases", "score", run)
    earlier = saved(evaluation)
    serve_model(lambda _: Refusal("key"))
    done = vetrepo("cases", "score", run, "--judge-model", "local:small")
    assert done.exit_code == 2 and "key" in done.stderr
    assert saved(evaluation) == earlier


def test_a_batch_goes_on_past_packs_that_cannot_be_run(tmp_path, vetrepo, serve_model):
    pack(tmp_path, title=None)
    pack(tmp_path, id="agent-001", track="agent")
    pack(tmp_path, id="plan-001", track="plan")
    serve_model(contestant)
    done = vetrepo("cases", "batch", "cases", *MODEL, "--run-id", "all")
    assert [path.name for path in (tmp_path / "results" / "all").iterdir()] == ["plan-001"]
    assert done.exit_code == 1 and "title: it is missing" in done.stderr and "agent track cannot be run" in done.stderr


def test_another_models_response_is_not_written_over(tmp_path, vetrepo):
    run = foreign_run(tmp_path / "results", "theirs", {"diagnose-001": 0.42})
    done = vetrepo("cases", "run", pack(tmp_path), "--model", "vetrepo", "--run-id", "theirs")
    assert done.exit_code == 2 and "another --run-id" in done.stderr
    assert saved(run / "diagnose-001" / "response.json")["model"]["name"] == "theirs"


def test_a_run_id_stays_inside_the_results(tmp_path, vetrepo):
    with pytest.raises(InputError, match="--run-id"):
        vetrepo("cases", "run", pack(tmp_path), "--model", "vetrepo", "--run-id", "../cases")


def test_packs_that_moved_are_found_with_an_option(tmp_path, vetrepo):
    run = foreign_run(tmp_path / "results", "theirs", {"diagnose-001": 0.42})
    (run / "diagnose-001" / "evaluation.json").unlink()
    shutil.move(pack(tmp_path), tmp_path / "elsewhere")
    assert "--cases" in vetrepo("cases", "score", run).stderr
    assert vetrepo("cases", "score", run, "--cases", "elsewhere").exit_code == 0
    assert saved(run / "diagnose-001" / "evaluation.json")["composite_score"] == 0


def test_runs_are_compared_on_the_cases_that_they_share(tmp_path, vetrepo):
    one = foreign_run(tmp_path, "one", {"diagnose-001": 0.5, "diagnose-002": 0.1})
    other = foreign_run(tmp_path, "other", {"diagnose-001": 0.4, "diagnose-003": 0.9})
    (other / "diagnose-003" / "evaluation.json").unlink()
    assert json.loads(vetrepo("cases", "summary", one, "--json").stdout)["mean_composite"] == 0.3
    assert "1 case not scored yet" in vetrepo("cases", "summary", other).stdout
    assert json.loads(vetrepo("cases", "compare", one, other, "--json").stdout)["common_means"] == {
        "one": 0.5,
        "other": 0.4,
    }
    assert "Mean of 1 in common  0.500  0.400" in vetrepo("cases", "compare", one, other).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{", "not JSON at line 1"), ('{"schema_version": 2}', "later vetrepo"), ('{"case_id": "a"}', "sections")],
)
def test_a_damaged_result_is_named(tmp_path, vetrepo, text, cause):
    with pytest.raises(InputError, match=cause):
        vetrepo("cases", "summary", write(tmp_path / "run", {"a/response.json": text}))


def test_a_new_pack_can_be_run_at_once_and_one_with_no_code_says_why_not(tmp_path, vetrepo):
    vetrepo("cases", "new", "plan")
    pack(tmp_path, {"repo/till.py": None})
    done = vetrepo("cases", "batch", "cases", "--model", "vetrepo", "--run-id", "ours")
    assert done.stdout.split() == ["results/ours/plan-001/response.json"]
    assert done.exit_code == 2 and "repo/ holds no code" in done.stderr


@pytest.mark.parametrize("model", ["openai/gpt-4o", "anthropic/claude-sonnet-5-5", "gemini/gemini-small"])
def test_a_hosted_model_answers_under_the_name_that_old_scripts_use(tmp_path, vetrepo, serve_model, model):
    requests = serve_model(contestant, model.partition("/")[0])
    vetrepo("cases", "run", pack(tmp_path), "--model", model, "--run-id", "hosted")
    assert requests[0].schema["required"] == SECTIONS
    sections = saved(tmp_path / "results/hosted/diagnose-001/response.json")["sections"]
    assert sections["what_is_broken"]["evidence"] == [{"type": "other", "ref": "till.py:5"}]
