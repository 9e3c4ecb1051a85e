"""The tone of clauses, by MiniLM on ONNX Runtime with what training added: an adapter in it, and a head on top."""

import os
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vetrepo.errors import UnavailableError
from vetrepo.polygraph.tone import HEAD, Chances, Tone, hub
from vetrepo.polygraph.tone.negation import MOST_TOKENS, tokenize
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

_Row = tuple[list[int], list[int]]

_MOST_PADDING, _REMEMBERED = 6, 20_000  # tokens; words


class ToneReader:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        """Raises `UnavailableError`."""
        tokenizer, encoder = hub.obtain(settings, progress)
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, as the library loads; by default it reports home
        try:
            import onnxruntime  # type: ignore[import-untyped, unused-ignore]
        except ImportError as error:
            raise UnavailableError(f"ONNX Runtime does not load here ({error}). Install it again.") from None
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # clauses are short, and waiting threads spin
        options.log_severity_level = 3
        with np.load(HEAD) as trained:
            self._tones = [Tone(name) for name in trained["tones"]]
            self._weights, self._bias = trained["weights"], trained["bias"]
            model = _adapted(encoder, trained)
        self._open = partial(onnxruntime.InferenceSession, sess_options=options, providers=["CPUExecutionProvider"])
        self._session, self._encoder = self._open(model), encoder
        self._meanings: dict[str, NDArray[np.float64]] = {}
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

    def likeness(self, words: Sequence[str], others: Sequence[str]) -> list[float]:
        """For each word, its greatest cosine with one of the others."""
        known = self._meanings = self._meanings if len(self._meanings) < _REMEMBERED else {}
        new = sorted({*words, *others} - known.keys(), key=lambda word: len(self._encode(word)))
        for _, alike in groupby(new, lambda word: len(self._encode(word))):
            batch = list(alike)
            found = _embeddings(self._plain, [tokenize(word, self._encode) for word in batch])
            known.update(zip(batch, found / np.linalg.norm(found, axis=1, keepdims=True), strict=True))
        cosines = np.einsum("wd,od->wo", *(np.array([known[word] for word in each]) for each in (words, others)))
        return [float(each) for each in cosines.max(axis=1)]

    @cached_property
    def _plain(self) -> Any:
        """The encoder as it was published: the adapter draws together all words of one tone."""
        return self._open(str(self._encoder))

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
