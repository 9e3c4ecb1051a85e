"""What lasts from one step of a journey to the next, and what a step's runner hands back."""

import json
import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar

from pydantic import JsonValue

from vetrepo.records.record import Location
from vetrepo.use.html import Document
from vetrepo.use.system import System

T = TypeVar("T")
PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


@dataclass
class Answer:
    """The whole of what came back. The driver compares it with what was expected, and records a part."""

    result: Literal["done", "refused", "crashed", "not run"]
    text: str = ""
    status: int | None = None
    error: str = ""
    location: Location | None = None
    path: str = ""  # where it ended, after any redirects
    headers: Mapping[str, str] = field(default_factory=dict)
    output: str = ""  # what the server printed meanwhile
    is_redirected: bool = False
    has_sent: bool = True  # False if a page sent no request and stored nothing

    @cached_property
    def data(self) -> JsonValue:
        """None unless the text is JSON."""
        try:
            data: JsonValue = json.loads(self.text)
        except (ValueError, RecursionError):
            return None
        return data

    @cached_property
    def document(self) -> Document:
        return Document.of(self.text if self.data is None else "", self.path)

    @property
    def is_page(self) -> bool:
        return self.text.lstrip().startswith("<")

    def holds(self, text: str) -> bool:
        return text.lower() in self.text.lower()


class Visit(ExitStack):
    def __init__(self, system: System) -> None:
        super().__init__()
        self.system = system
        self.values: dict[str, JsonValue] = {}
        self._held: dict[Hashable, Any] = {}

    def held(self, key: Hashable, opened: Callable[[], AbstractContextManager[T]]) -> T:
        """A person's client, browser or connection: opened at first use, and closed with the visit."""
        if key not in self._held:
            self._held[key] = self.enter_context(opened())
        found: T = self._held[key]
        return found

    def filled(self, value: Any, keeps_types: bool = False) -> Any:
        """With the kept values in place of their names. Raises KeyError for one that no step kept."""
        if isinstance(value, dict):
            return {key: self.filled(it, keeps_types) for key, it in value.items()}
        if isinstance(value, list | tuple):
            return [self.filled(it, keeps_types) for it in value]
        if not isinstance(value, str):
            return value
        if keeps_types and (whole := PLACEHOLDER.fullmatch(value)):
            return self.values[whole[1]]
        return PLACEHOLDER.sub(lambda it: str(self.values[it[1]]), value)
