"""Train Polygraph's tone head, and write it to src/vetrepo/polygraph/tone/head.npz.

    uv run --with scikit-learn training/train_tone.py

tone/ holds a file for each tone, with one model-written and model-labelled sentence to a line.
"""

import random
import tomllib
from pathlib import Path

import numpy as np

from vetrepo.polygraph.stance import wording
from vetrepo.polygraph.tone import Tone
from vetrepo.polygraph.tone.embedding import Embedder
from vetrepo.polygraph.tone.head import HEAD
from vetrepo.records.progress import silent
from vetrepo.settings import read_settings

FOLDER = Path(__file__).parent
FRAMES_FOR_A_WORD = 2  # affirmed, and as many denied
NETWORKS, UNITS = 4, 64


def written():
    for tone in Tone:
        for line in (FOLDER / "tone" / f"{tone}.txt").read_text(encoding="utf-8").splitlines():
            yield line, tone


def framed():
    table = tomllib.loads((FOLDER / "tone_words.toml").read_text(encoding="utf-8"))
    chance = random.Random(0)
    for tone, by_part in table["words"].items():
        for part, words in by_part.items():
            for word in words:
                for polarity, label in (("affirmed", tone), ("denied", table["denied"][tone])):
                    for frame in chance.sample(table["frames"][part][polarity], FRAMES_FOR_A_WORD):
                        yield frame.format(word), Tone(label)


def train(vectors, tones):
    """Several small networks, joined into one that averages their scores. Scaling is folded into the weights."""
    from sklearn.neural_network import MLPClassifier

    mean, spread = vectors.mean(axis=0), vectors.std(axis=0) + 0.02  # some features never vary
    networks = [
        MLPClassifier((UNITS,), alpha=1.0, max_iter=30, random_state=seed).fit((vectors - mean) / spread, tones)
        for seed in range(NETWORKS)
    ]
    hidden = (np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]).astype(np.float16)
    return {
        "tones": networks[0].classes_,
        "hidden": hidden,
        "hidden_bias": np.hstack([network.intercepts_[0] for network in networks]) - mean @ hidden,
        "out": np.vstack([network.coefs_[1] for network in networks]) / NETWORKS,
        "out_bias": np.mean([network.intercepts_[1] for network in networks], axis=0),
    }


def main():
    sentences, tones = zip(*written(), *framed(), strict=True)
    embedder = Embedder(read_settings(), silent)
    vectors = np.array([embedder.embed(wording(sentence)) for sentence in sentences])
    np.savez_compressed(HEAD, **train(vectors, np.array(tones, dtype=str)))
    print(f"Trained on {len(sentences):,} sentences; wrote {HEAD}")


if __name__ == "__main__":
    main()
