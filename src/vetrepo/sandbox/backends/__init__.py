"""The ways to isolate a session, best first. Each is imported only where it can run."""

import sys
from collections.abc import Callable

from vetrepo.errors import UnavailableError
from vetrepo.sandbox.backends.enclosure import Enclosure, Order


def _bubblewrap(order: Order) -> Enclosure:
    if sys.platform != "linux":
        raise UnavailableError("Bubblewrap needs Linux: run vetrepo in WSL 2 or a Linux virtual machine.")
    from vetrepo.sandbox.backends.bubblewrap.launch import start

    return start(order)


BACKENDS: dict[str, Callable[[Order], Enclosure]] = {"bubblewrap": _bubblewrap}
