"""One assessment in a process of its own, held open for the agent's calls. Ending the process ends its sandboxes."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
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

FINISH, _CANCEL = "finish", "cancel"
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
            self._send(tool, arguments)
            self._owed += 1
            while True:
                try:
                    while not self._pipe.poll():
                        await anyio.sleep(_POLL_SECONDS)
                    kind, text = self._pipe.recv()
                except anyio.get_cancelled_exc_class():
                    self._send(_CANCEL, {})
                    raise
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

    def _send(self, tool: str, arguments: dict[str, Any]) -> None:
        with suppress(OSError):  # its last words tell why
            self._pipe.send((tool, arguments))

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def end(self) -> None:
        self._process.terminate()
        self._process.join(_GRACE_SECONDS)
        self._process.kill()
        self._pipe.close()


def _work(pipe: Connection, target: str, agent: str, options: dict[str, Any]) -> None:
    os.dup2(2, 1)  # standard output is the protocol's
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sending, calls = threading.Lock(), SimpleQueue[tuple[str, dict[str, Any]]]()

    def send(kind: str, text: str) -> None:
        with sending:
            pipe.send((kind, text))

    def listen(toolbox: Toolbox) -> None:
        with suppress(EOFError, OSError):
            for call in iter(pipe.recv, None):
                if call[0] == _CANCEL:
                    toolbox.cancel()
                else:
                    calls.put(call)
        os.kill(os.getpid(), signal.SIGTERM)  # the server has gone

    def serve(toolbox: Toolbox) -> Investigation:
        began = time.monotonic()
        threading.Thread(target=listen, args=(toolbox,), daemon=True).start()
        while (call := calls.get())[0] != FINISH:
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
        looked = done.investigation or Investigation(by=agent)
        result = {
            "score": done.score.model_dump(),
            "verdict": done.verdict.sentence,
            "advice": done.decision and done.decision.advice,
            "reproduced": [it.message for it in done.findings if it.proof == "reproduced"],
            "yours": {it.title: it.proved_as or "shown apart" for it in looked.findings},
            "left_out": looked.dropped,
            "requirements": {it.text: it.status for it in looked.requirements},
            "report": str(folder / "report.html"),
        }
        send("reply", quoted(result, str))
