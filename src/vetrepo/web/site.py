"""What every page needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Generic, TypeVar
from urllib.parse import urlencode

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse

from vetrepo.polygraph import Polygraph
from vetrepo.portfolio.pages import templates
from vetrepo.report.outline import READERS
from vetrepo.settings import Settings
from vetrepo.web.history import History
from vetrepo.web.queue import Queue

T = TypeVar("T")


@dataclass(frozen=True)
class _Site:
    settings: Settings
    queue: Queue
    history: History
    polygraph: Polygraph


def site_for(settings: Settings, queue: Queue) -> _Site:
    return _Site(settings, queue, History(settings), Polygraph(settings))


def _site(request: Request) -> _Site:
    site: _Site = request.app.state.site
    return site


Site = Annotated[_Site, Depends(_site)]


def page(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    text = templates("vetrepo.web").get_template(template).render(READERS=READERS, **values)
    return HTMLResponse(text.encode(errors="replace"), status)


@dataclass(frozen=True)
class Leaf(Generic[T]):
    """One page of a long list."""

    items: Sequence[T]
    first: int
    total: int
    previous: str | None
    next: str | None


def leaf_of(items: Sequence[T], request: Request, size: int) -> Leaf[T]:
    asked, last = request.query_params.get("page", ""), max(1, ceil(len(items) / size))
    number = min(last, max(1, int(asked[:9]))) if asked.isdecimal() else 1

    def link(to: int) -> str | None:
        return f"?{urlencode({**request.query_params, 'page': to})}" if 1 <= to <= last else None

    start = (number - 1) * size
    return Leaf(items[start : start + size], start + 1, len(items), link(number - 1), link(number + 1))
