"""Stand-ins for a conversation with tools, in the form that each provider documents."""

import json

from tests.llm.stand_ins import DIALECTS, Ending, StandIn


def _gemini(reply, name, arguments):
    reply["candidates"][0]["content"]["parts"] = [{"functionCall": {"name": name, "args": arguments}}]


def _openai(reply, name, arguments):
    call = {"id": f"call_{name}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    reply["choices"][0] |= {"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}


def _anthropic(reply, name, arguments):
    reply["content"] = [{"type": "tool_use", "id": f"toolu_{name}", "name": name, "input": arguments}]
    reply["stop_reason"] = "tool_use"


def _ollama(reply, name, arguments):
    reply["message"] |= {"content": "", "tool_calls": [{"function": {"name": name, "arguments": arguments}}]}


def _response(call):
    """OpenAI's Responses API."""
    text = {"type": "output_text", "text": "I am done.", "annotations": []}
    item = {"type": "message", "id": "msg", "role": "assistant", "status": "completed", "content": [text]}
    if call:
        item = {
            "type": "function_call",
            "call_id": f"call_{call[0]}",
            "name": call[0],
            "arguments": json.dumps(call[1]),
        }
    details = {"input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}
    usage = {"input_tokens": 1000, "output_tokens": 30, "total_tokens": 1030, **details}
    reply = {"id": "resp", "object": "response", "created_at": 1, "model": "m", "status": "completed"}
    return reply | {"output": [item], "usage": usage, "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}


_CALLS = {"gemini": _gemini, "local": _openai, "anthropic": _anthropic, "ollama": _ollama}


class Caller(StandIn):
    """Makes these calls in turn, and then says that it is done. Other questions go to `answer`."""

    def __init__(self, provider, answer, calls):
        super().__init__(provider, answer)
        self.calls, self.turns = list(calls), []

    def respond(self, path, headers, body):
        if "tools" not in body:
            return super().respond(path, headers, body)
        self.turns.append(body)
        if path.endswith("/responses"):
            assert body["store"] is False
            return 200, _response(self.calls.pop(0) if self.calls else None), {}
        reply = DIALECTS[self.provider].reply(Ending("I am done.", tokens_read=1000))
        if self.calls:
            _CALLS[self.provider](reply, *self.calls.pop(0))
        return 200, reply, {}
