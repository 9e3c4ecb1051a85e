"""The app: its routes behind the guard, and a page in plain words for all that can go wrong."""

from http import HTTPStatus
from importlib.resources import files

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from vetrepo.errors import VetrepoError
from vetrepo.polygraph import Polygraph
from vetrepo.portfolio.pages import SHEETS
from vetrepo.report.html import style_sheet
from vetrepo.settings import Settings
from vetrepo.web.guard import Access, Guard
from vetrepo.web.history import History
from vetrepo.web.queue import Queue, QueueFullError
from vetrepo.web.routes import assessments, edits, functions, jobs, polygraph
from vetrepo.web.site import Parts, page

ROUTERS = (jobs.router, assessments.router, edits.router, functions.router, polygraph.router)
_STYLE = style_sheet(*SHEETS, "web/static/app")


def create_app(settings: Settings, queue: Queue, access: Access) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.site = Parts(settings, queue, History(settings), Polygraph(settings))
    for router in ROUTERS:
        app.include_router(router)
    app.get("/static/{name}")(_static)
    for kind in (VetrepoError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, _trouble)
    return Guard(app, access, _refusal)


def _static(name: str) -> Response:
    if name == "app.css":
        return Response(_STYLE, media_type="text/css")
    if name == "app.js":
        return Response(files(__package__).joinpath("static/app.js").read_bytes(), media_type="text/javascript")
    raise HTTPException(404)


def _trouble(_request: Request, error: Exception) -> Response:
    if isinstance(error, VetrepoError):
        status, message = 429 if isinstance(error, QueueFullError) else 400, str(error)
    elif isinstance(error, HTTPException):
        is_starlettes = error.detail == HTTPStatus(error.status_code).phrase
        status, message = error.status_code, "There is no page at this address." if is_starlettes else error.detail
    elif isinstance(error, RequestValidationError):
        status, message = 400, "A part of this request is not as the app's own pages send it. Start again from one."
    else:
        status, message = 500, "vetrepo crashed, which is our fault. The terminal that runs it has the details."
    return page("trouble.html", status, title="Not found" if status == 404 else "That did not work", message=message)


def _refusal(status: int, title: str, message: str) -> Response:
    """It carries its style, since whoever is refused cannot fetch the sheet either."""
    response = page("refusal.html", status, title=title, message=message, style=_STYLE)
    response.headers["Content-Security-Policy"] = "frame-ancestors 'self'"  # the page holds the rest
    return response
