"""How many requests are under way at once. No provider tells its limits beforehand, so they are found out."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_LOOK_AGAIN = 0.02  # seconds


class Pace:
    """One at a time until one succeeds, so that a bad key costs one request; and again after any call to slow down.

    It holds no lock, since it outlives each event loop that uses it.
    """

    def __init__(self, widest: int) -> None:
        self._widest = widest
        self._width = 1
        self._under_way = 0
        self._resume_at = 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        while self._under_way >= self._width or time.monotonic() < self._resume_at:
            await asyncio.sleep(_LOOK_AGAIN)
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1

    def speed_up(self) -> None:
        self._width = self._widest

    def slow_down(self, seconds: float) -> None:
        """Every request waits, and not only the one that was turned away."""
        self._widest = self._width = 1
        self._resume_at = max(self._resume_at, time.monotonic() + seconds)
