"""Strike, rate and add findings before a report is forwarded."""

from collections.abc import Iterator

from fastapi import APIRouter
from fastapi.responses import RedirectResponse, Response

from vetrepo import pipeline
from vetrepo.errors import InputError
from vetrepo.records.assessment import Assessment, Severity
from vetrepo.report.edits import unedited, with_edits
from vetrepo.report.edits_file import typed_edits
from vetrepo.report.entries import entries
from vetrepo.report.exhibits.blocks import place
from vetrepo.rules.results import Results
from vetrepo.web.site import Form, Site, page

router = APIRouter()


@router.get("/assessments/{name}/edits")
def show(site: Site, name: str) -> Response:
    assessment = site.history.load(name)
    return _page(name, assessment, _as_typed(assessment))


@router.post("/assessments/{name}/edits")
def save(site: Site, name: str, form: Form) -> Response:
    assessment = site.history.load(name)
    try:
        edits = typed_edits(form.get("by"), list(_items(form)))
        pipeline.save(with_edits(assessment, *edits), site.history.folder(name))
    except InputError as error:
        return _page(name, assessment, form, str(error))
    return RedirectResponse(f"/assessments/{name}", 303)


def _page(name: str, assessment: Assessment, form: Form, problem: str | None = None) -> Response:
    """It has room for one more finding than has been added."""
    added = [key.removeprefix("add.") for key, text in form.items() if key.startswith("add.") and text]
    spare = str(next(number for number in range(1, len(added) + 2) if str(number) not in added))
    found = entries(unedited(assessment), Results.of(assessment.evidence))
    values = {"entries": found, "added": [*added, spare], "severities": list(Severity)}
    return page(
        "edits.html", 400 if problem else 200, name=name, assessment=assessment, form=form, problem=problem, **values
    )


def _items(form: Form) -> Iterator[dict[str, str]]:
    """As a file of edits would have them. A field's name is its key, a dot, and the finding that it is about."""
    for key, value in form.items():
        field, _, finding = key.partition(".")
        reason = {"reason": form.get(f"reason.{finding}", "")}
        if field == "do" and value:
            yield reason | ({"strike": finding} if value == "strike" else {"rate": finding, "severity": value})
        elif field == "add" and value:
            yield reason | {it: form.get(f"{it}.{finding}", "") for it in ("add", "severity", "fix", "where")}


def _as_typed(assessment: Assessment) -> Form:
    form = {"by": assessment.edited.by} if assessment.edited else {}
    for number, edit in enumerate(assessment.edited.edits if assessment.edited else (), 1):
        if edit.action == "add":
            where = place(edit.location) if edit.location else ""
            fields = {"add": edit.message, "severity": edit.severity or "", "fix": edit.fix, "where": where}
            form |= {f"{key}.{number}": text for key, text in (fields | {"reason": edit.reason}).items()}
        else:
            form |= {f"do.{edit.finding}": edit.severity or "strike", f"reason.{edit.finding}": edit.reason}
    return form
