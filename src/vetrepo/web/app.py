"""The app: its routes behind the guard, and a page in plain words for all that can go wrong."""

import base64
import hashlib
from importlib.resources import files

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from vetrepo.errors import VetrepoError
from vetrepo.portfolio.pages import style
from vetrepo.settings import Settings
from vetrepo.web.guard import Access, Guard
from vetrepo.web.queue import Queue, QueueFullError
from vetrepo.web.routes import assessments, edits, functions, jobs, polygraph
from vetrepo.web.site import page, site_for

ROUTERS = (jobs.router, assessments.router, edits.router, functions.router, polygraph.router)


def create_app(settings: Settings, queue: Queue, access: Access) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = site_for(settings, queue)
    for router in ROUTERS:
        app.include_router(router)
    app.get("/static/{name}")(_static)
    for kind in (VetrepoError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _trouble)
    return Guard(app, access, _refusal)


def _static(name: str) -> Response:
    if name == "app.css":
        return Response(_style(), media_type="text/css")
    if name == "app.js":
        return Response(_asset(name), media_type="text/javascript")
    raise HTTPException(404)


def _trouble(_request: Request, error: Exception) -> Response:
    if isinstance(error, VetrepoError):
        status, message = 429 if isinstance(error, QueueFullError) else 400, str(error)
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail.replace("Not Found", "There is no page at this address.")
    elif isinstance(error, RequestValidationError):
        status, message = 400, "A part of this request is not as the app's own pages send it. Start again from one."
    else:
        status, message = 500, "vetrepo crashed, which is our fault. The terminal that runs it has the details."
    return page("trouble.html", status, title="Not found" if status == 404 else "That did not work", message=message)


def _refusal(status: int, title: str, message: str) -> Response:
    """It carries its style, since whoever is refused cannot fetch the sheet either."""
    sheet = _style()
    digest = base64.b64encode(hashlib.sha256(sheet.encode()).digest()).decode()
    response = page("refusal.html", status, title=title, message=message, style=Markup(sheet), style_hash=digest)
    response.headers["Content-Security-Policy"] = "frame-ancestors 'self'"  # the page holds the rest
    return response


def _style() -> str:
    return f"{style()}\n{_asset('app.css')}"


def _asset(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")
