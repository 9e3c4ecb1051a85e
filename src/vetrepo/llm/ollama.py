"""Ollama's own chat API. Its OpenAI-compatible one cannot set the context, which is 4,096 tokens on most machines."""

import json

import httpx2
from pydantic import BaseModel, JsonValue, ValidationError

from vetrepo.llm import context, failures
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.llm.request import THINKING_LEVEL, THINKING_TOKENS, Request
from vetrepo.store.replies import Reply

_BY_STATUS = {401: failures.BAD_KEY, 403: failures.BAD_KEY, 404: failures.UNKNOWN_MODEL, 429: failures.RATE_LIMIT}


class _Function(BaseModel):
    name: str
    arguments: dict[str, JsonValue] = {}


class _ToolCall(BaseModel):
    function: _Function


class _Message(BaseModel):
    content: str
    tool_calls: list[_ToolCall] = []


class _Answer(BaseModel):
    message: _Message
    done_reason: str | None = None
    prompt_eval_count: int = 0
    eval_count: int = 0


class _Error(BaseModel):
    error: str


async def send(endpoint: Endpoint, http: httpx2.AsyncClient, request: Request) -> tuple[Reply, str | None] | None:
    """The reply, and why it ended. None from a gateway that passes on only the OpenAI-compatible API."""
    if not (answer := await chat(endpoint, http, _body(request))):
        return None
    reply = Reply(text=answer.message.content, input_tokens=answer.prompt_eval_count, output_tokens=answer.eval_count)
    return reply, answer.done_reason


async def chat(endpoint: Endpoint, http: httpx2.AsyncClient, body: dict[str, object]) -> _Answer | None:
    # Where the model's own context is too small, the last two ask for an error in place of a silent cut.
    body = {**body, "model": endpoint.model, "stream": False, "truncate": False, "shift": False}
    headers = {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
    try:
        response = await http.post(f"{endpoint.url.removesuffix('/v1')}/api/chat", json=body, headers=headers)
    except (httpx2.ReadTimeout, httpx2.WriteTimeout):
        raise RequestError(failures.TIME_OUT) from None
    except httpx2.HTTPError:
        raise RequestError(failures.UNREACHABLE) from None
    if not response.is_success:
        said = _said(response)
        if response.status_code in (404, 405) and "model" not in said:
            return None
        raise _meaning_of(response.status_code, said)
    try:
        return _Answer.model_validate_json(response.content)
    except ValidationError:
        raise RequestError(failures.MALFORMED) from None


def _body(request: Request) -> dict[str, object]:
    # `format` is never shown to the model, and a cloud model is not held to it.
    instructions = f"{request.instructions} Its JSON Schema: {json.dumps(request.schema)}"
    limit = request.limit(THINKING_TOKENS)
    return {
        "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": request.prompt}],
        "format": request.enforceable_schema,
        "options": {"num_ctx": context.size_for(instructions + request.prompt, limit), "num_predict": limit},
        **({"think": THINKING_LEVEL} if request.thinking else {}),
    }


def _said(response: httpx2.Response) -> str:
    try:
        return _Error.model_validate_json(response.content).error
    except ValidationError:
        return f"HTTP {response.status_code}"


def _meaning_of(status: int, said: str) -> RequestError:
    if trouble := _BY_STATUS.get(status) or failures.trouble_named_in(said):
        return RequestError(trouble)
    return RequestError(failures.OUT_OF_SERVICE if status >= 500 else failures.REJECTED, detail=said)
