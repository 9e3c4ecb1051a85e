"""What every page needs."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Generic, TypeVar
from urllib.parse import urlencode

from fastapi import Depends, Request
from fastapi.responses import HTMLResponse

from vetrepo.polygraph import Polygraph
from vetrepo.portfolio import words
from vetrepo.report.html import templates
from vetrepo.settings import Settings
from vetrepo.web.history import History
from vetrepo.web.queue import Queue

T = TypeVar("T")


@dataclass(frozen=True)
class Parts:
    settings: Settings
    queue: Queue
    history: History
    polygraph: Polygraph


def _site(request: Request) -> Parts:
    site: Parts = request.app.state.site
    return site


async def _posted(request: Request) -> dict[str, str]:
    """Pasted code keeps the indentation of its first line."""
    texts = {name: value for name, value in (await request.form()).items() if isinstance(value, str)}
    return {name: text.rstrip() if name == "code" else text.strip() for name, text in texts.items()}


Site = Annotated[Parts, Depends(_site)]
Form = Annotated[dict[str, str], Depends(_posted)]


def page(template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    text = templates("vetrepo.web", "vetrepo.portfolio").get_template(template).render(words=words, **values)
    return HTMLResponse(text.encode(errors="replace"), status)


@dataclass(frozen=True)
class Paged(Generic[T]):
    """One page of a long list."""

    items: Sequence[T]
    first: int
    total: int
    previous: str | None
    next: str | None


def paged(items: Sequence[T], request: Request, size: int) -> Paged[T]:
    asked, last = request.query_params.get("page", ""), max(1, ceil(len(items) / size))
    number = min(last, max(1, int(asked[:9]))) if asked.isdecimal() else 1

    def link(to: int) -> str | None:
        return f"?{urlencode({**request.query_params, 'page': to})}" if 1 <= to <= last else None

    start = (number - 1) * size
    return Paged(items[start : start + size], start + 1, len(items), link(number - 1), link(number + 1))
