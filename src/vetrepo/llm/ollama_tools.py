"""A turn of a tool-calling conversation in Ollama's own API, since only that can set the context."""

import json
from collections.abc import Iterator

import httpx2
from pydantic_ai import messages
from pydantic_ai.models.function import AgentInfo
from pydantic_ai.usage import RequestUsage

from vetrepo.llm import context, failures, ollama
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError


async def reply(
    endpoint: Endpoint, http: httpx2.AsyncClient, tokens: int, history: list[messages.ModelMessage], info: AgentInfo
) -> messages.ModelResponse:
    said = [{"role": "system", "content": info.instructions}, *(it for each in history for it in _turns(each))]
    tools = [
        {"name": it.name, "description": it.description, "parameters": it.parameters_json_schema}
        for it in info.function_tools
    ]
    body = {"messages": said, "tools": [{"type": "function", "function": it} for it in tools]}
    options = {"num_ctx": context.size_for(json.dumps(body), tokens), "num_predict": tokens}
    if not (answer := await ollama.chat(endpoint, http, {**body, "options": options})):
        raise RequestError(failures.REJECTED, detail="it lacks Ollama's own API. Name the model as local:NAME")
    calls = [messages.ToolCallPart(it.function.name, it.function.arguments) for it in answer.message.tool_calls]
    usage = RequestUsage(input_tokens=answer.prompt_eval_count, output_tokens=answer.eval_count)
    return messages.ModelResponse([*calls] if calls else [messages.TextPart(answer.message.content)], usage=usage)


def _turns(message: messages.ModelMessage) -> Iterator[dict[str, object]]:
    if isinstance(message, messages.ModelResponse):
        calls = [{"function": {"name": it.tool_name, "arguments": it.args_as_dict()}} for it in message.tool_calls]
        yield {"role": "assistant", "content": message.text or "", "tool_calls": calls}
        return
    for part in message.parts:
        if isinstance(part, messages.UserPromptPart):
            yield {"role": "user", "content": part.content}
        elif isinstance(part, messages.ToolReturnPart):
            yield {"role": "tool", "tool_name": part.tool_name, "content": part.model_response_str()}
        elif isinstance(part, messages.RetryPromptPart):
            yield {"role": "tool" if part.tool_name else "user", "content": part.model_response()}
