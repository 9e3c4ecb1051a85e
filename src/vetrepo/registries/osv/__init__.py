"""Known vulnerabilities in the Open Source Vulnerability format, from OSV's API or from a downloaded copy."""

from collections.abc import Collection

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress, Update
from vetrepo.registries.osv import api, folder
from vetrepo.registries.osv.advisory import Advisory, Query, merged_by_alias
from vetrepo.settings import Network, Settings

__all__ = ["Advisory", "Query", "advisories_for", "can_ask", "merged_by_alias"]


def can_ask(settings: Settings) -> bool:
    return bool(settings.osv_dir) or settings.network is Network.PUBLIC


def advisories_for(queries: Collection[Query], settings: Settings, progress: Progress) -> dict[Query, list[Advisory]]:
    """A query that could not be answered is absent. Raises `UnavailableError` if there is nowhere to ask."""
    if not can_ask(settings):
        remedy = "To look up known vulnerabilities takes --network public, or a copy of OSV in VETREPO_OSV_DIR"
        progress(Update(remedy, lasting=True, plain=""))
        raise UnavailableError("no list of them was within reach")
    if settings.osv_dir:
        found = folder.search(queries, settings.osv_dir, settings.cache_dir)
    else:
        found = api.search(queries, settings, progress)
    return {query: [each for each in advisories if not each.withdrawn] for query, advisories in found.items()}
