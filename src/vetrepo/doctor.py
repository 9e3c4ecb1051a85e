"""What this machine can do, found by trying it, and how to mend the rest."""

import os
import platform
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from vetrepo.errors import UnavailableError, VetrepoError
from vetrepo.llm import choose_endpoint, providers_with_keys, read_variables
from vetrepo.records.progress import Progress, Update
from vetrepo.registries.compiled import cargo_registry, go_proxy, maven_mirror
from vetrepo.sandbox import GIB, Command, Registry, Session, open_session
from vetrepo.sandbox.destinations import Destinations
from vetrepo.settings import Network, Settings
from vetrepo.source.git import read_all, stream_git
from vetrepo.text import in_units, one_line

_ROOM_TO_WORK = 2 * GIB
_SAMPLE_PAGES: dict[Registry, str] = {"python": "pip/", "npm": "ms"}
_FETCH = "import sys, urllib.request; urllib.request.urlopen(sys.argv[1], timeout=50).read(1)"
# Each line that this prints is a breach.
_BREACHES = """
test "$(grep ^Uid: /proc/self/status | cut -f2)" = 0 && echo "code runs as root"
test -e "$1" && echo "code can see your files"
test "$(grep -c . /proc/net/route)" -gt 1 && echo "code has a route to a network"
true
"""


class State(StrEnum):
    WORKS = "works"
    FAILS = "fails"
    NOT_TRIED = "not tried"


@dataclass(frozen=True)
class Probe:
    name: str
    state: State
    detail: str  # with the fix, where it fails


def machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"vetrepo {version('vetrepo')} on {system}, Python {platform.python_version()}"


def check_machine(settings: Settings, progress: Progress) -> Iterator[Probe]:
    yield _try("git", _git)
    yield _try("Saved reports", partial(_folder, settings.data_dir, "VETREPO_DATA_DIR", room=0))
    yield _try("Cache", partial(_folder, settings.cache_dir, "VETREPO_CACHE_DIR", room=_ROOM_TO_WORK))
    yield from _sandbox_and_registries(settings, progress)
    yield _online("Toolchains", settings, partial(_conda_forge, settings, progress))
    yield _try("Go, Rust, Java", _mirrors, State.NOT_TRIED)
    yield _try("Vulnerabilities", partial(_advisories, settings), State.NOT_TRIED)
    yield _try("Model", partial(_model, settings), State.NOT_TRIED)


def _try(name: str, attempt: Callable[[], str], success: State = State.WORKS) -> Probe:
    try:
        return Probe(name, success, attempt())
    except VetrepoError as error:
        return Probe(name, State.FAILS, str(error))


def _online(name: str, settings: Settings, attempt: Callable[[], str]) -> Probe:
    is_off = settings.network is Network.NONE
    return Probe(name, State.NOT_TRIED, "The network is switched off.") if is_off else _try(name, attempt)


def _git() -> str:
    with stream_git(["--version"], os.environ) as output:
        return one_line(read_all(output).decode(errors="replace"))


def _folder(folder: Path, variable: str, room: int) -> str:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UnavailableError(f"{folder} cannot be written ({error.strerror}): set {variable}.") from None
    if (free := shutil.disk_usage(folder).free) < room:
        raise UnavailableError(f"{folder} has only {in_units(free)} free: make room, or set {variable}.")
    return f"{folder}, with {in_units(free)} free"


def _sandbox_and_registries(settings: Settings, progress: Progress) -> Iterator[Probe]:
    progress(Update("Trying the sandbox"))
    try:
        with open_session(settings, cache_key="doctor", progress=progress) as session:
            yield _try("Sandbox", partial(_isolation, session))
            yield _online("Python packages", settings, partial(_download, session, "python", "pip config list"))
            yield _online("npm packages", settings, partial(_download, session, "npm", "npm config list"))
    except UnavailableError as error:
        yield Probe("Sandbox", State.FAILS, error.args[0])


def _isolation(session: Session) -> str:
    with tempfile.NamedTemporaryFile(prefix="vetrepo-") as yours:
        result = session.run(Command(["sh", "-c", _BREACHES, "sh", yours.name], timeout=60))
    if not result.ok or result.output.strip():
        raise UnavailableError(f"In {session.backend}, {one_line(result.output)}. Do not assess there: use --no-run.")
    return f"{session.backend}: a command ran without root, your files or a network"


def _download(session: Session, kind: Registry, settings_command: str) -> str:
    page = f"{session.registry(kind).rstrip('/')}/{_SAMPLE_PAGES[kind]}"
    python = f"{session.toolchain('python').bin}/python"
    result = session.run(Command([python, "-I", "-c", _FETCH, page], timeout=60, downloads=True))
    hosts = ", ".join(request.host for request in result.requests) or "your registry"
    if not result.ok:
        refusals = (request.refused for request in result.requests if request.refused)
        reason = next(refusals, one_line(result.output.strip().rpartition("\n")[2]))
        raise UnavailableError(f"{hosts} gave no listing ({reason}): check `{settings_command}` and your proxy.")
    return f"{hosts} answered the sandbox"


def _conda_forge(settings: Settings, progress: Progress) -> str:
    from vetrepo.sandbox.toolchains import conda_install

    Destinations(progress).announce(conda_install.channel_host(), "programs from conda-forge")
    try:
        return f"conda-forge answered, and offers uv {conda_install.on_offer('uv', settings.cache_dir / 'conda')}"
    except Exception as error:  # rattler's errors share no base class
        raise UnavailableError(f"conda-forge did not answer ({one_line(str(error))}): check your proxy.") from None


def _mirrors() -> str:
    indexes = {"Go": go_proxy(), "Cargo": cargo_registry(), "Maven": maven_mirror()}
    mirrors = [f"{client} uses {urlsplit(index.url).netloc}" for client, index in indexes.items() if index]
    return f"{'; '.join(mirrors)}." if mirrors else "You have set no mirror, so each uses its own registry."


def _advisories(settings: Settings) -> str:
    if settings.osv_dir and not settings.osv_dir.is_dir():
        raise UnavailableError(f"VETREPO_OSV_DIR names {settings.osv_dir}, which is no folder: correct or unset it.")
    if settings.osv_dir:
        return f"They are read from {settings.osv_dir}."
    if settings.network is Network.PUBLIC:
        return f"They are asked of {urlsplit(settings.osv_url).hostname}."
    return "To look them up takes --network public, or a copy of OSV in VETREPO_OSV_DIR."


def _model(settings: Settings) -> str:
    variables = read_variables(lambda _folder, _text: False)
    if endpoint := choose_endpoint(None, variables, settings):
        return f"{endpoint.name} at {endpoint.host}. Nothing was sent to it."
    if keys := providers_with_keys(variables.values):
        return f"None is named. Your keys allow {' or '.join(f'--model {name}' for name in keys)}."
    return "None is named, and none is needed."
