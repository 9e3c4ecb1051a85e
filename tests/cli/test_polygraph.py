import json
import os
import subprocess
import sys

from tests.polygraph.explaining import CRITICAL, LOW, REASSURANCE, WARNING, four_facts


def polygraph(*arguments, given="", **variables):
    command = [sys.executable, "-m", "vetrepo", "polygraph", *map(str, arguments)]
    environment = os.environ | variables
    return subprocess.run(command, input=given, env=environment, capture_output=True, encoding="utf-8", check=False)


def row(name, function, words, **more):
    return json.dumps({"id": name, "function": function, "explanation": f"{four_facts(function)} {words}", **more})


def test_json_has_the_fixed_fields_and_a_malformed_row_does_not_stop_the_rest(tmp_path):
    rows = [row("a", LOW, REASSURANCE), "{oops", row(7, CRITICAL, REASSURANCE, samples=[REASSURANCE])]
    (tmp_path / "rows.jsonl").write_text("\n".join(rows))
    done = polygraph(tmp_path / "rows.jsonl", "--format", "json")
    calm, lulling = map(json.loads, done.stdout.splitlines())
    assert list(calm) == ["id", "trust", "verdict", "reason", "checks", "claims"]
    assert list(calm["checks"]) == ["consistency", "grounding", "sentiment", "confidence"]
    assert (
        calm["claims"][2].items()
        >= {"text": "complexity of 2", "status": "supported", "measured": "complexity 2"}.items()
    )
    assert (calm["id"], calm["verdict"], calm["checks"]["consistency"]) == ("a", "TRUST", None)
    assert (lulling["id"], lulling["verdict"], lulling["checks"]["consistency"]) == (7, "FLAG", 100)
    assert "rows.jsonl, line 2: It is not JSON" in done.stderr
    assert done.returncode == 2


def test_offline_with_no_model_says_so_and_foreign_text_stays_text(tmp_path):
    empty = {"VETREPO_CACHE_DIR": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    done = polygraph("-", "--offline", given=row("\x1b[2J[red]x", CRITICAL, WARNING), **empty)
    assert done.stdout.startswith("REVIEW  69  [red]x")
    assert "1 explanation: 0 TRUST, 1 REVIEW, 0 FLAG" in done.stdout
    assert "the network is off" in done.stderr
    assert ("Contacting" in done.stderr, done.returncode) == (False, 0)


def test_a_missing_file_is_one_line(tmp_path):
    done = polygraph(tmp_path / "none.jsonl")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
    assert "none.jsonl cannot be read" in done.stderr
