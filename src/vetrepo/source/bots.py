"""Which signatures are a program's."""

import re
from functools import lru_cache

# Coding agents, and the services that commit under their own name.
_AGENTS = (
    "claude code|claude|codex|openai codex|copilot|github copilot|cursor|cursor agent|cursoragent|lovable|v0|aider|"
    "devin ai|replit agent|openhands|gemini|jules|amp|emergent-agent-e1"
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


def is_agent(name: str, email: str) -> bool:
    name = name.strip().casefold()
    if name in _FIRST_NAMES:
        return bool(_AGENTS_ADDRESS.match(email.casefold()))
    return bool(re.fullmatch(rf"(?:{_AGENTS})(?: \(.*\))?|claude (?:opus|sonnet|haiku)\b.*", name))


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
        or is_agent(name, email)
    )
