"""One request, as either client takes it."""

import json
from dataclasses import dataclass
from typing import Any, Final

THINKING_LEVEL: Final = "low"  # the lowest that every reasoning model takes
THINKING_TOKENS = 6_000  # fits an own server's context, and the longest reply of an older hosted model
HOSTED_THINKING_TOKENS = 25_000  # for a model that is known to reason; OpenAI's advice
_LONGEST_ENFORCED = 1_999  # characters; beyond it llama.cpp refuses the grammar, and Ollama's runner crashes


@dataclass(frozen=True)
class Request:
    instructions: str
    prompt: str
    schema: dict[str, Any]
    answer_tokens: int
    thinking: bool = True
    """Whether to ask for `THINKING_LEVEL`."""
    stretch: int = 1
    """How many times the usual room the reply gets."""

    @property
    def text(self) -> str:
        return f"{self.instructions}\n{self.prompt}"

    @property
    def enforceable_schema(self) -> dict[str, Any]:
        """For a server that makes a grammar of it."""

        def within_reach(part: dict[str, Any]) -> dict[str, Any]:
            length = part.get("maxLength")
            is_too_long = isinstance(length, int) and length > _LONGEST_ENFORCED
            return {key: value for key, value in part.items() if key != "maxLength"} if is_too_long else part

        return dict(json.loads(json.dumps(self.schema), object_hook=within_reach))

    def limit(self, thinking_tokens: int) -> int:
        """Every provider counts thinking against the limit on a reply."""
        return self.stretch * (self.answer_tokens + thinking_tokens)
