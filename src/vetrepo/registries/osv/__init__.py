"""Known vulnerabilities in the Open Source Vulnerability format, from OSV's API or from a downloaded copy."""

from collections.abc import Collection

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress
from vetrepo.registries.osv import api, folder
from vetrepo.registries.osv.advisory import Advisory, Query, merged_by_alias
from vetrepo.settings import Network, Settings

__all__ = ["Advisory", "Query", "advisories_for", "merged_by_alias"]


def advisories_for(queries: Collection[Query], settings: Settings, progress: Progress) -> dict[Query, list[Advisory]]:
    """A query that could not be answered is absent. Raises `UnavailableError` if there is nowhere to ask."""
    if settings.osv_dir:
        found = folder.search(queries, settings.osv_dir, settings.cache_dir)
    elif settings.network is Network.PUBLIC:
        found = api.search(queries, settings, progress)
    else:
        raise UnavailableError("that takes --network public, or a downloaded copy of OSV in VETREPO_OSV_DIR")
    return {query: [each for each in advisories if not each.withdrawn] for query, advisories in found.items()}
