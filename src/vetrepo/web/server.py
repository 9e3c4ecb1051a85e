"""Listen on loopback, and nowhere else."""

import os
import socket
from collections.abc import Callable

import uvicorn

from vetrepo.errors import InputError
from vetrepo.settings import Settings
from vetrepo.web.app import create_app
from vetrepo.web.guard import Access
from vetrepo.web.queue import open_queue

USUAL_PORT = 8765


def serve(settings: Settings, port: int | None, announce: Callable[[Access], None]) -> None:
    """Until it is interrupted. With no `port`, the usual one or else any that is free. Raises `InputError`."""
    with _listener(port) as listener, open_queue(settings) as queue:
        access = Access(listener.getsockname()[1])
        config = uvicorn.Config(
            create_app(settings, queue, access),
            log_level="warning",
            access_log=False,  # the launch link would be in it
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        announce(access)
        uvicorn.Server(config).run([listener])


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return _listener(0)
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else "there is no such port"
        raise InputError(f"--port {port} cannot be used: {cause}. Give another, or leave it out.") from None
