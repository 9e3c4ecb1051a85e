"""The whole path, against a real model. What it says is anyone's guess; what vetrepo makes of it is not."""

import json
import re
from dataclasses import replace

import pytest

import vetrepo
from tests.llm.chatting import cache_without_replies
from tests.llm.small_model import small_model
from tests.projects import write
from vetrepo.llm import client
from vetrepo.narrate.explanation import explanation_by_rules

BRANCHES = f"    return {' or '.join(['kind'] * 18)}\n"


@pytest.fixture
def few_words(monkeypatch):
    """On one core, each token takes a tenth of a second. So the Judge reads only summaries, and answers are short."""
    request = client.request

    def shortened(endpoint, asked, *rest):
        short = re.sub(
            r'"maxLength": \d+',
            '"maxLength": 40',
            re.sub(r'"maxItems": \d+', '"maxItems": 1', json.dumps(asked.schema)),
        )
        return request(endpoint, replace(asked, schema=json.loads(short)), *rest)

    monkeypatch.setattr(client, "request", shortened)
    monkeypatch.setattr("vetrepo.judge.model_judge._CHARACTERS", 0)
    monkeypatch.setattr("vetrepo.investigation.by_model.TOOLS", ["list_files"])
    monkeypatch.setattr("vetrepo.investigation.by_model.guide", lambda: "List the files.")
    monkeypatch.setattr("vetrepo.llm.conversation.REPLY_TOKENS", 24)


def test_a_real_model_judges_explains_and_is_checked(tmp_path, monkeypatch, few_words):
    shop = write(tmp_path / "shop", {"cart.py": f"def discount(kind):\n{BRANCHES}"})
    with small_model() as address:
        monkeypatch.setenv("VETREPO_MODEL_URL", address)
        monkeypatch.setenv("VETREPO_CACHE_DIR", cache_without_replies(tmp_path / "cache"))
        vetrepo.assess(shop, run=False, model="local:smollm2", investigate=True, budget=2, out=tmp_path / "out")
    saved = vetrepo.load(tmp_path / "out")

    answered = [call for call in saved.trajectory.model_calls if not call.error]
    assert {"investigation", "judgement", "explanations", "summary"} <= {call.purpose for call in answered}, (
        saved.model.notes
    )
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
