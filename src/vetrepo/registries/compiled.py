"""The mirrors that the user has set for Go, Cargo and Maven, read from those clients' own settings.

Each function gives None where there is none. The client's built-in registry then holds, which only it can name.
"""

import os
import re
import socket
import subprocess
import tempfile
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from vetrepo.errors import UnavailableError
from vetrepo.markup import parse_xml
from vetrepo.registries.client_settings import Answer, remembered
from vetrepo.registries.index import Index, basic, default_route, index_at
from vetrepo.text import decode


def go_setting(name: str) -> str:
    """From the environment, or as `go env -w` saved it."""
    saved = os.environ.get("GOENV") or platformdirs.user_config_path("go", appauthor=False, roaming=True) / "env"
    written = dict(line.partition("=")[::2] for line in _text(Path(saved)).splitlines())
    return os.environ.get(name) or written.get(name, "")


def go_proxy() -> Index | None:
    entries = go_setting("GOPROXY").replace("|", ",").split(",")
    return next(filter(None, (index_at(entry, default_route()) for entry in entries)), None)


def gos_own_proxy(cache_dir: Path, go: Path) -> Index:
    """Raises `UnavailableError`, as do the next two."""

    def look_up(folder: Path) -> str:
        return _printed([str(go), "env", "GOPROXY"], folder, {"GOTOOLCHAIN": "local"}).split(",")[0]

    return _built_in(cache_dir, go, "GO", look_up)


def cargos_own_registry(cache_dir: Path, cargo: Path) -> Index:
    """It names the address that it could not reach: its proxy is a port of ours that lets nobody in."""

    def look_up(folder: Path) -> str:
        (folder / "Cargo.toml").write_text(
            '[package]\nname="ask"\n[lib]\npath="a.rs"\n[dependencies]\nlibc="*"', "utf-8"
        )
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            env = {
                "CARGO_HOME": str(folder),
                "CARGO_NET_RETRY": "0",
                "CARGO_NET_OFFLINE": "false",
                "no_proxy": "",
                "NO_PROXY": "",
            }
            said = _printed(
                [str(cargo), "fetch"], folder, env | {"CARGO_HTTP_PROXY": f"127.0.0.1:{closed.getsockname()[1]}"}
            )
        return "".join(re.findall(r"download from `(\S+/)config\.json`", said)[:1])

    return _built_in(cache_dir, cargo, "CARGO_", look_up)


def maven_central(cache_dir: Path, mvn: Path) -> Index:
    """Offline, Maven names the repository that it would have asked."""

    def look_up(folder: Path) -> str:
        (folder / ".mvn").mkdir()  # or it would look for settings in the folders above
        said = _printed([str(mvn), "-B", "-o", "-Dmaven.repo.local=repository", "a:b:1:c"], folder, {})
        return "".join(re.findall(r"access central \((\S+)\)", said)[:1])

    return _built_in(cache_dir, mvn, "MAVEN_", look_up)


def _built_in(cache_dir: Path, program: Path, variable_prefix: str, look_up: Callable[[Path], str]) -> Index:
    def ask() -> Answer:
        with tempfile.TemporaryDirectory() as folder:  # which holds no project to obey
            if not (url := look_up(Path(folder))):  # which is not to be remembered
                raise UnavailableError(f"`{program.name}` did not name its registry.")
        return {"url": url, "files": [str(program)]}

    if not (index := index_at(remembered(cache_dir, str(program), variable_prefix, ask)["url"], default_route())):
        raise UnavailableError(f"`{program.name}` is set to use no registry on the web.")
    return index


def _printed(argv: list[str], folder: Path, env: dict[str, str]) -> str:
    path = os.pathsep.join([str(Path(argv[0]).parent), *os.get_exec_path()])
    try:
        done = subprocess.run(
            argv,
            cwd=folder,
            env=os.environ | env | {"PATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
            check=False,
        )
    except (OSError, subprocess.SubprocessError):
        raise UnavailableError(f"`{Path(argv[0]).name}` could not be started.") from None
    return decode(done.stdout + done.stderr)


def cargo_registry() -> Index | None:
    home = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")
    config, credentials = _toml(home / "config.toml") or _toml(home / "config"), _toml(home / "credentials.toml")
    with suppress(KeyError, TypeError, AttributeError):
        name = config["source"]["crates-io"]["replace-with"]
        url = config["source"].get(name, {}).get("registry") or config["registries"][name]["index"]
        if not url.startswith("sparse+"):
            raise UnavailableError("Cargo is set to use a mirror that is a git repository: name its sparse+ address.")
        token = os.environ.get(f"CARGO_REGISTRIES_{name.upper().replace('-', '_')}_TOKEN")
        token = token or credentials.get("registries", {}).get(name, {}).get("token")
        return index_at(url.removeprefix("sparse+"), default_route(), token)
    return None


def maven_mirror() -> Index | None:
    """Gradle has no such setting, so this one serves it too."""
    if not (text := _text(Path(os.environ.get("VETREPO_MAVEN_SETTINGS") or Path.home() / ".m2" / "settings.xml"))):
        return None
    if (settings := parse_xml(text)) is None:
        raise UnavailableError(
            "Your Maven settings.xml is not well-formed: check it with `mvn help:effective-settings`."
        )
    for mirror in settings.iterfind("mirrors/mirror"):
        covers = {name.strip() for name in mirror.findtext("mirrorOf", "").split(",")}
        if covers & {"central", "*", "external:*"} and "!central" not in covers:
            servers = (
                each for each in settings.iterfind("servers/server") if each.findtext("id") == mirror.findtext("id")
            )
            login = [_expanded(each.findtext(part, "")) for each in servers for part in ("username", "password")]
            return index_at(
                _expanded(mirror.findtext("url", "")), default_route(), basic(*login[:2]) if login else None
            )
    return None


def _expanded(value: str) -> str:
    return re.sub(r"\$\{env\.(\w+)\}", lambda match: os.environ.get(match[1], ""), value.strip())


def _toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_text(path))
    except tomllib.TOMLDecodeError:
        raise UnavailableError(f"{path} is not valid TOML: correct it.") from None


def _text(path: Path) -> str:
    with suppress(OSError):
        return decode(path.read_bytes())
    return ""
