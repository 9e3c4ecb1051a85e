"""The tone of clauses, by MiniLM on ONNX Runtime with what training added: an adapter in it, and a head on top."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vetrepo.polygraph import hub
from vetrepo.polygraph.runtime import open_session
from vetrepo.polygraph.tone import HEAD, Chances, Tone
from vetrepo.polygraph.tone.negation import MOST_TOKENS, tokenize
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

_Row = tuple[list[int], list[int]]

_MOST_PADDING = 6  # tokens


class ToneReader:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        """Raises `UnavailableError`."""
        tokenizer, self._encoder = hub.obtain(hub.ENCODER, settings, progress)
        with np.load(HEAD) as trained:
            self._tones = [Tone(name) for name in trained["tones"]]
            self._weights, self._bias = trained["weights"], trained["bias"]
            self._session = open_session(_adapted(self._encoder, trained))
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()

    def read(self, clauses: Sequence[str]) -> list[Chances]:
        rows = {clause: tokenize(clause, self._encode) for clause in clauses}
        found: dict[str, Chances] = {}
        by_length = sorted(rows, key=lambda clause: len(rows[clause][0]))
        for _, alike in groupby(by_length, lambda clause: len(rows[clause][0]) // _MOST_PADDING):
            batch = list(alike)
            for clause, chances in zip(batch, self._chances([rows[clause] for clause in batch]), strict=True):
                found[clause] = dict(zip(self._tones, chances.tolist(), strict=True))
        return [found[clause] for clause in clauses]

    def reads_whole(self, clause: str) -> bool:
        return len(self._encode(clause)) <= MOST_TOKENS

    def embed(self, text: str) -> NDArray[np.float64]:
        """What it means, as a unit vector."""
        [found] = _embeddings(self._plain, [tokenize(text, self._encode)])
        return np.asarray(found / np.linalg.norm(found))

    @cached_property
    def _plain(self) -> Any:
        """The encoder as it was published: the adapter draws together all words of one tone."""
        return open_session(self._encoder.read_bytes())

    def _encode(self, text: str) -> Sequence[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, padding=None).ids

    def _chances(self, rows: Sequence[_Row]) -> NDArray[np.float64]:
        odds = np.exp(_embeddings(self._session, rows) @ self._weights + self._bias)
        return np.asarray(odds / odds.sum(axis=1, keepdims=True), dtype=np.float64)


def _embeddings(session: Any, rows: Sequence[_Row]) -> NDArray[np.float64]:
    width = max(len(ids) for ids, _ in rows)
    ids, denied = np.array([[each + [0] * (width - len(each)) for each in row] for row in rows]).swapaxes(0, 1)
    mask = np.sign(ids)
    inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": denied}
    words = session.run(None, {name: each.astype(np.int64) for name, each in inputs.items()})[0]
    return np.asarray((words * mask[..., None]).sum(axis=1) / mask.sum(axis=1, keepdims=True))


def _adapted(encoder: Path, trained: Mapping[str, NDArray[Any]]) -> bytes:
    """The encoder with the adapter added to its weights. Its file is pinned by hash, so each weight has one place."""
    model = bytearray(encoder.read_bytes())
    for at, offset in enumerate(trained["offsets"]):
        factors = (trained[f"{side}{at}"].astype(np.float32) for side in ("down", "up"))
        change = np.einsum("ir,ro->io", *factors)  # `@` would start threads, which spin on a busy machine
        np.frombuffer(model, "<f4", change.size, offset)[:] += change.ravel()
    return bytes(model)
