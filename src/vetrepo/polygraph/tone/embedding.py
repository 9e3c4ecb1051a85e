"""A clause as a vector, by MiniLM on ONNX Runtime."""

import os
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vetrepo.errors import UnavailableError
from vetrepo.polygraph.tone import hub
from vetrepo.polygraph.tone.negation import by_polarity
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

Matrix = NDArray[np.float32]

_START, _END = 101, 102  # [CLS] and [SEP]
_MOST_TOKENS = 126


class Embedder:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        """Raises `UnavailableError`."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, as the library loads; by default it reports home
        try:
            import onnxruntime
        except ImportError as error:
            raise UnavailableError(f"ONNX Runtime does not load here ({error}). Install it again.") from None
        onnxruntime.disable_telemetry_events()
        self._tokenizer = Tokenizer.from_file(hub.obtain(hub.TOKENIZER, settings, progress)).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # clauses are short, and waiting threads spin
        options.log_severity_level = 3
        weights = hub.obtain(hub.WEIGHTS, settings, progress)
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def tokens(self, text: str) -> tuple[Matrix, NDArray[np.bool_], list[int]]:
        ids, denied = [_START], [False]
        for run, is_denied in by_polarity(text):
            tokens = self._tokenizer.encode(run, add_special_tokens=False, padding=None).ids[: _MOST_TOKENS - len(ids)]
            ids += tokens
            denied += [is_denied] * len(tokens)
        row = np.array([[*ids, _END]], dtype=np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        return self._session.run(None, inputs)[0][0], np.array([*denied, False]), row[0].tolist()
