"""From a script's stack in the browser to the line of the project's code."""

import base64
import json
import re
import string
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

import httpx2

from vetrepo.records.record import Location
from vetrepo.use.server_error import location_in
from vetrepo.use.system import Server, System

_FRAME = re.compile(r"(?m)(?:^|@)(https?://\S+):(\d{1,7}):(\d{1,9})$")
_EVALUATED = re.compile(r"webpack-internal:///(?:\([\w-]+\)/)?(\S+?):\d+")
_MAP = re.compile(r"//[#@] sourceMappingURL=(\S+)\s*$")
_DIGITS = {it: value for value, it in enumerate(string.ascii_uppercase + string.ascii_lowercase + "0123456789+/")}
_PAGE_FILES = (".html", ".ejs", ".hbs", ".handlebars", ".jinja", ".j2", ".njk", ".php", ".erb", ".cshtml", ".js")


def script_location(stack: str, system: System, server: Server) -> Location | None:
    """The innermost frame that is the project's own."""
    frames = [it for it in _FRAME.findall(stack) if "/node_modules" not in it[0]]
    with system.client(server) as client:
        for url, line, column in frames[:4]:
            with suppress(httpx2.HTTPError, httpx2.InvalidURL, ValueError, LookupError, TypeError):
                script = client.get(url).text
                if found := _original(client, url, script, int(line), int(column)):
                    place = location_in(f"{found[0]}:{found[1]}", system.snapshot, server.project.path)
                else:
                    place = _where_written(script.split("\n")[int(line) - 1].strip(), url, system)
                if place:
                    return place
    for name in _EVALUATED.findall(stack):  # its lines are those of the compiled code
        if place := location_in(f"{name}:1", system.snapshot, server.project.path):
            return Location(path=place.path)
    return None


def _original(client: httpx2.Client, url: str, script: str, line: int, column: int) -> tuple[str, int] | None:
    if not (named := _MAP.match(script, max(script.rfind("//# sourceMappingURL="), 0))):
        return None
    is_inline = named[1].startswith("data:")
    text = base64.b64decode(named[1].partition(",")[2]) if is_inline else client.get(urljoin(url, named[1])).content
    name, number = position_in(json.loads(text), line - 1, column - 1)
    return unquote(urlsplit(urljoin(url, name)).path), number + 1


def position_in(source_map: dict[str, Any], line: int, column: int) -> tuple[str, int]:
    """The source, and its line, of a place in compiled code. All count from 0. Raises `LookupError`."""
    if sections := source_map.get("sections"):
        section = [it for it in sections if (it["offset"]["line"], it["offset"]["column"]) <= (line, column)][-1]
        down = line - section["offset"]["line"]
        return position_in(section["map"], down, column if down else column - section["offset"]["column"])
    source = source_line = 0
    found: list[tuple[str, int]] = []
    for number, segments in enumerate(source_map["mappings"].split(";")[: line + 1]):
        at = 0
        for across, *rest in map(_numbers, filter(None, segments.split(","))):
            at += across
            if rest:
                source, source_line = source + rest[0], source_line + rest[1]
                if number == line and (at <= column or not found):
                    found.append((source_map["sources"][source], source_line))
    return found[-1]


def _numbers(segment: str) -> Iterator[int]:
    value = shift = 0
    for digit in map(_DIGITS.__getitem__, segment):
        value, shift = value | (digit & 31) << shift, shift + 5
        if digit < 32:
            yield -(value >> 1) if value & 1 else value >> 1
            value = shift = 0


def _where_written(code: str, url: str, system: System) -> Location | None:
    """A script that is served as it was written, or within a template, holds the very line."""
    name = urlsplit(url).path.rpartition("/")[2]
    ends = (name,) if name.endswith(".js") else _PAGE_FILES
    paths = [it.path for it in system.snapshot.files if it.path.endswith(ends)][:500]
    lines = ((path, it) for path in paths for it in enumerate(system.snapshot.read_text(path).split("\n"), 1))
    places = [Location(path=path, line=number) for path, (number, text) in lines if text.strip() == code]
    return places[0] if len(places) == 1 and len(code) < 500 else None
