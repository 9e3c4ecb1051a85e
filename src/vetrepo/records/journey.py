"""What people do with a running application, step by step: what each expects of it, and what each sees."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from vetrepo.records.record import Location, Record

STRANGER = "stranger"


class Expect(Record):
    """What a sound application does."""

    result: Literal["done", "refused", "no crash", "anything"] = "done"
    shows: tuple[str, ...] = ()
    """Texts that the answer holds, in any case."""
    hides: tuple[str, ...] = ()
    """Texts that it does not hold."""
    has: dict[str, JsonValue] = {}
    """Values in the answer, by their place, which is written as in `keep`."""
    has_not: dict[str, JsonValue] = {}
    sends: bool = False
    """The page sends a request, or stores something in the browser."""


class Seen(Record):
    """What the driver saw. Whatever a submitted journey says here is overwritten."""

    result: Literal["done", "refused", "crashed", "not run"]
    as_expected: bool = False
    status: int | None = None
    """The HTTP status or the exit code."""
    text: str = ""
    """The part of the answer that matters."""
    error: str = ""
    """The application's own error."""
    location: Location | None = None
    """The line of the project's code that the error names."""


class BaseStep(Record):
    """In any text of a step, `{{name}}` stands for a value that an earlier step kept."""

    who: str = STRANGER
    """Each name is one person, with their own cookies and tokens."""
    why: str = ""
    """For the reader, after the name: `signs up`."""
    expect: Expect = Expect()
    keep: dict[str, str] = {}
    """Names for values in the answer, each with its place: `json:user.token`, `header:authorization` or
    `link:/posts/{}/edit`. Of a list (`json:posts.*.id`) or of several links, the one with the text in `about`."""
    about: str = ""
    """A text that tells the record meant from the others in an answer."""
    seen: Seen | None = None


class Request(BaseStep):
    """One HTTP request to the application. Redirects within it are followed."""

    do: Literal["request"] = "request"
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "GET"
    path: str
    """From the first `/`, with any query."""
    server: str | None = None
    """The sub-project's folder, where several serve."""
    body: JsonValue = None
    encoding: Literal["json", "form", "multipart"] = "json"
    files: dict[str, str] = {}
    """Fields that upload a small sample file, each with the file's name."""
    form_on: str | None = None
    """The page with the form. It is opened first, and its hidden fields, such as a CSRF token, are sent too."""
    headers: dict[str, str] = {}
    from_now_on: dict[str, str] = {}
    """Headers for this person's later requests: `{"Authorization": "Bearer {{token}}"}`."""


class ReadMail(BaseStep):
    """Read the last mail that the application sent to an address. Its places are `json:link` and `json:code`."""

    do: Literal["mail"] = "mail"
    to: str


class Open(BaseStep):
    """Open a page in this person's browser. The answer to each step there is the text that the page then shows."""

    do: Literal["open"] = "open"
    path: str
    server: str | None = None
    """The sub-project's folder, where several serve."""


class Fill(BaseStep):
    """Fill in fields of the page that is open."""

    do: Literal["fill"] = "fill"
    values: dict[str, str | bool]
    """By each field's name, id, label or placeholder. A list takes the text or the place (`#1`) of a choice."""


class Click(BaseStep):
    """Click a button or a link of the page that is open. One in the form just filled, or near `about`, comes first."""

    do: Literal["click"] = "click"
    text: str
    """What it says. With none, the form just filled is sent."""


class Sql(BaseStep):
    """One statement, run as Supabase runs it for this person. The answer is its rows, as in `json:0.email`."""

    do: Literal["sql"] = "sql"
    statement: str
    unchecked: bool = False
    """It passes by row security and triggers, to prepare a row or to read it back."""
    server: str | None = None
    """A sub-project's folder, to run it on that server's own database instead."""


class Admit(BaseStep):
    """Change this person's account in the application's database, as its operator would. It is confirmed and active."""

    do: Literal["admit"] = "admit"
    email: str
    username: str = ""
    role: str = ""
    """One to give them, such as `admin`. It counts from their next log-in."""
    hashed_by: Literal["", "bcrypt", "argon2", "werkzeug", "passlib", "sha256", "md5", "nothing"] = ""
    """With this, an account that is not there is made, and its password is `Sample7@Walk`."""
    server: str | None = None
    """The sub-project's folder, where several serve."""


class Migrate(BaseStep):
    """Apply the project's Supabase migrations to an empty database."""

    do: Literal["migrate"] = "migrate"


class FollowExample(BaseStep):
    """One of the README's, where the project is installed. It records a run, and cannot be submitted."""

    do: Literal["example"] = "example"
    code: str


Step = Annotated[
    Request | ReadMail | Open | Fill | Click | Sql | Admit | Migrate | FollowExample, Field(discriminator="do")
]


class Journey(Record):
    """The steps before the last prepare, and the last one tests."""

    steps: tuple[Step, ...]

    @property
    def verdict(self) -> Literal["sound", "fault", "not reached"]:
        *before, last = [step.seen for step in self.steps] or [None]
        if not last or last.result == "not run" or not all(it and it.as_expected for it in before):
            return "not reached"
        return "sound" if last.as_expected else "fault"
