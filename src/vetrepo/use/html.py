"""A page's text, links and forms, as far as they show without a browser."""

from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from vetrepo.use.values import Field

_LOCAL = (None, "localhost", "127.0.0.1", "0.0.0.0", "::1")
_UNSEEN = ("script", "style", "template")
_NO_CHOICE = ("", "__None", "None", "-1")  # the value of "Choose one"
_EMPTY = ("input", "img", "br", "hr", "meta", "link")
_SCRIPTED = {f"hx-{it}": it.upper() for it in ("post", "put", "patch", "delete")}


@dataclass
class Form:
    method: str
    action: str
    is_multipart: bool = False
    fields: list[Field] = field(default_factory=list)  # that a person fills in
    values: dict[str, str] = field(default_factory=dict)  # that those come with
    hidden: dict[str, str] = field(default_factory=dict)  # with the first button's own value


@dataclass(frozen=True)
class Link:
    path: str
    around: tuple[int, ...]  # the elements that hold it, the outermost first


@dataclass
class Document:
    texts: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)  # each with the elements that hold it
    links: list[Link] = field(default_factory=list)  # within the application; forms' actions too
    forms: list[Form] = field(default_factory=list)
    meta: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, html: str, path: str) -> "Document":
        reader = _Reader(path)
        reader.feed(html)
        reader.close()
        return reader.document

    @property
    def text(self) -> str:
        return " ".join(text for text, _ in self.texts)

    def links_near(self, text: str) -> list[str]:
        """The nearest first: those in the text's own row or card come before the rest of the page's."""
        places = [around for it, around in self.texts if text.lower() in it.lower()]

        def nearness(link: Link) -> int:
            return max(len(set(link.around) & set(it)) for it in places)

        return [it.path for it in sorted(self.links, key=nearness, reverse=True)] if places else []


def local_path(url: str, base: str) -> str | None:
    """The path and query of an address, unless it leads off this machine."""
    try:
        parts = urlsplit(urljoin(base or "/", url.strip()))
        is_local = parts.scheme in ("", "http", "https") and parts.hostname in _LOCAL
    except ValueError:
        return None
    return "/" + parts.path.lstrip("/") + (f"?{parts.query}" if parts.query else "") if is_local else None


class _Reader(HTMLParser):
    def __init__(self, path: str) -> None:
        super().__init__()
        self.document, self._path = Document(), path
        self._open: list[tuple[str, int]] = []
        self._count = 0
        self._form: Form | None = None
        self._has_button = False

    @property
    def _around(self) -> tuple[int, ...]:
        return tuple(number for _, number in self._open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._count += 1
        if tag not in _EMPTY and len(self._open) < 100:
            self._open.append((tag, self._count))
        if tag == "meta":
            self.document.meta[given.get("name", "")] = given.get("content", "")
        elif tag == "a" and "href" in given:
            self._link(given["href"])
        elif tag == "form":
            scripted = next((it for it in _SCRIPTED if it in given), "")
            action = self._link(given.get(scripted or "action", ""))
            method = _SCRIPTED.get(scripted) or given.get("method", "GET").upper()
            self._form = Form(method, action, "multipart" in given.get("enctype", "")) if action else None
            self._has_button = False
            self.document.forms += filter(None, [self._form])
        elif self._form and tag == "option":
            self._option(self._form, given)
        elif self._form and tag in ("input", "select", "textarea", "button") and "disabled" not in given:
            self._control(self._form, tag, given)

    def handle_endtag(self, tag: str) -> None:
        if tag == "form":
            self._form = None
        while any(name == tag for name, _ in self._open) and self._open.pop()[0] != tag:
            pass

    def handle_data(self, data: str) -> None:
        inside = self._open[-1][0] if self._open else ""
        if not data.strip() or inside in _UNSEEN:
            return
        self.document.texts.append((" ".join(data.split()), self._around))
        if self._form and self._form.fields:
            last = self._form.fields[-1]
            if inside == "textarea":
                self._form.values[last.name] = data.strip()
            elif inside == "option" and last.choices[-1:] == (None,):  # one without a value sends its text
                self._form.fields[-1] = replace(last, choices=(*last.choices[:-1], data.strip()))

    def _link(self, url: str) -> str | None:
        if path := local_path(url, self._path):
            self.document.links.append(Link(path, self._around))
        return path

    def _control(self, form: Form, tag: str, given: dict[str, str]) -> None:
        kind = given.get("type", "submit" if tag == "button" else "text").lower() if tag in ("input", "button") else tag
        name, value = given.get("name", ""), given.get("value", "")
        if kind == "submit":
            form.hidden |= {name: value} if name and not self._has_button else {}
            self._has_button = True
        elif not name or kind in ("button", "reset", "image"):
            return
        elif kind == "hidden" or "readonly" in given or _is_a_trap(kind, given):
            form.hidden[name] = value
        elif not any(it.name == name for it in form.fields):
            limits = ("min", "max") if kind in ("number", "range") else ("minlength", "maxlength")
            low, high = (_number(given.get(it, "")) for it in limits)
            choices = (value or "on",) if kind in ("radio", "checkbox") else ()
            form.fields.append(Field(name, kind, "required" in given, choices, low, high))
            if value and (not choices or "checked" in given):
                form.values[name] = value

    def _option(self, form: Form, given: dict[str, str]) -> None:
        if (
            form.fields
            and form.fields[-1].type == "select"
            and given.get("value") not in _NO_CHOICE
            and "disabled" not in given
        ):
            last = form.fields[-1]
            form.fields[-1] = replace(last, choices=(*last.choices[:50], given.get("value")))
            if "selected" in given and "value" in given:
                form.values[last.name] = given["value"]


def _is_a_trap(kind: str, given: dict[str, str]) -> bool:
    """A box that no person can reach. What comes with it filled is taken for spam, and quietly dropped."""
    is_unseen = "hidden" in given or "display:none" in given.get("style", "").replace(" ", "")
    return kind in ("text", "url") and "required" not in given and (is_unseen or given.get("tabindex") == "-1")


def _number(text: str) -> float | None:
    return float(text) if text.removeprefix("-").replace(".", "", 1).isdecimal() else None
