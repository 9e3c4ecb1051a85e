"""Docker or Podman, through its own command, in words that both understand."""

import json
import secrets
import string
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from vetrepo.errors import UnavailableError
from vetrepo.programs import APART, on_path
from vetrepo.records.progress import Progress, Update
from vetrepo.sandbox.destinations import Destinations
from vetrepo.settings import Network, Settings
from vetrepo.text import one_line

# Debian 12 with compilers, git and the common headers. The digest is that of the index, for x86-64 and ARM64 alike.
DEFAULT_IMAGE = (
    "docker.io/library/buildpack-deps:bookworm@sha256:c82cc01646f8d244ddc4f095488f261cef7634d445dc5829fc67215bbec98ab8"
)
# Podman watches its input for these keys, and not every version can be told not to.
NO_DETACHING = "--detach-keys=" + ",".join(f"ctrl-{secrets.choice(string.ascii_lowercase)}" for _ in range(24))

_CONDA_PLATFORMS = {"linux/amd64": "linux-64", "linux/arm64": "linux-aarch64"}
_ANSWER_SECONDS = 60
_PULL_SECONDS = 1800
_ISOLATED = (
    *("--rm", "--interactive", "--pull=never", "--network=none", "--init=false", "--no-healthcheck", NO_DETACHING),
    *("--user=0:0", "--cap-drop=ALL", "--security-opt=no-new-privileges", "--workdir=/", "--entrypoint=/bin/sh"),
    "--log-driver=none",  # or the engine would keep a copy of all that passes
)
# Podman's defaults can lie above what the system lets it have.
MODEST_LIMITS = ("--ulimit=nofile=1024:1024", "--ulimit=nproc=1024:1024")


class EngineError(Exception):
    """What the engine said when it gave up."""


@dataclass(frozen=True)
class Attached:
    """A running `run` or `exec`, with its standard streams."""

    process: subprocess.Popen[bytes]
    input: IO[bytes]
    output: IO[bytes]
    complaints: IO[bytes]

    def failure(self) -> EngineError:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_ANSWER_SECONDS)
        self.complaints.seek(0)
        return EngineError(_last_words(self.complaints.read()))


@dataclass(frozen=True)
class Client:
    command: tuple[str, ...]

    @property
    def name(self) -> str:
        return Path(self.command[0]).stem

    def ask(self, *arguments: str, seconds: float = _ANSWER_SECONDS) -> str:
        """Raises `EngineError`."""
        argv = [*self.command, *arguments]
        try:
            done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds, cwd=_nowhere())
        except subprocess.TimeoutExpired:
            raise EngineError(f"it gave no answer within {seconds:g} seconds") from None
        except OSError as error:
            raise EngineError(one_line(str(error))) from None
        if done.returncode:
            raise EngineError(_last_words(done.stderr))
        return done.stdout.decode(errors="replace").strip()

    @contextmanager
    def attach(self, *arguments: str) -> Iterator[Attached]:
        """On leaving, its input is closed, and it gets a while to end by itself."""
        pipe = subprocess.PIPE
        with tempfile.TemporaryFile() as complaints:
            argv = [*self.command, *arguments]
            process = subprocess.Popen(argv, stdin=pipe, stdout=pipe, stderr=complaints, cwd=_nowhere(), **APART)
            assert process.stdin and process.stdout
            try:
                yield Attached(process, process.stdin, process.stdout, complaints)
            finally:
                with suppress(OSError):
                    process.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_ANSWER_SECONDS)
                process.kill()
                process.wait()
                process.stdout.close()


@dataclass(frozen=True)
class Engine(Client):
    """A client whose engine answers, and has the image."""

    image: str
    system: str  # as the engine names it

    @property
    def platform(self) -> str:
        """As conda names it."""
        return _CONDA_PLATFORMS[self.system]

    def run_script(self, options: Sequence[str], script: str, *arguments: str) -> list[str]:
        """The arguments that run a shell script in a new container, which has no network and no privileges."""
        return [
            "run",
            f"--platform={self.system}",
            *_ISOLATED,
            *options,
            self.image,
            "-c",
            script,
            "vetrepo",
            *arguments,
        ]


