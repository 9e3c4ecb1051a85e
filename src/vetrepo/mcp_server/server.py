"""The tools and the prompt, on standard input and output."""

import inspect
import itertools
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from importlib.metadata import version
from typing import Any, Literal

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from pydantic_core import to_jsonable_python

import vetrepo
from vetrepo.errors import VetrepoError
from vetrepo.investigation.guide import guide
from vetrepo.investigation.tools import TOOLS, Toolbox
from vetrepo.llm.question import quoted
from vetrepo.masking import Mask
from vetrepo.mcp_server.roots import Roots
from vetrepo.mcp_server.worker import FINISH, Worker

_OPENING = "Call `assess` to begin. To end, give each unproved finding a `second_look`, and call `finish` to save all."
_TO_REFUTE = (
    "Nothing is saved yet. Try to refute each of these, with a fresh sub-agent if you have one, and give "
    "`second_look` the result. Then call `finish` again. One that is neither proved nor upheld is left out."
)


class Desk:
    """One assessment is open at a time."""

    def __init__(self, roots: Roots, network: str | None) -> None:
        self._roots, self._network = roots, network
        self._worker: Worker | None = None
        self._was_asked_to_refute = False

    async def assess(
        self,
        target: str,
        context: Context,
        ref: str | None = None,
        quick: bool = True,
        reader: Literal["buyer", "hiring", "takeover", "dependency"] | None = None,
        task: str | None = None,
    ) -> str:
        """Install, start, test and use a folder, an archive or a git address in a sandbox, and keep it open for the
        other tools. It takes minutes. `quick` skips the breaking of code on purpose; `task` is an assignment's file."""
        with _told_to_the_agent():
            options = {"ref": ref, "quick": quick, "reader": reader, "task": task and self._roots.admit(task)}
            target, client = self._roots.admit(target), context.session.client_params
            if self._worker and self._worker.is_alive():
                raise ToolError("An assessment is open, and would be lost. Call `finish` first.")
            self.close()
            agent = client.client_info.name if client else "a coding agent"
            self._worker = Worker(target, agent, {**options, "network": self._network, "model": "none"})
        try:
            return await self.call("overview", {}, context)
        except BaseException:  # cancelled, too
            self.close()
            raise

    async def finish(self, context: Context) -> str:
        """Run each submitted journey again on a fresh start, score the assessment, and save its report."""
        waiting = await self.call("titles_awaiting_a_second_look", {}, context)
        if waiting != "{}" and not self._was_asked_to_refute:
            self._was_asked_to_refute = True
            raise ToolError(f"{_TO_REFUTE}\n{waiting}")
        result = await self.call(FINISH, {}, context)
        self.close()
        return result

    def scan(self, target: str, top: int = 10) -> str:
        """The riskiest functions, in seconds and with nothing run."""
        with _told_to_the_agent():
            functions = vetrepo.scan(self._roots.admit(target), top=top).functions
        return quoted([asdict(it) for it in functions], Mask())

    def polygraph(self, explanation: str, function: dict[str, Any]) -> str:
        """Check an explanation of a function, as `scan` gives it, against what was measured: TRUST, REVIEW or FLAG.
        Add the function's `code` to have the account of what it does checked too."""
        with _told_to_the_agent():
            return vetrepo.check_explanation(explanation, function, network=self._network).model_dump_json()

    async def call(self, tool: str, arguments: dict[str, Any], context: Context) -> str:
        if not self._worker:
            raise ToolError(f"Nothing is open. {_OPENING}")
        count = itertools.count(1)
        with _told_to_the_agent():
            return await self._worker.call(tool, arguments, lambda it: context.report_progress(next(count), None, it))

    def close(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker, self._was_asked_to_refute = None, False


def serve(roots: Roots, network: str | None) -> None:
    desk = Desk(roots, network)
    server = MCPServer(
        "vetrepo", version=version("vetrepo"), instructions=f"{_OPENING}\n\n{guide()}", log_level="ERROR"
    )
    forwarded = [_forwarded(desk, name) for name in (*TOOLS, "second_look")]
    tools: list[Callable[..., Any]] = [desk.assess, *forwarded, desk.finish, desk.scan, desk.polygraph]
    for tool in tools:
        server.add_tool(tool, description=inspect.getdoc(tool), structured_output=False)

    @server.prompt()
    def investigate(target: str) -> str:
        """Assess a codebase, look deeper than the rules do, and prove what you find."""
        return f"Investigate {quoted(target, str)}. {_OPENING}\n\n{guide()}"

    try:
        anyio.run(server.run_stdio_async)
    finally:
        desk.close()


def _forwarded(desk: Desk, name: str) -> Callable[..., Awaitable[str]]:
    """A tool of the `Toolbox`, with its own signature, that is run in the worker."""

    async def tool(context: Context, **arguments: Any) -> str:
        return await desk.call(name, to_jsonable_python(arguments), context)

    _, *parameters = inspect.signature(original := getattr(Toolbox, name)).parameters.values()
    parameters.append(inspect.Parameter("context", inspect.Parameter.KEYWORD_ONLY, annotation=Context))
    tool.__name__, tool.__doc__ = name, original.__doc__
    tool.__annotations__ = {it.name: it.annotation for it in parameters}
    tool.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return tool


@contextmanager
def _told_to_the_agent() -> Iterator[None]:
    try:
        yield
    except VetrepoError as error:
        raise ToolError(Mask()(str(error))) from None
