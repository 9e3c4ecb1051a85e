import re
from collections.abc import Iterator

from vetrepo.checks import Codebase, Seen, ticked
from vetrepo.checks.drift._documents import readme_of

_ENDPOINT = re.compile(r"\b(GET|POST|PUT|PATCH|DELETE)\b[ `|*]+(?:https?://[\w.:]+)?(/[\w/:<>{}\[\].-]*)")
_NOT_YET_OR_NOT_OURS = re.compile(r"(?i)planned|todo|soon|not yet|removed|deprecated|https://")
_WHAT_READERS_WRITE = ("js", "javascript", "ts", "typescript", "python", "py")
_MANUALS = ("api.md", "docs/api.md", "docs/usage.md")


def find(code: Codebase) -> Iterator[Seen]:
    app = code.app
    if not (app.routes and app.knows_all_routes):
        return
    for path, listed in code.view(endpoints).items():
        missing = {
            f"{method} {address}": line
            for (method, address), line in listed.items()
            if not any(it.method in (method, "ANY") and fits(address, it.template) for it in app.routes)
            and address.strip("/") not in ("", "docs", "redoc", "openapi.json", "api-docs")
            and not any(fits(address, page.path) for page in app.pages)
        }
        if missing:
            yield Seen(path, min(missing.values()), ticked(missing, 6), path)


def endpoints(code: Codebase) -> dict[str, dict[tuple[str, str], int]]:
    """The line of each method and path, by document."""
    readme = code.view(readme_of)
    lines = {
        path: list(enumerate(text.split("\n"), 1)) for path, text in code.documents.items() if path.lower() in _MANUALS
    }
    if readme:
        present = {it.line for it in readme.passages if it.language not in _WHAT_READERS_WRITE}
        lines[readme.path] = [it for it in enumerate(code.documents[readme.path].split("\n"), 1) if it[0] in present]
    return {
        path: {
            (found[1], found[2].rstrip(".")): number
            for number, line in numbered
            if (found := _ENDPOINT.search(line)) and not _NOT_YET_OR_NOT_OURS.search(line)
        }
        for path, numbered in lines.items()
    }


def fits(address: str, template: str) -> bool:
    """From the end, since a document may leave a prefix out, and a proxy may add one."""
    said, real = (list(filter(None, it.split("/")))[::-1] for it in (address, template))
    pairs = list(zip(said, real, strict=False))
    is_anchored = any(one == other for one, other in pairs) or len(said) == len(real)
    return "*" in template or (is_anchored and all(one == other or "{" in other for one, other in pairs))
