"""The host's end of the line to the agent. The agent lives beside target code, so no reply is taken on trust."""

import itertools
import threading
from concurrent.futures import Future
from typing import IO, NamedTuple

from vetrepo.errors import UnavailableError
from vetrepo.sandbox.agent import frames
from vetrepo.sandbox.agent.frames import Header

Reply = tuple[Header, bytes]

PATIENCE_SECONDS = 120  # for an answer that should come at once
_GONE = "The sandbox ended unexpectedly. Run again, and check that the machine has memory to spare."


class Question(NamedTuple):
    id: int
    body_limit: int
    reply: Future[Reply]


class Channel:
    """Safe to use from many threads."""

    def __init__(self, to_agent: IO[bytes], from_agent: IO[bytes]) -> None:
        self._to_agent = to_agent
        self._ids = itertools.count(1)
        self._open: dict[int, Question] = {}
        self._writing = threading.Lock()
        self._broken = False
        threading.Thread(target=self._listen, args=(from_agent,), name="sandbox replies", daemon=True).start()

    def tell(self, header: Header, body: bytes = b"", *, flush: bool = True) -> None:
        frame = frames.encode(header, body)
        with self._writing:
            if self._broken:
                raise UnavailableError(_GONE)
            try:
                self._to_agent.write(frame)
                if flush:
                    self._to_agent.flush()
            except (OSError, ValueError):
                raise self._break() from None
            except BaseException:
                self._break()  # half a frame may have gone out
                raise

    def question(self, body_limit: int = 0) -> Question:
        """An id to send with a request, and the place where its reply will arrive."""
        question = Question(next(self._ids), body_limit, Future())
        self._open[question.id] = question
        return question

    def ask(self, header: Header, body_limit: int = 0) -> Reply:
        question = self.question(body_limit)
        self.tell({**header, "id": question.id})
        return self.wait(question, PATIENCE_SECONDS)

    def wait(self, question: Question, seconds: float) -> Reply:
        try:
            return question.reply.result(min(seconds, threading.TIMEOUT_MAX))
        except TimeoutError:
            raise self._break() from None

    def _listen(self, from_agent: IO[bytes]) -> None:
        try:
            while True:
                header, body = frames.read(from_agent.read, lambda header: self._open[header["id"]].body_limit)
                self._open.pop(header["id"]).reply.set_result((header, body))
        except (EOFError, OSError, ValueError, KeyError, TypeError, RecursionError):
            self._break()

    def _break(self) -> UnavailableError:
        self._broken = True
        for question_id in list(self._open):
            if question := self._open.pop(question_id, None):
                question.reply.set_exception(UnavailableError(_GONE))
        return UnavailableError(_GONE)
