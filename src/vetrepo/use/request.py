"""Sends a journey's request, as a person's browser or the application's own front end would."""

import base64
import json
import mimetypes
import re
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, unquote

import httpx2
from pydantic import JsonValue

from vetrepo.records.journey import Admit, Request
from vetrepo.use.html import local_path
from vetrepo.use.server_error import error_in, location_in, printed_since
from vetrepo.use.system import Server
from vetrepo.use.values import is_named
from vetrepo.use.visit import Answer, Visit
from vetrepo.use.words import words

_LIMIT = 1_000_000
MOST_REDIRECTS = 6  # a language, a guard and a landing page may each add one
_ORIGIN = re.compile(r"(?i)\b(?:cors|origin)\b")
_PICTURE = base64.b64decode(  # one white pixel
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC"
)
_CSRF_COOKIES = {"csrftoken": "X-CSRFToken", "XSRF-TOKEN": "X-XSRF-TOKEN", "csrf_access_token": "X-CSRF-TOKEN"}


def client_of(visit: Visit, who: str, server: Server) -> httpx2.Client:
    return visit.held((httpx2.Client, who, server), lambda: visit.system.client(server))


def server_for(visit: Visit, step: Request | Admit) -> Server | None:
    return next((it for it in visit.system.servers if step.server in (None, it.project.path)), None)


def send(visit: Visit, step: Request) -> Answer:
    server = server_for(visit, step)
    if not server or not all(it.startswith("/") and not it.startswith("//") for it in (step.path, step.form_on or "/")):
        return Answer("not run", "That is no address in the application.")
    client, before = client_of(visit, step.who, server), server.output()
    tokens = visit.held(("csrf", step.who), lambda: nullcontext(dict[str, str]()))
    try:
        answer = _from_an_allowed_origin(visit, server, step, partial(_submit, client, step, tokens))
    except (httpx2.InvalidURL, httpx2.LocalProtocolError, UnicodeError):
        return Answer("not run", "The request cannot be sent as it is written.")
    except httpx2.HTTPError as error:
        time.sleep(0.3)  # a process that dies closes its sockets first
        has_died = not server.running() and not isinstance(error, httpx2.ConnectError)
        answer = Answer("crashed", "The server stopped.") if has_died else Answer("not run", "No answer came.")
    if answer.status and answer.status >= 500:
        time.sleep(0.1)  # some log the error after they have answered
    if answer.result not in ("done", "refused"):
        output = printed_since(before, server.output())
        told = f"{output}\n{answer.document.text if answer.is_page else answer.text}"
        location = location_in(told, visit.system.snapshot, server.project.path)
        answer = replace(answer, output=output, error=error_in(output) or error_in(told), location=location)
        if not server.running():
            server.restart()
    return answer


def _from_an_allowed_origin(visit: Visit, server: Server, step: Request, submit: Callable[[str], Answer]) -> Answer:
    """A form must come from the app's own. An API may allow only its front end's, or none at all."""

    def is_turned_away(answer: Answer) -> bool:
        return answer.result != "done" and bool(_ORIGIN.search(answer.text[:2000]))

    usual = server.allowed_origin or ("" if step.encoding == "json" else server.url)
    if not is_turned_away(first := submit(usual)):
        return first
    named = (f"http://localhost:{port}" for port in sorted(visit.system.expected_by(server.bench)))
    for origin in (it for it in (server.url, "", *named) if it != usual):
        if (answer := submit(origin)).status != first.status and not is_turned_away(answer):
            server.allowed_origin = origin
            return answer
    return first


def _submit(client: httpx2.Client, step: Request, tokens: dict[str, str], origin: str) -> Answer:
    """`tokens` are the person's last against CSRF, which serve where the form's page is not shown to them."""
    body = step.body
    headers = {"Origin": origin, "Referer": origin + (step.form_on or "/")} if origin else {}
    page = None
    if step.form_on:
        if "csrftoken" in client.cookies:  # Django's, which changes at log-in
            tokens.clear()
        page = _follow(client, client.build_request("GET", step.form_on))
        tokens |= _tokens_in(page)
        if step.encoding != "json":
            body = tokens | _prefilled(page, step) | (body if isinstance(body, dict) else {})
        headers |= {"X-CSRF-Token": next(iter(tokens.values()))} if tokens else {}
    if step.method != "GET":
        cookies = (it for it in client.cookies.jar if it.name in _CSRF_COOKIES)
        headers |= {_CSRF_COOKIES[it.name]: unquote(it.value or "") for it in cookies}
    content = _content(step, body)
    answer = _follow(client, client.build_request(step.method, step.path, headers=headers | step.headers, **content))
    # Whoever is sent away from a form's page is sent to the same place by the form.
    is_kept_out = page and step.form_on == step.path and page.is_redirected and page.path == answer.path != step.path
    is_refused = answer.result == "done" and (is_kept_out or _says_no(answer, step))
    return replace(answer, result="refused") if is_refused else answer


