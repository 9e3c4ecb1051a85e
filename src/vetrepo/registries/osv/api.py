"""OSV's API: `querybatch` gives the ids for many packages at once, and `vulns/{id}` gives each record."""

from collections.abc import Collection, Iterator, Sequence
from urllib.parse import quote

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress
from vetrepo.records.record import Record
from vetrepo.registries.index import Index, default_route, index_at
from vetrepo.registries.memo import DAY, kept
from vetrepo.registries.osv.advisory import Advisory, Query
from vetrepo.registries.web import SECONDS, Web
from vetrepo.settings import Settings

BATCH = 1000  # the most that the API takes


class _Reference(Record):
    id: str
    modified: str = ""


class _Result(Record):
    vulns: tuple[_Reference, ...] = ()
    next_page_token: str = ""


class _Results(Record):
    results: tuple[_Result, ...]


class _Kept(Record):
    modified: str
    advisory: Advisory


def search(queries: Collection[Query], settings: Settings, progress: Progress) -> dict[Query, list[Advisory]]:
    if not (service := index_at(settings.osv_url, default_route())):
        raise UnavailableError("VETREPO_OSV_URL is no web address")
    web = Web("known vulnerabilities", SECONDS, progress)
    references: dict[Query, list[_Reference]] = {}
    try:
        for query, result in _pages(list(queries), service, web):
            if result.vulns or not result.next_page_token:
                references.setdefault(query, []).extend(result.vulns)
    except (UnavailableError, ValueError) as error:
        if not references:  # otherwise the answers that came still hold
            why = error if isinstance(error, UnavailableError) else "its answer could not be read"
            raise UnavailableError(f"we asked OSV, and {why}") from None

    def record(reference: _Reference) -> Advisory:
        return kept(
            settings.cache_dir / "osv",
            f"{service.url} {reference.id}",
            _Kept,
            lambda: _Kept(modified=reference.modified, advisory=_record(reference, service, web)),
            seconds=30 * DAY,
            holds=lambda old: old.modified == reference.modified,
        ).advisory

    records = web.each(record, dict.fromkeys(each for found in references.values() for each in found))
    # A flaw whose record did not come is still a flaw.
    return {
        query: [records.get(each) or Advisory(id=each.id, described=False) for each in found]
        for query, found in references.items()
    }


def _pages(queries: Sequence[Query], service: Index, web: Web) -> Iterator[tuple[Query, _Result]]:
    """Each query has its own page token. Only those with more pages are asked again."""
    waiting = [(query, "") for query in queries]
    while waiting:
        batch, waiting = waiting[:BATCH], waiting[BATCH:]
        body = [
            {"package": _package(query), "version": query.version} | ({"page_token": token} if token else {})
            for query, token in batch
        ]
        answer = _Results.model_validate(web.json(service, f"{service.url}v1/querybatch", body={"queries": body}))
        for (query, _), result in zip(batch, answer.results, strict=True):
            yield query, result
            if result.next_page_token:
                waiting.append((query, result.next_page_token))


def _package(query: Query) -> dict[str, str]:
    purl = query.scheme.purl
    return {"purl": f"pkg:{purl}/{quote(query.name)}"} if purl else {"ecosystem": query.scheme.name, "name": query.name}


def _record(reference: _Reference, service: Index, web: Web) -> Advisory:
    try:
        return Advisory.model_validate(web.json(service, f"{service.url}v1/vulns/{quote(reference.id, safe='')}"))
    except ValueError:
        raise UnavailableError("its record could not be read") from None
