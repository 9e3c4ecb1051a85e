"""The ways to isolate a session, best first. Each is imported only when it is tried."""

import sys
from collections.abc import Callable

from vetrepo.sandbox.backends.backend import Backend, Order
from vetrepo.settings import BackendName


def _container(order: Order) -> Backend:
    from vetrepo.sandbox.backends.container.launch import start

    return start(order)


BACKENDS: dict[BackendName, Callable[[Order], Backend]] = {BackendName.CONTAINER: _container}

if sys.platform == "linux":

    def _bubblewrap(order: Order) -> Backend:
        from vetrepo.sandbox.backends.bubblewrap.launch import start

        return start(order)

    BACKENDS = {BackendName.BUBBLEWRAP: _bubblewrap, **BACKENDS}
