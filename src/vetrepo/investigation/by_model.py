"""Our own loop: the model that the user named calls the tools, within a budget."""

import inspect
import time
from functools import wraps
from typing import Any

from pydantic import BaseModel

from vetrepo.investigation.guide import guide
from vetrepo.investigation.tools import TOOLS, Toolbox
from vetrepo.llm import Chat, Question, prose
from vetrepo.records.investigation import Budget, Investigation
from vetrepo.records.progress import Update

_TO_REFUTE = (
    "Someone reports this fault in the code shown. Try to refute it: look for a guard, a condition or a misreading. "
    "`reason` is what decides it. `holds` is true only if the code shown bears it out."
)


class _SecondLook(BaseModel):
    reason: str = prose(400)
    holds: bool


def investigate(chat: Chat, budget: Budget, toolbox: Toolbox) -> Investigation:
    limits = f"{budget.requests} requests, {budget.tokens:,} tokens and {budget.seconds / 60:g} minutes"
    toolbox.inspection.progress(Update(f"Investigating with {chat.endpoint.name}, for at most {limits}", lasting=True))
    began, before = time.monotonic(), len(chat.calls)
    tools = [_tool(toolbox, name) for name in TOOLS]
    opening = f"You have {limits}. Submit each finding as soon as you have it, and stop when you are done."
    looking = budget.requests - budget.requests // 5  # the rest are kept for second looks
    cut_short = chat.converse("investigation", guide(), opening, tools, budget.model_copy(update={"requests": looking}))
    waiting: Any = toolbox.awaiting_a_second_look()
    room = budget.requests - (len(chat.calls) - before)
    questions = {n: Question("second look", _TO_REFUTE, it, _SecondLook, 400) for n, it in list(waiting.items())[:room]}
    for number, answer in zip(questions, chat.ask_all(list(questions.values())), strict=True):
        toolbox.second_look(number, holds=bool(answer and answer.holds))
    sent = [it for it in chat.calls[before:] if not it.cached]
    return Investigation(
        by=chat.endpoint.name,
        seconds=round(time.monotonic() - began, 1),
        budget=budget,
        requests=len(sent),
        tokens=sum(it.input_tokens + it.output_tokens for it in sent),
        cut_short=cut_short,
    )


def _tool(toolbox: Toolbox, name: str) -> Any:
    @wraps(getattr(toolbox, name))
    def tool(**arguments: Any) -> str:
        toolbox.inspection.progress(Update(f"The model calls {name}"))
        return toolbox.call(name, arguments)

    tool.__signature__ = inspect.signature(getattr(toolbox, name))  # type: ignore[attr-defined]
    return tool
