"""Sends a journey's request, as a person's browser or the application's own front end would."""

import base64
import json
import mimetypes
import time
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

import httpx2
from pydantic import JsonValue

from vetrepo.records.journey import Request
from vetrepo.use.html import local_path
from vetrepo.use.server_error import error_in, location_in
from vetrepo.use.system import Server
from vetrepo.use.visit import Answer, Visit

_LIMIT = 1_000_000
_REDIRECTS = 6
_PICTURE = base64.b64decode(  # one white pixel
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4//8/AAX+Av4N70a4AAAAAElFTkSuQmCC"
)
_CSRF_COOKIES = {"csrftoken": "X-CSRFToken", "XSRF-TOKEN": "X-XSRF-TOKEN", "csrf_access_token": "X-CSRF-TOKEN"}


def client_of(visit: Visit, who: str, server: Server) -> httpx2.Client:
    return visit.held((httpx2.Client, who, server), lambda: visit.system.client(server))


def server_for(visit: Visit, step: Request) -> Server | None:
    return next((it for it in visit.system.servers if step.server in (None, it.project.path)), None)


def send(visit: Visit, step: Request) -> Answer:
    server = server_for(visit, step)
    if not server or not all(it.startswith("/") and not it.startswith("//") for it in (step.path, step.form_on or "/")):
        return Answer("not run", "That is no address in the application.")
    client, printed = client_of(visit, step.who, server), len(server.output())
    try:
        answer = _submit(client, step)
    except (httpx2.InvalidURL, httpx2.LocalProtocolError, UnicodeError):
        return Answer("not run", "The request cannot be sent as it is written.")
    except httpx2.HTTPError as error:
        time.sleep(0.3)  # a process that dies closes its sockets first
        has_died = not server.running() and not isinstance(error, httpx2.ConnectError)
        answer = Answer("crashed", "The server stopped.") if has_died else Answer("not run", "No answer came.")
    if answer.status and answer.status >= 500:
        time.sleep(0.1)  # some log the error after they have answered
    if answer.result not in ("done", "refused"):
        output = server.output()[printed:]
        told = f"{output}\n{answer.document.text if answer.text.startswith('<') else answer.text}"
        location = location_in(told, visit.system.snapshot, server.project.path)
        answer = replace(answer, output=output, error=error_in(told), location=location)
        if not server.running():
            server.restart()
    return answer


def _submit(client: httpx2.Client, step: Request) -> Answer:
    body, headers = step.body, {}
    if step.form_on:
        page = _follow(client, client.build_request("GET", step.form_on)).document
        forms = [it for it in page.forms if it.method != "GET"]
        own = [it for it in forms if it.action.partition("?")[0] == step.path.partition("?")[0]]
        fitting = max(own, key=lambda it: sum(each.name in str(body) for each in it.fields), default=None)
        tokens = {name: it for form in forms for name, it in form.hidden.items() if _is_csrf(name)}
        body = (fitting.hidden if fitting else tokens) | (body if isinstance(body, dict) else {})
        headers |= {"X-CSRF-Token": page.meta["csrf-token"]} if "csrf-token" in page.meta else {}
    if step.method != "GET":
        origin = str(client.base_url).rstrip("/")
        headers |= {"Origin": origin, "Referer": origin + step.form_on} if step.form_on else {}
        cookies = (it for it in client.cookies.jar if it.name in _CSRF_COOKIES)
        headers |= {_CSRF_COOKIES[it.name]: unquote(it.value or "") for it in cookies}
    content = _content(step, body)
    return _follow(client, client.build_request(step.method, step.path, headers=headers | step.headers, **content))


def _is_csrf(name: str) -> bool:
    return any(it in name.lower() for it in ("csrf", "xsrf", "_token", "verificationtoken"))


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
    for hops in range(_REDIRECTS):
        response = client.send(request)
        for cookie in client.cookies.jar:
            cookie.secure = False  # browsers send these to localhost too
        following = response.next_request
        if not following or hops == _REDIRECTS - 1 or not local_path(str(following.url), "/"):
            break
        request = client.build_request(
            following.method,
            following.url.raw_path.decode(),
            headers={key: it for key, it in following.headers.items() if key not in ("cookie", "host")},
            content=request.read() if following.method != "GET" else None,
        )
    status, path = response.status_code, request.url.raw_path.decode()
    result: Any = "crashed" if status >= 500 else "refused" if status >= 400 else "done"
    return Answer(result, response.text[:_LIMIT], status, path=path, headers=response.headers, is_redirected=hops > 0)
