"""The room that a model gets: for our instructions, for its thinking and for its answer."""

import json
from dataclasses import replace

import pytest
from pydantic import BaseModel

from tests.llm.chatting import chat_at, chatting
from tests.llm.stand_ins import DIALECTS, OLLAMA_CONTEXT, Ending, Refusal, StandIn, in_turn
from vetrepo.llm import Question, prose


class Colour(BaseModel):
    colour: str = prose(20)
    essay: str = prose(4000)


BLUE = {"colour": "blue", "essay": ""}
SHORT = Question("colour", "Name a colour.", {"of": "the sky"}, Colour, tokens=800)
OWN = pytest.mark.parametrize("provider", ["local", "ollama"])


def of_about(tokens):
    return replace(SHORT, data=[{"function": f"settle_{number}", "complexity": 41} for number in range(tokens // 15)])


def reading(tokens):
    return Ending(json.dumps(BLUE), tokens_read=tokens)


@pytest.mark.parametrize("tokens", [100, 5_000, 70_000])
def test_ollama_is_asked_for_a_context_that_holds_the_request_and_its_reply(tokens):
    with chatting(in_turn(BLUE), "ollama") as (chat, requests):
        assert chat.ask(of_about(tokens))
    [request] = requests
    assert request.tokens + request.limit <= request.context and not request.may_cut
    assert request.context == 16_384 or tokens > 16_384  # another size would load the model again


def test_a_gateway_that_passes_on_only_ollamas_compatible_api_is_served(tmp_path):
    with StandIn("local", in_turn(BLUE)) as server:
        variables = dict(zip(("OLLAMA_BASE_URL", "OLLAMA_API_KEY"), server.variables.values(), strict=True))
        assert chat_at("ollama:small", variables, tmp_path).ask(SHORT)


@pytest.mark.parametrize("provider", DIALECTS)
@pytest.mark.parametrize(("sent", "read"), [(12_000, 3_000), (5_000, 120), (4_500, OLLAMA_CONTEXT), (4_500, 2_050)])
def test_a_reply_to_a_cut_prompt_is_neither_accepted_nor_cached(provider, sent, read, tmp_path):
    with StandIn(provider, in_turn(reading(read))) as server:
        chat = chat_at(server.model, server.variables, tmp_path)
        assert chat.ask(of_about(sent)) is None
    assert "cut the request short" in chat.use().notes[0] and "16,384" in chat.use().notes[0]
    assert not list(tmp_path.rglob("*.json"))


def test_a_prompt_that_fills_a_context_by_chance_is_answered():
    def answer(request):
        return reading(OLLAMA_CONTEXT + request.tokens - requests[0].tokens)

    with chatting(answer) as (chat, requests):
        assert chat.ask(of_about(4_000))


def test_a_server_that_counts_no_tokens_is_believed():
    with chatting(in_turn(reading(0))) as (chat, _):
        assert chat.ask(of_about(5_000))


@OWN
@pytest.mark.parametrize("read", [500, OLLAMA_CONTEXT])
def test_a_cached_reply_to_a_cut_prompt_is_asked_for_again(provider, read, tmp_path):
    with StandIn(provider, in_turn(BLUE)) as server:
        chat_at(server.model, server.variables, tmp_path).ask(of_about(5_000))
        [cached] = tmp_path.rglob("*.json")
        cached.write_text(json.dumps({"text": json.dumps(BLUE | {"colour": "red"}), "input_tokens": read}))
        for _ in range(2):
            assert chat_at(server.model, server.variables, tmp_path).ask(of_about(5_000)).colour == "blue"
    assert len(server.requests) == 2


@OWN
@pytest.mark.parametrize(
    ("kind", "message", "words"),
    [
        ("server", "model requires more system memory (9.1 GiB) than is available (5.0 GiB)", "name a smaller model"),
        ("server", "llama runner process has terminated: cudaMalloc failed: out of memory", "too little memory"),
        ("server", "error loading model: unable to allocate CUDA0 buffer", "too little memory"),
        ("other", "the input length exceeds the context length", "longer than the model's context"),
        ("other", "request (9000 tokens) exceeds the available context size", "longer than the model's context"),
    ],
)
def test_a_want_of_memory_or_context_is_named_and_not_tried_again(provider, kind, message, words):
    with chatting(in_turn(Refusal(kind, message=message)), provider) as (chat, requests):
        assert chat.ask(SHORT) is None
    assert len(requests) == 1 and words in chat.use().notes[0]


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (Refusal("key"), "refused the key"),
        (Refusal("model"), "does not offer small"),
        (Refusal("other"), "rejected the request (“Not done for the key [key]”)"),
        (Ending("{", "length"), "cut off"),
        (b"<html>Sign in</html>", "not in the form"),
        (None, "no reply within"),
    ],
)
def test_ollamas_other_failures(outcome, words):
    variables = {} if outcome else {"VETREPO_MODEL_TIMEOUT": "0.2"}
    with chatting(in_turn(outcome), "ollama", variables=variables) as (chat, _):
        assert chat.ask(SHORT) is None
    assert words in chat.use().notes[0]


@pytest.mark.parametrize(
    ("model", "thinking", "room"),
    [
        ("gemini", "low", 25_000),
        ("gemini:gemini-2.5-flash", 2048, 25_000),
        ("gemini:gemini-2.0-flash", None, 6_000),
        ("openai", "low", 25_000),
        ("openai:gpt-4o", None, 6_000),
        ("anthropic", "low", 25_000),
        ("anthropic:claude-haiku-4-5", 2048, 25_000),
        ("ollama:qwen3:8b", "low", 6_000),
        ("local:gpt-oss-20b", "low", 6_000),
    ],
)
def test_a_model_that_reasons_gets_a_level_and_room_to_think(model, thinking, room, tmp_path):
    with StandIn(model.partition(":")[0], in_turn(BLUE)) as server:
        assert chat_at(model, server.variables, tmp_path).ask(SHORT)
    assert [(request.thinking, request.limit) for request in server.requests] == [(thinking, SHORT.tokens + room)]


@OWN
def test_a_model_that_refuses_a_thinking_level_is_sent_it_once(provider):
    answers = in_turn(Ending("Blue!"), BLUE)

    def answer(request):
        return Refusal("other", message='"small" does not support thinking') if request.thinking else answers(request)

    with chatting(answer, provider) as (chat, requests):
        assert all(chat.ask_all([replace(SHORT, sample=sample) for sample in range(3)]))
    assert ([request.thinking for request in requests], chat.use().notes) == (["low", *[None] * 4], ())


@OWN
def test_an_own_server_gets_each_length_that_its_grammar_can_hold(provider):
    with chatting(in_turn(BLUE), provider) as (chat, requests):
        chat.ask(SHORT)
    assert [field.get("maxLength") for field in requests[0].schema["properties"].values()] == [20, None]
