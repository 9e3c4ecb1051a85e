"""What the search for red flags records. No secret's value, and no word of a note to a reviewer, is kept."""

from datetime import date
from enum import StrEnum

from vetrepo.records.evidence import Facts
from vetrepo.records.record import Location, Record


class FlagKind(StrEnum):
    SECRET = "secret"
    INSTALL_SCRIPT = "install_script"
    REVIEWER_NOTE = "reviewer_note"
    OPEN_ROUTE = "open_route"


class Secret(Record):
    kind: str
    """A noun phrase: "a GitHub token"."""
    location: Location
    removed_in: str | None = None
    """The commit that took it out of the files. It is still in the history."""
    removed_on: date | None = None
    doubt: str | None = None
    """Why it may be harmless. Only a secret with no doubt is a red flag."""


class InstallScript(Record):
    hook: str
    """What sets it off: "postinstall", "setup.py"."""
    behaviour: str
    """A verb phrase: "runs code that it downloads"."""
    location: Location


class ReviewerNote(Record):
    demand: str
    """A verb phrase, in our words: "asks for a high score"."""
    place: str
    """Where it stands: "an HTML comment", "invisible characters"."""
    location: Location


class OpenRoute(Record):
    method: str
    path: str
    """Its URL as far as that could be followed, else the name of its view."""
    alters: bool
    """It edits or deletes what is stored. The others only add to it."""
    location: Location


class WebApp(Record):
    """A sub-project that serves routes which change data."""

    folder: str
    has_accounts: bool
    changing_routes: int
    """Without those that are open by design, such as log-in and webhooks."""
    open_routes: tuple[OpenRoute, ...]


class RedFlagFacts(Facts):
    TOOL = "find_red_flags"

    flags: dict[FlagKind, int]
    """How many of each kind are red flags. Doubtful secrets are not."""
    secrets: tuple[Secret, ...] = ()
    """The first few, red flags first."""
    harmless_secrets: int = 0
    """Those in tests and examples, and defaults for development. They are masked all the same."""
    old_versions_read: int = 0
    """Versions of files that only the history holds."""
    whole_history: bool = False
    install_scripts: tuple[InstallScript, ...] = ()
    reviewer_notes: tuple[ReviewerNote, ...] = ()
    web_apps: tuple[WebApp, ...] = ()
    """Only in older assessments: open routes are now among the review's sightings."""
