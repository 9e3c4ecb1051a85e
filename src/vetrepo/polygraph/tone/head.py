"""The trained head. training/train_tone.py makes `head.npz` from the sentences in training/tone/."""

from pathlib import Path

import numpy as np

from vetrepo.polygraph.tone import Chances, Tone
from vetrepo.polygraph.tone.embedding import Embedder
from vetrepo.records.progress import Progress
from vetrepo.settings import Settings

HEAD = Path(__file__).with_name("head.npz")


class ToneReader:
    def __init__(self, settings: Settings, progress: Progress) -> None:
        """Raises `UnavailableError`."""
        self._embedder = Embedder(settings, progress)
        with np.load(HEAD) as head:
            self._tones = [Tone(name) for name in head["tones"]]
            self._layers = [head[name].astype(np.float32) for name in ("hidden", "hidden_bias", "out", "out_bias")]

    def read(self, clause: str) -> Chances:
        hidden, hidden_bias, out, out_bias = self._layers
        scores = np.maximum(0, self._embedder.embed(clause) @ hidden + hidden_bias) @ out + out_bias
        odds = np.exp(scores - scores.max())
        return dict(zip(self._tones, (odds / odds.sum()).tolist(), strict=True))
