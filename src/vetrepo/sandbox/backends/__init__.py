"""The ways to isolate a session, best first. Each is imported only when it is tried."""

import sys
from collections.abc import Callable

from vetrepo.sandbox.backends.enclosure import Enclosure, Order
from vetrepo.settings import Backend


def _container(order: Order) -> Enclosure:
    from vetrepo.sandbox.backends.container.launch import start

    return start(order)


BACKENDS: dict[Backend, Callable[[Order], Enclosure]] = {Backend.CONTAINER: _container}

if sys.platform == "linux":

    def _bubblewrap(order: Order) -> Enclosure:
        from vetrepo.sandbox.backends.bubblewrap.launch import start

        return start(order)

    BACKENDS = {Backend.BUBBLEWRAP: _bubblewrap, **BACKENDS}
