"""A model or a coding agent may look deeper. It proposes, and the sandbox proves: it can add, and never take away."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from vetrepo.errors import InputError
from vetrepo.records.investigation import Budget, Investigation, ToolUse

if TYPE_CHECKING:  # most assessments do without them
    from vetrepo.inspector import Inspection
    from vetrepo.investigation.tools import Toolbox
    from vetrepo.llm import Chat

DEFAULT_REQUESTS, _MOST_REQUESTS = 40, 500
_TOKENS_A_REQUEST, _SECONDS_A_REQUEST = 40_000, 30

Investigator = Callable[["Toolbox"], Investigation]
"""Calls the tools until it is done, and then says who it was and what it spent."""


@dataclass
class Inquiry:
    """An investigation from the options that ask for it to its result."""

    investigator: bool | Investigator  # true for the model that the user named
    budget: Budget
    requirements: tuple[str, ...]
    result: Investigation | None = None
    calls: tuple[ToolUse, ...] = ()

    @classmethod
    def asked_for(
        cls,
        investigate: bool | Investigator,
        requests: int,
        task: str | os.PathLike[str] | tuple[str, ...] | None,
        *,
        code: bool = True,
    ) -> Inquiry:
        """Raises `InputError`."""
        if investigate and not code:
            raise InputError("--investigate shows a model the code, and --no-code forbids that. Leave out one of them.")
        if task and not investigate:
            raise InputError("--task needs a model to try the requirements. Add --model NAME --investigate.")
        if not 0 < requests <= _MOST_REQUESTS:
            raise InputError(f"--budget is {requests}. Give from 1 to {_MOST_REQUESTS} requests.")
        if task is not None and not isinstance(task, tuple):
            from vetrepo.investigation.task import requirements_in

            task = requirements_in(task)
        budget = Budget(requests=requests, tokens=requests * _TOKENS_A_REQUEST, seconds=requests * _SECONDS_A_REQUEST)
        return cls(investigate, budget, task or ())

    def require_a_model(self, is_named: bool) -> None:
        if self.investigator is True and not is_named:
            raise InputError("--investigate needs a model. Add --model NAME, or give an agent `vetrepo mcp`.")

    def prepared(self, inspection: Inspection, chat: Chat | None) -> Callable[[], None] | None:
        """What to call once the tools have run, if anything. Raises `InputError`."""
        self.require_a_model(chat is not None)
        if callable(self.investigator):
            return partial(self._hold, inspection, self.investigator)
        if not (self.investigator and chat):
            return None
        from vetrepo.investigation.by_model import investigate

        return partial(self._hold, inspection, partial(investigate, chat, self.budget))

    def _hold(self, inspection: Inspection, investigator: Investigator) -> None:
        from vetrepo.investigation.conclusion import conclude
        from vetrepo.investigation.tools import Toolbox

        toolbox = Toolbox(inspection, self.requirements)
        inspection.closing.callback(toolbox.stop)
        self.result, self.calls = conclude(toolbox, investigator(toolbox)), tuple(toolbox.calls)
