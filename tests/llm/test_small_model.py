"""The whole path, against a real model. What it says is anyone's guess; what vetrepo makes of it is not."""

import vetrepo
from tests.llm.chatting import cache_without_replies
from tests.llm.small_model import small_model
from tests.projects import write
from vetrepo.narrate.explanation import explanation_by_rules

BRANCHES = "".join(f"    if kind == {number}: return {number}\n" for number in range(16))


def test_a_real_model_judges_explains_and_is_checked(tmp_path, monkeypatch):
    shop = write(tmp_path / "shop", {"cart.py": f"def discount(kind):\n{BRANCHES}"})
    with small_model() as address:
        monkeypatch.setenv("VETREPO_MODEL_URL", address)
        monkeypatch.setenv("VETREPO_CACHE_DIR", cache_without_replies(tmp_path / "cache"))
        vetrepo.assess(shop, run=False, model="local:smollm2", out=tmp_path / "out")
    saved = vetrepo.load(tmp_path / "out")

    answered = [call for call in saved.trajectory.model_calls if not call.error]
    assert {"judgement", "explanations", "summary"} <= {call.purpose for call in answered}, saved.model.notes
    assert all(call.reply and call.input_tokens and call.output_tokens for call in answered)
    assert saved.model.requests <= 20 and saved.model.host in saved.run.destinations

    rubric = saved.opinion.rubric_score
    assert rubric.low - 1.01 < saved.score.value < rubric.high + 1.01

    [explanation] = saved.explanations
    if explanation.flagged:
        assert explanation.rewritten and explanation.text == explanation_by_rules(explanation.function).text
    else:
        assert explanation.written_by == "model" and explanation.trust.verdict != "FLAG"
    assert (explanation.trust or explanation.flagged.trust).checks.consistency is not None
    assert "Polygraph on its explanations" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
