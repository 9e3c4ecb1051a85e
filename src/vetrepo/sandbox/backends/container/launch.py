"""Starts the agent as a container's first process, and beside it the relay that leads to the gate."""

import io
import json
import os
import secrets
import socket
import sys
import threading
import weakref
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import IO

from vetrepo.errors import UnavailableError
from vetrepo.sandbox import agent, environment
from vetrepo.sandbox.agent import frames
from vetrepo.sandbox.agent.frames import Header
from vetrepo.sandbox.agent.relay import Relay
from vetrepo.sandbox.backends.backend import SANDBOX_UID, WRITABLE, Backend, SessionSpec, Visit, agent_setup
from vetrepo.sandbox.backends.container.depot import VolumeDepot
from vetrepo.sandbox.backends.container.engine import (
    MODEST_LIMITS,
    NO_DETACHING,
    Attached,
    Engine,
    EngineError,
    find_engine,
)
from vetrepo.sandbox.backends.container.volumes import end_container, target_volume
from vetrepo.sandbox.command import CACHE, HOME, PROJECT, SCRATCH, Limits, Toolchain
from vetrepo.sandbox.toolchains.conda import LABEL, SANDBOX_ROOT, Wanted

_RELAY_UID = SANDBOX_UID + 1  # so that target code can neither signal nor trace it
_RELAY_THREADS = 512
_START_SECONDS = 120
# The image need not have a Python. The version is ours, which bubblewrap would offer first too.
_PYTHON = Wanted("python", f"{sys.version_info.major}.{sys.version_info.minor}.*")
_INTERPRETER = (f"{SANDBOX_ROOT}/{_PYTHON.folder}/bin/python", "-I", "-S", "-X", "utf8", "-c")
_AGENT_ARCHIVE = "/opt/vetrepo/agent.zip"
_LACKS_PYTHON = 99
_BOOTSTRAP = f"""head -c "$1" >{_AGENT_ARCHIVE}; shift
test "$("$1" -ISc 'import ctypes, hashlib, json, socket; print(1)' </dev/null)" = 1 || exit {_LACKS_PYTHON}; exec "$@"
"""

# A container ends when its input closes, as it does if we are killed. So no fork of ours may hold that input open.
_inputs: weakref.WeakSet[IO[bytes]] = weakref.WeakSet()


def _let_go_of_inputs() -> None:
    with open(os.devnull, "wb") as nothing:  # noqa: PTH123
        for pipe in _inputs:
            if not pipe.closed:
                os.dup2(nothing.fileno(), pipe.fileno(), inheritable=False)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_let_go_of_inputs)


class _NoPythonError(EngineError):
    pass


def start(spec: SessionSpec) -> Backend:
    engine = find_engine(spec.settings, spec.progress, spec.destinations)
    try:
        try:
            return _with_the_best_limits(engine, spec)
        except _NoPythonError:
            spec.conda.fetch(VolumeDepot(engine), _PYTHON)
            return _with_the_best_limits(engine, spec)
    except EngineError as error:
        raise UnavailableError(
            f"{engine.name} could not start the sandbox ({error}): check that `{engine.name} run --rm {engine.image} "
            "true` works, and that the image is built on glibc 2.28 or later."
        ) from None
    except OSError as error:
        raise UnavailableError(
            f"The container could not be set up ({error.strerror}): set VETREPO_CACHE_DIR to a writable folder."
        ) from error


def _with_the_best_limits(engine: Engine, spec: SessionSpec) -> Backend:
    """A rootless engine may have no cgroups to give. The agent's watchdog holds the limits without them."""
    try:
        return Container(engine, spec, _kernel_limits(spec.limits))
    except _NoPythonError:
        raise
    except EngineError:
        return Container(engine, spec, MODEST_LIMITS)


