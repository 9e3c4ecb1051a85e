"""One run's questions to one model: cached, side by side, retried, announced and written down."""

import asyncio
import re
import time
from collections.abc import Callable, Sequence

from anyio.from_thread import start_blocking_portal
from pydantic import ValidationError

from vetrepo.llm import failures
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.llm.pace import Pace
from vetrepo.llm.question import Answer, Question
from vetrepo.records.model_use import ModelCall, ModelUse
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.settings import Settings
from vetrepo.store.replies import Reply, recall_reply, remember_reply

RETRIES_IN_ALL = 12  # a default run asks at most 8 questions, and must fit a quota of 20 requests
_LONGEST_WAIT = 120  # seconds
# Thinking counts against the limit on a reply. An own server must fit that limit into a small context.
_THINKING_TOKENS = {True: 6000, False: 1500}
_SIDE_BY_SIDE = {True: 4, False: 2}
_OBJECT = re.compile(r"\{.*\}", re.DOTALL)  # a model that is not held to a schema likes to put a fence around it


class Chat:
    """No failure reaches the caller: a question gets its answer or None, and `use` says why. For one thread."""

    def __init__(
        self, endpoint: Endpoint, settings: Settings, mask: Callable[[str], str], progress: Progress = silent
    ) -> None:
        """`mask` takes the target's secrets out of a text. Every string that is sent goes through it."""
        self.endpoint = endpoint
        self.calls: list[ModelCall] = []
        self._settings, self._mask, self._progress = settings, mask, progress
        self._pace = Pace(_SIDE_BY_SIDE[endpoint.provider.hosted])
        self._retries_left = RETRIES_IN_ALL
        self._announced = False
        self._ended_by: RequestError | None = None
        self._unanswered: dict[str, list[str]] = {}  # purposes, by the reason

    def ask(self, question: Question[Answer]) -> Answer | None:
        return self.ask_all([question])[0]

    def ask_all(self, questions: Sequence[Question[Answer]]) -> list[Answer | None]:
        async def side_by_side() -> list[Answer | None]:
            return await asyncio.gather(*map(self._answer, questions))

        with start_blocking_portal() as portal:  # a loop of our own, since the caller may be inside another
            return portal.call(side_by_side)

    def use(self) -> ModelUse:
        sent = [call for call in self.calls if not call.cached]
        return ModelUse(
            name=self.endpoint.name,
            host=self.endpoint.host,
            requests=len(sent),
            cached_replies=len(self.calls) - len(sent),
            input_tokens=sum(call.input_tokens for call in sent),
            output_tokens=sum(call.output_tokens for call in sent),
            notes=tuple(_note(purposes, reason) for reason, purposes in self._unanswered.items()),
        )

    async def _answer(self, question: Question[Answer]) -> Answer | None:
        prompt = question.prompt(lambda text: self.endpoint.without_key(self._mask(text)))
        call = ModelCall(purpose=question.purpose, instructions=question.instructions, prompt=prompt)
        schema = question.answer.model_json_schema()
        identity = (self.endpoint.url, self.endpoint.model, call.instructions, prompt, schema, question.sample)
        try:
            reply = recall_reply(self._settings, identity)
            if reply:
                self._write_down(call, reply, cached=True)
            else:
                reply = await self._persist(question, call)
                remember_reply(self._settings, identity, reply)
            return _parsed(question, reply)
        except RequestError as error:
            self._unanswered.setdefault(error.wording(self.endpoint), []).append(question.purpose)
            return None

    async def _persist(self, question: Question[Answer], call: ModelCall) -> Reply:
        tokens, retries = question.tokens + _THINKING_TOKENS[self.endpoint.provider.hosted], 0
        while True:
            async with self._pace.turn():
                if self._ended_by:
                    raise self._ended_by
                try:
                    reply = await self._send(question, call, tokens)
                except RequestError as error:
                    self._prepare_retry(error, retries)
                    tokens *= 2 if error.trouble is failures.CUT_OFF else 1
                    retries += 1
                else:
                    self._pace.speed_up()
                    return reply

    def _prepare_retry(self, error: RequestError, retries: int) -> None:
        """Raises the error if another try is not worth it."""
        trouble = error.trouble
        wait = trouble.pause * 2**retries if error.wait is None else error.wait
        if retries >= trouble.retries or wait > _LONGEST_WAIT or not self._retries_left:
            if trouble.ends_chat:
                self._ended_by = error
            raise error
        self._retries_left -= 1
        if trouble.pause:
            self._pace.slow_down(wait)
            why = "its rate limit" if trouble is failures.RATE_LIMIT else "it to answer"
            self._progress(Update(f"Giving {self.endpoint.host} {wait:.0f} s, for {why}"))

    async def _send(self, question: Question[Answer], call: ModelCall, tokens: int) -> Reply:
        self._announce(question.purpose)
        from vetrepo.llm import client

        schema, began = question.answer.model_json_schema(), time.monotonic()
        try:
            reply = await client.request(self.endpoint, call.instructions, call.prompt, schema, tokens)
            _parsed(question, reply)
        except RequestError as error:
            self._write_down(call, error.reply, seconds=_since(began), error=error.wording(self.endpoint))
            raise
        self._write_down(call, reply, seconds=_since(began))
        return reply

    def _announce(self, purpose: str) -> None:
        endpoint = self.endpoint
        if not self._announced:
            where = f"{endpoint.host}{', on this machine' if endpoint.on_this_machine else ''}"
            message = f"Sending measurements and excerpts of code, with secrets masked, to {endpoint.name} at {where}"
            self._progress(Update(message, lasting=True, destination=endpoint.host))
            self._announced = True
        self._progress(Update(f"Asking the model for its {purpose}"))

    def _write_down(self, call: ModelCall, reply: Reply, **outcome: object) -> None:
        tokens = {"input_tokens": reply.input_tokens, "output_tokens": reply.output_tokens}
        self.calls.append(call.model_copy(update={"reply": reply.text, **tokens, **outcome}))


def _parsed(question: Question[Answer], reply: Reply) -> Answer:
    found = _OBJECT.search(reply.text)
    try:
        return question.answer.model_validate_json(found[0] if found else "")
    except ValidationError:
        raise RequestError(failures.MALFORMED, reply=reply) from None


def _note(purposes: Sequence[str], reason: str) -> str:
    *others, last = dict.fromkeys(purposes)
    return f"The model gave no {' or '.join(filter(None, [', '.join(others), last]))}: {reason}"


def _since(began: float) -> float:
    return round(time.monotonic() - began, 2)
