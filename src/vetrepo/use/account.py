"""An account in the application that is being used."""

from dataclasses import dataclass, field

from pydantic import JsonValue

from vetrepo.records.journey import Step
from vetrepo.use.values import Field, new_mark, value_for


@dataclass
class Account:
    who: str  # the person's name in journeys
    username: str
    email: str
    password: str
    steps: list[Step] = field(default_factory=list)  # that make it and sign it in; a journey begins with them
    is_ours: bool = True  # not one that the project seeds or documents, which is never changed or deleted
    entered: dict[str, JsonValue] = field(default_factory=dict)  # at its sign-up, by plain names
    cookies: dict[str, str] = field(default_factory=dict)  # of the session that is open
    headers: dict[str, str] = field(default_factory=dict)

    @classmethod
    def new(cls, who: str) -> "Account":
        """The details to sign up with."""
        username, email, password = (str(value_for(Field(it), new_mark())) for it in ("username", "email", "password"))
        return cls(who, username, email, password)
