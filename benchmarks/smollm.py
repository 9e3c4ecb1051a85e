"""The first layers of SmolLM2 in NumPy. llama.cpp gives no middle layer, and torch is gigabytes for one benchmark."""

import json
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer


class SmolLM:
    def __init__(self, name, layers):
        folder = Path(snapshot_download(name, allow_patterns=["config.json", "model.safetensors", "tokenizer.json"]))
        self._config = json.loads((folder / "config.json").read_bytes())
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._tensors = gguf.utility.SafetensorsLocal(folder / "model.safetensors").tensors
        self._width = self._config["hidden_size"] // self._config["num_attention_heads"]
        self.embeddings = self.weight("model.embed_tokens.weight")
        self.layers = [
            {key.split(".")[-2]: self.weight(key) for key in self._tensors if key.startswith(f"model.layers.{at}.")}
            for at in range(layers)
        ]

    def weight(self, name):
        tensor = self._tensors[name]
        return gguf.dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType[tensor.dtype]).reshape(tensor.shape)

    def tokens(self, text):
        return list(self._tokenizer.encode(text).ids)

    def read(self, texts, prefix=None):
        """Each text's mean activation after each layer, and the keys and values that make them another's `prefix`.

        The texts go through in one pass. Each sees the prefix and itself alone.
        """
        before = prefix[0][0].shape[1] if prefix else 0
        owners = np.repeat(np.arange(len(texts)), [len(text) for text in texts])
        places = before + np.concatenate([np.arange(len(text)) for text in texts])
        seen = (owners[:, None] == owners) & (places[:, None] >= places)
        mask = np.pad(np.where(seen, 0, -np.inf), ((0, 0), (before, 0))).astype(np.float32)
        state, means, memory = self.embeddings[np.concatenate(texts)], [], []
        for at, layer in enumerate(self.layers):
            normed = self._norm(state) * layer["input_layernorm"]
            query, key, value = (self._heads(normed @ layer[f"{each}_proj"].T) for each in "qkv")
            query, key = self._rotated(query, places), self._rotated(key, places)
            if prefix:
                key, value = (np.concatenate(pair, axis=1) for pair in zip(prefix[at], (key, value), strict=True))
            memory.append((key, value))
            state = state + self._attended(query, key, value, mask) @ layer["o_proj"].T
            normed = self._norm(state) * layer["post_attention_layernorm"]
            gate = normed @ layer["gate_proj"].T
            state = state + (gate * (1 + np.tanh(gate / 2)) / 2 * (normed @ layer["up_proj"].T)) @ layer["down_proj"].T
            means.append([self._norm(state[owners == text]).mean(axis=0) for text in range(len(texts))])
        return np.array(means).swapaxes(0, 1), memory

    def _norm(self, state):
        return state / np.sqrt((state**2).mean(axis=-1, keepdims=True) + self._config["rms_norm_eps"])

    def _heads(self, rows):
        return rows.reshape(len(rows), -1, self._width).swapaxes(0, 1)

    def _rotated(self, heads, places):
        angles = places[:, None] * self._config["rope_theta"] ** (-np.arange(0, self._width, 2) / self._width)
        cos, sin = np.cos(angles, dtype=np.float32), np.sin(angles, dtype=np.float32)
        first, second = np.split(heads, 2, axis=-1)
        return np.concatenate([first * cos - second * sin, second * cos + first * sin], axis=-1)

    def _attended(self, query, key, value, mask):
        key, value = (np.repeat(each, len(query) // len(each), axis=0) for each in (key, value))
        scores = query @ key.swapaxes(1, 2) / self._width**0.5 + mask
        weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return (weights @ value / weights.sum(axis=-1, keepdims=True)).swapaxes(0, 1).reshape(len(mask), -1)
