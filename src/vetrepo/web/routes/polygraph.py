"""Paste an explanation of a function, and see it held against the function's figures and code."""

from collections.abc import Mapping
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import ValidationError

from vetrepo.records.code import Function, RiskLevel
from vetrepo.records.trust import FunctionFacts
from vetrepo.report import model_words
from vetrepo.web.site import Form, Site, page

router = APIRouter()

_LABELS = {"name": "function's name", "file": "file", "complexity": "number of paths", "risk_level": "risk level"}
_ASKED = (*_LABELS, "nloc", "code")
_EXAMPLE = {
    "name": "process_refund",
    "file": "billing/refunds.py",
    "complexity": 38,
    "risk_level": "Critical",
    "nloc": 164,
    "explanation": (
        "process_refund in billing/refunds.py has a complexity of 12. "
        "It is simple and safe to change, so there is no need to do anything about it."
    ),
}


def link_for(function: Function, assessment: str) -> str:
    facts = FunctionFacts.model_fields.keys() - {"name", "code"}
    known = {name: value for name in sorted(facts) if (value := getattr(function, name)) is not None}
    return f"/polygraph?{urlencode({'name': function.name, **known, 'assessment': assessment}, errors='replace')}"


@router.get("/polygraph")
def form(site: Site, request: Request, assessment: str = "", file: str = "", start_line: str = "") -> Response:
    """A saved assessment holds the code of its riskiest functions."""
    fields = dict(request.query_params)
    for excerpt in site.history.load(assessment).excerpts if assessment else ():
        lines = (str(excerpt.first_line), str(excerpt.first_line + len(excerpt.lines) - 1))
        if excerpt.location.path == file and lines == (start_line, fields.get("end_line")):
            fields["code"] = "\n".join(excerpt.lines)
    return _page(fields)


@router.post("/polygraph")
def judge(site: Site, posted: Form) -> Response:
    fields = {name: value for name, value in posted.items() if value}
    text = fields.get("explanation", "").replace("\r\n", "\n")
    try:
        facts = FunctionFacts.model_validate(fields)
    except ValidationError as error:
        wrong = (_LABELS.get(str(fault["loc"][0]), str(fault["loc"][0])) for fault in error.errors())
        return _page(fields, 400, problem=f"Fill in or correct these: {', '.join(wrong)}.")
    if not text:
        return _page(fields, 400, problem="Paste the explanation that you want checked.")
    report = site.polygraph.check(text, facts)
    return _page(fields, report=report, stretches=list(model_words.marked(text, report)))


def _page(fields: Mapping[str, str], status: int = 200, **result: object) -> Response:
    return page(
        "polygraph.html",
        status,
        fields=fields,
        further=[name for name in FunctionFacts.model_fields if name in fields and name not in _ASKED],
        levels=list(RiskLevel),
        example=f"/polygraph?{urlencode(_EXAMPLE)}",
        **({"problem": None, "report": None} | result),
    )
