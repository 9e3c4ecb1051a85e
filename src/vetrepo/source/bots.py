"""Which signatures are a program's."""

import re
from functools import lru_cache

# Coding agents, and further down the services that commit under their own name.
_AGENTS = (
    "claude code|claude|codex|openai codex|copilot|github copilot|cursor|cursor agent|cursoragent|lovable|v0|aider|"
    "devin ai|replit agent|openhands|gemini|jules|devin-ai-integration"
)
_FIRST_NAMES = ("claude", "jules")
_AGENTS_ADDRESS = re.compile(r"(?:no-?reply|bot|agent)@|.*@(?:anthropic\.com|cursor\.com|lovable\.dev)$")
_SERVICES = (
    "dependabot|dependabot-preview|renovate|greenkeeper|github[ -]actions?|gitlab[ -]ci|pre-commit-ci|imgbotapp|"
    "semantic-release|allcontributors|(?:hosted )?weblate|travis[ -]ci|circleci|jenkins|copybara-service|bors|"
    "azure pipelines|bitbucket-pipelines|restyled\\.io|ci|automation"
)
_SAYS_SO = re.compile(r"\[bot\]|(?:^|[ ._+<-])(?:ro)?bot(?:@| <)|<actions?@github\.com")
_SURNAME = re.compile(r"(?:tal|ab|cha|ca|bar|ri|le|sa|ja|gar|her|hum|lam|tur|ber|thi|gui|bou)bot$")


def agent_named(name: str, email: str) -> str | None:
    """Without the model, which some put after their name."""
    named = re.fullmatch(rf"({_AGENTS})(?:\[bot\]| \(.*\)| (?:opus|sonnet|haiku)\b.*)?", name.strip(), re.IGNORECASE)
    if not named or (named[1].casefold() in _FIRST_NAMES and not _AGENTS_ADDRESS.match(email.casefold())):
        return None
    return named[1]


@lru_cache(maxsize=4096)
def is_bot(name: str, email: str) -> bool:
    """A lone word that ends in "bot" is a bot's name, unless it ends in a surname, as `jtalbot` does."""
    word = name.strip().casefold()
    handle = re.fullmatch(r"\S+?bot(?:[-_]?(?:\d+|io|app|ci))?", word)
    return bool(
        _SAYS_SO.search(f"{word} <{email.casefold()}>")
        or re.search(r"[a-zA-Z]Bot\b", name)
        or (handle and not _SURNAME.search(word))
        or re.fullmatch(_SERVICES, word)
        or agent_named(name, email)
    )
