"""The user's npm registries. npm says which they are, but hides its tokens, so those are read from its files."""

import base64
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from vetrepo.errors import UnavailableError
from vetrepo.registries.client_settings import Answer, ask, remembered
from vetrepo.registries.index import Index, Route, basic, default_route, index_at
from vetrepo.settings import Settings
from vetrepo.text import decode

_PREFIX = "npm_config_"
_ROUTE_SETTINGS = ("ca", "cafile", "proxy", "https-proxy", "strict-ssl")


@dataclass(frozen=True)
class NpmRegistries:
    default: Index
    scopes: Mapping[str, Index]  # such as "@acme"

    def serving(self, package: str) -> Index:
        return self.scopes.get(package.partition("/")[0], self.default)


def npm_registries(settings: Settings, npm: Path) -> NpmRegistries:
    """Raises `UnavailableError`."""
    answer = remembered(settings.cache_dir, str(npm), _PREFIX.upper(), lambda: _ask_npm(npm))
    written = _written_settings(answer["npmrc"])
    config = {**answer, **{key: value for key, value in written.items() if key.endswith(("registry", "proxy"))}}
    route = _route(config)
    indexes = {key: _index(url, route, written) for key, url in config.items() if key.endswith("registry")}
    if not (default := indexes.pop("registry", None)) or not all(indexes.values()):
        raise UnavailableError("npm is set to use a registry that is no web address: check `npm config list`.")
    return NpmRegistries(default, {key.removesuffix(":registry"): index for key, index in indexes.items() if index})


def _ask_npm(npm: Path) -> Answer:
    path = os.pathsep.join([str(npm.parent), *os.get_exec_path()])
    argv = [str(npm), "config", "list", "--json", "--no-update-notifier", "--cache=cache"]
    config = ask("npm", argv, {**os.environ, "PATH": path})
    npmrc = [config[key] for key in ("globalconfig", "userconfig") if config.get(key)]
    wanted = {key: value for key, value in config.items() if _is_wanted(key)}
    return wanted | {"npmrc": npmrc, "files": [str(npm), *npmrc]}


def _written_settings(files: Iterable[str]) -> dict[str, str]:
    """Later files win, and variables win over files."""
    found = {}
    for file in files:
        with suppress(OSError):
            text = decode(Path(file).read_bytes())
            text = re.sub(r"\$\{(\w+)\??\}", lambda match: os.environ.get(match[1], ""), text)
            for key, value in re.findall(r"^[ \t]*([^#;\s=]+)[ \t]*=[ \t]*(\S+)", text, re.MULTILINE):
                found[key] = value.strip("\"'")
    for name, value in os.environ.items():
        if name.lower().startswith(_PREFIX) and value:
            key = name[len(_PREFIX) :]
            found[key if key.startswith("//") else key.lower().replace("_", "-")] = value
    return {key: value for key, value in found.items() if key.startswith("//") or _is_wanted(key)}


def _is_wanted(key: str) -> bool:
    return key in ("registry", *_ROUTE_SETTINGS) or (key.startswith("@") and key.endswith(":registry"))


def _route(config: Answer) -> Route:
    route, authorities = default_route(), config.get("ca")
    proxy = config.get("https-proxy") or config.get("proxy")
    return replace(
        route,
        proxy=proxy if "://" in str(proxy) else None,
        ca_files=(*route.ca_files, *filter(None, [config.get("cafile")])),
        ca_text="\n".join(authorities) if isinstance(authorities, list) else authorities,
        verify=config.get("strict-ssl") is not False,
    )


def _index(url: str, route: Route, written: Mapping[str, str]) -> Index | None:
    bare = index_at(url, route)
    return bare and index_at(url, route, _authorization(bare.url, written))


def _authorization(url: str, written: Mapping[str, str]) -> str | None:
    """As npm does, take the credentials of the longest `//host/path` that the registry lies under."""
    parts = urlsplit(url)
    place = f"//{parts.netloc}{parts.path}"
    while len(place) > len("//"):
        if token := written.get(f"{place}:_authToken"):
            return f"Bearer {token}"
        if encoded := written.get(f"{place}:_auth"):
            return f"Basic {encoded}"
        if (user := written.get(f"{place}:username")) and (password := written.get(f"{place}:_password")):
            with suppress(ValueError):
                return basic(user, base64.b64decode(password).decode())
        place = place[:-1] if place.endswith("/") else place[: place.rindex("/") + 1]
    return None
