"""A project's page in a Python index, read and written in both forms: JSON (PEP 691) and HTML (PEP 503)."""

import json
from html import escape
from html.parser import HTMLParser
from typing import Any
from urllib.parse import unquote, urlsplit

JSON = "application/vnd.pypi.simple.v1+json"

File = dict[str, Any]  # with the keys of PEP 691

_METADATA_KEYS = ("core-metadata", "dist-info-metadata", "data-dist-info-metadata")


def read(body: bytes, content_type: str) -> list[File]:
    """Raises `ValueError` if it is no such page."""
    if "json" not in content_type:
        parser = _Links()
        parser.feed(body.decode(errors="replace"))
        return parser.files
    try:
        return [_from_json(file) for file in json.loads(body)["files"]]
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError("not a project's page") from error


def as_json(project: str, files: list[File]) -> bytes:
    return json.dumps({"meta": {"api-version": "1.0"}, "name": project, "files": files}).encode()


def as_html(files: list[File]) -> bytes:
    return "\n".join(["<!DOCTYPE html><html><body>", *map(_anchor, files), "</body></html>"]).encode()


def _from_json(file: File) -> File:
    kept = {key: file[key] for key in ("requires-python", "upload-time", "size", "yanked") if file.get(key)}
    # Only the newer name is passed on: pip 22.3 to 23.1 crash on the older one in JSON.
    if metadata := next(filter(None, map(file.get, _METADATA_KEYS)), None):
        kept["core-metadata"] = metadata
    return {"filename": str(file["filename"]), "url": str(file["url"]), "hashes": dict(file["hashes"]), **kept}


class _Links(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.files: list[File] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = {name.removeprefix("data-"): value or "" for name, value in attrs}
        url, _, fragment = found.get("href", "").partition("#")
        if tag != "a" or not (filename := unquote(urlsplit(url).path.rpartition("/")[2])):
            return
        file: File = {key: found[key] for key in ("requires-python", "upload-time") if key in found}
        file |= {key: _hashes(found[key]) or found[key] != "false" for key in _METADATA_KEYS if key in found}
        file["yanked"] = found.get("yanked") or "yanked" in found
        self.files.append(_from_json(file | {"filename": filename, "url": url, "hashes": _hashes(fragment)}))


def _hashes(text: str) -> dict[str, str]:
    name, _, digest = text.partition("=")
    return {name: digest} if digest and name.startswith(("sha", "md5", "blake")) else {}


def _hash_text(hashes: dict[str, str]) -> str:
    name = "sha256" if "sha256" in hashes else next(iter(hashes), None)
    return f"{name}={hashes[name]}" if name else ""


def _anchor(file: File) -> str:
    attributes = {"href": f"{file['url']}#{_hash_text(file['hashes'])}".removesuffix("#")}
    attributes |= {f"data-{key}": file[key] for key in ("requires-python", "upload-time") if key in file}
    if metadata := file.get("core-metadata"):
        attributes["data-core-metadata"] = _hash_text(metadata) if isinstance(metadata, dict) else "true"
    if yanked := file.get("yanked"):
        attributes["data-yanked"] = yanked if isinstance(yanked, str) else ""
    written = " ".join(f'{name}="{escape(str(value))}"' for name, value in attributes.items())
    return f"<a {written}>{escape(file['filename'])}</a><br>"
