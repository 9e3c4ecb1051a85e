"""One request to any provider."""

from collections.abc import Callable
from functools import cache
from ssl import SSLContext

import httpx2

from vetrepo.features import Feature
from vetrepo.llm import failures, ollama
from vetrepo.llm.endpoint import Endpoint
from vetrepo.llm.failures import RequestError
from vetrepo.llm.request import Request
from vetrepo.store.replies import Reply

_CONNECT_SECONDS = 10
_ENDINGS = {"content_filter": failures.BLOCKED, "length": failures.CUT_OFF}


async def request(endpoint: Endpoint, request: Request, require: Callable[[Feature], None]) -> Reply:
    """A whole reply that holds some text. Raises `RequestError`. It never retries, and follows no redirect.

    `require` installs a provider's client. Ollama's own API needs none.
    """
    api = endpoint.provider.api
    async with http_for(endpoint) as http:
        answered = await ollama.send(endpoint, http, request) if api == "ollama" else None
        if answered is None:
            require(feature_of(endpoint))
            from vetrepo.llm import sdk

            answered = await sdk.send(endpoint, http, request)
    reply, ending = answered
    reply = reply.model_copy(update={"text": endpoint.without_key(reply.text)})
    if ending in _ENDINGS:
        raise RequestError(_ENDINGS[ending], reply=reply)
    if not reply.text.strip():
        raise RequestError(failures.EMPTY, reply=reply)
    return reply


def feature_of(endpoint: Endpoint) -> Feature:
    api = endpoint.provider.api
    return "openai" if api == "ollama" or api == "compatible" else api


def http_for(endpoint: Endpoint) -> httpx2.AsyncClient:
    timeout = httpx2.Timeout(endpoint.timeout, connect=_CONNECT_SECONDS)
    return httpx2.AsyncClient(timeout=timeout, trust_env=not endpoint.on_this_machine, verify=_certificates())


@cache
def _certificates() -> SSLContext:
    """Loading them takes longer than the rest of a request. `SSL_CERT_FILE` is obeyed."""
    return httpx2.create_ssl_context()
