"""A tool-calling loop through pydantic-ai, within a budget. Importing this takes seconds."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx2
from pydantic_ai import Agent, Tool, UsageLimits, exceptions
from pydantic_ai.messages import ModelResponse
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.settings import ModelSettings

from vetrepo.llm import ollama_tools, sdk
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.llm.request import THINKING_TOKENS
from vetrepo.records.investigation import Budget
from vetrepo.records.model_use import ModelCall

REPLY_TOKENS = 2_000 + THINKING_TOKENS
_RETRIES = 3  # of a request that was turned away, and of a tool call that did not fit its schema


@dataclass
class Conversation:
    purpose: str
    instructions: str
    opening: str
    tools: Sequence[Callable[..., str]]
    budget: Budget
    write_down: Callable[[ModelCall], None]

    async def hold(self, endpoint: Endpoint, http: httpx2.AsyncClient) -> str | None:
        """Why it was cut short, if it was."""
        budget, began = self.budget, time.monotonic()
        is_ollama = endpoint.provider.api == "ollama"
        agent = Agent(
            FunctionModel(partial(ollama_tools.reply, endpoint, http, REPLY_TOKENS), model_name=endpoint.model)
            if is_ollama
            else sdk.model_at(endpoint, http, with_tools=True),
            instructions=self.instructions,
            tools=[Tool(it, takes_ctx=False, sequential=True, strict=False) for it in self.tools],
            model_settings=ModelSettings(
                max_tokens=REPLY_TOKENS, max_retries=_RETRIES, request_timeout=endpoint.timeout
            ),
            retries=_RETRIES,
        )
        limits = UsageLimits(request_limit=budget.requests, total_tokens_limit=budget.tokens)
        try:
            async with agent.iter(self.opening, usage_limits=limits) as run:
                asked = began
                async for node in run:
                    if Agent.is_call_tools_node(node):
                        self.write_down(self._call(node.model_response, endpoint, time.monotonic() - asked))
                    elif Agent.is_model_request_node(node) and (asked := time.monotonic()) - began > budget.seconds:
                        return "Its time ran out."
        except exceptions.UsageLimitExceeded:
            return "Its requests or its tokens ran out."
        except Exception as error:  # a client can raise anything at a reply that it did not expect
            why = (error if isinstance(error, RequestError) else sdk.meaning_of(error)).wording(endpoint)
            self.write_down(ModelCall(purpose=self.purpose, instructions="", prompt="", error=why))
            return why
        return None

    def _call(self, response: ModelResponse, endpoint: Endpoint, seconds: float) -> ModelCall:
        """The tools' replies, which make up each later prompt, are written down with the tools."""
        said: list[Any] = [response.text, *(f"{it.tool_name}({it.args_as_json_str()})" for it in response.tool_calls)]
        return ModelCall(
            purpose=self.purpose,
            instructions=self.instructions,
            prompt=self.opening,
            reply=endpoint.without_key("\n".join(filter(None, said))),
            input_tokens=response.usage.input_tokens,
            output_tokens=response.usage.output_tokens,
            seconds=round(seconds, 2),
        )
