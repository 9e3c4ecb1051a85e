"""Who serves models. Every default model, address and variable is in this one table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Provider:
    name: str
    api: Literal["gemini", "openai", "anthropic", "ollama", "compatible"]
    key_variables: tuple[str, ...]  # the first that is set wins
    url_variable: str  # the one that its own clients obey, so that a company's gateway is not bypassed
    url: str
    default_model: str | None = None
    model_prefixes: tuple[str, ...] = ()  # by which `--model gpt-6-luna` needs no `openai:`

    @property
    def hosted(self) -> bool:
        return self.api not in ("ollama", "compatible")

    def key_variable_in(self, variables: Mapping[str, str]) -> str | None:
        return next((name for name in self.key_variables if name in variables), None)


PROVIDERS = (
    Provider(
        "gemini",
        "gemini",
        ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
        "GOOGLE_GEMINI_BASE_URL",
        "https://generativelanguage.googleapis.com",
        "gemini-3.8-flash",
        ("gemini-",),
    ),
    Provider(
        "openai",
        "openai",
        ("OPENAI_API_KEY",),
        "OPENAI_BASE_URL",
        "https://api.openai.com/v1",
        "gpt-6.2-sol",
        ("gpt-",),
    ),
    Provider(
        "anthropic",
        "anthropic",
        ("ANTHROPIC_API_KEY",),
        "ANTHROPIC_BASE_URL",
        "https://api.anthropic.com",
        "claude-sonnet-5-5",
        ("claude-",),
    ),
    Provider("ollama", "ollama", ("OLLAMA_API_KEY",), "OLLAMA_BASE_URL", "http://127.0.0.1:11434/v1"),
    Provider("local", "compatible", ("VETREPO_MODEL_KEY",), "VETREPO_MODEL_URL", "http://127.0.0.1:8080/v1"),
)


def providers_with_keys(variables: Mapping[str, str]) -> dict[str, str]:
    """Each name that `--model` would take as it stands, with the variable that holds its key."""
    return {
        provider.name: variable
        for provider in PROVIDERS
        if provider.default_model and (variable := provider.key_variable_in(variables))
    }
