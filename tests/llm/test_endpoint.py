"""Choosing sends nothing, so these tests may name hosts that they must never reach."""

from pathlib import Path

import pytest

from vetrepo.errors import InputError
from vetrepo.llm import Variables, choose_endpoint
from vetrepo.settings import Network, Settings

KEYS = {"GEMINI_API_KEY": "gemini-key", "OPENAI_API_KEY": "openai-key", "ANTHROPIC_API_KEY": "anthropic-key"}


def choose(name, network="public", allowed=(), **variables):
    values = {name: value for name, value in (KEYS | variables).items() if value}
    return choose_endpoint(name, Variables(values, Path(".env")), Settings(Network(network), allowed, None, None))


@pytest.mark.parametrize(
    ("name", "chosen", "key"),
    [
        (" Gemini ", "gemini:gemini-3.8-flash", "gemini-key"),
        ("gemini-3.5-flash-lite", "gemini:gemini-3.5-flash-lite", "gemini-key"),
        ("gpt-6-luna", "openai:gpt-6-luna", "openai-key"),
        ("anthropic:claude-haiku-5-5", "anthropic:claude-haiku-5-5", "anthropic-key"),
        ("ollama:qwen3:8b", "ollama:qwen3:8b", None),
        ("local:Qwen/Qwen3-8B", "local:Qwen/Qwen3-8B", None),
    ],
)
def test_a_name_gets_its_own_providers_key_and_no_other(name, chosen, key):
    assert (choose(name).name, choose(name).key) == (chosen, key)


def test_a_key_alone_chooses_nothing_and_the_option_wins_over_the_variable():
    assert choose(None) is None
    assert choose(None, VETREPO_MODEL="openai").provider.name == "openai"
    assert choose("gemini", VETREPO_MODEL="openai").provider.name == "gemini"
    assert choose("none", VETREPO_MODEL="openai") is None


def test_an_address_gets_the_usual_path_and_its_password_is_never_shown():
    endpoint = choose("local:m", VETREPO_MODEL_URL="http://ana:hunter22@localhost:1234/")
    assert (endpoint.url, endpoint.host) == ("http://ana:hunter22@localhost:1234/v1", "localhost:1234")
    assert "hunter22" not in repr(endpoint)


@pytest.mark.parametrize(
    ("name", "variables", "words"),
    [
        ("sk-pasted-by-mistake", {}, "gemini, openai, anthropic, ollama:NAME, local:NAME or none"),
        ("", {}, "names no provider"),
        ("ollama", {}, "--model ollama:NAME"),
        ("gemini:two words", {}, "--model gemini:NAME"),
        ("gemini", {"GEMINI_API_KEY": ""}, "needs a key. Set GEMINI_API_KEY"),
        ("openai", {"OPENAI_API_KEY": "“sk-pasted”"}, "OPENAI_API_KEY holds"),
        ("local:m", {"VETREPO_MODEL_URL": "localhost:8080"}, "VETREPO_MODEL_URL is no web address"),
        ("local:m", {"VETREPO_MODEL_URL": "http://localhost:eighty"}, "VETREPO_MODEL_URL is no web address"),
        ("local:m", {"VETREPO_MODEL_TIMEOUT": "5m"}, "number of seconds"),
    ],
)
def test_bad_input_names_its_fix_and_repeats_no_key(name, variables, words):
    with pytest.raises(InputError, match=words) as raised:
        choose(name, **variables)
    assert "sk-pasted" not in str(raised.value)


@pytest.mark.parametrize(
    ("network", "allowed", "url", "permitted"),
    [
        ("public", (), "https://models.example.org", True),
        ("registries", (), "https://models.example.org", False),
        ("registries", ("*.example.org",), "https://models.example.org", True),
        ("none", ("models.example.org",), "https://models.example.org", False),
        ("none", (), "http://127.0.0.1.example.org", False),
        ("none", (), "http://[::1]:8080", True),
    ],
)
def test_the_network_setting_decides_whether_anything_may_leave_the_machine(network, allowed, url, permitted):
    if permitted:
        assert choose("local:m", network, allowed, VETREPO_MODEL_URL=url).url == f"{url}/v1"
    else:
        with pytest.raises(InputError, match=f"the network is set to {network}"):
            choose("local:m", network, allowed, VETREPO_MODEL_URL=url)
