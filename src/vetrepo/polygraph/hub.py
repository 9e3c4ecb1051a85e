"""The models' files: fetched once from the model hub, checked against their hashes, and kept in the cache.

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


@dataclass(frozen=True)
class ModelFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    revision: str
    tokenizer: ModelFile
    weights: ModelFile


ENCODER = Model(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ModelFile("tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"),
    ModelFile("onnx/model.onnx", 90_387_606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"),
)
ENTAILMENT = Model(
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    ModelFile("tokenizer.json", 8_656_624, "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"),
    ModelFile("model.safetensors", 283_353_172, "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"),
)
LANGUAGE_MODEL = Model(
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "a10cc1512eabd3dde888204e902eca88bddb4951",
    ModelFile("tokenizer.json", 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
    ModelFile("model.safetensors", 723_674_912, "e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e"),
)


class _Announcer(request.BaseHandler):
    """Sees every request, so a redirect's host is named before its first use too."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self._named: set[str | None] = set()

    def http_request(self, asked: request.Request) -> request.Request:
        host = urlsplit(asked.full_url).hostname
        if host not in self._named:
            self._named.add(host)
            self.progress(Update(f"Contacting {host} for Polygraph's models", lasting=True, destination=host))
        return asked

    https_request = http_request


def obtain(model: Model, settings: Settings, progress: Progress) -> tuple[Path, Path]:
    """The tokenizer and the weights. Raises `UnavailableError`."""
    announcer = _Announcer(progress)
    return _obtain(model, model.tokenizer, settings, announcer), _obtain(model, model.weights, settings, announcer)


def _obtain(model: Model, file: ModelFile, settings: Settings, announcer: _Announcer) -> Path:
    path = settings.cache_dir / "models" / model.name / file.name
    if _is_intact(path, file):
        return path

    from huggingface_hub import constants, hf_hub_url, try_to_load_from_cache

    shared = try_to_load_from_cache(model.name, file.name, revision=model.revision)
    if isinstance(shared, str) and _is_intact(Path(shared), file):
        return Path(shared)
    if settings.network is Network.NONE or constants.HF_HUB_OFFLINE:
        raise UnavailableError(f"{model.name} is not in the cache, and the network is off. Run once with it on.")
    url = hf_hub_url(model.name, file.name, revision=model.revision)
    try:
        _save(_download(url, file, constants.HF_HUB_DOWNLOAD_TIMEOUT, announcer), file, path)
    except (OSError, HTTPException, ValueError) as error:
        # A library's message may quote a proxy's password.
        cause = f"status {error.code}" if isinstance(error, HTTPError) else type(error).__name__
        raise UnavailableError(
            f"{model.name} could not be downloaded ({cause}). Check the connection, HF_ENDPOINT and VETREPO_CACHE_DIR."
        ) from None
    return path


def _download(url: str, file: ModelFile, timeout: float, announcer: _Announcer) -> Iterator[bytes]:
    opener = request.build_opener(request.HTTPSHandler(context=tls_context(default_route())), announcer)
    with opener.open(request.Request(url, headers={"user-agent": "vetrepo"}), timeout=timeout) as response:
        received = 0
        while received <= file.size and (chunk := response.read(1 << 20)):
            received += len(chunk)
            announcer.progress(Update("Downloading a model", fraction=min(1, received / file.size)))
            yield chunk


def _save(chunks: Iterator[bytes], file: ModelFile, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("wb") as output:
            output.writelines(chunks)
        if not _is_intact(draft, file):
            raise UnavailableError(f"The hub's {file.name} is not the pinned file. Check HF_ENDPOINT.")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_intact(path: Path, file: ModelFile) -> bool:
    try:
        with path.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest() == file.sha256
    except OSError:
        return False
