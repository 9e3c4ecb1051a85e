"""What came of using the application as a person would."""

from typing import Literal

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Record
from vetrepo.records.review import Sighting
from vetrepo.records.tried import Example, Operation, Outcome, Page, Table

__all__ = ["Example", "Operation", "Outcome", "Page", "Refutation", "Screenshot", "Table", "UseFacts"]


class Screenshot(Record):
    path: str
    """Of the page."""
    signed_in: bool = False
    lacks_styles: bool = False
    """It loads them from an outside host, so users see it otherwise."""
    media_type: Literal["image/jpeg", "image/png", "image/webp"]
    image: str
    """In Base64."""


class Refutation(Record):
    """A run showed that this check's fault is not there, whatever reading suspects."""

    kind: str
    about: str


class UseFacts(Facts):
    """One way of using it gives its share of these, and `+` joins them."""

    TOOL = "use_application"

    pages: tuple[Page, ...] = ()
    operations: tuple[Operation, ...] = ()
    tables: tuple[Table, ...] = ()
    examples: tuple[Example, ...] = ()
    screenshots: tuple[Screenshot, ...] = ()
    sightings: tuple[Sighting, ...] = ()
    """The faults, each with its journey."""
    refuted: tuple[Refutation, ...] = ()
    signed_in: bool | None = None
    """Whether we got past its log-in. None if it has none of its own."""
    without_browser: bool = False
    """None could be had, so the pages were only requested."""
    out_of_time: bool = False
    crashed: tuple[str, ...] = ()
    """The traceback of each way of using it that failed, by our fault."""

    def __add__(self, later: "UseFacts") -> "UseFacts":
        """Lists are joined. Of two other values, true outranks false, and false outranks None."""
        joined = {
            name: ours + theirs if isinstance(ours, tuple) else theirs if ours is None else ours or theirs or False
            for (name, ours), (_, theirs) in zip(self, later, strict=True)
        }
        return self.model_copy(update=joined)