def find_client(settings: Settings) -> Client:
    """The first whose engine is running. Raises `UnavailableError`."""
    complaints = []
    for name, *options in [settings.engine] if settings.engine else [("docker",), ("podman",)]:
        if program := Path(name) if Path(name).is_absolute() else on_path(name):
            client = Client((str(program), *options))
            try:
                client.ask("version")
            except EngineError as error:
                complaints.append(f"{client.name} does not answer ({error})")
            else:
                return client
    if complaints:
        raise UnavailableError(f"{'; '.join(complaints)}: start Docker Desktop, or run `podman machine start`.")
    if settings.engine:
        raise UnavailableError(f"VETREPO_ENGINE names {settings.engine[0]}, which is not on PATH: correct or unset it.")
    raise UnavailableError("Neither Docker nor Podman was found: install Docker Desktop or Podman.")


def find_engine(settings: Settings, progress: Progress, destinations: Destinations) -> Engine:
    """Raises `UnavailableError`."""
    client, image = find_client(settings), settings.image or DEFAULT_IMAGE
    try:
        engine = Engine(client.command, image, _native_system(client))
        if not _has_the_image(engine):
            _pull(engine, settings, progress, destinations)
    except EngineError as error:
        raise UnavailableError(
            f"{client.name} could not get the image {image} ({error}): remove any copy of it that is for another "
            "processor, or set VETREPO_IMAGE to an image that you can pull."
        ) from None
    return engine


def _native_system(client: Client) -> str:
    """Whatever DOCKER_DEFAULT_PLATFORM says: an emulated processor cannot take the system call filter."""
    try:
        versions = json.loads(client.ask("version", "--format={{json .}}"))
        server = versions.get("Server") or versions["Client"]  # Podman on Linux has no server
        system: str = server.get("OsArch") or f"{server['Os']}/{server['Arch']}"
    except (ValueError, KeyError, AttributeError):
        raise UnavailableError(f"{client.name} did not name its system: use Docker 20.10+ or Podman 4+.") from None
    if system not in _CONDA_PLATFORMS:
        raise UnavailableError(
            f"{client.name} runs containers for {one_line(system)}: switch it to Linux containers, on x86-64 or ARM64."
        )
    return system


def _has_the_image(engine: Engine) -> bool:
    with suppress(EngineError):
        if engine.ask("image", "inspect", "--format={{.Os}}/{{.Architecture}}", engine.image) == engine.system:
            return True
    with suppress(EngineError):  # in Resource Saver mode Docker Desktop denies every image, until a run wakes it
        engine.ask(*engine.run_script(MODEST_LIMITS, "true"))
        return True
    return False


def _pull(engine: Engine, settings: Settings, progress: Progress, destinations: Destinations) -> None:
    platform = f"--platform={engine.system}"
    if settings.network is not Network.PUBLIC:
        raise UnavailableError(
            f"The sandbox's image is not here, and --network {settings.network} does not allow fetching it: "
            f"run `{engine.name} pull {platform} {engine.image}`."
        )
    first, slash, _ = engine.image.partition("/")
    names_a_host = slash and (first == "localhost" or "." in first or ":" in first)
    destinations.announce(first if names_a_host else "docker.io", "the sandbox's image")
    progress(Update("Fetching the sandbox's image, which happens once"))
    engine.ask("pull", "--quiet", platform, engine.image, seconds=_PULL_SECONDS)


def _nowhere() -> str:
    """A folder to start the client in that is not the target's."""
    return Path.home().anchor


def _last_words(complaints: bytes) -> str:
    lines = [line for line in complaints.decode(errors="replace").splitlines() if line.strip() and "--help" not in line]
    return one_line(lines[-1], 400).removeprefix("Error: ") if lines else "it gave no reason"
