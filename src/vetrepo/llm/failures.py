"""Every way in which a request can fail: what to do about it, and what to tell the user."""

import re
from dataclasses import dataclass, replace

from vetrepo.llm.context import SMALLEST
from vetrepo.llm.endpoint import Endpoint
from vetrepo.store.replies import Reply
from vetrepo.text import one_line


@dataclass(frozen=True)
class Trouble:
    cause: str
    fix: str = ""
    retries: int = 0
    pause: float = 0  # seconds before the first retry, unless the provider says; it doubles with each
    ends_chat: bool = False  # once the retries are spent, no other question would fare better


BAD_KEY = Trouble("{host} refused the key", "Check {key_variable}.", ends_chat=True)
UNKNOWN_MODEL = Trouble("{host} does not offer {model}", "Name another with --model {provider}:NAME.", ends_chat=True)
QUOTA_SPENT = Trouble(
    "the daily quota or the credit at {host} is used up",
    "Run it again when that is renewed; the replies so far are cached.",
    ends_chat=True,
)
RATE_LIMIT = Trouble(
    "the rate limit at {host} did not lift", "Run it again in a few minutes.", retries=3, pause=20, ends_chat=True
)
TIME_OUT = Trouble(
    "{host} sent no reply within {timeout:g} s", "VETREPO_MODEL_TIMEOUT allows more.", retries=1, ends_chat=True
)
UNREACHABLE = Trouble(
    "{host} could not be reached", "Check that it is up, and {url_variable}.", retries=1, pause=1, ends_chat=True
)
OUT_OF_SERVICE = Trouble(
    "{host} is overloaded or out of service", "Run it again later.", retries=2, pause=2, ends_chat=True
)
OUT_OF_MEMORY = Trouble(
    "{host} has too little memory for {model}",
    "Close other programs, or name a smaller model with --model {provider}:NAME.",
    ends_chat=True,
)
_MORE_CONTEXT = (
    f"Use a model and a server with a context of {SMALLEST:,} tokens or more; for Ollama, --model ollama:NAME."
)
TOO_LONG = Trouble("the request is longer than the model's context", _MORE_CONTEXT)
PROMPT_CUT = Trouble("{host} cut the request short to fit its context, so the reply was discarded", _MORE_CONTEXT)
CONTEXT_FULL = replace(PROMPT_CUT, retries=1)  # it may be chance, which a slightly longer prompt will show
NO_THINKING = Trouble("{model} takes no thinking level", retries=1)
REJECTED = Trouble("{host} rejected the request")
BLOCKED = Trouble("the provider's content filter blocked the reply")
EMPTY = Trouble("the reply was empty", retries=1)
CUT_OFF = Trouble("the reply was cut off at the limit on its length", retries=1)
MALFORMED = Trouble("the reply was not in the form that was asked for", "A larger model may manage.", retries=1)

# What no status tells apart. Ollama and llama.cpp send the first with a 500, as if they were overloaded.
_BY_WORDS = (
    (
        r"requires more (?:\w+ )?memory|(?:out of|not enough|insufficient) (?:\w+ )?memory|outof(?:device)?memory",
        OUT_OF_MEMORY,
    ),
    (r"(?:failed|unable) to allocate|alloc(?:ation)? failed|runner.* terminated: signal: killed", OUT_OF_MEMORY),
    (r"(?:exceeds|longer than) .*context", TOO_LONG),
    (r"\bthink(?:ing)?\b|thinking_?(?:level|config)|reasoning[ _.]effort", NO_THINKING),
)


def no_client(why: str) -> Trouble:
    return Trouble("its client is not installed", why.replace("{", "{{").replace("}", "}}"), ends_chat=True)


def trouble_named_in(message: str) -> Trouble | None:
    return next((trouble for words, trouble in _BY_WORDS if re.search(words, message, re.IGNORECASE)), None)


class RequestError(Exception):
    """It never leaves this package: a caller gets no answer, and the user a note."""

    def __init__(
        self, trouble: Trouble, *, detail: str = "", wait: float | None = None, reply: Reply | None = None
    ) -> None:
        self.trouble, self.detail, self.wait, self.reply = trouble, detail, wait, reply or Reply()

    def wording(self, endpoint: Endpoint) -> str:
        """A sentence without its capital, and the fix."""
        provider = endpoint.provider
        names = {
            "host": endpoint.host,
            "model": endpoint.model,
            "provider": provider.name,
            "key_variable": endpoint.key_variable,
            "url_variable": provider.url_variable,
            "timeout": endpoint.timeout,
        }
        detail = f" (“{one_line(endpoint.without_key(self.detail), 160)}”)" if self.detail else ""
        return f"{self.trouble.cause.format(**names)}{detail}. {self.trouble.fix.format(**names)}".strip()
