"""The user's Python indexes: what uv's variables say, or else what pip would use."""

import os
import sys
from dataclasses import replace
from urllib.parse import urlsplit

from vetrepo.errors import UnavailableError
from vetrepo.registries.client_settings import Answer, ask, remembered
from vetrepo.registries.index import Index, basic, default_route, index_at
from vetrepo.settings import Settings

# `pip config` knows neither the built-in default nor which section wins, so pip's own parser is asked.
_QUESTION = """
import json, pip
from pip._internal.commands import create_command
command = create_command("install")
options, _ = command.parse_args([])
names = "index_url", "extra_index_urls", "no_index", "cert", "client_cert", "proxy", "trusted_hosts"
files = [file for _, files in command.parser.config.iter_config_files() for file in files]
print(json.dumps({name: getattr(options, name) for name in names} | {"files": [pip.__file__, *files]}))
"""


def python_indexes(settings: Settings) -> list[Index]:
    """The main index first, then the extra ones. Folders and find-links are left out. Raises `UnavailableError`."""
    pip = remembered(settings.cache_dir, sys.executable, "PIP_", _ask_pip)
    configured = [] if pip["no_index"] else [pip["index_url"], *pip["extra_index_urls"]]
    main = (_listed("UV_DEFAULT_INDEX") or _listed("UV_INDEX_URL") or configured)[:1]
    entries = [*main, *_listed("UV_INDEX"), *_listed("UV_EXTRA_INDEX_URL"), *configured[1:]]
    indexes: dict[str, Index] = {}
    for entry in entries:
        if index := _index(entry, pip):
            indexes.setdefault(index.url, index)
    if not indexes:
        raise UnavailableError("pip is set to use no package index on the web: set PIP_INDEX_URL to one.")
    return list(indexes.values())


def _ask_pip() -> Answer:
    return ask("pip", [sys.executable, "-P", "-c", _QUESTION])


def _listed(variable: str) -> list[str]:
    return os.environ.get(variable, "").split()


def _index(entry: str, pip: Answer) -> Index | None:
    authorization = None
    name, _, url = entry.partition("=")
    if url and "/" not in name:  # uv's `name=url`, whose login is in two more variables
        prefix, entry = "UV_INDEX_" + "".join(it if it.isalnum() else "_" for it in name.upper()), url
        user, password = (os.environ.get(f"{prefix}_{part}", "") for part in ("USERNAME", "PASSWORD"))
        authorization = basic(user, password) if user or password else None
    route = default_route()
    route = replace(
        route,
        proxy=pip["proxy"] or None,
        ca_files=(*route.ca_files, *filter(None, [pip["cert"]])),
        client_certificate=pip["client_cert"],
    )
    index = index_at(entry, route, authorization)
    if index and {urlsplit(index.url).netloc, urlsplit(index.url).hostname} & set(pip["trusted_hosts"]):
        return replace(index, route=replace(route, verify=False))
    return index
