"""The ways to isolate a session, best first. Each is imported only when it is tried."""

import sys
from collections.abc import Callable

from vetrepo.sandbox.backends.backend import Backend, SessionSpec
from vetrepo.settings import BackendName


def _container(spec: SessionSpec) -> Backend:
    from vetrepo.sandbox.backends.container.launch import start

    return start(spec)


BACKENDS: dict[BackendName, Callable[[SessionSpec], Backend]] = {BackendName.CONTAINER: _container}

if sys.platform == "linux":

    def _bubblewrap(spec: SessionSpec) -> Backend:
        from vetrepo.sandbox.backends.bubblewrap.launch import start

        return start(spec)

    BACKENDS = {BackendName.BUBBLEWRAP: _bubblewrap, **BACKENDS}