class Container:
    def __init__(self, engine: Engine, spec: SessionSpec, limits: Sequence[str]) -> None:
        self._conda = spec.conda
        self._closing = threading.Lock()
        with ExitStack() as cleanup:
            self._volume = cleanup.enter_context(target_volume(engine, spec.settings.cache_dir, spec.cache_key))
            name = self._volume.name or f"vetrepo-session-{secrets.token_hex(8)}"
            cleanup.callback(end_container, engine, name)
            self._depot = VolumeDepot(engine, partial(_damage_in, engine, name))

            options = [f"--name={name}", *limits, *self._options()]
            code, setup = _agent_archive(), json.dumps(_setup(spec))
            arguments = engine.run_script(options, _BOOTSTRAP, str(len(code)), *_program("container"), setup)
            first = cleanup.enter_context(engine.attach(*arguments))
            self._depot.known = dict(_greeting(first, code)["toolchains"])
            self.to_agent, self.from_agent = first.input, first.output

            options = ["--interactive", NO_DETACHING, f"--user={_RELAY_UID}:{_RELAY_UID}"]
            ports = map(str, spec.gate_ports)
            self._relay = cleanup.enter_context(engine.attach("exec", *options, name, *_program("relay"), *ports))
            cleanup.callback(_hang_up, first.input)  # now, so that the two end side by side
            _greeting(self._relay, b"")
            self._cleanup = cleanup.pop_all()

    def forward(self, serve: Callable[[Visit], None]) -> None:
        relay = Relay(self._relay.output, self._relay.input)
        threading.Thread(target=relay.serve, args=[partial(_connect, serve)], name="sandbox gate", daemon=True).start()

    def toolchains(self, name: str, versions: str, extras: Sequence[str]) -> Iterator[Toolchain]:
        yield self._conda.toolchain(name, versions, extras, self._depot)

    def discard_cache(self) -> None:
        self._volume.keep = False

    def close(self) -> None:
        with self._closing:
            self._cleanup.close()

    def _options(self) -> list[str]:
        """The agent starts as root, with just the capabilities that it needs to stop being root."""
        sandbox, *temporary = WRITABLE
        source = f",source={self._volume.name}" if self._volume.name else ""
        return [
            *(f"--cap-add={capability}" for capability in ("CHOWN", "SETUID", "SETGID", "SETPCAP")),
            f"--hostname={environment.HOSTNAME}",
            f"--volume={self._depot.name}:{SANDBOX_ROOT}:ro",
            f"--mount=type=volume{source},destination={sandbox}",
            *(f"--mount=type=volume,destination={folder}" for folder in temporary),
        ]


def _damage_in(engine: Engine, container: str, prefix: str) -> str:
    try:
        return engine.ask("exec", f"--user={_RELAY_UID}:{_RELAY_UID}", container, *_program("prefixes"), prefix)
    except EngineError as error:
        raise UnavailableError(f"{engine.name} could not look at a toolchain ({error}): run this again.") from None


def _kernel_limits(limits: Limits) -> list[str]:
    return [
        f"--memory={limits.kernel_memory_bytes}",
        f"--pids-limit={limits.kernel_processes + _RELAY_THREADS}",
        *("--ulimit=nofile=16384:16384", "--ulimit=nproc=8192:8192"),
    ]


def _setup(spec: SessionSpec) -> Header:
    return agent_setup(spec.limits, SANDBOX_UID, SANDBOX_UID) | {
        "etc": environment.etc_files(SANDBOX_UID, SANDBOX_UID, spec.loopback_names),
        "cache": CACHE,
        "folders": [PROJECT, SCRATCH, HOME, CACHE],
        "labels": f"{SANDBOX_ROOT}/*/{LABEL}",
    }


def _program(module: str) -> list[str]:
    return [*_INTERPRETER, f"import sys; sys.path.append('{_AGENT_ARCHIVE}'); from agent.{module} import main; main()"]


def _agent_archive() -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for module in Path(agent.__file__).parent.glob("*.py"):
            archive.writestr(f"agent/{module.name}", module.read_bytes())
    return data.getvalue()


def _greeting(attached: Attached, code: bytes) -> Header:
    """The first word of a program inside, which comes before any target code has run."""
    _inputs.add(attached.input)
    patience = threading.Timer(_START_SECONDS, attached.process.kill)
    patience.daemon = True
    patience.start()
    try:
        attached.input.write(code)
        attached.input.flush()
        return frames.read(attached.output.read, lambda _: 0)[0]
    except (EOFError, OSError, ValueError):
        _hang_up(attached.input)
        failure = attached.failure()
        if attached.process.returncode == _LACKS_PYTHON:
            raise _NoPythonError("its volume of toolchains has no Python that runs") from None
        raise failure from None
    finally:
        patience.cancel()


def _connect(serve: Callable[[Visit], None], opening: Header) -> socket.socket:
    ours, gates = socket.socketpair()
    serve(Visit(gates, int(opening["port"]), int(opening["gate_port"])))
    return ours


def _hang_up(pipe: IO[bytes]) -> None:
    with suppress(OSError):
        pipe.close()
