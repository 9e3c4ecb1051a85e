"""Credentials that show their issuer by their shape.

Only the patterns of detect-secrets' plug-ins are borrowed. Its scanner, which would send what it finds to the issuer
and obey the target's pragmas and baselines, never runs.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from vetrepo.text import positions_of

_REACH = 260  # characters around a mark; the patterns see no more than this


@dataclass(frozen=True)
class Shape:
    kind: str
    mark: str  # every such token holds it, so a plain search finds the few places that are worth a pattern
    pattern: str = ""
    plugin: str = ""  # of detect-secrets, where it has the pattern
    doubt: str | None = None


_SHAPES = (
    Shape("an AWS access key", "AKIA", plugin="aws.AWSKeyDetector"),
    Shape("an Azure storage key", "AccountKey=", plugin="azure_storage_key.AzureStorageKeyDetector"),
    Shape("a GitHub token", "ghp_", plugin="github_token.GitHubTokenDetector"),
    Shape("a GitHub token", "gho_", plugin="github_token.GitHubTokenDetector"),
    Shape("a GitHub token", "ghs_", plugin="github_token.GitHubTokenDetector"),
    Shape("a GitHub token", "github_pat_", r"github_pat_\w{82}"),
    Shape("a GitLab token", "glpat-", plugin="gitlab_token.GitLabTokenDetector"),
    Shape("a PyPI token", "pypi-AgE", plugin="pypi_token.PypiTokenDetector"),
    Shape("an npm token", "npm_", r"\bnpm_[A-Za-z0-9]{36}\b"),
    Shape("a SendGrid key", "SG.", plugin="sendgrid.SendGridDetector"),
    Shape("a Slack token", "xox", plugin="slack.SlackDetector"),
    Shape("a Slack webhook", "hooks.slack", plugin="slack.SlackDetector", doubt="it can only post messages"),
    Shape("a Square secret", "sq0csp-", plugin="square_oauth.SquareOAuthDetector"),
    Shape("a live Stripe key", "k_live_", plugin="stripe.StripeDetector"),
    Shape("a Stripe test key", "sk_test_", r"sk_test_[A-Za-z0-9]{24,120}", doubt="it moves no real money"),
    Shape("a Telegram bot token", ":AA", r"\d{8,10}:AA[\w-]{33}"),
    Shape("an Anthropic key", "sk-", r"\bsk-ant-[a-z]{3,5}\d\d-[\w-]{80,120}"),
    Shape("an OpenAI key", "sk-", r"\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,200}|[A-Za-z0-9]{48}\b)"),
    Shape("an OpenRouter key", "sk-", r"\bsk-or-v1-[0-9a-f]{64}"),
    Shape("a Groq key", "gsk_", r"\bgsk_[A-Za-z0-9]{52}"),
    Shape("a Hugging Face token", "hf_", r"\bhf_[A-Za-z]{34}\b"),
    Shape("a Shopify token", "shpat_", r"\bshpat_[0-9a-f]{32}"),
    Shape("a DigitalOcean token", "dop_v1_", r"\bdop_v1_[0-9a-f]{64}"),
    Shape("a Google OAuth secret", "GOCSPX-", r"GOCSPX-[\w-]{28}", doubt="installed apps ship theirs by design"),
    Shape("a Google API key", "AIza", r"\bAIza[\w-]{35}", doubt="web pages and mobile apps show theirs by design"),
)
_TOKEN = re.compile(r"[\w-]{20}|\w{16}")
_REST = re.compile(r"[\w-]*")
_PRIVATE_KEY = re.compile(r"""PRIVATE KEY(?: BLOCK)?-----((?:[\sA-Za-z0-9+/="',]|\\[rn]){100,8000})-----END""")
_KEY_LINE = re.compile(r"(?<!\\)[A-Za-z0-9+/=]{40,}")


def find_tokens(text: str) -> Iterator[tuple[Shape, int, str]]:
    """Each with its position and its value."""
    for shape in _SHAPES:
        for position in positions_of(shape.mark, text):
            # Most marks are parts of ordinary words, and should not cost the import of detect-secrets.
            if _TOKEN.search(text, position, position + 80) and (match := _match_at(shape, text, position)):
                rest = _REST.match(text, match.end(), match.end() + _REACH)  # issuers have lengthened their tokens
                yield shape, match.start(), match[0] + (rest[0] if rest else "")


def find_private_keys(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each with its position and the lines of its body. A heading with no body is only talk of a key."""
    for position in positions_of("PRIVATE KEY", text):
        if (match := _PRIVATE_KEY.match(text, position)) and (lines := _KEY_LINE.findall(match[1])):
            yield position, lines


def _match_at(shape: Shape, text: str, position: int) -> re.Match[str] | None:
    for pattern in _patterns(shape):
        for match in pattern.finditer(text, max(0, position - 12), position + _REACH):
            inside_a_blob = match.start() > 0 and text[match.start() - 1].isalnum() and shape.mark != ":AA"
            if match.start() <= position < match.end() and not inside_a_blob:
                return match
    return None


@cache
def _patterns(shape: Shape) -> tuple[re.Pattern[str], ...]:
    if not shape.plugin:
        return (re.compile(shape.pattern),)
    module, name = shape.plugin.split(".")
    return tuple(getattr(import_module(f"detect_secrets.plugins.{module}"), name).denylist)
