"""Ask for an assessment, watch it, cancel it."""

from pathlib import Path

from fastapi import APIRouter, HTTPException, UploadFile
from fastapi.responses import RedirectResponse, Response

from vetrepo.errors import InputError
from vetrepo.llm import providers_with_keys, read_variables
from vetrepo.portfolio import candidates
from vetrepo.portfolio.comparison import is_saved
from vetrepo.portfolio.lists import cleaned, located
from vetrepo.portfolio.terms import agree_terms
from vetrepo.records.jobs import Job, JobState
from vetrepo.records.portfolio import Assignment, Candidate, Terms
from vetrepo.records.record import Record
from vetrepo.source.address import parse_address, without_credentials
from vetrepo.web import guard, steps
from vetrepo.web.queue import QueueFullError, is_upload
from vetrepo.web.site import Form, Site, page

router = APIRouter()

_MOST_TOP = 100
_DEPTHS = ("full", "quick", "read")
_RECENT = 4


class Order(Record):
    """The form's fields, as they were typed."""

    target: str = ""
    ref: str = ""
    reader: str = ""
    depth: str = "full"
    model: str = "none"
    other_model: str = ""
    investigate: str = ""
    top: str = "10"


@router.get("/")
def home(site: Site, retry: str = "") -> Response:
    job = site.queue.get(retry)
    return _home(site, _order_of(job) if job else Order(model=_variables().get("VETREPO_MODEL", "none")))


@router.post("/jobs")
def add(site: Site, form: Form, archive: UploadFile | None = None) -> Response:
    order = Order(**form)
    try:
        terms = _terms(order, site)
        if archive and archive.filename:
            if order.target:
                raise InputError("There is both an address and a file. Clear the address, or leave out the file.")
            job = site.queue.add(_assignment(archive.filename, order, terms), upload=(archive.filename, archive.file))
        elif is_saved(Path(target := _target(order.target))):
            return RedirectResponse(f"/assessments/{site.history.add(Path(target))}", 303)
        else:
            job = site.queue.add(_assignment(target, order, terms))
    except InputError as error:
        return _home(site, order, str(error), 429 if isinstance(error, QueueFullError) else 400)
    return RedirectResponse(f"/jobs/{job.id}", 303)


@router.get("/jobs/{job_id}")
def watch(site: Site, job_id: str) -> Response:
    job = _job(site, job_id)
    if job.state is JobState.DONE:
        return RedirectResponse(f"/assessments/{job.saved_as}{'' if job.assesses else '/functions'}", 303)
    ahead = sum(other.is_open and other.created < job.created for other in site.queue.jobs())
    numbers = [at for at in range(len(steps.TITLES)) if job.assignment.terms.run or at != steps.RUNNING]
    return page(
        "job.html",
        job=job,
        target="" if is_upload(job) else candidates.shown(job.assignment.candidate),
        ahead=ahead,
        steps=site.queue.steps,
        titles={at: steps.TITLES[at] for at in (numbers if job.assesses else numbers[:2])},
    )


@router.post("/jobs/{job_id}/cancel")
def cancel(site: Site, job_id: str) -> Response:
    site.queue.cancel(_job(site, job_id).id)
    return RedirectResponse(f"/jobs/{job_id}", 303)


def _home(site: Site, order: Order, problem: str | None = None, status: int = 200) -> Response:
    keys = providers_with_keys(_variables())
    if order.model not in ("none", "other", *keys):
        order = order.model_copy(update={"model": "other", "other_model": order.model})
    jobs = site.queue.jobs()
    return page(
        "home.html",
        status,
        order=order.model_copy(update={"target": without_credentials(order.target)}),
        problem=problem,
        keys=keys,
        jobs=[job for job in jobs if job.is_open or (job.state is JobState.FAILED and job in jobs[-_RECENT:])],
        recent=site.history.past(site.history.ids()[:_RECENT])[0],
        most_top=_MOST_TOP,
        guard=guard,
    )


def _variables() -> dict[str, str]:
    return dict(read_variables(lambda _folder, _text: False).values)


def _job(site: Site, job_id: str) -> Job:
    if not (job := site.queue.get(job_id)):
        raise HTTPException(404, "There is no such job.")
    return job


def _terms(order: Order, site: Site) -> Terms:
    if not (order.top.isdecimal() and 1 <= int(order.top[:9]) <= _MOST_TOP):
        raise InputError(f"The number of functions to explain must be from 1 to {_MOST_TOP}.")
    if order.depth not in _DEPTHS:
        raise InputError(f"The depth must be one of {', '.join(_DEPTHS)}.")
    if order.model == "other" and not order.other_model:
        raise InputError("Type the model's name, such as ollama:qwen3, or choose No model.")
    if order.investigate and order.model == "none":
        raise InputError("An investigation needs a model. Choose one, or untick the investigation.")
    return agree_terms(
        run=order.depth != "read",
        quick=order.depth == "quick",
        network=site.settings.network,
        allow_hosts=site.settings.allowed_hosts,
        reader=order.reader or None,
        model=order.other_model if order.model == "other" else order.model,
        investigate=bool(order.investigate),
        top=int(order.top),
    )


def _target(typed: str) -> str:
    if not (text := cleaned(typed)):
        raise InputError("Paste the address of a repository or the path of a folder, or choose a zip file.")
    if target := located(text, Path.cwd()):
        return target
    parse_address(text)  # it says what is wrong with an address
    raise InputError(f"Nothing was found at {without_credentials(text)[:200]}. Paste a full path or a full address.")


def _assignment(target: str, order: Order, terms: Terms) -> Assignment:
    [candidate] = candidates.named([Candidate(name="", target=target, ref=order.ref or None)])
    return Assignment(candidate=candidate, terms=terms, wanted=("assessment", "functions"))


def _order_of(job: Job) -> Order:
    candidate, terms = job.assignment.candidate, job.assignment.terms
    return Order(
        target="" if is_upload(job) else candidate.target,
        ref=candidate.ref or "",
        investigate="on" if terms.budget else "",
        reader=terms.reader or "",
        depth="read" if not terms.run else "quick" if terms.quick else "full",
        model=terms.model,
        top=str(terms.top),
    )