def _tokens_in(page: Answer) -> dict[str, str]:
    hidden = {name: it for form in page.document.forms for name, it in form.hidden.items()}
    given = page.document.meta | hidden | (page.data if isinstance(page.data, dict) else {})
    return {name: str(it) for name, it in given.items() if is_named(name, words().fields.csrf) and "param" not in name}


def _prefilled(page: Answer, step: Request) -> dict[str, JsonValue]:
    """What a browser sends for the fields that the step leaves as they are."""
    path = step.path.partition("?")[0]
    own = [it for it in page.document.forms if it.method != "GET" and it.action.partition("?")[0] == path]
    form = max(own, key=lambda it: sum(each.name in str(step.body) for each in it.fields), default=None)
    if not form:
        return {}
    selected = {
        it.name: it.choices[it.choices[0] == "0" and len(it.choices) > 1]
        for it in form.fields
        if it.type == "select" and it.choices
    }
    return {**selected, **form.values, **form.hidden}


def _content(step: Request, body: JsonValue) -> dict[str, Any]:
    if step.encoding == "json":
        return {} if body is None else {"json": body}
    given = body if isinstance(body, dict) else {}
    pairs = [
        (name, each if isinstance(each, str) else json.dumps(each))
        for name, it in given.items()
        for each in (it if isinstance(it, list) else [it])
    ]
    if step.encoding == "form":
        return {"data": {name: [it for key, it in pairs if key == name] for name, _ in pairs}}
    uploads = [
        (name, (file, _PICTURE if file.endswith(".png") else b"sample\n", mimetypes.guess_type(file)[0]))
        for name, file in step.files.items()
    ]
    return {"files": [*((name, (None, it)) for name, it in pairs), *uploads]}


def _follow(client: httpx2.Client, request: httpx2.Request) -> Answer:
    """A page that crashes after a redirect is that page's fault, so `is_redirected` tells the two apart."""
    for hops in range(MOST_REDIRECTS):
        response = client.send(request)
        for cookie in client.cookies.jar:
            cookie.secure = False  # browsers send these to localhost too
        following = response.next_request
        if not following or hops == MOST_REDIRECTS - 1 or not local_path(str(following.url), "/"):
            break
        # Such a redirect only adds a slash, and would turn a write into a read.
        is_respelt = response.status_code == 301 and following.url.path.rstrip("/") == request.url.path.rstrip("/")
        method, headers = (request.method, request.headers) if is_respelt else (following.method, following.headers)
        request = client.build_request(
            method,
            following.url.raw_path.decode(),
            headers={key: it for key, it in headers.items() if key not in ("cookie", "host")},
            content=request.read() if method != "GET" else None,
        )
    status, path = response.status_code, request.url.raw_path.decode()
    answer = Answer("done", response.text[:_LIMIT], status, path=path, headers=response.headers, is_redirected=hops > 0)
    if status >= 500:
        return replace(answer, result="crashed")
    return replace(answer, result="refused") if status >= 400 else answer


def _says_no(answer: Answer, step: Request) -> bool:
    """Many refuse with 200, or by sending the visitor to log in."""
    if isinstance(data := answer.data, dict):
        is_false = any(data.get(it) in (False, "error", "fail", "failed") for it in ("success", "ok", "status"))
        return bool(data.get("error") or data.get("errors") or (is_false and not {"id", "_id"} & set(data)))
    told = (word for pair in parse_qsl(answer.path.partition("?")[2]) for word in pair)
    if answer.is_redirected and "error" in told:  # `/?type=error`
        return True
    deeds = words().deeds
    ended, began = (it.partition("?")[0].rstrip("/").rpartition("/")[2] for it in (answer.path, step.path))
    is_expected = any(is_named(began, it) for name, it in deeds.items() if name != "log_in")
    if isinstance(step.body, dict) and not is_named(began, deeds["log_in"]):  # a sign-up by any other name
        is_expected |= any(is_named(it, words().fields.password) for it in step.body)
    return answer.is_redirected and is_named(ended, deeds["log_in"]) and not is_expected
