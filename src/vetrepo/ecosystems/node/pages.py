"""A static site's entry page, and the local files that it loads."""

import posixpath
from html.parser import HTMLParser
from urllib.parse import unquote

from vetrepo.code import language_of
from vetrepo.records.files import Role
from vetrepo.records.running import Project
from vetrepo.source import Snapshot


def entry_page(snapshot: Snapshot, project: Project) -> str | None:
    product = (file.path for file in snapshot.files if file.role is Role.PRODUCT and project.holds(file.path))
    pages = [path for path in product if language_of(path) == "html"]
    return min(pages, key=lambda path: (path.count("/"), posixpath.basename(path) != "index.html"), default=None)


def loaded_files(snapshot: Snapshot, page: str) -> dict[str, bool]:
    """The page's local scripts and style sheets as it spells them, each with whether the copy has it."""
    # A laptop's file system ignores case, and a site may be served from any folder above the page.
    present = {file.path.lower() for file in snapshot.files}
    folders = page.split("/")[:-1]
    found = {}
    for name in local_addresses(snapshot.read_text(page)):
        depths = range(len(folders) + 1) if name.startswith("/") else [len(folders)]
        places = (posixpath.normpath("/".join([*folders[:depth], name.lstrip("/")])) for depth in depths)
        found[name] = any(place.lower() in present for place in places)
    return found


def local_addresses(html: str) -> list[str]:
    parser = _Loads()
    parser.feed(html)
    names = (unquote(each.partition("#")[0].partition("?")[0]).strip().replace("\\", "/") for each in parser.addresses)
    return [name for name in names if name and not (":" in name or "{" in name or name.startswith("//"))]


class _Loads(HTMLParser):
    """Pictures and icons are left out: a page works without them."""

    def __init__(self) -> None:
        super().__init__()
        self.addresses: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "script":
            self.addresses.append(values.get("src", ""))
        elif tag == "link" and "stylesheet" in values.get("rel", "").lower():
            self.addresses.append(values.get("href", ""))
