"""List what is being bought: the product, its stack and data, and the accounts and keys that go with it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from urllib.parse import urlsplit

from vetrepo.application import Endpoint, Route
from vetrepo.application.columns import is_secret
from vetrepo.application.names import is_among
from vetrepo.application.paths import template
from vetrepo.checks import Codebase
from vetrepo.ecosystems import ECOSYSTEMS, other
from vetrepo.ecosystems.databases import databases
from vetrepo.ecosystems.services import called_for
from vetrepo.errors import UnavailableError
from vetrepo.inspector.inspection import Inspection
from vetrepo.inspector.take_inventory.purpose import stated_purpose
from vetrepo.inspector.take_inventory.signs import Signs, place_of
from vetrepo.inspector.tool import Observation, whole_target
from vetrepo.knowledge import schema
from vetrepo.knowledge.inventory import known
from vetrepo.records.evidence import EvidenceStatus, facts_in
from vetrepo.records.history import HistoryFacts
from vetrepo.records.inventory import Framework, InventoryFacts, Service, Table
from vetrepo.records.record import Location
from vetrepo.rules.phrases import listed
from vetrepo.text import counted, one_line

NAME = InventoryFacts.TOOL
subjects = whole_target

_AGENTS_SHARE = 0.2  # of the commits
_MOST, _MOST_PLACES, _MOST_FEATURES = 300, 5, 12
_TOLD_BY_A_README = ("hosting", "database")  # where it is deployed, which its code need not show


def examine(inspection: Inspection, subject: None) -> Observation:
    code = inspection.codebase
    app, signs = code.app, Signs(code)
    services = _services(code, signs)
    tables = {it.name: it for it in (*app.tables, *inspection.compiled.tables) if not it.name.startswith("_")}
    pages = list(dict.fromkeys(template(it.path) for it in app.pages))
    served: list[Route | Endpoint] = [*(it for it in app.routes if it.is_served), *app.endpoints]
    operations = list(dict.fromkeys(f"{it.method} {it.template}" for it in served))
    kept = f"It keeps records of {listed((one_line(it, 40) for it in tables), 8)}." if tables else None
    purpose, purpose_from = stated_purpose(code) or (kept, None)
    generator, generator_from = _generator(code, signs)
    owned = {key for it in services for key in it.keys}
    facts = InventoryFacts(
        purpose=purpose,
        purpose_from=purpose_from,
        frameworks=tuple(_frameworks(inspection, code, signs)),
        services=services,
        tables=tuple(
            Table(name=it.name, personal=tuple(it.personal), location=Location(path=it.path, line=it.line))
            for it in list(tables.values())[:_MOST]
        ),
        generator=generator,
        generator_from=generator_from,
        pages=tuple(pages[:_MOST]),
        operations=tuple(operations[:_MOST]),
        features=_features([*pages, *operations]),
        other_keys=tuple(it for it in signs.variables if it not in owned and is_secret(it))[:_MOST],
    )
    sizes = {"page": pages, "operation": operations, "table": tables, "outside service": services}
    found = listed((counted(len(them), name) for name, them in sizes.items() if them), len(sizes))
    return Observation(EvidenceStatus.OK, f"Reading shows {found or 'no page, table or outside service'}.", facts)


def _frameworks(inspection: Inspection, code: Codebase, signs: Signs) -> Iterator[Framework]:
    """The server's first."""
    serving = sorted(
        (it for it in code.app.frameworks if it.kind != "documentation"), key=lambda it: it.kind != "server"
    )
    stack = [it for it in known().stack if signs.declared(it) or any(signs.of(it))]
    aliases = {name for it in stack if it.name not in {each.name for each in serving} for name in it.packages}
    serving = [it for it in serving if aliases.isdisjoint(each.name for each in signs.declared(it))]  # read as another
    own = {name for it in (*serving, *stack) for name in it.packages}  # Django's ORM is Django
    storing = [it for it in code.app.orms if (it.tables or it.tables_are_members) and own.isdisjoint(it.packages)]
    locked = dict(_locked(inspection))
    libraries: dict[str, schema.Library] = {it.name: it for it in (*serving, *storing, *stack)}
    for library in libraries.values():
        own_version = library.packages[:1] if library in stack else library.packages  # the others only wrap it
        declared = (
            it for it in signs.declared(library) if is_among(it.name.lower(), own_version) and it.bound != "url"
        )
        main = min(declared, key=lambda it: it.name.lower() != own_version[0], default=None)
        version = locked.get(main.name) or main.constraint.lstrip("=") if main else ""
        yield Framework(name=library.name, version=one_line(version, 30) or None)
    yield from (Framework(name=it) for it in _databases(inspection))


