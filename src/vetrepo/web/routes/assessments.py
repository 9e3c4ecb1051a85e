"""Browse, read, download and compare what was assessed."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import RedirectResponse, Response

from vetrepo.errors import InputError
from vetrepo.portfolio.comparison import Comparison, age, are_versions, entry_of, names_of
from vetrepo.records.assessment import Assessment
from vetrepo.records.jobs import JobState
from vetrepo.report import formats, html
from vetrepo.report.no_code import without_code
from vetrepo.web.site import Site, page, paged

router = APIRouter()

# Each is rendered afresh from the record: a page that lay on disk is never served as one of the app's.
_FILES: dict[str, tuple[Callable[[Assessment], str], str]] = {
    "report.html": (html.render, "text/html"),
    "report-no-code.html": (lambda assessment: html.render(without_code(assessment)), "text/html"),
    "report.md": (formats.FORMATS["markdown"], "text/markdown"),
    "assessment.json": (formats.FORMATS["json"], "application/json"),
    "report.sarif": (formats.FORMATS["sarif"], "application/sarif+json"),
}
Ids = Annotated[list[str] | None, Query(alias="id")]
_ROWS = 50
_MOST_COMPARED = 8


@router.get("/assessments")
def browse(site: Site, request: Request, q: str = "", ticked: Ids = None) -> Response:
    """What is ticked stays in the list, whatever is searched for and on every page."""
    listed = paged(site.history.matching(q), request, _ROWS)
    kept = [name for name in site.history.ids() if name in (ticked or ())]
    past, problems = site.history.past(list(dict.fromkeys([*listed.items, *kept])))
    failed = [job for job in reversed(site.queue.jobs()) if job.state is JobState.FAILED]
    return page("history.html", listed=listed, past=past, problems=problems, q=q, ticked=kept, failed=failed)


@router.post("/assessments/{name}/delete")
def delete(site: Site, name: str) -> Response:
    site.history.delete(name)
    return RedirectResponse("/assessments", 303)


@router.get("/assessments/{name}")
def read(site: Site, name: str) -> Response:
    return page("report.html", name=name, assessment=site.history.load(name))


@router.get("/assessments/{name}/files/{file}")
def download(site: Site, name: str, file: str) -> Response:
    if file not in _FILES:
        raise HTTPException(404, f"An assessment has these files: {', '.join(_FILES)}.")
    render, kind = _FILES[file]
    # The report brings a policy of its own, which holds in a downloaded copy too.
    headers = {"Content-Security-Policy": "frame-ancestors 'self'"}
    return Response(render(site.history.load(name)).encode(errors="replace"), media_type=kind, headers=headers)


@router.get("/compare")
def compare(site: Site, chosen: Ids = None, versions: bool | None = None, in_order: bool = False) -> Response:
    """Two versions go by their age, unless the user has put them `in_order`."""
    names = list(dict.fromkeys(chosen or ()))
    if not 2 <= len(names) <= _MOST_COMPARED:
        raise InputError(f"Tick from 2 to {_MOST_COMPARED} assessments to compare. For more, use vetrepo batch.")
    found = {name: site.history.load(name) for name in names}
    if len(found) == 2 and not in_order and (are_versions(*found.values()) if versions is None else versions):
        found = dict(sorted(found.items(), key=lambda pair: age(pair[1])))
    labels = names_of(list(found.values()))
    assessed = [
        (entry_of(label, assessment, f"/assessments/{name}"), assessment)
        for label, (name, assessment) in zip(labels, found.items(), strict=True)
    ]
    return page(
        "compare.html", comparison=Comparison.of(assessed, versions=versions), names=list(found), report_file=""
    )
