"""ONNX Runtime, and a published checkpoint as the weights of a graph that training/graphs.py wrote."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from vetrepo.errors import UnavailableError

Array = NDArray[Any]
_STEPS = 63  # seven bits: with eight, sums overflow on a processor that lacks VNNI


def open_session(graph: bytes, weights: Mapping[str, Array] = {}) -> Any:
    """Raises `UnavailableError`."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, as the library loads; by default it reports home
    try:
        import onnxruntime  # type: ignore[import-untyped, unused-ignore]
    except ImportError as error:
        raise UnavailableError(f"ONNX Runtime does not load here ({error}). Install it again.") from None
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # texts are short, and waiting threads spin
    options.log_severity_level = 3
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in weights.values()]
    options.add_external_initializers(list(weights), values)
    session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
    session.borrowed = values  # their memory must outlive it
    return session


class Checkpoint:
    """A safetensors file, read in place. That format's library has no bfloat16 for NumPy."""

    def __init__(self, path: Path) -> None:
        content = np.memmap(path, mode="r")
        end = 8 + int.from_bytes(content[:8].tobytes(), "little")
        self._index, self._data = json.loads(content[8:end].tobytes()), content[end:]

    def rows(self, name: str, which: list[int] | slice = slice(None)) -> Array:
        entry = self._index[name]
        is_half = entry["dtype"] == "BF16"
        rows = self._data[slice(*entry["data_offsets"])].view("<u2" if is_half else "<u4").reshape(entry["shape"])
        bits: Array = np.array(rows[which], np.uint32) << 16 * is_half
        return bits.view(np.float32)

    def weight(self, name: str) -> Array:
        """`NAME:steps` is that matrix in whole numbers, and `NAME:scale` the size of a step in each of its rows."""
        name, _, form = name.partition(":")
        weight = self.rows(name)
        if not form:
            return weight
        scale: Array = np.abs(weight).max(axis=1) / _STEPS
        return scale if form == "scale" else np.rint(weight / scale[:, None]).astype(np.int8).T.copy()