def _databases(inspection: Inspection) -> Iterable[str]:
    """The servers that whoever takes it over must run or rent."""
    found: list[str] = []
    for project in inspection.projects:
        declared = inspection.declared(project)
        drivers = [it.name for it in declared.dependencies if it.runtime and not declared.library]
        found += called_for(inspection.snapshot, project, drivers)
    return [databases()[it].title for it in dict.fromkeys(found)]


def _locked(inspection: Inspection) -> Iterator[tuple[str, str]]:
    for project in reversed([it for it in inspection.projects if it.ecosystem != other.NAME]):
        with suppress(UnavailableError):
            packages = ECOSYSTEMS[project.ecosystem].take_inventory(
                inspection.snapshot, project, inspection.files_of(project), inspection.declared(project)
            )
            yield from ((it.name, it.version) for it in packages.locked if it.direct)


def _services(code: Codebase, signs: Signs) -> tuple[Service, ...]:
    """In the order of `holds`, which is that of their weight."""
    found = []
    for each in schema.services():
        places = list(signs.of(each))
        if each.kind in _TOLD_BY_A_README and code.shape == "application":
            places += signs.in_readme(each)
        if places:
            found.append((each, places))
    named = {each.kind for each, _ in found if not each.is_generic}
    holds = known().holds
    services = [
        Service(
            name=each.name,
            kind=each.kind,
            locations=tuple(dict.fromkeys(places))[:_MOST_PLACES],
            keys=tuple(it for it in signs.variables if is_among(it, each.variables)),
            holds=each.holds or holds[each.kind],
            lock_in=each.lock_in,
        )
        for each, places in found
        if not (each.is_generic and each.kind in named)
    ]
    return (*sorted(services, key=lambda it: list(holds).index(it.kind)), *_unknown_services(code))


def _unknown_services(code: Codebase) -> list[Service]:
    """Hosts that it sends requests to, and that we have no name for."""
    listed_hosts = (*known().stock_hosts, *(it for each in schema.services() for it in each.hosts))
    found: dict[str, Service] = {}
    for request in (it for it in code.app.requests if not it.is_internal):
        is_listed = any(piece in request.url for each in schema.services() for piece in each.spelled)
        with suppress(ValueError):
            host = urlsplit(request.url).hostname or ""
            if "." in host and "{" not in host and not is_listed and not is_among(host, listed_hosts):
                found.setdefault(host, Service(name=one_line(host, 80), locations=(place_of(request.node),)))
    return list(found.values())[:_MOST_FEATURES]


def _generator(code: Codebase, signs: Signs) -> tuple[str | None, Location | None]:
    history = next((facts for _, facts in facts_in(code.evidence, HistoryFacts)), None)
    for each in known().generators:
        if place := next(
            iter([*(it.location for it in signs.declared(each)), *signs.of(each), *signs.in_readme(each)]), None
        ):
            return each.name, place
        bots = history.bots if history else ()
        commits = sum(it.commits for it in bots if is_among(it.name.lower().replace(" ", "-"), each.authors))
        if history and commits >= _AGENTS_SHARE * history.commits:
            return each.name, None
    return None, None


def _features(addresses: Sequence[str]) -> tuple[str, ...]:
    """The first word of each address that says anything."""
    telling = (
        next((it for it in address.lower().split("/")[1:] if it[:1].isalpha() and it not in known().not_features), "")
        for address in addresses
    )
    counts = Counter(one_line(it.replace("-", " ").replace("_", " "), 40) for it in telling if it and "." not in it)
    return tuple(name for name, _ in counts.most_common(_MOST_FEATURES))
