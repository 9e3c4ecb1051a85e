"""Some suites call the application over HTTP, and expect someone to have started it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from vetrepo.ecosystems.plan import Serve
from vetrepo.ecosystems.running_app import running_app
from vetrepo.ecosystems.workbench import Workbench
from vetrepo.errors import UnavailableError
from vetrepo.records.code import CodeFile
from vetrepo.records.files import Role

_LOCAL_PORT = re.compile(r"http://(?:localhost|127\.0\.0\.1):([1-9]\d{3})\b")


def ports_called(bench: Workbench, code: Sequence[CodeFile]) -> set[int]:
    texts = (bench.snapshot.read_text(file.path) for file in code if file.role is Role.TEST)
    return {int(port) for text in texts for port in _LOCAL_PORT.findall(text)}


@contextmanager
def serving_at(bench: Workbench, step: Serve, ports: set[int]) -> Iterator[None]:
    with running_app(bench, step) as app, ExitStack() as listeners:
        if app.address:
            for port in ports - {app.address.port}:
                with suppress(UnavailableError):  # something else has it
                    listeners.enter_context(bench.session.forward(port, app.address.port))
        yield
