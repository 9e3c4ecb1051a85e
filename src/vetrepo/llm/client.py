"""One request through pydantic-ai, and what its errors mean. Importing this takes seconds."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from ssl import SSLContext
from typing import Any

import httpx2
from pydantic_ai import ModelRequest, exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition

from vetrepo.llm import failures
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.store.replies import Reply

_CONNECT_SECONDS = 10
_PER_DAY = re.compile(r"per ?day", re.IGNORECASE)  # such a limit may still come with a delay of seconds
_WRONG_KEY = "API_KEY_INVALID"  # Gemini sends it with a 400
# The first that fits is the one meant.
_TROUBLES = (
    (exceptions.ModelAuthenticationError, failures.BAD_KEY),
    (exceptions.ModelNotFoundError, failures.UNKNOWN_MODEL),
    (exceptions.ModelQuotaExceededError, failures.QUOTA_SPENT),
    (exceptions.ModelRateLimitError, failures.RATE_LIMIT),
    ((exceptions.ModelRequestTimeout, exceptions.ModelTimeoutError), failures.TIME_OUT),
    (exceptions.ModelConnectionError, failures.UNREACHABLE),
    ((exceptions.ModelUnavailableError, exceptions.ModelServerError), failures.OUT_OF_SERVICE),
    (exceptions.ModelContextWindowExceededError, failures.TOO_LONG),
    (exceptions.ContentFilterError, failures.BLOCKED),
    (exceptions.ModelEmptyResponseError, failures.EMPTY),
    (exceptions.UnexpectedModelBehavior, failures.MALFORMED),
)


async def request(endpoint: Endpoint, instructions: str, prompt: str, schema: dict[str, Any], tokens: int) -> Reply:
    """A whole reply that holds some text. Raises `RequestError`, and never retries."""
    try:
        async with _model(endpoint) as model:
            # Small models can be held to a schema, and cannot call tools.
            native = model.profile.get("supports_json_schema_output")
            response = await model_request(
                model,
                [ModelRequest.user_text_prompt(prompt, instructions=instructions)],
                model_settings={"max_tokens": tokens, "max_retries": 0, "request_timeout": endpoint.timeout},
                model_request_parameters=ModelRequestParameters(
                    output_mode="native" if native else "prompted",
                    output_object=OutputObjectDefinition(schema, name="answer", strict=True),
                ),
                instrument=False,
            )
    except Exception as error:  # a client can raise anything at a reply that it did not expect
        raise _meaning_of(error) from None
    usage, text = response.usage, endpoint.without_key(response.text or "")
    reply = Reply(text=text, input_tokens=usage.input_tokens, output_tokens=usage.output_tokens)
    if response.finish_reason == "content_filter":
        raise RequestError(failures.BLOCKED, reply=reply)
    if response.finish_reason == "length":
        raise RequestError(failures.CUT_OFF, reply=reply)
    if not text.strip():
        raise RequestError(failures.EMPTY, reply=reply)
    return reply


@asynccontextmanager
async def _model(endpoint: Endpoint) -> AsyncIterator[Model]:
    """The key and the address are always given, so that no client looks for its own. No redirect is followed."""
    timeout = httpx2.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS)
    proxied = not endpoint.on_this_machine
    async with httpx2.AsyncClient(timeout=timeout, trust_env=proxied, verify=_certificates()) as http:
        where: dict[str, Any] = {"api_key": endpoint.key, "base_url": endpoint.url, "http_client": http}
        match endpoint.provider.api:
            case "gemini":
                from pydantic_ai.models.google import GoogleModel
                from pydantic_ai.providers.google import GoogleProvider

                yield GoogleModel(endpoint.model, provider=GoogleProvider(**where))
            case "anthropic":
                from pydantic_ai.models.anthropic import AnthropicModel
                from pydantic_ai.providers.anthropic import AnthropicProvider

                yield AnthropicModel(endpoint.model, provider=AnthropicProvider(**where))
            case "openai":
                from pydantic_ai.models.openai import OpenAIChatModel
                from pydantic_ai.providers.openai import OpenAIProvider

                yield OpenAIChatModel(endpoint.model, provider=OpenAIProvider(**where))
            case "compatible":
                from pydantic_ai.models.openai import OpenAIChatModel
                from pydantic_ai.profiles.openai import OpenAIModelProfile
                from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

                # Ollama knows only the older `max_tokens`.
                able = OpenAIModelProfile(
                    supports_json_schema_output=True, openai_chat_supports_max_completion_tokens=False
                )
                yield OpenAIChatModel(endpoint.model, provider=OpenAICompatibleProvider("local", profile=able, **where))


@cache
def _certificates() -> SSLContext:
    """Loading them takes longer than the rest of a request. `SSL_CERT_FILE` is obeyed."""
    return httpx2.create_ssl_context()


def _meaning_of(error: Exception) -> RequestError:
    trouble = next((trouble for kinds, trouble in _TROUBLES if isinstance(error, kinds)), None)
    if not isinstance(error, exceptions.ModelAPIError):
        return RequestError(trouble or failures.MALFORMED, detail="" if trouble else type(error).__name__)
    if trouble is failures.RATE_LIMIT and _PER_DAY.search(str(error.body)):
        trouble = failures.QUOTA_SPENT
    elif trouble is None and _WRONG_KEY in str(error.body):
        trouble = failures.BAD_KEY
    elif trouble is None and not isinstance(error, exceptions.ModelHTTPError):  # status 200, and no JSON
        trouble = failures.MALFORMED
    elif trouble is failures.TIME_OUT and getattr(error, "phase", None) == "connect":
        trouble = failures.UNREACHABLE
    # A provider's own words are passed on only where we have none: some quote a part of the key.
    return RequestError(trouble or failures.REJECTED, detail="" if trouble else _said(error), wait=error.retry_after)


def _said(error: exceptions.ModelAPIError) -> str:
    body = error.body
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message")):
        body = inner
    return body if isinstance(body, str) and body else f"HTTP {getattr(error, 'status_code', 'error')}"
