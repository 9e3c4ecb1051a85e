"""The process that an `Assessor` drives. It reads assignments and writes progress and outcomes, a JSON line each.

It ends when its input does, so it never outlives its parent, however that one died.
"""

import json
import os
import queue
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from typing import IO, Any

from vetrepo.programs import end_with_descendants
from vetrepo.records.progress import Progress

GRACE_SECONDS = 15  # to close the sandbox and remove scratch folders


def serve() -> None:
    # Private copies, so that no library and no program that we start can read or write the conversation.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    speaking = threading.Lock()

    def say(kind: str, content: dict[str, Any]) -> None:
        with speaking, suppress(OSError):  # the parent is gone, and `_listen` is about to notice
            replies.write(json.dumps({kind: content}).encode() + b"\n")
            replies.flush()

    with suppress(KeyboardInterrupt):
        threading.Thread(target=_listen, args=[requests, waiting], daemon=True).start()
        while True:
            with suppress(queue.Empty):  # on Windows, a wait without a limit hears no signal
                say("outcome", _work(waiting.get(timeout=1), lambda update: say("update", asdict(update))))


def _listen(requests: IO[bytes], waiting: queue.SimpleQueue[bytes]) -> None:
    for line in requests:
        waiting.put(line)
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
    time.sleep(GRACE_SECONDS)
    end_with_descendants(os.getpid())


def _work(request: bytes, progress: Progress) -> dict[str, Any]:
    # Imported only now: it takes seconds, in which a cancellation must already be heard.
    from vetrepo.errors import VetrepoError
    from vetrepo.masking import Mask
    from vetrepo.portfolio.assignment import examine
    from vetrepo.records.portfolio import Assignment, Outcome
    from vetrepo.source.address import without_credentials
    from vetrepo.text import one_line

    began = sum(os.times()[:4])
    try:
        outcome = examine(Assignment.model_validate(json.loads(request)), progress)
    except Exception as error:
        crash = f"vetrepo crashed, which is our fault: {type(error).__name__}: {error}"
        problem = str(error) if isinstance(error, VetrepoError) else crash
        outcome = Outcome(problem=one_line(Mask()(without_credentials(problem)), 600))
    return outcome.model_dump(mode="json") | {"cpu_seconds": round(sum(os.times()[:4]) - began, 2)}
