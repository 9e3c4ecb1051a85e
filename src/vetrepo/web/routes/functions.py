"""Every function of an assessed target, to sort and filter."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from vetrepo.portfolio.terms import agree_terms
from vetrepo.records.code import Function, RiskLevel
from vetrepo.records.files import Role
from vetrepo.records.portfolio import Assignment, Candidate
from vetrepo.store import functions
from vetrepo.web.routes.polygraph import link_for
from vetrepo.web.site import Site, page, paged

router = APIRouter()

_ROWS = 100


@dataclass(frozen=True)
class Column:
    title: str
    key: Callable[[Function], Any]
    worst_is_highest: bool = True


COLUMNS = {
    "name": Column("Function", lambda it: it.qualified_name.casefold(), False),
    "file": Column("File", lambda it: (it.file, it.start_line), False),
    "risk": Column("Risk", lambda it: it.risk_score),
    "paths": Column("Paths", lambda it: it.complexity),
    "lines": Column("Lines", lambda it: it.nloc),
    "inputs": Column("Inputs", lambda it: it.parameters),
    "ease": Column("Ease", lambda it: it.maintainability_index, False),
}


@router.get("/assessments/{name}/functions")
def listing(
    site: Site, request: Request, name: str, q: str = "", level: str = "", role: str = "product", sort: str = "-risk"
) -> Response:
    about = {"name": name, "assessment": site.history.load(name)}
    if (every := _saved(site.history.folder(name))) is None:
        return page("no_functions.html", **about)
    sort = sort if sort.removeprefix("-") in COLUMNS else "-risk"
    words = q.casefold().split()
    matching = [
        each
        for each in every
        if (role == "all" or each.role is Role.PRODUCT)
        and all(word in f"{each.qualified_name} {each.file}".casefold() for word in words)
    ]
    shown = [each for each in matching if level in ("", each.risk_level)]
    shown.sort(key=COLUMNS[sort.removeprefix("-")].key, reverse=sort.startswith("-"))
    chosen = {"q": q, "level": level, "role": role, "sort": sort}

    def sorted_by(key: str) -> str:
        first = f"-{key}" if COLUMNS[key].worst_is_highest else key
        again = key if sort.startswith("-") else f"-{key}"
        return f"?{urlencode(chosen | {'sort': again if sort.removeprefix('-') == key else first})}"

    return page(
        "functions.html",
        **about,
        **chosen,
        listed=paged(shown, request, _ROWS),
        levels=dict.fromkeys(RiskLevel, 0) | Counter(each.risk_level for each in matching),
        columns=COLUMNS,
        sorted_by=sorted_by,
        polygraph_link=link_for,
    )


@router.post("/assessments/{name}/functions")
def measure(site: Site, name: str) -> Response:
    """For one that the command line saved, which keeps only the riskiest."""
    target = site.history.load(name).target
    candidate = Candidate(name=target.name, target=target.location, ref=target.commit if target.kind == "git" else None)
    terms = agree_terms(run=False, network=site.settings.network, model="none")
    job = site.queue.add(Assignment(candidate=candidate, terms=terms, wanted=("functions",)), saved_as=name)
    return RedirectResponse(f"/jobs/{job.id}", 303)


def _saved(folder: Path) -> Sequence[Function] | None:
    path = folder / functions.FILE
    return _loaded(folder, path.stat().st_mtime_ns) if path.exists() else None


@lru_cache(maxsize=2)
def _loaded(folder: Path, _changed: int) -> Sequence[Function] | None:
    """Kept, since each letter typed into the filter asks again."""
    return functions.load(folder)
