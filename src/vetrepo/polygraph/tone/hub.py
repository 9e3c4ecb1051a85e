"""The embedding model's files: fetched once from the model hub, checked against their hashes, and kept in the cache.

The hub's own client says where a file is. It does not fetch it, as it would contact storage hosts unannounced.
"""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib import request
from urllib.error import HTTPError
from urllib.parse import urlsplit

from vetrepo.errors import UnavailableError
from vetrepo.records.progress import Progress, Update
from vetrepo.registries import default_route
from vetrepo.registries.web import tls_context
from vetrepo.settings import Network, Settings

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"


@dataclass(frozen=True)
class ModelFile:
    name: str
    size: int
    sha256: str


TOKENIZER = ModelFile("tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0")
WEIGHTS = ModelFile("onnx/model.onnx", 90_387_606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e")


class _Announcer(request.BaseHandler):
    """Sees every request, so a redirect's host is named before its first use too."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self._named: set[str | None] = set()

    def http_request(self, asked: request.Request) -> request.Request:
        host = urlsplit(asked.full_url).hostname
        if host not in self._named:
            self._named.add(host)
            self.progress(Update(f"Contacting {host} for Polygraph's embedding model", lasting=True, destination=host))
        return asked

    https_request = http_request


def obtain(settings: Settings, progress: Progress) -> tuple[Path, Path]:
    """The tokenizer and the weights. Raises `UnavailableError`."""
    announcer = _Announcer(progress)
    return _obtain(TOKENIZER, settings, announcer), _obtain(WEIGHTS, settings, announcer)


def _obtain(file: ModelFile, settings: Settings, announcer: _Announcer) -> Path:
    path = settings.cache_dir / "models" / MODEL / file.name
    if _is_intact(path, file):
        return path

    from huggingface_hub import constants, hf_hub_url, try_to_load_from_cache

    shared = try_to_load_from_cache(MODEL, file.name, revision=REVISION)
    if isinstance(shared, str) and _is_intact(Path(shared), file):
        return Path(shared)
    if settings.network is Network.NONE or constants.HF_HUB_OFFLINE:
        raise UnavailableError(f"{MODEL} is not in the cache, and the network is off. Run once with it on.")
    url = hf_hub_url(MODEL, file.name, revision=REVISION)
    try:
        _save(_download(url, file, constants.HF_HUB_DOWNLOAD_TIMEOUT, announcer), file, path)
    except (OSError, HTTPException, ValueError) as error:
        # A library's message may quote a proxy's password.
        cause = f"status {error.code}" if isinstance(error, HTTPError) else type(error).__name__
        raise UnavailableError(
            f"{MODEL} could not be downloaded ({cause}). Check the connection, HF_ENDPOINT and VETREPO_CACHE_DIR."
        ) from None
    return path


def _download(url: str, file: ModelFile, timeout: float, announcer: _Announcer) -> Iterator[bytes]:
    opener = request.build_opener(request.HTTPSHandler(context=tls_context(default_route())), announcer)
    with opener.open(request.Request(url, headers={"user-agent": "vetrepo"}), timeout=timeout) as response:
        received = 0
        while received <= file.size and (chunk := response.read(1 << 20)):
            received += len(chunk)
            announcer.progress(Update(f"Downloading {MODEL}", fraction=min(1, received / file.size)))
            yield chunk


def _save(chunks: Iterator[bytes], file: ModelFile, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("wb") as output:
            output.writelines(chunks)
        if not _is_intact(draft, file):
            raise UnavailableError(f"The hub's {file.name} of {MODEL} is not the pinned file. Check HF_ENDPOINT.")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_intact(path: Path, file: ModelFile) -> bool:
    try:
        with path.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
    except OSError:
        return False
