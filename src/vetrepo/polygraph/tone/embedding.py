"""A clause as a vector, by MiniLM on ONNX Runtime."""

import os

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vetrepo.errors import UnavailableError
from vetrepo.polygraph.tone import hub
from vetrepo.polygraph.tone.negation import by_polarity
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

Vector = NDArray[np.float32]

_START, _END = 101, 102  # [CLS] and [SEP]
_MOST_TOKENS = 126
_SUBJECT_TOKENS = 3


class Embedder:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        """Raises `UnavailableError`."""
        tokenizer, weights = hub.obtain(settings, progress)
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, as the library loads; by default it reports home
        try:
            import onnxruntime
        except ImportError as error:
            raise UnavailableError(f"ONNX Runtime does not load here ({error}). Install it again.") from None
        onnxruntime.disable_telemetry_events()
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # clauses are short, and waiting threads spin
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])

    def embed(self, text: str) -> Vector:
        """Four views of the words: those affirmed, those denied, the opening ones, and the strongest in each feature.

        Clauses are never batched: the model is quantised, so a clause's vector would depend on its neighbours.
        """
        ids, denials = [_START], [False]
        for run, is_denied in by_polarity(text):
            tokens = self._tokenizer.encode(run, add_special_tokens=False, padding=None).ids[: _MOST_TOKENS - len(ids)]
            ids += tokens
            denials += [is_denied] * len(tokens)
        row = np.array([[*ids, _END]], dtype=np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        words = self._session.run(None, inputs)[0][0]
        denied = np.array([*denials, False])
        views = (
            words[~denied].sum(axis=0) / len(words),
            words[denied].sum(axis=0) / len(words),
            words[1 : 1 + _SUBJECT_TOKENS].mean(axis=0),
            words.max(axis=0),
        )
        return np.concatenate(views, dtype=np.float32)
