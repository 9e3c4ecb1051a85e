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


_CALLS = {"gemini": _gemini, "openai": _openai, "local": _openai, "anthropic": _anthropic, "ollama": _ollama}


class Caller(StandIn):
    """Makes these calls in turn, and then says that it is done. Other questions go to `answer`."""

    def __init__(self, provider, answer, calls):
        super().__init__(provider, answer)
        self.calls, self.turns = list(calls), []

    def respond(self, path, headers, body):
        if "tools" not in body:
            return super().respond(path, headers, body)
        self.turns.append(body)
        reply = DIALECTS[self.provider].reply(Ending("I am done.", tokens_read=1000))
        if self.calls:
            _CALLS[self.provider](reply, *self.calls.pop(0))
        return 200, reply, {}
