"""Age, deprecation and yanked releases of the direct runtime dependencies, from the user's own registries."""

from collections.abc import Iterator, Sequence

from vetrepo.ecosystems import ECOSYSTEMS, python
from vetrepo.ecosystems.inventory import Registry
from vetrepo.ecosystems.node.registries import JSR
from vetrepo.errors import UnavailableError
from vetrepo.inspector.audit_dependencies.license_texts import read_license
from vetrepo.inspector.audit_dependencies.stock import Stock
from vetrepo.records.audit import ReleaseStatus, Scope
from vetrepo.records.progress import Progress
from vetrepo.registries import Index
from vetrepo.registries.compiled_listings import CompiledRegistry
from vetrepo.registries.listings import Listing, Release, listing_of, python_release
from vetrepo.registries.versions import NPM, PYPI, Scheme
from vetrepo.registries.web import SECONDS, Web
from vetrepo.settings import Network, Settings
from vetrepo.text import counted

MOST_LOOK_UPS = 200

_WHAT = "Age, deprecation and licences were not looked up"


def look_up_releases(stocks: Sequence[Stock], settings: Settings, progress: Progress) -> list[str]:
    """Fill in each stock's listings, and say what could not be looked up."""
    declared = {(stock.project.ecosystem, each.name): stock for stock in stocks for each in stock.runtime}
    private = {key for key in declared for stock in stocks if _keeps_private(stock, *key)}
    wanted = [key for key in declared if key not in private]
    of_jsr = {key for key in private if key[1].startswith(JSR)}
    gaps = [f"JSR was not asked about its {counted(len(of_jsr), 'package')}."] if of_jsr else []
    if private := private - of_jsr:
        gaps.append(f"{counted(len(private), 'package')} may be private, so no registry was asked.")
    if wanted and settings.network is Network.NONE:
        return [f"{_WHAT}: the network is switched off."]
    registries: dict[str, Registry] = {}
    for ecosystem in dict.fromkeys(ecosystem for ecosystem, _ in wanted):
        try:
            registries[ecosystem] = ECOSYSTEMS[ecosystem].registry(settings, progress)
        except UnavailableError as error:
            gaps.append(f"{_WHAT}: {error}")
    wanted = [key for key in wanted if key[0] in registries]
    web = Web("the age and licences of dependencies", SECONDS, progress)

    def ask(key: tuple[str, str]) -> Listing:
        ecosystem, name = key
        indexes, scheme = registries[ecosystem].serving(name), declared[key].inventory.scheme
        if scheme in (PYPI, NPM):
            return listing_of(name, scheme, indexes, web, settings.cache_dir)
        return _compiled(scheme, indexes[0], web, settings).listing(name)

    def ask_release(key: tuple[str, str]) -> Release:
        return python_release(*key, registries[python.NAME].serving(key[0]), web, settings.cache_dir)

    found = web.each(ask, wanted[:MOST_LOOK_UPS])
    for stock in stocks:
        keys = ((stock.project.ecosystem, each.name) for each in stock.runtime)
        stock.listings = {key[1]: found[key] for key in keys if key in found}
        if stock.inventory.scheme is PYPI:
            older = web.each(ask_release, _behind_the_latest(stock))
            stock.licenses |= {key: release.licenses for key, release in older.items() if release.licenses}
        elif stock.inventory.scheme is not NPM and stock.listings:
            index = registries[stock.project.ecosystem].serving("")[0]
            _add_releases(stock, _compiled(stock.inventory.scheme, index, web, settings), web)
    return [*gaps, *_what_was_not_told(stocks, len(wanted), len(found))]


def _what_was_not_told(stocks: Sequence[Stock], wanted: int, found: int) -> Iterator[str]:
    if undated := sum(it.days_behind is None and not it.yanked for stock in stocks for it in standings_of(stock) or ()):
        yield f"The registry gave no dates for {counted(undated, 'package')}, so their age is not known."
    if wanted > found:
        yield f"The registry did not describe {wanted - found:,} of {counted(wanted, 'package')}."


def _compiled(scheme: Scheme, index: Index, web: Web, settings: Settings) -> CompiledRegistry:
    return CompiledRegistry(scheme, index, web, settings.cache_dir, lambda text: read_license(text).expression)


def _add_releases(stock: Stock, registry: CompiledRegistry, web: Web) -> None:
    """The one in use and the latest, of which a listing tells too little."""
    used = {(it.name, it.version) for it in stock.packages() if it.direct and it.name in stock.listings}
    wanted = sorted({*used, *((name, stock.listings[name].latest) for name, _ in used)})
    for (name, version), told in web.each(lambda it: registry.release(*it, is_used=it in used), wanted).items():
        listing = stock.listings[name]
        listed = listing.releases.get(version, Release())
        release = listed.model_copy(update={"day": listed.day or told.day, "licenses": told.licenses})
        stock.listings[name] = listing.model_copy(update={"releases": listing.releases | {version: release}})


def _behind_the_latest(stock: Stock) -> list[tuple[str, str]]:
    """Only where the index tells licences at all."""
    return [
        (each.name, each.version)
        for each in stock.packages()
        if each.scope is Scope.RUNTIME and (release := stock.release_of(each)) and release.licenses
        if each.version != stock.listings[each.name].latest
    ]


def _keeps_private(stock: Stock, ecosystem: str, name: str) -> bool:
    """A name is private if any sub-project that declares it says so."""
    mine = stock.project.ecosystem == ecosystem and any(each.name == name for each in stock.inventory.direct)
    return mine and stock.inventory.is_private(name)


def standings_of(stock: Stock) -> tuple[ReleaseStatus, ...] | None:
    standings = []
    for package in stock.packages():
        if package.direct and package.scope is Scope.RUNTIME and (release := stock.release_of(package)):
            listing = stock.listings[package.name]
            last = listing.releases.get(listing.latest, release).day
            standings.append(
                ReleaseStatus(
                    package=package,
                    latest=listing.latest,
                    last_release=last,
                    days_behind=max(0, (last - release.day).days) if last and release.day else None,
                    deprecated=release.deprecated,
                    yanked=release.yanked,
                )
            )
    return tuple(standings) if standings or not stock.runtime else None
