"""What a page shows, and what it asked of the network. The page's own code can alter the first, so it is checked."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from pydantic import BaseModel


class Control(BaseModel, frozen=True):
    key: str  # by which a step fills it
    names: tuple[str, ...] = ()  # its name, id, label and placeholder
    type: str = "text"
    is_required: bool = False
    value: str = ""
    choices: int = 0
    minimum: float | None = None
    maximum: float | None = None


class Form(BaseModel, frozen=True):
    """Fields and the button that sends them, with or without a `form` element."""

    fields: tuple[Control, ...]
    button: str = ""

    @property
    def shape(self) -> tuple[str, ...]:
        return (self.button, *(it.key for it in self.fields))

    @property
    def passwords(self) -> int:
        return sum(it.type == "password" for it in self.fields)


class Clickable(BaseModel, frozen=True):
    text: str
    url: str = ""
    href: str = ""  # as it is written
    is_shown: bool = True
    marks: tuple[str, ...] = ()  # in its own row or card


class ScriptError(BaseModel, frozen=True):
    message: str
    stack: str = ""
    how: Literal["uncaught", "logged", "warned"] = "uncaught"


class View(BaseModel, frozen=True):
    url: str = ""
    text: str = ""
    headings: tuple[str, ...] = ()
    is_blank: bool = False
    is_html: bool = True
    overlay: str = ""  # in which a development server shows an error
    errors: tuple[ScriptError, ...] = ()
    complaint: str = ""  # the body of the last 5xx that a script got
    has_stored: bool = False  # or handed something to a socket, a file or another program
    links: tuple[Clickable, ...] = ()
    buttons: tuple[Clickable, ...] = ()
    forms: tuple[Form, ...] = ()

    @property
    def asks_for_a_password(self) -> bool:
        return any(it.passwords for it in self.forms)


class Pulse(BaseModel, frozen=True):
    """Enough to tell whether the page is still changing."""

    url: str = ""
    size: int = 0
    start: str = ""  # of its text; empty if it is blank
    is_loading: bool = True
    is_waiting: bool = False  # for a timer that a form's button set


@dataclass
class Call:
    method: str
    url: str
    kind: Literal["page", "data", "script", "style", "other"] = "data"
    is_own: bool = True  # to a part of the application
    status: int | None = None  # None if nothing answered
    is_html: bool = False
    has_failed: bool = False

    @property
    def path(self) -> str:
        return urlsplit(self.url).path

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def has_succeeded(self) -> bool:
        return self.is_own and self.status is not None and self.status < 400

    @property
    def is_local(self) -> bool:
        return self.host in ("localhost", "127.0.0.1", "0.0.0.0", "::1")

    @property
    def origin(self) -> str:
        return urlsplit(self.url).netloc


def address_of(url: str) -> str:
    """From the first `/`. A fragment is kept only if it is a router's."""
    parts = urlsplit(url)
    query, is_routed = f"?{parts.query}" * bool(parts.query), parts.fragment.startswith(("/", "!/"))
    return "/" + parts.path.lstrip("/") + query + f"#{parts.fragment}" * is_routed
