"""One run's questions to one model: cached, side by side, retried, announced and written down."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from anyio.from_thread import start_blocking_portal
from pydantic import ValidationError

from vetrepo.errors import UnavailableError
from vetrepo.features import Feature, require
from vetrepo.llm import context, failures
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.llm.pace import Pace
from vetrepo.llm.question import Answer, Question
from vetrepo.llm.request import Request
from vetrepo.records.investigation import Budget
from vetrepo.records.model_use import ModelCall, ModelUse
from vetrepo.records.progress import Progress, Update, silent
from vetrepo.settings import Settings
from vetrepo.store.replies import Reply, recall_reply, remember_reply

RETRIES_IN_ALL = 12  # a default run asks at most 8 questions, and must fit a quota of 20 requests
_LONGEST_WAIT = 120  # seconds
_PADDING = "\nRead the whole of the document before you answer."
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
        self._takes_thinking = True  # no server tells beforehand
        self._ended_by: RequestError | None = None
        self._unanswered: dict[str, list[str]] = {}  # purposes, by the reason

    def ask(self, question: Question[Answer]) -> Answer | None:
        return self.ask_all([question])[0]

    def ask_all(self, questions: Sequence[Question[Answer]]) -> list[Answer | None]:
        async def side_by_side() -> list[Answer | None]:
            return await asyncio.gather(*map(self._answer, questions))

        with start_blocking_portal() as portal:  # a loop of our own, since the caller may be inside another
            return portal.call(side_by_side)

    def converse(
        self, purpose: str, instructions: str, opening: str, tools: Sequence[Callable[..., str]], budget: Budget
    ) -> str | None:
        """Let it call the tools until it is done. The result says why it was cut short, if it was."""
        from vetrepo.llm import client

        async def hold() -> str | None:
            from vetrepo.llm.conversation import Conversation

            async with client.http_for(self.endpoint) as http:
                conversation = Conversation(purpose, instructions, opening, tools, budget, self.calls.append)
                return await conversation.hold(self.endpoint, http)

        try:
            self._require(client.feature_of(self.endpoint))
        except RequestError as error:
            return error.wording(self.endpoint)
        self._announce(purpose)
        with start_blocking_portal() as portal:
            return portal.call(hold)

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
        schema = question.answer.model_json_schema()
        request = Request(question.instructions, prompt, schema, question.tokens)
        identity = (self.endpoint.url, self.endpoint.model, request.instructions, prompt, schema, question.sample)
        try:
            reply = recall_reply(self._settings, identity)
            if reply and not self._doubt(request, reply):
                self._write_down(question, request, reply, cached=True)
            else:
                reply = await self._persist(question, request)
                remember_reply(self._settings, identity, reply)
            return _parsed(question, reply)
        except RequestError as error:
            self._unanswered.setdefault(error.wording(self.endpoint), []).append(question.purpose)
            return None

    async def _persist(self, question: Question[Answer], request: Request) -> Reply:
        retries: Counter[bool] = Counter()  # finding out about thinking uses up no other failure's tries
        while True:
            async with self._pace.turn():
                if self._ended_by:
                    raise self._ended_by
                try:
                    reply = await self._send(question, replace(request, thinking=self._takes_thinking))
                except RequestError as error:
                    on_thinking = error.trouble is failures.NO_THINKING
                    self._takes_thinking &= not on_thinking
                    self._prepare_retry(error, retries[on_thinking])
                    retries[on_thinking] += 1
                    if error.trouble is failures.CUT_OFF:
                        request = replace(request, stretch=2)
                    elif error.trouble is failures.CONTEXT_FULL:
                        request = replace(request, instructions=request.instructions + _PADDING)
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

    async def _send(self, question: Question[Answer], request: Request) -> Reply:
        self._announce(question.purpose)
        from vetrepo.llm import client

        began = time.monotonic()
        try:
            reply = await client.request(self.endpoint, request, self._require)
            if trouble := self._doubt(request, reply):
                raise RequestError(trouble, reply=reply)
            _parsed(question, reply)
        except RequestError as error:
            self._write_down(question, request, error.reply, seconds=_since(began), error=error.wording(self.endpoint))
            raise
        self._write_down(question, request, reply, seconds=_since(began))
        return reply

    def _require(self, feature: Feature) -> None:
        try:
            require(feature, self._settings, self._progress)
        except UnavailableError as error:
            raise RequestError(failures.no_client(str(error))) from None

    def _doubt(self, request: Request, reply: Reply) -> failures.Trouble | None:
        """A sign that the model did not read all of the request."""
        if context.was_cut(request.text, reply.input_tokens):
            return failures.PROMPT_CUT
        provider = self.endpoint.provider
        refuses_too_long = provider.hosted and self.endpoint.url == provider.url
        return failures.CONTEXT_FULL if context.may_be_cut(reply.input_tokens) and not refuses_too_long else None

    def _announce(self, purpose: str) -> None:
        endpoint = self.endpoint
        if not self._announced:
            where = f"{endpoint.host}{', on this machine' if endpoint.on_this_machine else ''}"
            message = f"Sending measurements and excerpts of code, with secrets masked, to {endpoint.name} at {where}"
            self._progress(Update(message, lasting=True, destination=endpoint.host))
            self._announced = True
        self._progress(Update(f"Asking the model for its {purpose}"))

    def _write_down(self, question: Question[Answer], request: Request, reply: Reply, **outcome: object) -> None:
        call = ModelCall(purpose=question.purpose, instructions=request.instructions, prompt=request.prompt)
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
