"""One request through pydantic-ai, and what its errors mean. Importing this takes seconds."""

import re
from typing import Any

import httpx2
from pydantic_ai import ModelRequest, exceptions
from pydantic_ai.direct import model_request
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.profiles.openai import OpenAIJsonSchemaTransformer, OpenAIModelProfile
from pydantic_ai.settings import ModelSettings

from vetrepo.llm import failures
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.llm.request import HOSTED_THINKING_TOKENS, THINKING_LEVEL, THINKING_TOKENS, Request
from vetrepo.store.replies import Reply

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


class _KeepingLengths(OpenAIJsonSchemaTransformer):
    """OpenAI's strict mode takes `maxLength` only as a description. An own server holds the model to it."""

    _strict_supports_length_constraints = True


async def send(endpoint: Endpoint, http: httpx2.AsyncClient, request: Request) -> tuple[Reply, str | None]:
    """The reply, and why it ended."""
    schema = request.schema if endpoint.provider.hosted else request.enforceable_schema
    try:
        model = model_at(endpoint, http)
        # Small models can be held to a schema, and cannot call tools.
        native = model.profile.get("supports_json_schema_output")
        response = await model_request(
            model,
            [ModelRequest.user_text_prompt(request.prompt, instructions=request.instructions)],
            model_settings=_settings(endpoint, model, request),
            model_request_parameters=ModelRequestParameters(
                output_mode="native" if native else "prompted",
                output_object=OutputObjectDefinition(schema, name="answer", strict=True),
            ),
            instrument=False,
        )
    except Exception as error:  # a client can raise anything at a reply that it did not expect
        raise meaning_of(error) from None
    usage = response.usage
    reply = Reply(text=response.text or "", input_tokens=usage.input_tokens, output_tokens=usage.output_tokens)
    return reply, response.finish_reason


def _settings(endpoint: Endpoint, model: Model, request: Request) -> ModelSettings:
    """pydantic-ai puts the level in each provider's words, and leaves it out for a model that does not reason."""
    reasons = model.profile.get("supports_thinking") or model.profile.get("thinking_always_enabled")
    limit = request.limit(HOSTED_THINKING_TOKENS if reasons and endpoint.provider.hosted else THINKING_TOKENS)
    settings = ModelSettings(max_tokens=limit, max_retries=0, request_timeout=endpoint.timeout)
    if request.thinking:
        settings |= ModelSettings(thinking=THINKING_LEVEL, thinking_summary=False)
    return settings


def model_at(endpoint: Endpoint, http: httpx2.AsyncClient, *, with_tools: bool = False) -> Model:
    """The key and the address are always given, so that no client looks for its own."""
    where: dict[str, Any] = {"api_key": endpoint.key, "base_url": endpoint.url, "http_client": http}
    match endpoint.provider.api:
        case "gemini":
            from pydantic_ai.models.google import GoogleModel
            from pydantic_ai.providers.google import GoogleProvider

            return GoogleModel(endpoint.model, provider=GoogleProvider(**where))
        case "anthropic":
            from pydantic_ai.models.anthropic import AnthropicModel
            from pydantic_ai.providers.anthropic import AnthropicProvider

            return AnthropicModel(endpoint.model, provider=AnthropicProvider(**where))
        case "openai":
            from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel, OpenAIResponsesModelSettings
            from pydantic_ai.providers.openai import OpenAIProvider

            if with_tools:  # a reasoning model takes them only in this API, which by default keeps what it is sent
                unkept = OpenAIResponsesModelSettings(openai_store=False)
                return OpenAIResponsesModel(endpoint.model, provider=OpenAIProvider(**where), settings=unkept)
            return OpenAIChatModel(endpoint.model, provider=OpenAIProvider(**where))
        case "ollama" | "compatible":
            from pydantic_ai.models.openai import OpenAIChatModel
            from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

            # Ollama knows only the older `max_tokens`.
            able = OpenAIModelProfile(
                supports_json_schema_output=True,
                supports_thinking=True,
                openai_chat_supports_max_completion_tokens=False,
                json_schema_transformer=_KeepingLengths,
            )
            return OpenAIChatModel(endpoint.model, provider=OpenAICompatibleProvider("local", profile=able, **where))


def meaning_of(error: Exception) -> RequestError:
    trouble = next((trouble for kinds, trouble in _TROUBLES if isinstance(error, kinds)), None)
    if not isinstance(error, exceptions.ModelAPIError):
        return RequestError(trouble or failures.MALFORMED, detail="" if trouble else type(error).__name__)
    if trouble in (None, failures.OUT_OF_SERVICE) and (named := failures.trouble_named_in(_said(error))):
        trouble = named
    elif trouble is failures.RATE_LIMIT and _PER_DAY.search(str(error.body)):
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
