"""Keep secrets out of all that leaves vetrepo. A secret is told by its shape, by its position, or by its known value.

The search for red flags must be sure before it accuses. Here, whatever might be a secret goes. Each pattern is bounded
or reads its text once, so the time is linear in the text.
"""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from vetrepo.masking.known import SHORTEST, KnownValues
from vetrepo.masking.positions import credentials_in, is_stock
from vetrepo.masking.shapes import Span, tokens_in

MASK = "[masked]"

T = TypeVar("T")
_PICTURES = ("iVBORw0KGgo", "/9j/", "UklGR")  # how PNG, JPEG and WebP begin in Base64


class Mask:
    """Call it with a text, a record, or a collection of them, and it gives the same without secrets."""

    def __init__(self, values: Iterable[str] = (), paths: Iterable[str] = ()) -> None:
        """`values` are known to be secrets. One that is a part of one of the target's `paths` is no secret there."""
        self._known = KnownValues(values, paths)
        self._masked: dict[str, str] = {}
        self._lock = threading.Lock()

    def __call__(self, value: T) -> T:
        masked: T = self._within(value)
        return masked

    def learn(self, texts: Iterable[str]) -> None:
        """What a program once prints as a credential is then known wherever it stands, even cut short."""
        for text in texts:
            with self._lock:
                self._known.add(text[start:end] for start, end in self._suspects(text))
                self._masked.clear()

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            error.args = self(error.args)
            raise

    def _within(self, value: Any) -> Any:
        if type(value) is str:  # a member of an enumeration is a word of ours
            with self._lock:
                return value if len(value) < SHORTEST else self._text(value)
        if hasattr(value, "model_copy"):  # a record; a plain scan must not wait for pydantic
            changes = {name: new for name, old in vars(value).items() if (new := self._field(name, old)) != old}
            return value.model_copy(update=changes) if changes else value
        if isinstance(value, dict):
            return {self._within(key): self._field(key, each) for key, each in value.items()}
        return type(value)(map(self._within, value)) if type(value) in (list, tuple) else value

    def _field(self, name: object, value: Any) -> Any:
        """A screenshot looks like one long key. Whoever takes it leaves out a page that shows a secret."""
        is_a_picture = name == "image" and isinstance(value, str) and value.startswith(_PICTURES)
        return value if is_a_picture else self._within(value)

    def _text(self, text: str) -> str:
        if text not in self._masked:
            parts, done = list[str](), 0
            for start, end in sorted([*self._suspects(text), *self._known.spans(text)]):
                if start > done or not parts:
                    parts += [text[done:start], MASK]
                done = max(done, end)
            self._masked[text] = "".join([*parts, text[done:]])
        return self._masked[text]

    def _suspects(self, text: str) -> Iterator[Span]:
        """A stock password stays, so that a recipe that starts a local database can be run as it stands."""
        yield from tokens_in(text)
        for start, end in credentials_in(text):
            value = text[start:end]
            if MASK not in text[max(0, start - 1) : end + len(MASK)] and (value in self._known or not is_stock(value)):
                yield start, end
