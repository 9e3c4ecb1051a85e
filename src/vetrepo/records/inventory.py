"""What is being bought: the product, its data, and all that has to change hands with the code."""

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record


class Framework(Record):
    name: str
    version: str | None = None
    """The one in its lock file, else the range that it asks for."""


class Service(Record):
    """An outside service, whose account must be handed over or opened anew."""

    name: str
    locations: tuple[Location, ...]
    kind: str = "other"
    keys: tuple[str, ...] = ()
    """The names of its settings. Never their values."""
    holds: str = ""
    """What lives there, and not in the repository."""
    lock_in: str = ""
    """Why it would be hard to leave."""


class Table(Record):
    name: str
    personal: tuple[str, ...] = ()
    """The columns that hold personal data, to judge by their names."""
    location: Location | None = None


class InventoryFacts(Facts):
    TOOL = "take_inventory"

    purpose: str | None = None
    """In the project's own words. Where it has none, what it keeps records of."""
    purpose_from: Location | None = None
    """Null unless the words are the project's."""
    frameworks: tuple[Framework, ...] = ()
    services: tuple[Service, ...] = ()
    tables: tuple[Table, ...] = ()
    generator: str | None = None
    """The AI tool that built it. This is a fact of its origin, and costs nothing."""
    generator_from: Location | None = None
    """Null where only its commits show it."""
    pages: tuple[str, ...] = ()
    operations: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    """What its pages and operations are about, by their addresses. The largest first."""
    other_keys: tuple[str, ...] = ()
    """The names of secrets that it reads, and that belong to none of `services`."""
