"""One assessment in a process of its own, held open for the agent's calls. Ending the process ends its sandboxes."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

import anyio

from vetrepo import pipeline
from vetrepo.errors import InputError, VetrepoError
from vetrepo.investigation.tools import Toolbox
from vetrepo.llm.question import quoted
from vetrepo.masking import Mask
from vetrepo.records.investigation import Investigation
from vetrepo.settings import Network, read_settings
from vetrepo.store.assessments import new_folder

FINISH = "finish"
_POLL_SECONDS, _GRACE_SECONDS = 0.05, 20


class Worker:
    def __init__(self, target: str, agent: str, options: dict[str, Any]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, target, agent, options))
        self._process.start()
        theirs.close()
        self._owed, self._turn = 0, anyio.Lock()

    async def call(self, tool: str, arguments: dict[str, Any], tell: Callable[[str], Awaitable[None]]) -> str:
        """Raises `InputError` if the assessment has ended. The reply to a cancelled call is skipped by the next."""
        async with self._turn:
            with suppress(OSError):  # its last words tell why
                self._pipe.send((tool, arguments))
            self._owed += 1
            while True:
                while not self._pipe.poll():
                    await anyio.sleep(_POLL_SECONDS)
                try:
                    kind, text = self._pipe.recv()
                except (EOFError, OSError):
                    kind, text = "error", "The assessment has ended. Call `assess` again."
                if kind == "error":
                    raise InputError(text)
                if kind == "progress":
                    await tell(text)
                    continue
                self._owed -= 1
                if not self._owed:
                    return str(text)

    def end(self) -> None:
        self._process.terminate()
        self._process.join(_GRACE_SECONDS)
        self._process.kill()
        self._pipe.close()


def _work(pipe: Connection, target: str, agent: str, options: dict[str, Any]) -> None:
    os.dup2(2, 1)  # standard output is the protocol's
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sending = threading.Lock()

    def send(kind: str, text: str) -> None:
        with sending:
            pipe.send((kind, text))

    def serve(toolbox: Toolbox) -> Investigation:
        began = time.monotonic()
        while (call := pipe.recv())[0] != FINISH:
            send("reply", toolbox.call(*call))
        return Investigation(by=agent, seconds=round(time.monotonic() - began, 1))

    with suppress(KeyboardInterrupt, EOFError, BrokenPipeError):
        try:
            done = pipeline.assess(
                target, investigate=serve, progress=lambda it: send("progress", it.message), **options
            )
            pipeline.save(done, folder := new_folder(read_settings(Network.NONE), done.target.name))
        except VetrepoError as error:
            send("error", Mask()(str(error)))
            return
        result = {
            "score": done.score.model_dump(),
            "verdict": done.verdict.sentence,
            "advice": done.decision and done.decision.advice,
            "findings": [f"{it.severity}, {it.proof}: {it.message}" for it in done.findings],
            "report": str(folder / "report.html"),
        }
        send("reply", quoted(result, str))
